package analysis_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/internal/analysis"
	"github.com/stackferry/stackferry/internal/parse/terraform"
	"github.com/stackferry/stackferry/ir"
)

// In these modules the output echo depends on the input, and the output fixed does not.
const (
	inner = `
variable "in" { default = 1 }
output "echo" { value = var.in }
output "fixed" { value = 1 }`
	outer = `
variable "in" { default = 1 }
module "inner" {
  source = "./inner"
  in     = var.in
}
output "echo" { value = module.inner.echo }
output "fixed" { value = module.inner.fixed }`
)

func call(name, body string) string {
	return fmt.Sprintf("module %q {\nsource = \"./m\"\n%s\n}\n", name, body)
}

func TestCycles(t *testing.T) {
	for text, want := range map[string]string{
		`locals { a = local.a }`: "local.a -> local.a",
		"locals { a = x_y.z.id }\nresource \"x_y\" \"z\" { n = local.a }":       "local.a -> x_y.z -> local.a",
		"provider \"x\" { key = x_y.z.id }\nresource \"x_y\" \"z\" {}":          "provider.x -> x_y.z -> provider.x",
		call("a", "in = module.b.echo") + call("b", "in = module.a.echo"):       "module.a.var.in -> module.b.echo -> module.b.var.in -> module.a.echo -> module.a.var.in",
		call("a", "in = module.a"):                                              "module.a.var.in -> module.a -> module.a.echo -> module.a.var.in",
		call("a", "count = module.a[0].fixed"):                                  "module.a -> module.a.fixed -> module.a",
		call("a", "in = module.b.fixed") + call("b", "depends_on = [module.a]"): "module.a",

		call("a", "in = module.b.echo") + call("b", "in = module.a.fixed"):                             "",
		call("a", "count = 1\nin = module.b[*].fixed") + call("b", "count = 1\nin = module.a[0].echo"): "",
		"resource \"x_y\" \"z\" {\nprovisioner \"local-exec\" { command = x_y.z.id }\n}":               "",
		"variable \"v\" {\nvalidation {\ncondition = var.v\nerror_message = \"\"\n}\n}":                "",
	} {
		t.Run(text, func(t *testing.T) {
			program, diags := terraform.Parse(t.Context(), fstest.MapFS{
				"main.tf": {Data: []byte(text)}, "m/main.tf": {Data: []byte(outer)}, "m/inner/main.tf": {Data: []byte(inner)},
			}, terraform.Options{})
			require.Empty(t, diags)
			if diags = analysis.Cycles(program); want == "" {
				assert.Empty(t, diags)
			} else {
				assert.Contains(t, diags.Error(), "main.tf:1: error: a value depends on itself: "+want)
			}
		})
	}
}

func TestModuleThatCallsItself(t *testing.T) {
	module := &ir.Module{}
	module.Declarations = []ir.Declaration{&ir.ModuleCall{Name: "again", Module: module}}
	assert.Equal(t, "error: module.again calls a module that it is itself a part of", analysis.Cycles(&ir.Program{Modules: []*ir.Module{module}}).Error())
}
