package terraform_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/parse/terraform"
	"github.com/stackferry/stackferry/ir"
)

func TestDeclarationsAreInSourceOrder(t *testing.T) {
	m := root(t, files{
		"b.tf":       "locals {\n z = 1\n a = 2\n}\n" + `output "o" { value = local.z }`,
		"a.tf.json":  `{"variable": {"y": {}, "x": {}}}`,
		".hidden.tf": "not HCL",
	})
	assert.Equal(t, []string{"var.y", "var.x", "local.z", "local.a", "output.o"}, addresses(m))
}

func TestInputsAndOutputs(t *testing.T) {
	m := root(t, files{"main.tf": `
variable "a" {
  description = "Sizes."
  type        = object({ n = optional(number, 1 + 1) })
  default     = {}
  nullable    = false
  sensitive   = true
  deprecated  = "Use b."
  validation {
    condition     = var.a.n > 0
    error_message = "Too few."
  }
}
variable "b" { type = list }
variable "c" { default = null }
output "o" {
  type       = string
  value      = var.c
  depends_on = [var.b]
}`})
	a := find[*ir.Input](t, m, "var.a")
	assert.Equal(t, []any{"Sizes.", "Use b.", true, true, false}, []any{a.Description, a.Deprecated, a.NonNull, a.Sensitive, a.Untyped})
	filled, err := a.Convert(cty.EmptyObjectVal)
	require.NoError(t, err)
	assert.Equal(t, `{"n":2}`, show(&ir.Literal{Value: filled}))
	assert.Equal(t, `(<var.a>.n > 0), "Too few."`, showAll(a.Validations[0].Test, a.Validations[0].Message))
	b, c := find[*ir.Input](t, m, "var.b"), find[*ir.Input](t, m, "var.c")
	assert.Equal(t, cty.List(cty.DynamicPseudoType), b.Type)
	assert.Nil(t, b.Default)
	assert.Equal(t, []any{true, "null"}, []any{c.Untyped, show(c.Default)})
	o := find[*ir.Output](t, m, "output.o")
	assert.Equal(t, []any{cty.String, "<var.b>"}, []any{o.Type, showAll(o.DependsOn...)})
}

const nativeResource = `
provider "aws" { alias = "west" }
resource "aws_vpc" "v" {}
resource "aws_instance" "a" {
  for_each   = { x = 1 }
  provider   = "aws.west"
  depends_on = ["aws_vpc.v"]
  ami        = "ami-${each.key}"
  tags       = { "${each.key}" = null }
  ebs_block_device { device_name = "a" }
  ebs_block_device { device_name = "b" }
  dynamic "ebs_block_device" {
    for_each = ["c"]
    iterator = disk
    content { device_name = disk.value }
  }
  lifecycle {
    prevent_destroy      = true
    ignore_changes       = [ami, "tags[\"a\"]"]
    replace_triggered_by = [aws_vpc.v.id]
    postcondition {
      condition     = self.id != ""
      error_message = "No id."
    }
  }
  connection { host = self.public_ip }
  provisioner "local-exec" {
    when       = "destroy"
    on_failure = continue
    command    = "true"
  }
}`

const jsonResource = `{
  "//": {"metadata": {"stackName": "web"}},
  "provider": {"aws": [{"alias": "west"}]},
  "resource": {
    "aws_vpc": {"v": {}},
    "aws_instance": {"a": {
      "//": {"metadata": {"path": "web/server/a"}},
      "for_each": {"x": 1},
      "provider": "aws.west",
      "depends_on": ["${aws_vpc.v}"],
      "ami": "ami-${each.key}",
      "tags": {"${each.key}": null},
      "root_block_device": null,
      "network_interface": [],
      "ebs_block_device": [{"device_name": "a"}, {"//": "Second.", "device_name": "b"}],
      "dynamic": {"ebs_block_device": {"for_each": ["c"], "iterator": "disk", "content": {"device_name": "${disk.value}"}}},
      "lifecycle": {
        "prevent_destroy": true,
        "ignore_changes": ["ami", "tags[\"a\"]"],
        "replace_triggered_by": ["aws_vpc.v.id"],
        "postcondition": [{"condition": "${self.id != \"\"}", "error_message": "No id."}]
      },
      "connection": {"host": "${self.public_ip}"},
      "provisioner": [{"local-exec": {"when": "destroy", "on_failure": "continue", "command": "true"}}]
    }}
  }
}`

func TestResourceInBothSyntaxes(t *testing.T) {
	for name, text := range (files{"main.tf": nativeResource, "cdk.tf.json": jsonResource}) {
		t.Run(name, func(t *testing.T) {
			r := find[*ir.Resource](t, root(t, files{name: text}), "aws_instance.a")
			assert.Equal(t, `{ami = text("ami-", @each.key), tags = {(@each.key) = null}, ebs_block_device concat(`+
				`[{device_name = "a"}, {device_name = "b"}], for-list(["c"], {device_name = $disk}))}`, show(r.Body))
			assert.False(t, r.Opaque)
			assert.Equal(t, []any{"aws.west", true}, []any{r.Provider.String(), r.ProviderStated})
			assert.Equal(t, `{x = 1}, <aws_vpc.v>, <aws_vpc.v>.id, (@self.id != ""), {host = @self.public_ip}`,
				showAll(r.ForEach, r.DependsOn[0], r.Lifecycle.ReplaceTriggeredBy[0], r.Lifecycle.Postconditions[0].Test, r.Connection))
			assert.True(t, r.Lifecycle.PreventDestroy)
			assert.Equal(t, []cty.Path{cty.GetAttrPath("ami"), cty.GetAttrPath("tags").IndexString("a")}, r.Lifecycle.IgnoreChanges)
			p := r.Provisioners[0]
			assert.Equal(t, []any{"local-exec", true, true, `{command = "true"}`}, []any{p.Type, p.OnDestroy, p.ContinueOnFailure, show(p.Body)})
		})
	}
}

func TestCDKTFMetadata(t *testing.T) {
	program, _ := parse(t, files{"cdk.tf.json": jsonResource}, terraform.Options{})
	assert.Equal(t, "web", program.Name)
	assert.Equal(t, "web/server/a", find[*ir.Resource](t, program.Root(), "aws_instance.a").ConstructPath)
}

func TestJSONLiteralContextsAndOpaqueBodies(t *testing.T) {
	m := root(t, files{"main.tf.json": `{
  "terraform": {"backend": {"remote": {"token": "${a}", "workspaces": {"name": "w"}}}},
  "variable": {"v": {"type": "map(string)", "default": {"${k}": "${x}"}, "description": "${y}"}},
  "resource": {"acme_thing": {"t": {"rule": [{"text": "$${z}"}]}}, "terraform_data": {"d": {"input": {}}},
    "aws_instance": {"old": {"root_block_device": {"retired": {}}}, "plain": {"retired": 1}}}
}`})
	v := find[*ir.Input](t, m, "var.v")
	assert.Equal(t, []any{cty.Map(cty.String), `{${k} = "${x}"}`, "${y}"}, []any{v.Type, show(v.Default), v.Description})
	assert.Equal(t, `{backend [remote{token = "${a}", workspaces [{name = "w"}]}]}`, show(m.Settings))
	thing := find[*ir.Resource](t, m, "acme_thing.t")
	assert.Equal(t, []any{true, `{rule = [{text = "${z}"}]}`}, []any{thing.Opaque, show(thing.Body)})
	assert.False(t, find[*ir.Resource](t, m, "terraform_data.d").Opaque)
	assert.True(t, find[*ir.Resource](t, m, "aws_instance.old").Opaque)
	assert.False(t, find[*ir.Resource](t, m, "aws_instance.plain").Opaque)
}

func TestBlocksThatJSONShowsWithoutASchema(t *testing.T) {
	r := find[*ir.Resource](t, root(t, files{"main.tf.json": `{"resource": {"acme_thing": {"t": {
  "plain": {"dynamic": true},
  "twice": {"n": 1},
  "twice": {"n": 2},
  "outer": [{"dynamic": {"inner": {"for_each": [], "content": {"n": "${inner.key}"}}}}]
}}}}`}), "acme_thing.t")
	assert.Equal(t, `{plain = {dynamic = true}, twice [{n = 1}, {n = 2}], outer [{inner for-list([], {n = $inner})}]}`, show(r.Body))
}

func TestDynamicIteratorAndEscapingBlock(t *testing.T) {
	r := find[*ir.Resource](t, root(t, files{"main.tf": `
resource "acme_thing" "t" {
  _ { count = 2 }
  dynamic "rule" {
    for_each = {}
    content {
      key   = rule.key
      value = rule["value"]
      both  = rule
    }
  }
}`}), "acme_thing.t")
	assert.False(t, r.Repeated())
	assert.Equal(t, "2", show(r.Body.Get("count")))
	loop, ok := r.Body.Get("rule").(*ir.For)
	require.True(t, ok)
	var read []*ir.Symbol
	ir.Walk(loop.Value, func(e ir.Expr) bool {
		if ref, ok := e.(*ir.SymbolRef); ok {
			read = append(read, ref.Symbol)
		}
		return true
	})
	require.Len(t, read, 4)
	for i, want := range []*ir.Symbol{loop.KeySymbol, loop.ValueSymbol, loop.KeySymbol, loop.ValueSymbol} {
		assert.Same(t, want, read[i])
	}
}

func TestChecksActionsAndRefactoring(t *testing.T) {
	m := root(t, files{"main.tf": `
action "aws_lambda_invoke" "ping" {
  config { function_name = "f" }
}
resource "aws_vpc" "v" {
  for_each = {}
  lifecycle {
    ignore_changes = all
    action_trigger {
      events  = [after_create]
      actions = [action.aws_lambda_invoke.ping]
    }
  }
}
check "up" {
  data "aws_vpc" "seen" {}
  assert {
    condition     = data.aws_vpc.seen.id != ""
    error_message = "Gone."
  }
}
moved {
  from = module.old["a"].aws_vpc.v
  to   = aws_vpc.v["a"]
}
import {
  for_each = {}
  to       = aws_vpc.v[each.key]
  id       = each.value
}
removed {
  from = aws_vpc.gone
  lifecycle { destroy = false }
}`})
	assert.Equal(t, `{function_name = "f"}`, show(find[*ir.Resource](t, m, "action.aws_lambda_invoke.ping").Body))
	lifecycle := find[*ir.Resource](t, m, "aws_vpc.v").Lifecycle
	assert.True(t, lifecycle.IgnoreAllChanges)
	assert.Equal(t, []string{"after_create"}, lifecycle.ActionTriggers[0].Events)
	assert.Same(t, find[*ir.Check](t, m, "check.up"), find[*ir.Resource](t, m, "data.aws_vpc.seen").Scope)
	move := find[*ir.Move](t, m, "moved.aws_vpc.v")
	assert.Equal(t, []any{"module.old.aws_vpc.v", `"a", "a"`}, []any{move.From.String(), showAll(move.From[0].Key, move.To[0].Key)})
	imported := find[*ir.Import](t, m, "import.aws_vpc.v")
	assert.Equal(t, "@each.key, @each.value", showAll(imported.To[0].Key, imported.ID))
	assert.False(t, find[*ir.Removal](t, m, "removed.aws_vpc.gone").Destroy)
}

func TestWhatHasNoPlaceIsAGap(t *testing.T) {
	program, diags := parse(t, files{"main.tf": "resource \"aws_vpc\" \"v\" {\n provisioner \"chef\" {}\n}"}, terraform.Options{})
	assert.Equal(t, []string{`main.tf:2: gap: the provisioner "chef" is not built into Terraform`}, diags)
	assert.Len(t, ir.All[*ir.Unconverted](program.Root()), 1)
}

func TestRequirements(t *testing.T) {
	m := root(t, files{
		"main.tf": `
terraform {
  required_version = ">= 1.5"
  required_providers {
    aws = "~> 5.0"
    cf  = { source = "registry.terraform.io/Cloudflare/cloudflare", configuration_aliases = [cf.zone] }
  }
}
terraform { required_version = "< 2" }
provider "aws" { version = "!= 5.1" }
resource "terraform_data" "d" {}
resource "random_id" "r" {}`,
		".terraform.lock.hcl": `provider "registry.terraform.io/hashicorp/random" { version = "3.6.0" }`,
	})
	var got []ir.Requirement
	for _, r := range m.Requirements {
		r.Node = ir.Node{}
		got = append(got, *r)
	}
	assert.Equal(t, []ir.Requirement{
		{Name: "aws", Source: "hashicorp/aws", Constraint: "~> 5.0, != 5.1"},
		{Name: "cf", Source: "cloudflare/cloudflare", Aliases: []string{"zone"}},
		{Name: "terraform", Source: "terraform.io/builtin/terraform", Implied: true},
		{Name: "random", Source: "hashicorp/random", Implied: true, Locked: "3.6.0"},
	}, got)
	assert.Equal(t, `{required_version = ">= 1.5, < 2"}`, show(m.Settings))
}

func TestOverrides(t *testing.T) {
	m := root(t, files{
		"main.tf": `
terraform {
  backend "s3" {}
  required_providers {
    aws    = { version = "1" }
    random = { version = "1" }
  }
}
variable "v" {
  type    = number
  default = 1
}
locals {
  a = 1
  b = 1
}
resource "aws_instance" "i" {
  ami  = "old"
  tags = { a = 1 }
  dynamic "ebs_block_device" {
    for_each = []
    content {}
  }
  root_block_device { iops = 1 }
  lifecycle {
    prevent_destroy = true
    ignore_changes  = [ami]
  }
  provisioner "local-exec" { command = "old" }
}`,
		"a_override.tf": `
terraform {
  cloud {}
  required_providers {
    aws = { version = "2" }
  }
}
provider "aws" { region = "r" }
variable "v" { default = 2 }
locals { a = 2 }
resource "aws_instance" "i" {
  ami = "middle"
  lifecycle {
    create_before_destroy = true
    ignore_changes        = []
  }
  provisioner "remote-exec" { inline = [] }
}`,
		"override.tf.json": `{"resource": {"aws_instance": {"i": {"ami": "new", "tags": {"b": 2}, "ebs_block_device": {"iops": 2}}}}}`,
	})
	r := find[*ir.Resource](t, m, "aws_instance.i")
	assert.Equal(t, `{ami = "new", tags = {b = 2}, ebs_block_device [{iops = 2}], root_block_device [{iops = 1}]}`, show(r.Body))
	assert.Equal(t, ir.Lifecycle{PreventDestroy: true, CreateBeforeDestroy: true, IgnoreChanges: []cty.Path{cty.GetAttrPath("ami")}}, r.Lifecycle)
	require.Len(t, r.Provisioners, 1)
	assert.Equal(t, "remote-exec", r.Provisioners[0].Type)
	v := find[*ir.Input](t, m, "var.v")
	assert.Equal(t, cty.Number, v.Type)
	assert.Equal(t, `2, 2, 1, {cloud [{}]}, {region = "r"}`, showAll(v.Default, find[*ir.Local](t, m, "local.a").Value,
		find[*ir.Local](t, m, "local.b").Value, m.Settings, find[*ir.Provider](t, m, "provider.aws").Body))
	assert.Equal(t, []string{"2", "1"}, []string{m.Requirement("aws").Constraint, m.Requirement("random").Constraint})
}
