package main

import (
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const secret = "not for the output"

func calling(source string) string { return "module \"m\" {\n  source = \"" + source + "\"\n}\n" }
func reading(path string) string   { return "output \"a\" {\n  value = file(\"" + path + "\")\n}\n" }

// environments has a root module that calls a module beside its parent, which calls another and reads a file.
func environments(more texts) texts {
	files := texts{
		"envs/prod/main.tf":    calling("../../modules/app"),
		"modules/app/main.tf":  calling("../logs") + reading("${path.module}/motd.txt"),
		"modules/app/motd.txt": "welcome",
		"modules/logs/main.tf": bucket,
	}
	maps.Copy(files, more)
	return files
}

func TestModulesBesideTheInputAreRead(t *testing.T) {
	for name, more := range map[string]texts{"in a repository": {".git/HEAD": ""}, "in a work tree": {".git": "gitdir: x"}, "with no repository": nil} {
		t.Run(name, func(t *testing.T) {
			workIn(t, environments(more))
			t.Chdir("envs/prod")
			got := expect(t, statusComplete, "convert --to hcl --json")
			assert.Contains(t, got.stdout, "aws_s3_bucket")
			assert.Contains(t, got.stdout, "welcome")
			assert.Contains(t, got.stdout, `"file": "../../modules/logs/main.tf"`)
		})
	}
}

func TestRootSetsTheBound(t *testing.T) {
	workIn(t, environments(texts{".git/HEAD": ""}))

	expect(t, statusComplete, "convert envs/prod --to hcl --root .")
	assert.Contains(t, expect(t, statusGaps, "convert envs/prod --to hcl --root envs").stderr, "--root")
	assert.Contains(t, expect(t, statusError, "convert envs/prod --to hcl --root modules").stderr, "the input is not beneath --root modules")
}

func TestLinksWithinTheTreeAreFollowed(t *testing.T) {
	workIn(t, texts{".git/HEAD": "", "common/bucket.tf": bucket, "a/.keep": "", "b/.keep": ""})
	absolute, err := filepath.Abs("common/bucket.tf")
	require.NoError(t, err)
	require.NoError(t, os.Symlink("../common/bucket.tf", "a/main.tf"))
	require.NoError(t, os.Symlink(absolute, "b/main.tf"))
	require.NoError(t, os.Symlink("work/common", "../shortcut"))

	for _, path := range []string{"a", "b", "../shortcut"} {
		assert.Equal(t, bucket, expect(t, statusComplete, "convert --to hcl "+path).stdout)
	}
}

func TestNothingOutsideTheTreeIsRead(t *testing.T) {
	const module = `output "a" { value = "` + secret + `" }`
	for name, test := range map[string]struct {
		files texts
		links map[string]string
	}{
		"a file beside the input":      {files: texts{"infra/main.tf": reading("../key"), "key": secret}},
		"a file above the repository":  {files: texts{".git/HEAD": "", "infra/main.tf": reading("../../key"), "../key": secret}},
		"a module above it":            {files: texts{".git/HEAD": "", "infra/main.tf": calling("../../m"), "../m/main.tf": module}},
		"a file beside a module":       {files: texts{"infra/main.tf": calling("../m") + reading("../key"), "m/main.tf": bucket, "key": secret}},
		"a module that is not called":  {files: texts{"infra/main.tf": reading("../m/key"), "m/main.tf": bucket, "m/key": secret}},
		"a folder that is no module":   {files: texts{"infra/main.tf": calling("../keys") + reading("../keys/key"), "keys/key": secret}},
		"a name that starts the same":  {files: texts{"infra/main.tf": calling("../m") + reading("../m2/key"), "m/main.tf": bucket, "m2/key": secret}},
		"home as a repository":         {files: texts{"../.git/HEAD": "", "infra/main.tf": reading("../../key"), "../key": secret}},
		"home as a module":             {files: texts{"infra/main.tf": calling("../../"), "../main.tf": module}},
		"a link to a file":             {texts{"infra/main.tf": reading("key"), "key": secret}, map[string]string{"infra/key": "../key"}},
		"a link to a module":           {texts{"infra/main.tf": calling("./m"), "m/main.tf": module}, map[string]string{"infra/m": "../m"}},
		"a link to a Terraform file":   {texts{"infra/main.tf": bucket, "other.tf": module}, map[string]string{"infra/b.tf": "../other.tf"}},
		"a link in a module beside it": {texts{"infra/main.tf": calling("../m"), "m/main.tf": reading("${path.module}/key"), "key": secret}, map[string]string{"m/key": "../key"}},
	} {
		t.Run(name, func(t *testing.T) {
			workIn(t, test.files)
			for link, target := range test.links {
				require.NoError(t, os.Symlink(target, link))
			}
			got := execute("", "convert", "infra", "--to", "hcl", "--json")
			assert.Contains(t, []status{statusError, statusGaps}, got.status, got.stderr)
			assert.NotContains(t, got.stdout+got.stderr, secret)
		})
	}
}

func TestASynthesizedStackHasItsProjectsValues(t *testing.T) {
	workIn(t, texts{
		"cdktf.json":                        "{}",
		"terraform.tfvars":                  "size = 37\n",
		"cdktf.out/manifest.json":           `{"stacks": {"prod": {}}}`,
		"cdktf.out/stacks/prod/cdk.tf.json": `{"variable": {"size": {"default": 1}}, "locals": {"web_size_1A2B3C4D": "${var.size}"}}`,
	})
	for _, input := range []string{".", "cdktf.out", "cdktf.out/stacks/prod/cdk.tf.json"} {
		got := expect(t, statusComplete, "convert "+input+" --to hcl --tidy-names --json")
		assert.Contains(t, got.stdout, "size = 37", input)
		assert.Contains(t, got.stdout, "web_size = var.size", input)
	}
}
