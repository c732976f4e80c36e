package golang_test

import (
	"fmt"
	"go/format"
	"os"
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/internal/testcases"
	"github.com/stackferry/stackferry/transpile"
)

func convert(t *testing.T, files map[string]string) (*transpile.Result, map[string]string) {
	t.Helper()
	fsys := fstest.MapFS{}
	for name, text := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	result, err := transpile.Convert(t.Context(), fsys, transpile.Options{To: transpile.PulumiGo})
	require.NoError(t, err)
	written := map[string]string{}
	for _, file := range result.Files {
		written[file.Path] = string(file.Data)
	}
	return result, written
}

func TestEveryCaseIsInGofmtsForm(t *testing.T) {
	for _, c := range testcases.All(t) {
		result, err := transpile.Convert(t.Context(), os.DirFS(c.Input), transpile.Options{To: transpile.PulumiGo})
		require.NoError(t, err, c.Name)
		for _, file := range result.Files {
			if path.Ext(file.Path) == ".go" {
				formatted, err := format.Source(file.Data)
				require.NoError(t, err, c.Name)
				assert.Equal(t, string(formatted), string(file.Data), c.Name)
			}
		}
	}
}

func TestSourceMapNamesTheLinesOfEachDeclaration(t *testing.T) {
	result, files := convert(t, map[string]string{"main.tf": `
locals {
  script = "first line of a long text\nsecond line\nthird line"
}
# A comment is not part of it.
resource "random_pet" "name" {
  count  = 2
  prefix = local.script
  length = 3
}
output "first" { value = random_pet.name[0].id }`})
	lines, found := strings.Split(files["main.go"], "\n"), map[string]string{}
	for _, mapping := range result.SourceMap {
		found[mapping.Address] = strings.TrimSpace(lines[mapping.FirstLine-1]) + " … " + strings.TrimSpace(lines[mapping.LastLine-1])
	}
	assert.Equal(t, map[string]string{
		"local.script":    "script := `first line of a long text … third line`",
		"random_pet.name": "nameRandomPets := []*random.RandomPet{} … }",
		"output.first":    `ctx.Export("first", nameRandomPets[0].ID()) … ctx.Export("first", nameRandomPets[0].ID())`,
	}, found)
}

func TestFileNamesAreNoBuildConstraints(t *testing.T) {
	source, modules := "", map[string]string{}
	for _, name := range []string{"vm_windows", "smoke_test", "main", "peer", "peer_args"} {
		source += fmt.Sprintf("module %q { source = \"./%[1]s\" }\n", name)
		modules[name+"/main.tf"] = `output "one" { value = 1 }`
	}
	modules["main.tf"] = source
	result, _ := convert(t, modules)
	var names []string
	for _, file := range result.Files {
		if path.Ext(file.Path) == ".go" {
			assert.NotContains(t, file.Path, "_")
			assert.NotContains(t, names, file.Path)
			names = append(names, file.Path)
		}
	}
	assert.Len(t, names, len(modules))
}

func TestManifestRequiresOnlyWhatIsImported(t *testing.T) {
	_, files := convert(t, map[string]string{"main.tf": `output "one" { value = 1 }`})
	assert.NotContains(t, files, "internal/tf/tf.go")
	assert.Equal(t, 1, strings.Count(files["go.mod"], "\t"))

	_, files = convert(t, map[string]string{"main.tf": `output "net" { value = cidrsubnet("10.0.0.0/8", 8, 1) }`})
	assert.Contains(t, files["go.mod"], "go-cidr v")
	assert.NotContains(t, files["go.mod"], "yaml")
}

// The plan reports no gap for what only the Go release of an SDK lacks, so no release may lack anything.
func TestGoSDKsHaveAllThatThePlanUses(t *testing.T) {
	var check func(place string, block *catalog.Block)
	check = func(place string, block *catalog.Block) {
		for _, field := range block.Fields {
			require.False(t, field.NotInGo, "%s.%s", place, field.Name)
			if nested := field.Nested(); nested != nil && field.Pulumi != "" {
				check(place, nested)
			}
		}
	}
	for _, source := range []string{"aws", "google", "random", "tls"} {
		provider := catalog.Builtin().Provider("hashicorp/" + source)
		for _, kind := range []catalog.Kind{catalog.Resource, catalog.DataSource} {
			for _, name := range provider.TypeNames(kind) {
				if described := provider.Type(kind, name); described.Token != "" {
					require.NotEmpty(t, described.GoName, name)
					check(name, described.Body)
				}
			}
		}
	}
}
