package batch_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/internal/batch"
)

type texts = map[string]string

func filesOf(files texts) fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, text := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

func calls(source string) string { return `module "m" { source = "` + source + `" }` + "\n" }

func TestFind(t *testing.T) {
	const manifest = `{"stacks": {"db": {}, "app": {"dependencies": ["db"]}}}`
	const template = `{"$schema": "deploymentTemplate.json#", "resources": []}`
	const linking = `{"$schema": "deploymentTemplate.json#", "resources": [{"type": "Microsoft.Resources/deployments",
		"apiVersion": "2022-09-01", "name": "n", "properties": {"mode": "Incremental", "templateLink": {"relativePath": "nested/net.json"}}}]}`
	for name, c := range map[string]struct {
		files  texts
		search batch.Search
		// roots has each root's place, or its error.
		roots texts
		parts []string
	}{
		"called modules are parts, at any depth and in either syntax": {
			files: texts{
				"envs/a/main.tf": calls("../../modules/x"), "envs/b/main.tf.json": `{"module": {"m": {"source": "..\\..\\modules\\z"}}}`,
				"modules/x/main.tf": calls("../y/"), "modules/y/main.tf": "", "modules/z/main.tf": "", "modules/unused/main.tf": "",
			},
			roots: texts{"envs/a": "envs/a", "envs/b": "envs/b", "modules/unused": "modules/unused"},
			parts: []string{"modules/x", "modules/y", "modules/z"},
		},
		"a called module with a backend or values is a root too": {
			files: texts{
				"all/main.tf": calls("../a") + calls("../b"), "a/main.tf": "terraform {\n backend \"s3\" {}\n}",
				"b/main.tf": "", "b/terraform.tfvars": "",
			},
			roots: texts{"a": "a", "all": "all", "b": "b"},
		},
		"a cycle, a comment and a broken file hide nothing": {
			files: texts{"a/main.tf": calls("../b"), "b/main.tf": calls("../a"), "c/main.tf": "#" + calls("../d"), "d/main.tf": `module "./`},
			roots: texts{"a": "a", "b": "b", "c": "c", "d": "d"},
		},
		"hidden folders, node_modules and the output are not entered": {
			files:  texts{"in/a/main.tf": "", "in/a/.terraform/modules/m/main.tf": "", "in/node_modules/p/main.tf": "", "in/out/main.tf": "", "other/main.tf": ""},
			search: batch.Search{Folder: "in", Skip: "in/out"},
			roots:  texts{"in/a": "a"},
		},
		"a lone root takes the whole output": {files: texts{"main.tf": ""}, roots: texts{".": "."}},
		"no project is within another, whatever the case": {
			files: texts{"main.tf": "", "Root/main.tf": "", "a/main.tf": "", "a/b/main.tf": "", "X/main.tf": "", "x/main.tf": ""},
			roots: texts{".": "root-2", "Root": "Root", "a": "a/root", "a/b": "a/b", "X": "X/root", "x": "x/root-2"},
		},
		"each stack is a root, and its assets are not": {
			files: texts{
				"p/cdktf.json": "{}", "p/cdktf.out/manifest.json": manifest, "p/cdktf.out/stacks/db/cdk.tf.json": "{}",
				"p/cdktf.out/stacks/app/cdk.tf.json": "{}", "p/cdktf.out/stacks/app/assets/m/main.tf": "", "q/cdktf.json": "{}",
			},
			roots: texts{"p/cdktf.out/stacks/app": "p/app", "p/cdktf.out/stacks/db": "p/db", "q": "q/cdktf.out has no synthesized stacks: run `cdktf synth` first"},
		},
		"templates that are linked or read are parts": {
			files: texts{
				"one/azuredeploy.json": linking, "one/nested/net.json": template, "one/package.json": "{}", "two/a.json": template, "two/b.json": template,
				"one/values.json": `{"$schema": "deploymentTemplate.json#", "parameters": {"a": {"value": 1}}}`,
				"tf/main.tf":      `locals { body = file("${path.module}/arm/t.json") }`, "tf/arm/t.json": template,
			},
			roots: texts{"one/azuredeploy.json": "one", "two/a.json": "two/a", "two/b.json": "two/b", "tf": "tf"},
			parts: []string{"one/nested/net.json", "tf/arm/t.json"},
		},
		"a format may be asked for": {
			files: texts{"a/main.tf": "", "b/main.json": template}, search: batch.Search{Folder: ".", From: "terraform"}, roots: texts{"a": "a"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			if c.search.Folder == "" {
				c.search.Folder = "."
			}
			found, err := batch.Find(t.Context(), filesOf(c.files), c.search)
			require.NoError(t, err)
			roots := texts{}
			for _, root := range found.Roots {
				if roots[root.Path] = root.Place; root.Err != nil {
					roots[root.Path] = root.Err.Error()
				}
			}
			assert.Equal(t, c.roots, roots)
			assert.Equal(t, c.parts, found.Parts)
		})
	}
}
