package hcl_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/emit/hcl"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/internal/parse/terraform"
	"github.com/stackferry/stackferry/ir"
)

type texts map[string]string

func (ts texts) fs() fs.FS {
	fsys := fstest.MapFS{}
	for name, text := range ts {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

func parse(tb testing.TB, fsys fs.FS, opts terraform.Options) *ir.Program {
	tb.Helper()
	program, diags := terraform.Parse(tb.Context(), fsys, opts)
	require.False(tb, diags.Has(ir.SeverityError), "%v", diags)
	return program
}

func write(t *testing.T, program *ir.Program, opts hcl.Options) (texts, *emit.Output) {
	t.Helper()
	output, err := hcl.Emit(t.Context(), program, opts)
	require.NoError(t, err)
	written := texts{}
	for _, file := range output.Files {
		require.NotContains(t, written, file.Path)
		written[file.Path] = string(file.Data)
	}
	return written, output
}

func toHCL(t *testing.T, source fs.FS) texts {
	t.Helper()
	written, _ := write(t, parse(t, source, terraform.Options{}), hcl.Options{})
	return written
}

func toJSON(t *testing.T, source fs.FS) texts {
	t.Helper()
	written, _ := write(t, parse(t, source, terraform.Options{}), hcl.Options{JSON: true})
	return written
}

func requireSameAs(t *testing.T, dir string, written texts) {
	t.Helper()
	want := texts{}
	require.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = fs.ReadFile(os.DirFS(dir), name)
			want[name] = string(data)
		}
		return err
	}))
	require.Equal(t, want, written)
}

func TestTidyHCLStaysAsItIs(t *testing.T) {
	requireSameAs(t, "testdata/everything", toHCL(t, os.DirFS("testdata/everything")))
}

func TestEveryBlockInJSON(t *testing.T) {
	requireSameAs(t, "testdata/everything-json", toJSON(t, os.DirFS("testdata/everything")))
}

func TestJSONAndBackKeepsMeaningAndComments(t *testing.T) {
	asJSON := toJSON(t, os.DirFS("testdata/everything-json"))
	back := toHCL(t, asJSON.fs())
	assert.Equal(t, back, toHCL(t, toJSON(t, back.fs()).fs()))
	assert.Contains(t, back["main.tf"], "  ingress {\n    from_port = 22\n")
	assert.Contains(t, back["main.tf"], "  # not the prefix\n  name = \"web\"\n")
	all := back["terraform.tf"] + back["main.tf"]
	for _, comment := range []string{"Every kind of block", "--- Locals ---", "In order.", "the first", "not the prefix", "Always open."} {
		assert.Regexp(t, "#.*"+comment, all)
	}
}

func TestValuesFromJSON(t *testing.T) {
	for value, want := range map[string]string{
		`"${(1 + 2) * (3)}"`:                        `(1 + 2) * 3`,
		`"one\n"`:                                   `"one\n"`,
		`"one\n  two\n"`:                            "<<-EOT\n    one\n      two\n  EOT",
		`"  one\n  two\n"`:                          "<<EOT\n  one\n  two\nEOT",
		`"one\ntwo\nEOT"`:                           "chomp(<<-EOT2\n    one\n    two\n    EOT\n  EOT2\n  )",
		`"one\r\ntwo\r\n"`:                          `"one\r\ntwo\r\n"`,
		`"{\"a\":[1],\"b\":\"c\"}"`:                 "jsonencode({\n    a = [1]\n    b = \"c\"\n  })",
		`"{\"b\":1,\"a\":2}"`:                       `"{\"b\":1,\"a\":2}"`,
		`"{\"a\":\"${path.module}\"}"`:              `"{\"a\":\"${path.module}\"}"`,
		`"${[for for_ in [1] : {\"a-b\" = for_}]}"`: `[for for_ in [1] : { a-b = for_ }]`,
	} {
		written := toHCL(t, texts{"cdk.tf.json": `{"locals": {"x": ` + value + `}}`}.fs())
		assert.Equal(t, texts{"main.tf": "locals {\n  x = " + want + "\n}\n"}, written, value)
	}
}

func TestAttributesThatTakeBlocks(t *testing.T) {
	for value, want := range map[string]string{
		`[{"from_port": 0, "self": false, "description": null}]`: "ingress {\n    from_port = 0\n    self      = false\n  }",
		`[]`:                   "ingress = []",
		`"${[]}"`:              "ingress = []",
		`[{"not_a_field": 1}]`: "ingress = [\n    {\n      not_a_field = 1\n    },\n  ]",
	} {
		written := toHCL(t, texts{"cdk.tf.json": `{"resource": {"aws_security_group": {"a": {"ingress": ` + value + `}}}}`}.fs())
		assert.Equal(t, "resource \"aws_security_group\" \"a\" {\n  "+want+"\n}\n", written["main.tf"], value)
	}
}

func TestGeneratedDeclarationsFollowWhatTheyRead(t *testing.T) {
	written := toHCL(t, texts{"cdk.tf.json": `{
		"resource": {"terraform_data": {"a": {"input": "${terraform_data.b.id}"}, "b": {}}},
		"locals": {"x": 1}, "variable": {"v": {}}, "output": {"o": {"value": 1}}, "provider": {"null": [{}]}}`}.fs())
	assert.Equal(t, texts{
		"main.tf": "locals {\n  x = 1\n}\n\nresource \"terraform_data\" \"b\" {}\n\n" +
			"resource \"terraform_data\" \"a\" {\n  input = terraform_data.b.id\n}\n",
		"variables.tf": "variable \"v\" {}\n",
		"outputs.tf":   "output \"o\" {\n  value = 1\n}\n",
		"providers.tf": "provider \"null\" {}\n",
	}, written)
}

func TestSensitiveValuesAreNeitherWrittenNorReplacedByDefaults(t *testing.T) {
	program := parse(t, texts{
		"main.tf":          "variable \"size\" {}\n\nvariable \"password\" {\n  default   = \"weak\"\n  sensitive = true\n}\n",
		"terraform.tfvars": "size = [2]\n",
		"prod.tfvars":      "size = [9]\npassword = \"hunter2\"\n",
	}.fs(), terraform.Options{VarFiles: []string{"prod.tfvars"}})
	for _, json := range []bool{false, true} {
		written, output := write(t, program, hcl.Options{JSON: json})
		for name, text := range written {
			assert.NotContains(t, text, "hunter2", name)
		}
		require.Len(t, output.Diagnostics, 1)
		assert.Contains(t, output.Diagnostics[0].Advice, "TF_VAR_password")

		again := parse(t, written.fs(), terraform.Options{})
		assert.Nil(t, ir.All[*ir.Input](again.Root())[1].Default)
		assert.Equal(t, "size", again.Values[0].Values[0].Input.Name)
	}
	written, _ := write(t, program, hcl.Options{})
	assert.Equal(t, "size = [9]\n", written["prod.tfvars"])
}

func TestModulesAreCalledWhereTheyAreWritten(t *testing.T) {
	written, _ := write(t, parse(t, texts{
		"live/main.tf":      "module \"a\" {\n  source = \"../modules/a\"\n}\nmodule \"far\" {\n  source  = \"x/y/z\"\n  version = \"1.0\"\n}\n",
		"modules/a/main.tf": "module \"b\" {\n  source = \"../b\"\n}\n",
		"modules/b/b.tf":    "output \"x\" {\n  value = 1\n}\n",
	}.fs(), terraform.Options{Path: "live"}), hcl.Options{})
	assert.Len(t, written, 3)
	assert.Contains(t, written["main.tf"], "  source  = \"x/y/z\"\n  version = \"1.0\"\n")
	assert.Len(t, parse(t, written.fs(), terraform.Options{}).Modules, 3)
}

func TestFetchedModulesKeepTheirSourceAndTheirFiles(t *testing.T) {
	const call = "module \"far\" {\n  source = \"x/y/z\"\n}\n"
	const lock = "provider \"registry.terraform.io/hashicorp/null\" {\n  version = \"3.2.1\"\n  hashes  = [\"h1:x\"]\n}\n"
	assert.Equal(t, texts{"main.tf": call, ".terraform.lock.hcl": lock}, toHCL(t, texts{
		"main.tf":                         call,
		".terraform.lock.hcl":             lock,
		".terraform/modules/modules.json": `{"Modules": [{"Key": "far", "Source": "x/y/z", "Dir": ".terraform/modules/far"}]}`,
		".terraform/modules/far/main.tf":  `resource "null_resource" "a" { triggers = { a = file("${path.module}/a.txt") } }`,
		".terraform/modules/far/a.txt":    "a",
	}.fs()))
}

func TestWithoutASchemaAResourceStaysJSON(t *testing.T) {
	source := texts{"cdk.tf.json": `{
		"resource": {"acme_box": {"a": {"lid": {"open": true}, "tags": {"k": "$${v}"}}}},
		"output": {"id": {"value": "${acme_box.a.id}"}}}`}.fs()
	written, output := write(t, parse(t, source, terraform.Options{}), hcl.Options{})
	assert.JSONEq(t, `{"resource": {"acme_box": {"a": {"lid": {"open": true}, "tags": {"k": "$${v}"}}}}}`, written["no_schema.tf.json"])
	assert.Contains(t, written["outputs.tf"], "value = acme_box.a.id")
	require.Len(t, output.Diagnostics, 1)
	assert.Contains(t, output.Diagnostics[0].Advice, "--schema")

	types, err := catalog.Builtin().WithSchema([]byte(`{"format_version": "1.0", "provider_schemas": {"registry.terraform.io/hashicorp/acme": {
		"resource_schemas": {"acme_box": {"block": {
			"attributes": {"tags": {"type": ["map", "string"], "optional": true}},
			"block_types": {"lid": {"nesting_mode": "single", "block": {"attributes": {"open": {"type": "bool", "optional": true}}}}}}}}}}}`))
	require.NoError(t, err)
	written, output = write(t, parse(t, source, terraform.Options{Catalog: types}), hcl.Options{Catalog: types})
	assert.Equal(t, "resource \"acme_box\" \"a\" {\n  tags = {\n    k = \"$${v}\"\n  }\n\n  lid {\n    open = true\n  }\n}\n", written["main.tf"])
	assert.Empty(t, output.Diagnostics)

	_, output = write(t, parse(t, written.fs(), terraform.Options{}), hcl.Options{JSON: true})
	require.Len(t, output.Diagnostics, 1)
	assert.Contains(t, output.Diagnostics[0].Summary, "no schema is known for acme_box.a")
}

func TestArgumentsNamedLikeMetaArgumentsStayArguments(t *testing.T) {
	source := texts{"main.tf": "resource \"acme_box\" \"a\" {\n  count = 1\n\n  _ {\n    count = 2\n  }\n}\n"}
	assert.Equal(t, source, toHCL(t, source.fs()))
}

func TestOverridesAreWrittenOnce(t *testing.T) {
	written := toHCL(t, texts{"a.tf": "locals {\n  x = 1\n}\n", "a_override.tf": "locals {\n  x = 2\n}\n"}.fs())
	require.Len(t, written, 1)
	for name, text := range written {
		assert.NotContains(t, name, "override")
		assert.Equal(t, "locals {\n  x = 2\n}\n", text)
	}
}

func TestMappingsCoverEachDeclaration(t *testing.T) {
	program := parse(t, os.DirFS("testdata/everything"), terraform.Options{})
	for _, json := range []bool{false, true} {
		written, output := write(t, program, hcl.Options{JSON: json})
		assert.Len(t, output.Mappings, len(program.Modules[0].Declarations)+len(program.Modules[1].Declarations))
		for _, m := range output.Mappings {
			lines := strings.Split(written[m.File], "\n")[m.FirstLine-1 : m.LastLine]
			switch m.Address {
			case "local.hosts":
				assert.Contains(t, lines[0], "hosts")
				assert.Contains(t, lines[len(lines)-1], map[bool]string{false: "EOT", true: "endfor"}[json])
			case "aws_route_table.none":
				assert.Contains(t, lines[0], "none")
				assert.Len(t, lines, 4)
			}
		}
	}
}

func TestWhatIsNotConvertedIsAGap(t *testing.T) {
	for _, d := range []ir.Declaration{
		&ir.Unconverted{Reason: "it is odd", Advice: "Mend it."},
		&ir.Resource{Type: "Microsoft.Web/sites", APIVersion: "2024-04-01", Name: "site"},
	} {
		written, output := write(t, &ir.Program{Modules: []*ir.Module{{Dir: ".", Declarations: []ir.Declaration{d}}}}, hcl.Options{})
		assert.True(t, output.Diagnostics.Has(ir.SeverityGap))
		assert.Contains(t, written["main.tf"], "precondition {")
	}
}

func BenchmarkAgainstParsing(b *testing.B) {
	source := os.DirFS("testdata/everything")
	program := parse(b, source, terraform.Options{})
	b.Run("parse", func(b *testing.B) {
		for b.Loop() {
			parse(b, source, terraform.Options{})
		}
	})
	for name, json := range map[string]bool{"hcl": false, "tf-json": true} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := hcl.Emit(b.Context(), program, hcl.Options{JSON: json})
				require.NoError(b, err)
			}
		})
	}
}
