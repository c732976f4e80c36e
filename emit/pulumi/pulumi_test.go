package pulumi_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
)

type files = map[string]string

type project struct {
	*transpile.Result
	files files
}

func convertWith(t *testing.T, input files, opts transpile.Options) project {
	t.Helper()
	fsys := fstest.MapFS{}
	for name, text := range input {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	opts.To, opts.Name = transpile.PulumiTypeScript, "demo"
	result, err := transpile.Convert(t.Context(), fsys, opts)
	require.NoError(t, err)
	converted := project{result, files{}}
	for _, file := range result.Files {
		converted.files[file.Path] = string(file.Data)
	}
	return converted
}

func convert(t *testing.T, source string) project {
	t.Helper()
	return convertWith(t, files{"main.tf": source}, transpile.Options{})
}

func (p project) said(severity ir.Severity) string {
	var lines []string
	for _, d := range p.Diagnostics {
		if d.Severity == severity {
			lines = append(lines, d.String()+". "+d.Advice)
		}
	}
	return strings.Join(lines, "\n")
}

func TestGaps(t *testing.T) {
	for want, source := range map[string]string{
		`main.tf:2: gap: aws_vpc has no attribute "cidr_blok" in hashicorp/aws 6.46.0. Did you mean "cidr_block"?`: "resource \"aws_vpc\" \"a\" {\n cidr_blok = \"x\"\n}",
		`has no attribute "vpc" in hashicorp/aws`:               `resource "aws_eip" "a" { vpc = true }`,
		`has no aws_subnt. Did you mean "aws_subnet"?`:          `resource "aws_subnt" "a" {}`,
		`aws_subnet needs the argument "vpc_id"`:                `resource "aws_subnet" "a" {}`,
		`pass it with --schema`:                                 `resource "docker_image" "a" { name = "x" }`,
		"Run `terraform get`":                                   `module "a" { source = "acme/network/aws" }`,
		`Pulumi has no ephemeral resources`:                     `ephemeral "random_password" "a" { length = 8 }`,
		`more digits than a Pulumi program's numbers hold`:      `output "a" { value = 9007199254740993 }`,
		`Pulumi has no function direxists`:                      "terraform {\n required_providers {\n local = { source = \"hashicorp/local\" }\n }\n}\noutput \"a\" { value = provider::local::direxists(\".\") }",
		`cannot read Terraform state from the backend "consul"`: `data "terraform_remote_state" "a" { backend = "consul" }`,
		`connect only by SSH`: `resource "null_resource" "a" {
			connection {
				type = "winrm"
				host = "h"
			}
			provisioner "remote-exec" { inline = ["dir"] }
		}`,
		`imports by id, not by identity`: `resource "aws_vpc" "a" {}
			import {
				to       = aws_vpc.a
				identity = { id = "vpc-1" }
			}`,
	} {
		t.Run(want, func(t *testing.T) {
			p := convert(t, source)
			assert.Contains(t, p.said(ir.SeverityGap), want)
			program := p.files["index.ts"]
			stop := strings.Index(program, `gap("the conversion is not complete`)
			require.Positive(t, stop)
			assert.NotRegexp(t, `new (aws|command|nullProvider)\.`, program[:stop])
			assert.Contains(t, p.files["README.md"], "## Not converted")
		})
	}
}

func TestSourceOfModuleIsNotRepeatedInMessages(t *testing.T) {
	p := convert(t, `module "a" { source = "git::https://user:TOKEN@git.example/a.git" }`)
	assert.NotEmpty(t, p.said(ir.SeverityGap))
	assert.NotContains(t, p.said(ir.SeverityGap)+p.files["README.md"], "TOKEN")
}

func TestStacks(t *testing.T) {
	p := convertWith(t, files{
		"main.tf": `
			variable "size" { type = number }
			variable "owner" { type = string }
			variable "tags" { type = map(string) }
			variable "rules" { default = [] }
			variable "suffix" { default = "-x" }
			variable "password" {
				sensitive = true
				default   = "unset"
			}`,
		"terraform.tfvars": "size = \"2\"\ntags = { cost_center = \"010\" }",
		"prod.tfvars":      "size = 9\nowner = \"no\"\npassword = \"hunter2\"\nsuffix = null\nrules = [{ secure = 0.5 }]",
	}, transpile.Options{VarFiles: []string{"prod.tfvars"}})

	assert.YAMLEq(t, `config: {demo:size: 2, demo:tags: {cost_center: "010"}, demo:suffix: -x}`, p.files["Pulumi.dev.yaml"])
	assert.YAMLEq(t, `config: {demo:size: 9, demo:owner: "no", demo:tags: {cost_center: "010"}, demo:rules: '[{"secure":0.5}]'}`, p.files["Pulumi.prod.yaml"])
	assert.Contains(t, p.files["index.ts"], `const suffix = config.get("suffix");`, "an unset key stands for the null that prod has")
	assert.Equal(t, []string{
		"pulumi install",
		"pulumi stack init dev", "pulumi config set owner", "pulumi preview",
		"pulumi stack init prod", "pulumi config set --secret password", "pulumi preview",
	}, p.NextSteps)
	assert.Contains(t, p.files["index.ts"], `!["prod"].includes(pulumi.getStack()) || config.getSecret("password") != null`,
		"the default must not take the secret's place")
	assert.NotContains(t, fmt.Sprint(p.files, p.Diagnostics), "hunter2")
}

func TestOldDefaults(t *testing.T) {
	source := func(constraint string) string {
		return `terraform {
			required_providers {
				azurerm = { source = "hashicorp/azurerm", version = "` + constraint + `" }
			}
		}
		resource "azurerm_public_ip" "a" {
			name                = "a"
			location            = "b"
			resource_group_name = "c"
			allocation_method   = "Dynamic"
		}`
	}
	locked := "provider \"registry.terraform.io/hashicorp/azurerm\" {\n  version = \"3.117.0\"\n}\n"
	for name, test := range map[string]struct {
		input files
		old   bool
	}{
		"pessimistic": {files{"main.tf": source("~> 3.0")}, true},
		"exact":       {files{"main.tf": source("3.70.0")}, true},
		"bounded":     {files{"main.tf": source(">= 2.1, < 3.5")}, true},
		"locked":      {files{"main.tf": source(">= 3.0"), ".terraform.lock.hcl": locked}, true},
		"open":        {files{"main.tf": source(">= 3.0")}, false},
		"current":     {files{"main.tf": source("~> 4.53.0")}, false},
	} {
		t.Run(name, func(t *testing.T) {
			p := convertWith(t, test.input, transpile.Options{})
			assert.Equal(t, test.old, strings.Contains(p.files["index.ts"], `sku: "Basic"`))
			assert.Equal(t, test.old, strings.Contains(p.said(ir.SeverityNote), "written for version 3 of hashicorp/azurerm"))
		})
	}
}

func TestOldMeanings(t *testing.T) {
	p := convert(t, `terraform {
			required_providers {
				aws     = { source = "hashicorp/aws", version = "~> 4.0" }
				azurerm = { source = "hashicorp/azurerm", version = "~> 2.0" }
			}
		}
		provider "azurerm" {
			features {}
		}
		resource "azurerm_resource_group" "a" {
			name     = "a"
			location = "b"
		}
		resource "aws_db_instance" "a" { instance_class = "db.t3.micro" }
		output "id" { value = aws_db_instance.a.id }`)
	assert.Contains(t, p.files["index.ts"], "export const id = aInstance.identifier;")
	assert.Contains(t, p.files["index.ts"], "preventDeletionIfContainsResources: false")
}

func TestProviderFromSchema(t *testing.T) {
	const schema = `{"format_version": "1.0", "provider_schemas": {"registry.terraform.io/acme/shop": {
		"provider": {"block": {"attributes": {"endpoint_url": {"type": "string", "optional": true}}}},
		"resource_schemas": {"shop_price_list": {"block": {
			"attributes": {"id": {"type": "string", "computed": true}, "display_name": {"type": "string", "required": true}},
			"block_types": {"entry": {"nesting_mode": "list", "block": {"attributes": {"unit_price": {"type": "number", "required": true}}}}}}}}}}}`
	p := convertWith(t, files{"main.tf": `
		terraform {
			required_providers {
				shop = { source = "acme/shop", version = "1.2.3" }
			}
		}
		resource "shop_price_list" "main" {
			display_name = "a"
			entry { unit_price = "2" }
		}`}, transpile.Options{Schema: []byte(schema)})
	require.True(t, p.Complete(), p.Diagnostics)
	assert.Contains(t, p.files["index.ts"], "new shop.PriceList(\"main\", {\n    displayName: \"a\",\n    entries: [{ unitPrice: 2 }],\n})")
	assert.Contains(t, p.files["Pulumi.yaml"], "source: terraform-provider")
	assert.Contains(t, p.files["Pulumi.yaml"], "- acme/shop\n      - 1.2.3")
	assert.Contains(t, p.files["package.json"], `"@pulumi/shop": "file:sdks/shop"`)
}

func TestRemoteState(t *testing.T) {
	p := convert(t, `
		data "terraform_remote_state" "network" {
			backend   = "s3"
			workspace = "prod"
			config    = { bucket = "states", key = "network", use_lockfile = null }
		}
		output "vpc" { value = data.terraform_remote_state.network.outputs.vpc_id }`)
	require.True(t, p.Complete(), p.Diagnostics)
	assert.Regexp(t, `terraform.state.getS3ReferenceOutput\(\{\s+bucket: "states",\s+key: "network",\s+workspace: "prod",`, p.files["index.ts"])
	assert.Contains(t, p.files["index.ts"], `at(outputs, "vpc_id")`)
}

func TestRemoteStateOfWorkspace(t *testing.T) {
	for want, settings := range map[string]string{
		`path: stage === "default" ? "a.tfstate" : ` + "`terraform.tfstate.d/${stage}/terraform.tfstate`": `backend = "local"
			config = { path = "a.tfstate" }`,
		"workspaces: { name: `app-${stage}` }": `backend = "remote"
			config = { organization = "acme", workspaces = { prefix = "app-" } }`,
	} {
		p := convert(t, `variable "stage" { type = string }
			data "terraform_remote_state" "a" {
				workspace = var.stage
				`+settings+"\n}")
		require.True(t, p.Complete(), p.Diagnostics)
		assert.Contains(t, p.files["index.ts"], want)
	}
}

func TestCommentsAreKept(t *testing.T) {
	p := convertWith(t, files{"main.tf": `
		# about the settings
		terraform {}

		# about the provider
		provider "aws" { region = "eu-west-1" }

		# a heading

		# about the resource
		resource "aws_vpc" "a" {
			count = length("ab") + 1
			# about an argument
			cidr_block = "10.0.0.0/16" # beside it
		}

		# about the move
		moved {
			from = aws_vpc.b
			to   = aws_vpc.a
		}

		module "m" { source = "./m" }

		output "a" {
			description = "ends */ early\u2028const x = 1"
			value       = 1
		}`,
		"m/main.tf": `variable "v" {
			description = "about the input"
			default     = 1
		}`}, transpile.Options{})
	for _, comment := range []string{"about the settings", "about the provider", "a heading", "about the resource", "about an argument", "beside it", "about the move"} {
		assert.Equal(t, 1, strings.Count(p.files["index.ts"], "// "+comment), comment)
	}
	assert.Contains(t, p.files["index.ts"], "/**\n * ends *\\/ early\n * const x = 1\n */")
	assert.Contains(t, p.files["components/m.ts"], "/** about the input */\n    v?: any;")
}

func TestSharedValuesAreWrittenOnce(t *testing.T) {
	source := "resource \"random_pet\" \"a\" {}\nlocals {\n  l0 = random_pet.a.id\n"
	for level := 1; level <= 50; level++ {
		source += fmt.Sprintf("  l%d = upper(\"${local.l%d}${local.l%[2]d}\")\n", level, level-1)
	}
	p := convert(t, source+"}\nresource \"random_pet\" \"b\" { count = length(local.l50) }")
	assert.Equal(t, 50, strings.Count(p.files["index.ts"], "upper("))
}

func TestAssetWithGeneratedName(t *testing.T) {
	fsys := fstest.MapFS{"main.tf": {Data: []byte(`output "a" { value = file("package.json") }`)}, "package.json": {Data: []byte("{}")}}
	_, err := transpile.Convert(t.Context(), fsys, transpile.Options{To: transpile.PulumiTypeScript})
	require.ErrorContains(t, err, "package.json: error: the configuration reads this file")
}
