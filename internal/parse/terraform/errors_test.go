package terraform_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/internal/parse/source"
	"github.com/stackferry/stackferry/internal/parse/terraform"
	"github.com/stackferry/stackferry/ir"
)

// refusal returns the diagnostics of a tree that has errors, each with its advice.
func refusal(t *testing.T, tree files, opts terraform.Options) string {
	t.Helper()
	_, diags := terraform.Parse(t.Context(), tree.fs(), opts)
	require.True(t, diags.Has(ir.SeverityError))
	var text strings.Builder
	for _, d := range diags {
		fmt.Fprintf(&text, "%s | %s\n", d, d.Advice)
	}
	return text.String()
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		`locals { a = var.regoin }`:                                   `var.regoin is not declared | Did you mean "var.region"?`,
		`locals { a = region }`:                                       `"region" is not a whole reference | Did you mean "var.region"?`,
		`locals { a = aws_ami.base.id }`:                              `aws_ami.base is not declared | Did you mean "data.aws_ami.base"?`,
		`locals { a = lengt([]) }`:                                    `there is no function named "lengt" | Did you mean "length"?`,
		`locals { a = upper() }`:                                      `upper takes 1 argument, not 0`,
		`locals { a = lookup({}, 1, 2, 3) }`:                          `lookup takes 2 to 3 arguments, not 4`,
		`locals { a = provider::x::y() }`:                             `the provider "x" of this function is not declared`,
		`locals { a = count.index }`:                                  `count.index cannot be used here`,
		`locals { a = path.modul }`:                                   `Did you mean "path.module"?`,
		`locals { a = 1e9999 }`:                                       `the number is beyond the limit`,
		`locals { a = module.child.idd }`:                             `module.child has no output named "idd" | Did you mean "id"?`,
		`locals { a = ) }`:                                            `invalid expression`,
		`resource "a_b" "c" { d = self.id }`:                          `self cannot be used here`,
		`resource "a_b" "c" { for_each = each.key }`:                  `each.key cannot be used here`,
		`resource "a_b" "c" { provider = aws.west }`:                  `no provider block configures aws.west`,
		`resource "a_b" "c" { depends_on = var.region }`:              `depends_on must be a list in brackets`,
		`resource "a_b" "c d" {}`:                                     `"c d" is not a valid name`,
		`resource "a_b" {}`:                                           `wrong number of labels | Write resource "TYPE" "NAME" { ... }.`,
		`resuorce "a_b" "c" {}`:                                       `Did you mean "resource"?`,
		`variable "region" {}`:                                        `var.region is already declared at a.tf:1`,
		`variable "a" { defaul = 1 }`:                                 `Did you mean "default"?`,
		`variable "a" { default = var.region }`:                       `a reference cannot stand here`,
		`variable "a" { type = "string" }`:                            `a type cannot be quoted`,
		`output "a" {}`:                                               `this output block has no "value"`,
		`module "m" { source = "./chlid" }`:                           `Did you mean "child"?`,
		`module "m" { source = "./" }`:                                `calls itself, through module.m`,
		`module "m" { source = "./child" }`:                           `module.m needs a value for "size"`,
		"module \"m\" {\nsource = \"./child\"\nsiez = 1\n}":           `module.m has no variable named "siez" | Did you mean "size"?`,
		"module \"m\" {\nsource = \"./child\"\nsize = []\n}":          `the value of var.size does not fit its type`,
		"resource \"a_b\" \"c\" {\ncount = 1\nfor_each = {}\n}":       `count and for_each cannot both be set`,
		"variable \"a\" {\ntype = list(number)\ndefault = [\"x\"]\n}": `the default of var.a does not fit its type: at [0], a number is required`,
		"moved {\nfrom = a_b.c\nto = module.child\n}":                 `must both be resources, or both be modules`,
	} {
		t.Run(text, func(t *testing.T) {
			got := refusal(t, files{
				"a.tf":          "variable \"region\" {}\ndata \"aws_ami\" \"base\" {}\nmodule \"child\" {\nsource = \"./child\"\nsize = 1\n}",
				"child/main.tf": "variable \"size\" { type = number }\noutput \"id\" { value = 1 }",
				"main.tf":       text,
			}, terraform.Options{})
			assert.Regexp(t, `^main\.tf:\d: error: `, got)
			assert.Contains(t, got, want)
		})
	}
}

func TestErrorsComeAllAtOnceWithTheSources(t *testing.T) {
	program, diags := terraform.Parse(t.Context(), files{
		"a.tf":        "output \"o\" { value = var.a }\nlocals { b = nope() }",
		"b.tf.json":   "{\"locals\": {\n\"c\": \"a\\nb\\n${var.c}\"}}",
		"override.tf": `variable "d" {}`,
	}.fs(), terraform.Options{})
	assert.Equal(t, []string{
		"a.tf:1: error: var.a is not declared",
		`a.tf:2: error: there is no function named "nope"`,
		"b.tf.json:2: error: var.c is not declared",
		"override.tf:1: error: there is no var.d to override",
	}, lines(diags))
	assert.Len(t, program.Sources, 3)
}

func TestOtherKindsOfInput(t *testing.T) {
	for want, tree := range map[string]files{
		"a Bicep file":              {"main.bicep": "param a string"},
		"a CloudFormation template": {"stack.yaml": "Resources:\n  A: {}"},
		"a Terraform plan":          {"plan.json": `{"terraform_version": "1.15.0", "planned_values": {}}`},
		"a Terraform state file":    {"state.json": `{"terraform_version": "1.15.0", "lineage": "x"}`},
		"a file of variable values": {"terraform.tfvars": "a = 1"},
	} {
		for name := range tree {
			assert.Contains(t, refusal(t, tree, terraform.Options{}), name+" is "+want)
			assert.Contains(t, refusal(t, tree, terraform.Options{Path: name}), "this is "+want)
		}
	}
	assert.Contains(t, refusal(t, files{}, terraform.Options{}), "the folder has no .tf or .tf.json file")
	assert.Contains(t, refusal(t, files{"prod/main.tf": ""}, terraform.Options{}), "folders in it that do: prod.")
	assert.Contains(t, refusal(t, files{}, terraform.Options{Path: "absent"}), "absent: error: cannot be read")
}

func TestLimits(t *testing.T) {
	deep := files{"main.tf": `module "m" { source = "./m" }`}
	for folder := "m/"; len(deep) < 100; folder += "m/" {
		deep[folder+"main.tf"] = deep["main.tf"]
	}
	const loop = "[for v in [1,2,3,4,5,6,7,8,9] : "
	bomb := strings.Repeat(loop, 20) + "1" + strings.Repeat("]", 20)
	for _, test := range []struct {
		tree files
		want string
	}{
		{files{"main.tf": strings.Repeat(" ", source.MaxFileSize+1)}, "larger than the limit of 16 MiB"},
		{files{"main.tf": "a = " + strings.Repeat("[", 1e6)}, "deeper than the limit of 256 levels"},
		{files{"main.tf.json": strings.Repeat("[", 1e6)}, "deeper than the limit of 256 levels"},
		{files{"main.tf.json": `{"locals": {"a": "${` + strings.Repeat("(", 1e6) + `"}}`}, "deeper than the limit of 256 levels"},
		{files{"main.tf": `locals { a = templatefile("t", {}) }`, "t": strings.Repeat("%{if a}", 1e5)}, "deeper than the limit of 256 levels"},
		{files{"main.tf": `variable "a" { type = object({ a = optional(any, ` + bomb + `) }) }`}, "steps to compute"},
		{files{"main.tf": strings.Repeat("a {}\n", 1000)}, "stopped after 100 errors"},
		{deep, "modules are nested deeper than the limit of 64 levels"},
	} {
		assert.Contains(t, refusal(t, test.tree, terraform.Options{}), test.want)
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, diags := terraform.Parse(ctx, files{"main.tf": nativeResource}.fs(), terraform.Options{})
	assert.Equal(t, []string{"error: the conversion was stopped: context canceled"}, lines(diags))
}
