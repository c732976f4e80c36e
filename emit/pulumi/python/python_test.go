package python_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/transpile"
)

func convert(t *testing.T, source string) (*transpile.Result, map[string]string) {
	t.Helper()
	fsys := fstest.MapFS{"main.tf": {Data: []byte(source)}}
	result, err := transpile.Convert(t.Context(), fsys, transpile.Options{To: transpile.PulumiPython})
	require.NoError(t, err)
	files := map[string]string{}
	for _, file := range result.Files {
		files[file.Path] = string(file.Data)
	}
	return result, files
}

func TestExpressions(t *testing.T) {
	const declarations = `
variable "n" { type = number }
variable "on" { type = bool }
variable "s" { type = string }
variable "names" { type = list(string) }
variable "zones" { type = set(string) }
variable "tags" { type = map(string) }
variable "loose" { type = any }
resource "random_pet" "one" {}
resource "random_pet" "maybe" { count = var.on ? 1 : 0 }
`
	for source, want := range map[string]string{
		`"${var.s}-${length(var.names)}"`:                   `f"{s}-{len(names)}"`,
		`"${var.n}-${var.on}"`:                              `f"{tf.tostring(n)}-{tf.tostring(on)}"`,
		`"{${var.tags["a"]}}"`:                              `f"{{{tags['a']}}}"`,
		`"a${replace(var.s, "\n", "")}"`:                    `"a" + s.replace("\n", "")`,
		`var.names[0]`:                                      `names[0]`,
		`var.names[var.n]`:                                  `tf.at(names, n)`,
		`length(var.names) % 2`:                             `len(names) % 2`,
		`var.n % 2`:                                         `tf.modulo(n, 2)`,
		`var.n - (var.n - 1)`:                               `n - (n - 1)`,
		`var.loose == 1`:                                    `tf.equals(loose, 1)`,
		`var.loose == true`:                                 `loose is True`,
		`!contains(var.names, var.s)`:                       `s not in names`,
		`[for k, v in var.tags : "${k}${v}"]`:               `[f"{k}{v}" for k, v in sorted(tags.items())]`,
		`{ for z in var.zones : z => 1 }`:                   `{z: 1 for z in zones}`,
		`{ for z in var.names : z => 1 }`:                   `tf.unique_keys((z, 1) for z in names)`,
		`try(var.loose.a[0], 1)`:                            `tf.dig(loose, "a", 0, otherwise=1)`,
		`try(random_pet.maybe[0].id, "")`:                   `maybe_random_pet.id if maybe_random_pet is not None else ""`,
		`upper(random_pet.one.id)`:                          `one_random_pet.id.apply(tf.upper)`,
		`[for z in var.zones : trim(random_pet.one.id, z)]`: `[one_random_pet.id.apply(lambda id, z=z: tf.trim(id, z)) for z in zones]`,
	} {
		_, files := convert(t, declarations+`output "o" { value = `+source+" }")
		_, got, _ := strings.Cut(files["__main__.py"], `pulumi.export("o", `)
		assert.Equal(t, want+")\n", got, source)
	}
}

func TestSourceMapNamesTheLinesOfEachDeclaration(t *testing.T) {
	result, files := convert(t, `
variable "shape" { type = object({ size = number }) }
locals {
  script = "first\nsecond\nthird"
}
# A comment is not part of it.
resource "random_pet" "name" {
  count  = var.shape.size
  prefix = local.script
}
output "first" { value = random_pet.name[0].id }`)
	lines, found := strings.Split(files["__main__.py"], "\n"), map[string]string{}
	for _, mapping := range result.SourceMap {
		first, _, _ := strings.Cut(lines[mapping.FirstLine-1], "(")
		found[mapping.Address] = first + " … " + lines[mapping.LastLine-1]
	}
	assert.Equal(t, `script = """first … third"""`, found["local.script"])
	assert.Equal(t, "name_random_pets = [ … ]", found["random_pet.name"])
	assert.Equal(t, `pulumi.export … pulumi.export("first", name_random_pets[0].id)`, found["output.first"])
}

func TestTextStaysText(t *testing.T) {
	_, files := convert(t, `
variable "s" {
  type        = string
  description = "one\rimport os\u202e"
}
output "o" { value = "\"\"\"\n{__import__('os')}\\\n${var.s}\u0000\"" }`)
	assert.Contains(t, files["__main__.py"], "\n# one import os\n")
	assert.Contains(t, files["__main__.py"], `f"""\"""`+"\n"+`{{__import__('os')}}\\`+"\n"+`{s}\x00\""""`)
}

func TestRequirements(t *testing.T) {
	_, files := convert(t, `
resource "random_pet" "name" {}
resource "local_file" "settings" {
  filename = "settings.json"
  content  = jsonencode(yamldecode(random_pet.name.id))
}`)
	assert.Regexp(t, `^pulumi==\S+\npyyaml\S+\npulumi-random==\S+\n$`, files["requirements.txt"], "PyPI's pulumi-local is another project")
	assert.Regexp(t, `packages:\n  local:\n    source: local\n    version: \S+\n`, files["Pulumi.yaml"])
	assert.Contains(t, files["__main__.py"], "import pulumi_local as local\n")

	_, files = convert(t, `output "o" { value = 1 }`)
	assert.NotContains(t, files, "terraform.py")
}
