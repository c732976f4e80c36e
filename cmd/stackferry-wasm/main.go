// Command stackferry-wasm is the library as a wasip1 reactor. scripts/build-wasm builds it, and
// docs/webassembly.md describes its exports.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/internal/wire"
	"github.com/stackferry/stackferry/transpile"
	"github.com/stackferry/stackferry/transpile/graph"
)

// A reactor's main is never called.
func main() {}

func describe() wire.Description {
	return wire.Description{Formats: transpile.Formats(), Targets: transpile.Targets()}
}

func convert(message []byte) wire.Response {
	fsys, options, err := readRequest(message)
	if err != nil {
		return wire.Response{Result: wire.ResultOf(wire.Failure(fmt.Errorf("the request is not valid: %w", err)))}
	}
	result, _ := transpile.Convert(context.Background(), fsys, options.Unpack()) // the diagnostics hold the error
	response := wire.Response{Result: wire.ResultOf(result)}
	if options.Graph && result.Program != nil {
		response.Graph = graph.Of(result.Program)
	}
	if options.Sources {
		for _, name := range slices.Sorted(maps.Keys(result.Sources)) {
			response.Sources = append(response.Sources, wire.FileOf(emit.File{Path: name, Data: result.Sources[name]}))
		}
	}
	return response
}

func readRequest(message []byte) (fs.FS, wire.Options, error) {
	var request wire.Request
	decoder := json.NewDecoder(bytes.NewReader(message))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&request); err != nil {
		return nil, wire.Options{}, err
	}
	fsys, err := treeOf(request.Files)
	return fsys, request.Options, err
}
