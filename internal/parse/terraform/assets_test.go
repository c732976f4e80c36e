package terraform_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/internal/parse/terraform"
	"github.com/stackferry/stackferry/ir"
)

func assetPaths(program *ir.Program) []string {
	var paths []string
	for _, asset := range program.Assets {
		paths = append(paths, asset.Path)
	}
	return paths
}

// withFiles parses a root module in the folder app, among files that it may name.
func withFiles(t *testing.T, text string, more files) (*ir.Program, []string) {
	t.Helper()
	tree := files{
		"app/main.tf": text, "app/a.txt": "a", "app/b.txt": "b", "app/run.sh": "", "app/key.pem": "", "app/my file.sh": "",
		"app/conf/x.json": "", "app/conf/y.json": "", "app/conf/deep/z.json": "", "app/conf/notes.md": "",
		"app/src/index.js": "", "app/src/.env.example": "", "app/prod.tfvars": "", "app/terraform.tfstate": "",
		"common/policy.json": "policy",
	}
	maps.Copy(tree, more)
	return parse(t, tree, terraform.Options{Path: "app"})
}

func TestFileFunctions(t *testing.T) {
	const inputs = "variable \"any\" {}\nvariable \"name\" { default = \"a.txt\" }\n"
	const allJSON = "conf/deep/z.json conf/x.json conf/y.json"
	for value, want := range map[string]string{
		`file("a.txt")`: "a.txt",
		`filemd5("${path.module}/conf/../a.txt")`:               "a.txt",
		`file(var.any ? "a.txt" : "${path.root}/b.txt")`:        "a.txt b.txt",
		`file("${path.module}/${var.name}")`:                    "a.txt",
		`file(format("%s/conf/%s.json", path.cwd, var.any))`:    allJSON,
		`file(join("/", [path.module, "conf", var.any]))`:       "conf/deep/z.json conf/notes.md conf/x.json conf/y.json",
		`file("${path.module}/${var.any}.txt")`:                 "a.txt b.txt",
		`file(lookup({ x = "a.txt" }, var.any, "b.txt"))`:       "a.txt b.txt",
		`file({ x = "a.txt", y = "b.txt" }.y)`:                  "b.txt",
		`file([for n in var.any : "conf/${n}.json"][0])`:        allJSON,
		`[for n in toset(["x", "y"]) : file("conf/${n}.json")]`: "conf/x.json conf/y.json",
		`file("${file("a.txt")}.txt")`:                          "a.txt",
		`fileset("${path.module}/conf", "*.json")`:              "conf/x.json conf/y.json",
		`fileset(path.module, "conf/**/*.{json,yaml}")`:         allJSON,
		`fileexists("a.txt") && fileexists("absent")`:           "a.txt",
		`file(var.any)`: "",
	} {
		t.Run(value, func(t *testing.T) {
			program, diags := withFiles(t, inputs+"locals {\n x = "+value+"\n}", nil)
			assert.Equal(t, want, strings.Join(assetPaths(program), " "))
			assert.NotContains(t, fmt.Sprint(diags), "gap")
		})
	}
}

func TestFilesThatCannotBeCopied(t *testing.T) {
	for value, want := range map[string]string{
		`file("a.text")`:                        "gap: a.text does not exist",
		`try(file("a.text"), "")`:               "note: a.text does not exist",
		`file("prod.tfvars")`:                   "gap: prod.tfvars is not copied, as variable files, state and tools' folders may hold secrets",
		`file("../../x")`:                       "gap: ../../x is outside the tree that the conversion may read",
		`file("conf/../../common/policy.json")`: "gap: ../common/policy.json is outside the root module's folder, and its path cannot be rewritten",
		`file("~/.ssh/id.pub")`:                 "note: ~/.ssh/id.pub is not copied: it is read on the machine where the program runs",
		`fileset(".", "*.tf*")`:                 "gap: these are read here, but are never copied: main.tf, prod.tfvars, terraform.tfstate",
	} {
		t.Run(value, func(t *testing.T) {
			program, diags := withFiles(t, "locals { x = "+value+" }", nil)
			assert.Contains(t, diags, "app/main.tf:1: "+want)
			assert.Empty(t, program.Assets)
			assert.Equal(t, strings.HasPrefix(want, "gap"), len(ir.All[*ir.Unconverted](program.Root())) == 1)
		})
	}
}

func TestFilesThatArgumentsName(t *testing.T) {
	provisioner := func(body string) string {
		return "resource \"terraform_data\" \"d\" {\n provisioner \"local-exec\" {\n" + body + "\n}\n}"
	}
	for text, want := range map[string]string{
		`data "archive_file" "z" { source_dir = "src" }`:                                                            "src/.env.example src/index.js",
		`resource "aws_s3_object" "o" { source = "a.txt" }`:                                                         "a.txt",
		`resource "aws_s3_object" "o" { key = "a.txt" }`:                                                            "",
		`resource "acme_thing" "t" { args = ["-f", "${path.module}/a.txt"] }`:                                       "a.txt",
		`resource "acme_thing" "t" { tags = { Module = path.module } }`:                                             "",
		`resource "local_file" "k" { filename = "${path.module}/key.pem" }`:                                         "",
		`data "local_file" "k" { filename = "${path.module}/key.pem" }`:                                             "key.pem",
		`data "external" "e" { program = ["bash", "run.sh"] }`:                                                      "run.sh",
		provisioner(`command = "./run.sh --in=a.txt . prod.tfvars > b.txt"`):                                        "a.txt run.sh",
		provisioner(`command = "sh '${path.module}/my file.sh'"`):                                                   "my file.sh",
		provisioner("command = \"cat a.txt\"\nworking_dir = path.module"):                                           "a.txt",
		provisioner("command = \"make\"\nworking_dir = \"src\""):                                                    "src/.env.example src/index.js",
		"locals { script = \"${path.module}/run.sh\" }\n" + provisioner(`command = "sh ${local.script}"`):           "run.sh",
		"resource \"local_file\" \"k\" { filename = \"key.pem\" }\n" + provisioner(`command = "chmod 600 key.pem"`): "",
		"resource \"aws_s3_object\" \"o\" {\nfor_each = { x = 1 }\nsource = \"conf/${each.key}.json\"\n}":           "conf/x.json",
	} {
		t.Run(text, func(t *testing.T) {
			program, diags := withFiles(t, text, nil)
			assert.Equal(t, want, strings.Join(assetPaths(program), " "))
			assert.NotContains(t, fmt.Sprint(diags), "gap")
		})
	}
}

func TestPathsThatLeaveTheOutputAreRewritten(t *testing.T) {
	program, diags := withFiles(t, `
locals { common = "${path.module}/../common" }
output "a" { value = file("${local.common}/policy.json") }
module "m" {
  source = "../library/m"
  name   = "own"
}`, files{
		"library/m/main.tf": `
variable "name" {}
output "own" { value = file("${path.module}/${var.name}.txt") }
output "other" { value = file("${path.module}/../../common/policy.json") }`,
		"library/m/own.txt": "own", "library/m/unused.txt": "",
	})
	assert.NotContains(t, fmt.Sprint(diags), "gap")
	assert.Equal(t, []*ir.Asset{
		{Path: "modules/m/outside-2/common/policy.json", Data: []byte("policy")},
		{Path: "modules/m/own.txt", Data: []byte("own")},
		{Path: "outside/common/policy.json", Data: []byte("policy")},
	}, program.Assets)
	assert.Equal(t, `text(@path.module, "/outside/common")`, show(find[*ir.Local](t, program.Root(), "local.common").Value))
	assert.Equal(t, `file(text(@path.module, "/outside-2/common/policy.json"))`, show(find[*ir.Output](t, program.Modules[1], "output.other").Value))
}

func TestTemplates(t *testing.T) {
	program, diags := withFiles(t, `
variable "kind" {}
locals {
  text   = "Hello, $${name}"
  outer  = templatefile("${path.module}/t/outer.tftpl", { dir = "${path.module}/t", var = 1 })
  either = templatefile("t/${var.kind}.tpl", {})
  inline = templatestring(local.text, { name = "you" })
  late   = templatestring(var.kind, {})
}`, files{
		"app/t/outer.tftpl": `${var}${templatefile("${dir}/inner.tpl", { n = var })}`,
		"app/t/inner.tpl":   "%{ for i in range(n) ~}\n${i}\n%{ endfor ~}",
		"app/t/broken.tpl":  "${",
	})
	assert.Equal(t, []string{"app/main.tf:6: note: t/broken.tpl is not a valid template, so this call fails if it names that file"}, diags)
	templates := func(local string) []*ir.TemplateFile {
		return as[*ir.Call](t, find[*ir.Local](t, program.Root(), local).Value).Templates
	}
	require.Len(t, templates("local.outer"), 1)
	outer := templates("local.outer")[0]
	assert.Equal(t, []any{"t/outer.tftpl", []*ir.Symbol{{Name: "var"}, {Name: "dir"}}}, []any{outer.Path, outer.Symbols})
	nested := as[*ir.Call](t, as[*ir.Template](t, outer.Body).Parts[1]).Templates
	require.Len(t, nested, 1)
	assert.Equal(t, `text(for-text(range($n), text($i, "\n")))`, show(nested[0].Body))
	assert.Equal(t, nested, templates("local.either"))
	assert.Equal(t, `text("Hello, ", $name)`, show(templates("local.inline")[0].Body))
	assert.Empty(t, templates("local.late"))
}

func TestTemplateThatRendersItself(t *testing.T) {
	_, diags := withFiles(t, `locals { a = templatefile("t", {}) }`, files{"app/t": `${templatefile("t", {})}`})
	assert.Equal(t, []string{"app/t:1: gap: the template t may render itself"}, diags)
}

func TestSearchForPathsIsBounded(t *testing.T) {
	text := "variable \"v\" {}\nlocals {\n a0 = \"a\"\n loop = file(local.loop)\n"
	for i := range 60 {
		text += fmt.Sprintf(" a%d = var.v ? \"${local.a%d}${local.a%[2]d}\" : \"b${local.a%[2]d}\"\n", i+1, i)
	}
	_, diags := withFiles(t, text+" x = file(local.a60)\n}", nil)
	assert.Contains(t, fmt.Sprint(diags), "gap: finding the files that the program reads takes more than the limit")
}

func TestCDKTFStack(t *testing.T) {
	program, diags := parse(t, files{
		"terraform.tfvars":                   "size = 2\nof_another_stack = 1",
		"out/web/cdk.tf.json":                `{"//": {"metadata": {"stackName": "web"}}, "variable": {"size": {}}, "module": {"m": {"source": "./assets/m"}}}`,
		"out/web/assets/m/main.tf":           "",
		"out/web/assets/code/1A/archive.zip": "",
	}, terraform.Options{Path: "out/web", SharedValues: "."})
	assert.Empty(t, diags)
	assert.Equal(t, []string{"assets/code/1A/archive.zip"}, assetPaths(program))
	assert.Equal(t, "2", show(&ir.Literal{Value: program.Values[0].Values[0].Value}))
}
