package terraform_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/parse/terraform"
	"github.com/stackferry/stackferry/ir"
)

func moduleDirs(program *ir.Program) []string {
	var dirs []string
	for _, m := range program.Modules {
		dirs = append(dirs, m.Name+" "+m.Dir)
	}
	return dirs
}

func TestLocalModulesAreReadOnceAndPlacedInTheOutput(t *testing.T) {
	program, diags := parse(t, files{
		"live/main.tf": `
provider "aws" { alias = "west" }
module "a" {
  source    = "./modules/net"
  count     = 2
  name      = count.index
  providers = { aws.peer = aws.west }
}
module "b" { source = "../common/net" }
module "c" { source = "../common/./net/" }
output "o" { value = [module.a[0].id, module.a[*].id, try(module.b.absent, 1)] }`,
		"live/modules/net/main.tf": `
variable "name" {}
resource "aws_vpc" "v" { provider = aws.peer }
output "id" { value = aws_vpc.v.id }`,
		"common/net/main.tf":        `module "inner" { source = "./subnet" }`,
		"common/net/subnet/main.tf": ``,
	}, terraform.Options{Path: "live"})
	assert.Empty(t, diags)
	assert.Equal(t, "live", program.Name)
	assert.Equal(t, []string{"main .", "net modules/net", "net modules/net-2", "subnet modules/net-2/subnet"}, moduleDirs(program))
	calls := ir.All[*ir.ModuleCall](program.Root())
	assert.Same(t, calls[1].Module, calls[2].Module)
	assert.Equal(t, "{name = @count.index}", show(calls[0].Arguments))
	assert.Equal(t, []ir.ProviderPass{{Inside: ir.ProviderRef{Name: "aws", Alias: "peer"}, Outside: ir.ProviderRef{Name: "aws", Alias: "west"}}}, calls[0].Providers)
}

func TestFetchedModules(t *testing.T) {
	call := func(name, source, version string) string {
		if version != "" {
			version = fmt.Sprintf("version = %q", version)
		}
		return fmt.Sprintf("module %q {\n source = %q\n %s\n}\n", name, source, version)
	}
	program, diags := parse(t, files{
		"main.tf": call("a", "acme/net/aws", "~> 1.0") + call("b", "acme/net/aws", "") + call("git", "github.com/acme/x?ref=v1", "") +
			call("stale", "acme/net/aws", "2.0.0") + call("absent", "git::https://example.com/y.git", ""),
		".terraform/modules/modules.json": `{"Modules": [
  {"Key": "a", "Source": "registry.terraform.io/acme/net/aws", "Version": "1.2.0", "Dir": ".terraform/modules/a"},
  {"Key": "a.dns", "Source": "registry.terraform.io/acme/dns/aws", "Version": "1.0.0", "Dir": ".terraform\\modules\\a.dns"},
  {"Key": "b", "Source": "registry.terraform.io/acme/net/aws", "Version": "1.2.0", "Dir": ".terraform/modules/b"},
  {"Key": "stale", "Source": "registry.terraform.io/acme/net/aws", "Version": "1.2.0", "Dir": ".terraform/modules/stale"},
  {"Key": "git", "Source": "git::https://github.com/acme/x.git?ref=v1", "Dir": ".terraform/modules/git"}]}`,
		".terraform/modules/a/main.tf":     call("dns", "acme/dns/aws", "") + `output "o" { value = file("${path.module}/a.txt") }`,
		".terraform/modules/a/a.txt":       "a",
		".terraform/modules/a.dns/main.tf": "",
		".terraform/modules/git/main.tf":   "",
	}, terraform.Options{})
	assert.Equal(t, []string{
		"main.tf:14: note: what was fetched for module.stale is not the source and version that it asks for",
	}, diags)
	assert.Equal(t, []string{"main .", "a modules/a", "dns modules/dns", "git modules/git"}, moduleDirs(program))
	calls := ir.All[*ir.ModuleCall](program.Root())
	assert.Same(t, calls[0].Module, calls[1].Module)
	assert.Nil(t, calls[3].Module)
	assert.Nil(t, calls[4].Module)
	assert.Equal(t, []string{"modules/a/a.txt"}, assetPaths(program))
}

func TestModuleSourceFromConstantInput(t *testing.T) {
	tree := files{
		"main.tf": `
variable "kind" {
  const   = true
  default = "a"
}
locals { folder = "./${var.kind}" }
module "m" { source = local.folder }`,
		"terraform.tfvars": `kind = "b"`,
		"other.tfvars":     `kind = "a"`,
		"b/main.tf":        "",
	}
	program, diags := parse(t, tree, terraform.Options{})
	assert.Equal(t, []string{`main.tf:7: note: the module's source is fixed as "./b"`}, diags)
	assert.Equal(t, []string{"main .", "b b"}, moduleDirs(program))
	_, diags = parse(t, tree, terraform.Options{VarFiles: []string{"other.tfvars"}})
	assert.Equal(t, []string{"main.tf:7: gap: the module's source has no one value at conversion time"}, diags)
}

func TestOneFile(t *testing.T) {
	program, diags := parse(t, files{"stdin": ` {"variable": {"a": {}}}`, "other.tf": "?"}, terraform.Options{Path: "stdin"})
	assert.Equal(t, []string{"var.a"}, addresses(program.Root()))
	assert.Equal(t, []string{"stdin: note: only this file is read, though its folder has other Terraform files"}, diags)
}

func TestValues(t *testing.T) {
	program, diags := parse(t, files{
		"main.tf":                    "variable \"a\" {}\nvariable \"b\" {}\nvariable \"c\" { type = string }\n" + `variable "key" { sensitive = true }`,
		"terraform.tfvars":           "a = 1\nb = 1\nc = 1\n# was hunter1\nkey = \"hunter2\"\nkez = \"hunter3\"",
		"terraform.tfvars.json":      `{"a": 2, "b": 2}`,
		"z.auto.tfvars":              `a = 4`,
		"a.auto.tfvars.json":         `{"a": 3}`,
		"prod.tfvars.json":           `{"c": "${x}"}`,
		"envs/test/terraform.tfvars": `c = "t"`,
	}, terraform.Options{VarFiles: []string{"prod.tfvars.json", "envs/test/terraform.tfvars"}})
	assert.Equal(t, []string{`terraform.tfvars:6: note: the value for "kez" is left out, as there is no such variable`}, diags)
	var got []string
	for _, set := range program.Values {
		for _, v := range set.Values {
			assert.Nil(t, v.Comments)
			value := "withheld"
			if v.Value != cty.NilVal {
				value = show(&ir.Literal{Value: v.Value})
			}
			got = append(got, set.Name+":"+v.Input.Name+"="+value)
		}
	}
	assert.Equal(t, []string{":a=4", ":b=2", ":c=1", ":key=withheld", `prod:c="${x}"`, `test:c="t"`}, got)
	assert.Len(t, program.Sources, 1)
}

func TestDiagnosticsNeverQuoteASecret(t *testing.T) {
	for _, values := range []files{
		{"terraform.tfvars": `key = hunter2`},
		{"terraform.tfvars": `key = hunter2()`},
		{"terraform.tfvars": `key = { hunter2 = "hunter2" }`},
		{"terraform.tfvars": `key = "${hunter2 hunter2}"`},
		{"terraform.tfvars": `key = {}["hunter2"]`},
		{"terraform.tfvars": `key = "%{hunter2}"`},
		{"terraform.tfvars": `key hunter2 {}`},
		{"terraform.tfvars.json": `{"key": hunter2}`},
	} {
		values["main.tf"] = "variable \"key\" {\n type = map(number)\n sensitive = true\n}"
		program, diags := terraform.Parse(t.Context(), values.fs(), terraform.Options{})
		require.True(t, diags.Has(ir.SeverityError), values)
		assert.NotContains(t, fmt.Sprintf("%#v %s", diags, program.Sources), "hunter2")
	}
}
