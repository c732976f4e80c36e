package wasm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/tetratelabs/wazero"

	"github.com/stackferry/stackferry/internal/wire"
)

// run answers a request in a new instance, so that nothing of one caller's input can reach another.
func (c *Converter) run(ctx context.Context, request []byte) (*wire.Response, error) {
	var log head
	config := wazero.NewModuleConfig().WithName("").WithStartFunctions("_initialize").WithStderr(&log).
		// The instance is short-lived, so it collects garbage only when it nears its cap.
		WithEnv("GOGC", "off").WithEnv("GOMEMLIMIT", strconv.FormatInt(c.maxMemory/2, 10)).
		WithEnv("GOTRACEBACK", "none")
	response, err := c.call(ctx, config, request)
	switch {
	case err == nil:
		return response, nil
	case strings.Contains(string(log), "out of memory"):
		return nil, fmt.Errorf("%w: it needs more than %d MiB of memory", ErrTooLarge, c.maxMemory>>20)
	}
	cause, _, _ := strings.Cut(string(log)+err.Error(), "\n")
	return nil, fmt.Errorf("%w: %s", ErrTrapped, cause)
}

func (c *Converter) call(ctx context.Context, config wazero.ModuleConfig, request []byte) (*wire.Response, error) {
	instance, err := c.runtime.InstantiateModule(ctx, c.module, config)
	if err != nil {
		return nil, err
	}
	defer instance.Close(ctx)

	address, err := instance.ExportedFunction("reserve").Call(ctx, uint64(len(request)))
	if err != nil {
		return nil, err
	}
	if !instance.Memory().Write(uint32(address[0]), request) {
		return nil, errOutOfBounds
	}
	place, err := instance.ExportedFunction("convert").Call(ctx)
	if err != nil {
		return nil, err
	}
	text, ok := instance.Memory().Read(uint32(place[0]>>32), uint32(place[0]))
	if !ok {
		return nil, errOutOfBounds
	}
	var response wire.Response
	return &response, json.Unmarshal(text, &response)
}

var errOutOfBounds = errors.New("the module gave an address outside its memory")

// head keeps the start of what is written to it, which is where Go's runtime says why it stops.
type head []byte

func (h *head) Write(p []byte) (int, error) {
	const limit = 1024
	*h = append(*h, p[:min(len(p), limit-len(*h))]...)
	return len(p), nil
}
