package transpile_test

import (
	"fmt"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
)

func cdktfProject() fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, text := range map[string]string{
		"cdktf.json":              `{}`,
		"terraform.tfvars":        "size = 3\n",
		"cdktf.out/manifest.json": `{"stacks": {"app": {"dependencies": ["base"]}, "base": {}}}`,
		"cdktf.out/stacks/base/cdk.tf.json": `{"variable": {"size": {"default": 1}},
			"resource": {"random_pet": {"web_pet_1A2B3C4D": {"length": "${var.size}"}}}}`,
		"cdktf.out/stacks/app/cdk.tf.json": `{"data": {"terraform_remote_state": {"cross-stack-reference-input-base":
			{"backend": "local", "config": {"path": "/state/base.tfstate"}}}}}`,
	} {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

func textsByPath(result *transpile.Result) map[string]string {
	texts := map[string]string{}
	for _, file := range result.Files {
		texts[file.Path] = string(file.Data)
	}
	return texts
}

func TestEachStackGetsAFolderAndTheProjectsValues(t *testing.T) {
	result, err := transpile.Convert(t.Context(), cdktfProject(), transpile.Options{To: transpile.HCL, TidyNames: true})
	require.NoError(t, err)
	assert.Empty(t, result.Diagnostics)
	texts := textsByPath(result)
	assert.Equal(t, "size = 3\n", texts["base/terraform.tfvars"])
	assert.Contains(t, texts["base/moved.tf"], "to   = random_pet.web_pet\n")
	assert.Contains(t, texts, "app/main.tf")
	assert.NotContains(t, texts, "app/terraform.tfvars")
	assert.Equal(t, []string{"cd base", "terraform init", "terraform plan", "cd ../app", "terraform init", "terraform plan"}, result.NextSteps)
	for _, m := range result.SourceMap {
		assert.Contains(t, texts, m.File)
		assert.Contains(t, result.Sources, m.Source.File)
	}
}

func TestPulumiStacksAreToldThatTheyReadTerraformsState(t *testing.T) {
	result, err := transpile.Convert(t.Context(), cdktfProject(), transpile.Options{To: transpile.PulumiTypeScript, Path: "cdktf.out"})
	require.NoError(t, err)
	assert.Contains(t, textsByPath(result), "app/Pulumi.yaml")
	assert.Contains(t, textsByPath(result), "base/Pulumi.yaml")
	assert.Contains(t, fmt.Sprint([]ir.Diagnostic(result.Diagnostics)), "the stack app reads the outputs of base from Terraform's state")

	alone, err := transpile.Convert(t.Context(), cdktfProject(), transpile.Options{To: transpile.PulumiTypeScript, Path: "cdktf.out/stacks/app"})
	require.NoError(t, err)
	assert.Contains(t, fmt.Sprint([]ir.Diagnostic(alone.Diagnostics)), "reads the outputs of base")
}

func TestALoneStackNeedsNoFolder(t *testing.T) {
	fsys := cdktfProject()
	fsys["cdktf.out/manifest.json"].Data = []byte(`{"stacks": {"base": {}}}`)
	result, err := transpile.Convert(t.Context(), fsys, transpile.Options{To: transpile.HCL})
	require.NoError(t, err)
	assert.Contains(t, textsByPath(result), "main.tf")
}

func TestAnErrorInOneStackWritesNone(t *testing.T) {
	fsys := cdktfProject()
	fsys["cdktf.out/stacks/app/cdk.tf.json"].Data = []byte(`{"output": {"x": {"value": "${var.absent}"}}}`)
	result, err := transpile.Convert(t.Context(), fsys, transpile.Options{To: transpile.HCL})
	require.ErrorContains(t, err, "cdktf.out/stacks/app/cdk.tf.json:1")
	assert.Empty(t, result.Files)
}

func TestParseTakesOneStack(t *testing.T) {
	program, diagnostics := transpile.Parse(t.Context(), cdktfProject(), transpile.Options{})
	assert.Nil(t, program)
	require.ErrorContains(t, diagnostics, "there are 2 stacks")
}

func TestAProjectThatCannotBeSeenIsNoted(t *testing.T) {
	out, err := fs.Sub(cdktfProject(), "cdktf.out")
	require.NoError(t, err)
	result, err := transpile.Convert(t.Context(), out, transpile.Options{To: transpile.HCL})
	require.NoError(t, err)
	require.Len(t, result.Diagnostics, 1)
	assert.Contains(t, result.Diagnostics[0].Summary, "terraform.tfvars")
}
