// Package wasm runs conversions in a WebAssembly sandbox, for services that convert what strangers send.
//
// Each conversion has a new instance of the module, which has a cap on its memory and can reach no
// file, socket, clock or variable of the host. scripts/build-wasm builds the module.
package wasm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"sync"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/experimental"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	"github.com/stackferry/stackferry/internal/wire"
	"github.com/stackferry/stackferry/transpile"
)

const (
	defaultMemory = 512 << 20
	leastMemory   = 64 << 20
	mostMemory    = 4 << 30
	pageSize      = 64 << 10
	// inputShare is the part of the memory that the input may fill, as the module holds several copies of it.
	inputShare = 8
)

var (
	// ErrTooLarge is wrapped by the error for input that does not fit in the memory that is allowed.
	ErrTooLarge = errors.New("the input is too large for the sandbox")
	// ErrTrapped is wrapped by the error for a conversion that crashed for another reason.
	ErrTrapped = errors.New("the conversion crashed in the sandbox")
)

// Config sets up a Converter. The zero value is ready to use.
type Config struct {
	// MaxMemory caps the memory of each conversion, in bytes, from 64 MiB to 4 GiB. The default is
	// 512 MiB. The files of the input may have an eighth of it.
	MaxMemory int64
	// MaxConcurrent is how many conversions run at once, while others wait. The default is GOMAXPROCS.
	MaxConcurrent int
	// CacheDir keeps the compiled module for later processes, which then start many times sooner.
	// What is in it is run as machine code, so nobody else may be able to write there.
	CacheDir string
}

// Converter runs conversions in the sandbox. It is safe for concurrent use.
type Converter struct {
	runtime   wazero.Runtime
	cache     wazero.CompilationCache
	module    wazero.CompiledModule
	maxMemory int64
	slots     chan struct{}

	// running is held for reading by each conversion.
	running sync.RWMutex
	closed  bool
}

// New compiles the module, which is slow unless it is in the cache. Call it once and share the result.
func New(ctx context.Context, module []byte, config Config) (_ *Converter, err error) {
	c := &Converter{maxMemory: cmp.Or(config.MaxMemory, defaultMemory), cache: wazero.NewCompilationCache()}
	if c.maxMemory < leastMemory || c.maxMemory > mostMemory {
		return nil, fmt.Errorf("MaxMemory is %d bytes, and must be from 64 MiB to 4 GiB", c.maxMemory)
	}
	if config.MaxConcurrent < 0 {
		return nil, fmt.Errorf("MaxConcurrent is %d, and must not be negative", config.MaxConcurrent)
	}
	c.slots = make(chan struct{}, cmp.Or(config.MaxConcurrent, runtime.GOMAXPROCS(0)))
	if config.CacheDir != "" {
		if c.cache, err = wazero.NewCompilationCacheWithDir(config.CacheDir); err != nil {
			return nil, fmt.Errorf("cannot use CacheDir: %w", err)
		}
	}
	c.runtime = wazero.NewRuntimeWithConfig(ctx, wazero.NewRuntimeConfig().
		WithCompilationCache(c.cache).
		WithCloseOnContextDone(true).
		WithMemoryLimitPages(uint32(c.maxMemory/pageSize)))
	if err := c.compile(ctx, module); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot load the module: %w", err), c.Close(ctx))
	}
	return c, nil
}

func (c *Converter) compile(ctx context.Context, module []byte) (err error) {
	if _, err := wasi_snapshot_preview1.Instantiate(ctx, c.runtime); err != nil {
		return err
	}
	if c.module, err = c.runtime.CompileModule(experimental.WithCompilationWorkers(ctx, runtime.GOMAXPROCS(0)), module); err != nil {
		return err
	}
	for _, name := range []string{"reserve", "convert"} {
		if c.module.ExportedFunctions()[name] == nil {
			return fmt.Errorf("it does not export %q, so scripts/build-wasm did not make it", name)
		}
	}
	return nil
}

// Close waits for the conversions that are running, and frees the compiled module.
func (c *Converter) Close(ctx context.Context) error {
	c.running.Lock()
	defer c.running.Unlock()
	c.closed = true
	return errors.Join(c.runtime.Close(ctx), c.cache.Close(ctx))
}

// Convert is [transpile.Convert] in the sandbox, except that the result has no Program.
//
// All of fsys is copied in. A symbolic link is copied as a link, so it leads to nothing outside.
// Besides diagnostics and that of the context, the error may wrap [ErrTooLarge] or [ErrTrapped].
// Later conversions are not affected by either.
func (c *Converter) Convert(ctx context.Context, fsys fs.FS, opts transpile.Options) (*transpile.Result, error) {
	response, err := c.exchange(ctx, fsys, opts)
	if err != nil {
		err = cmp.Or(ctx.Err(), err)
		return wire.Failure(err), err
	}
	result := response.Unpack()
	if response.Status == wire.Failed {
		return result, result.Diagnostics
	}
	return result, nil
}

func (c *Converter) exchange(ctx context.Context, fsys fs.FS, opts transpile.Options) (*wire.Response, error) {
	select {
	case c.slots <- struct{}{}:
		defer func() { <-c.slots }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	c.running.RLock()
	defer c.running.RUnlock()
	if c.closed {
		return nil, errors.New("the converter is closed")
	}
	files, err := snapshot(ctx, fsys, c.maxMemory/inputShare)
	if err != nil {
		return nil, err
	}
	options := wire.OptionsOf(opts)
	options.Sources = true
	request, err := json.Marshal(wire.Request{Files: files, Options: options})
	if err != nil {
		return nil, err
	}
	return c.run(ctx, request)
}
