package transpile_test

import (
	"context"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
)

func files(texts map[string]string) fs.FS {
	fsys := fstest.MapFS{}
	for name, text := range texts {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

func mainFile(text string) fs.FS { return files(map[string]string{"main.tf": text}) }

const oneOutput = `output "a" { value = 1 }`

func TestErrorsComeInOrderAndGiveNoFiles(t *testing.T) {
	fsys := files(map[string]string{
		"a.tf":      "output \"a\" { value = var.first }\nlocals { b = var.second }\n",
		"b.tf":      "module \"x\" { source = \"./m\" }\nmodule \"y\" { source = \"./m\" }\n",
		"m/main.tf": `output "a" { value = var.third }`,
	})

	result, err := transpile.Convert(t.Context(), fsys, transpile.Options{To: transpile.HCL})

	var diagnostics ir.Diagnostics
	require.ErrorAs(t, err, &diagnostics)
	var places []string
	for _, d := range diagnostics {
		places = append(places, d.Range.Place())
	}
	assert.Equal(t, []string{"a.tf:1", "a.tf:2", "m/main.tf:1"}, places)
	assert.Equal(t, diagnostics, result.Diagnostics)
	assert.Empty(t, result.Files)
	assert.Nil(t, result.Program)
	assert.False(t, result.Complete())
}

func TestCycleIsAnError(t *testing.T) {
	_, err := transpile.Convert(t.Context(), mainFile("locals {\n  a = local.b\n  b = local.a\n}\n"), transpile.Options{To: transpile.HCL})
	require.ErrorContains(t, err, "local.a")
	assert.ErrorContains(t, err, "local.b")
}

func TestWrongOptionsAreErrors(t *testing.T) {
	for want, opts := range map[string]transpile.Options{
		`the target "" is not one of`:        {},
		`the target "cobol" is not one of`:   {To: "cobol"},
		`the input format "xml" is not one`:  {To: transpile.HCL, From: "xml"},
		`the path "../up" is not within`:     {To: transpile.HCL, Path: "../up"},
		`the path "/top" is not within`:      {To: transpile.HCL, Path: "/top"},
		"the provider schema cannot be read": {To: transpile.HCL, Schema: []byte("{")},
		"absent.tfvars":                      {To: transpile.HCL, VarFiles: []string{"absent.tfvars"}},
	} {
		t.Run(want, func(t *testing.T) {
			result, err := transpile.Convert(t.Context(), mainFile(oneOutput), opts)
			require.ErrorContains(t, err, want)
			assert.Empty(t, result.Files)
		})
	}
}

type panickingFS struct{}

func (panickingFS) Open(string) (fs.File, error) { panic("out of cheese") }

func TestPanicBecomesAnError(t *testing.T) {
	result, err := transpile.Convert(t.Context(), panickingFS{}, transpile.Options{To: transpile.HCL})
	require.ErrorContains(t, err, "internal error: out of cheese")
	assert.Empty(t, result.Files)

	program, diagnostics := transpile.Parse(t.Context(), panickingFS{}, transpile.Options{})
	assert.Nil(t, program)
	assert.ErrorContains(t, diagnostics, "out of cheese")
}

func TestEmitRefusesABrokenProgram(t *testing.T) {
	for _, target := range transpile.Targets() {
		for _, program := range []*ir.Program{nil, {}, {Modules: []*ir.Module{nil}}} {
			result, err := transpile.Emit(t.Context(), program, transpile.Options{To: target})
			require.Error(t, err)
			assert.Empty(t, result.Files)
		}
	}
}

func TestEndedContextIsTheError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	result, err := transpile.Convert(ctx, mainFile(oneOutput), transpile.Options{To: transpile.HCL})
	require.ErrorIs(t, err, context.Canceled)
	assert.False(t, result.Complete())
}

func TestSourcesHoldNoSensitiveValue(t *testing.T) {
	const variable = "variable \"key\" {\n  sensitive = true\n  default   = \"hunter2\"\n"
	for name, texts := range map[string]map[string]string{
		"a default":                     {"main.tf": variable + "}\n"},
		"a default of the wrong type":   {"main.tf": variable + "  type = number\n}\n"},
		"a default beside an error":     {"main.tf": variable + "}\noutput \"a\" { value = var.absent }\n"},
		"a default in a module":         {"main.tf": `module "m" { source = "./m" }`, "m/main.tf": variable + "  type = number\n}\n"},
		"a default in one-line JSON":    {"main.tf.json": `{"variable":{"key":{"sensitive":true,"default":"hunter2"}},"output":{"a":{"value":"${var.absent}"}}}`},
		"a default with a syntax error": {"main.tf": "variable \"key\" {\n  default = \"hunter2\\q\"\n  sensitive = true\n}\n"},
		"a file of values":              {"main.tf": "variable \"key\" { sensitive = true }\n", "terraform.tfvars": `key = "hunter2" oops`},
	} {
		t.Run(name, func(t *testing.T) {
			result, _ := transpile.Check(t.Context(), files(texts), transpile.Options{})
			require.NotEmpty(t, result.Sources)
			for _, text := range result.Sources {
				assert.NotContains(t, string(text), "hunter2")
			}
			for _, d := range result.Diagnostics {
				assert.NotContains(t, d.Summary+d.Advice, "hunter2")
			}
		})
	}
}

func TestNameServesWhereTheSourceSuggestsNone(t *testing.T) {
	fsys := files(map[string]string{"main.tf": oneOutput, "network/main.tf": oneOutput})
	for path, want := range map[string]string{"": "given", "network/": "network"} {
		program, diagnostics := transpile.Parse(t.Context(), fsys, transpile.Options{Path: path, Name: "given"})
		require.Empty(t, diagnostics)
		assert.Equal(t, want, program.Name)
	}
}
