// Package webassembly_test builds the WebAssembly module and runs it under wazero and Node.
package webassembly_test

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/tools"
	"github.com/stackferry/stackferry/internal/testcases"
	"github.com/stackferry/stackferry/internal/wire"
	"github.com/stackferry/stackferry/transpile"
	"github.com/stackferry/stackferry/wasm"
)

var build = sync.OnceValues(func() ([]byte, error) {
	if _, err := tools.Output(tools.Command(context.Background(), tools.Repository(), "scripts/build-wasm", "js")); err != nil {
		return nil, err
	}
	return os.ReadFile(tools.Repository("wasm", "stackferry.wasm"))
})

// cacheDir lets the module be compiled once for all the tests.
var cacheDir string

func TestMain(m *testing.M) {
	var err error
	if cacheDir, err = os.MkdirTemp("", "wazero"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(cacheDir)
	m.Run()
}

func newConverter(t testing.TB, config wasm.Config) *wasm.Converter {
	t.Helper()
	module, err := build()
	require.NoError(t, err)
	config.CacheDir = cacheDir
	converter, err := wasm.New(t.Context(), module, config)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, converter.Close(context.Background())) })
	return converter
}

// job is one conversion, in the form that wasm/js/test/convert-all.mjs reads.
type job struct {
	Folder  string       `json:"folder"`
	Options wire.Options `json:"options"`
}

func (j job) name() string { return j.Options.Name + "/" + string(j.Options.To) }

func (j job) native(t *testing.T) (*transpile.Result, error) {
	t.Helper()
	result, err := transpile.Convert(t.Context(), os.DirFS(j.Folder), j.Options.Unpack())
	result.Program = nil
	return result, err
}

// jobs has every golden case, and some inputs that test the way in and out, for every target.
func jobs(t *testing.T) (all []job) {
	t.Helper()
	cases := append(testcases.All(t),
		testcases.Case{Name: "wrong", Input: folderOf(t, map[string]string{"main.tf": `output "é👩‍🚀" { value = var.missing }`})},
		testcases.Case{Name: "bytes", Input: folderOf(t, map[string]string{
			"main.tf":   "\ufeff" + `output "all" { value = [filebase64("logo.png"), file("run.sh"), file("empty.txt"), "<&>\u2028"] }` + "\r\n",
			"logo.png":  "\x89PNG\x00\xff",
			"run.sh":    "\ufeffecho\r\n",
			"empty.txt": "",
		})})
	for _, c := range cases {
		for _, target := range transpile.Targets() {
			all = append(all, job{c.Input, wire.Options{To: target, VarFiles: c.VarFiles, Name: c.Name}})
		}
	}
	return all
}

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		mode := os.FileMode(0o644)
		if filepath.Ext(name) == ".sh" {
			mode = 0o755
		}
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), mode))
	}
	return dir
}

// asJSON compares empty and nil contents as equal, and gives a diff that can be read.
func asJSON(t *testing.T, result *transpile.Result) string {
	t.Helper()
	text, err := json.MarshalIndent(wire.ResultOf(result), "", " ")
	require.NoError(t, err)
	return string(text)
}

func TestWazeroGivesTheNativeResult(t *testing.T) {
	converter := newConverter(t, wasm.Config{})
	for _, j := range jobs(t) {
		t.Run(j.name(), func(t *testing.T) {
			t.Parallel()
			want, wantErr := j.native(t)
			got, err := converter.Convert(t.Context(), os.DirFS(j.Folder), j.Options.Unpack())
			require.Equal(t, wantErr, err)
			assert.Equal(t, asJSON(t, want), asJSON(t, got))
			assert.Len(t, got.Sources, len(want.Sources))
			for name, text := range want.Sources {
				assert.Equal(t, string(text), string(got.Sources[name]), name)
			}
		})
	}
}

func TestNodeGivesTheNativeResult(t *testing.T) {
	_, err := build()
	require.NoError(t, err)
	all := jobs(t)
	input, err := json.Marshal(all)
	require.NoError(t, err)
	cmd := tools.Command(t.Context(), tools.Repository(), "node", "wasm/js/test/convert-all.mjs")
	cmd.Stdin = bytes.NewReader(input)
	output, err := tools.Output(cmd)
	require.NoError(t, err)

	var got struct {
		Description wire.Description
		Results     []wire.Response
	}
	require.NoError(t, json.Unmarshal(output, &got))
	assert.Equal(t, wire.Description{Formats: transpile.Formats(), Targets: transpile.Targets()}, got.Description)
	require.Len(t, got.Results, len(all))
	for i, j := range all {
		t.Run(j.name(), func(t *testing.T) {
			want, _ := j.native(t) // the diagnostics hold the error
			assert.Equal(t, wire.ResultOf(want).Status, got.Results[i].Status)
			assert.Equal(t, asJSON(t, want), asJSON(t, got.Results[i].Unpack()))
		})
	}
}
