package wasm

import (
	"context"
	"io/fs"
	"slices"
	"strconv"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/internal/wire"
	"github.com/stackferry/stackferry/transpile"
)

// The real module is tested in conformance/webassembly. These tests use small ones that misbehave.

const emptyModule = "\x00asm\x01\x00\x00\x00"

// moduleWhoseConvertIs returns a module with one page of memory, whose reserve returns 0.
func moduleWhoseConvertIs(instructions string) []byte {
	sized := func(text string) string { return string(rune(len(text))) + text }
	return []byte(emptyModule +
		"\x01" + sized("\x02\x60\x01\x7f\x01\x7f\x60\x00\x01\x7e") + // types: (i32) i32, () i64
		"\x03" + sized("\x02\x00\x01") + // functions
		"\x05" + sized("\x01\x00\x01") + // memory
		"\x07" + sized("\x02"+sized("reserve")+"\x00\x00"+sized("convert")+"\x00\x01") + // exports
		"\x0a" + sized("\x02"+sized("\x00\x41\x00\x0b")+sized("\x00"+instructions+"\x0b"))) // code
}

func TestMisbehavingModules(t *testing.T) {
	for name, test := range map[string]struct {
		instructions string
		timeout      time.Duration
		want         error
		says         string
	}{
		"traps":                 {"\x00", time.Minute, ErrTrapped, "unreachable"},
		"points out of memory":  {"\x42\x7f", time.Minute, ErrTrapped, "outside its memory"},
		"answers with nonsense": {"\x42\x01", time.Minute, ErrTrapped, "JSON"},
		"never returns":         {"\x03\x40\x0c\x00\x0b\x00", 10 * time.Millisecond, context.DeadlineExceeded, "deadline"},
	} {
		t.Run(name, func(t *testing.T) {
			converter, err := New(t.Context(), moduleWhoseConvertIs(test.instructions), Config{MaxConcurrent: 1})
			require.NoError(t, err)
			defer converter.Close(t.Context())
			for range 2 {
				ctx, cancel := context.WithTimeout(t.Context(), test.timeout)
				result, err := converter.Convert(ctx, fstest.MapFS{}, transpile.Options{})
				cancel()
				require.ErrorIs(t, err, test.want)
				require.ErrorContains(t, result.Diagnostics, test.says)
			}
		})
	}
}

func TestConvertAfterClose(t *testing.T) {
	converter, err := New(t.Context(), moduleWhoseConvertIs("\x00"), Config{})
	require.NoError(t, err)
	require.NoError(t, converter.Close(t.Context()))
	_, err = converter.Convert(t.Context(), fstest.MapFS{}, transpile.Options{})
	require.EqualError(t, err, "the converter is closed")
}

func TestNewRefuses(t *testing.T) {
	for want, test := range map[string]struct {
		module string
		config Config
	}{
		"cannot load the module":         {"<html>", Config{}},
		`does not export "reserve"`:      {emptyModule, Config{}},
		"must be from 64 MiB to 4 GiB":   {emptyModule, Config{MaxMemory: 256}},
		"MaxConcurrent is -1":            {emptyModule, Config{MaxConcurrent: -1}},
		"cannot use CacheDir":            {emptyModule, Config{CacheDir: "wasm.go"}},
		"MaxMemory is 8589934592 bytes,": {emptyModule, Config{MaxMemory: 8 << 30}},
	} {
		_, err := New(t.Context(), []byte(test.module), test.config)
		assert.ErrorContains(t, err, want)
	}
}

func TestSnapshot(t *testing.T) {
	files, err := snapshot(t.Context(), fstest.MapFS{
		"a/run.sh": {Data: []byte("echo"), Mode: 0o755},
		"b":        {Data: []byte("\xff")},
		"c":        {Data: []byte("../out"), Mode: fs.ModeSymlink},
	}, 1<<20)
	require.NoError(t, err)
	assert.Equal(t, []wire.File{
		{Path: "a/run.sh", Executable: true, Text: new("echo")},
		{Path: "b", Base64: []byte("\xff")},
		{Path: "c", Link: "../out"},
	}, files)
}

func TestSnapshotRefuses(t *testing.T) {
	many := fstest.MapFS{}
	for i := range 5000 {
		many[strconv.Itoa(i)] = &fstest.MapFile{}
	}
	for want, fsys := range map[string]fstest.MapFS{
		"its files pass 1 MiB at large":        {"large": {Data: slices.Repeat([]byte("a"), 2<<20)}},
		"too large for the sandbox":            many,
		"cannot read pipe: not a regular file": {"pipe": {Mode: fs.ModeNamedPipe}},
	} {
		_, err := snapshot(t.Context(), fsys, 1<<20)
		assert.ErrorContains(t, err, want)
	}
}
