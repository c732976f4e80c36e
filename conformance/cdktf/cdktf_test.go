// Package cdktf_test converts what the real CDKTF synthesizes, and hands the result to the real Terraform.
package cdktf_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/tools"
	"github.com/stackferry/stackferry/transpile"
)

// synthesize copies the app to a new folder and runs it there.
func synthesize(t *testing.T) string {
	t.Helper()
	project := t.TempDir()
	require.NoError(t, os.CopyFS(project, os.DirFS("testdata/app")))
	require.NoError(t, os.Symlink(tools.Path(t, "cdktf", "node_modules"), filepath.Join(project, "node_modules")))
	options := `{"typeRoots": ["` + tools.NodeModules(t, "@types") + `"], "types": ["node"]}`
	_, err := tools.Output(tools.Command(t.Context(), project, tools.NodeModules(t, ".bin", "ts-node"), "-O", options, "main.ts"))
	require.NoError(t, err)
	return project
}

func convert(t *testing.T, from string, opts transpile.Options) string {
	t.Helper()
	result, err := transpile.Convert(t.Context(), os.DirFS(from), opts)
	require.NoError(t, err)
	require.True(t, result.Complete(), "%v", result.Diagnostics)
	out := t.TempDir()
	require.NoError(t, result.Write(out))
	return out
}

func terraform(t *testing.T, dir string, args ...string) []byte {
	t.Helper()
	stdout, err := tools.Output(tools.Terraform(t, dir, append(args, "-no-color")...))
	require.NoError(t, err, "%s", stdout)
	return stdout
}

// planned gives the action that a plan has for each resource instance and output.
func planned(t *testing.T, dir string) map[string]string {
	t.Helper()
	terraform(t, dir, "init")
	terraform(t, dir, "plan", "-out=plan")
	shown, err := tools.Output(tools.Terraform(t, dir, "show", "-json", "plan"))
	require.NoError(t, err)
	type change struct{ Actions []string }
	var plan struct {
		Resources []struct {
			Address string
			Change  change
		} `json:"resource_changes"`
		Outputs map[string]change `json:"output_changes"`
	}
	require.NoError(t, json.Unmarshal(shown, &plan))
	actions := map[string]string{}
	for _, r := range plan.Resources {
		actions[r.Address] = r.Change.Actions[0]
	}
	for name, c := range plan.Outputs {
		actions["output."+name] = c.Actions[0]
	}
	return actions
}

func TestSynthesizedStacks(t *testing.T) {
	project := synthesize(t)
	plain := convert(t, project, transpile.Options{To: transpile.HCL})
	tidied := convert(t, project, transpile.Options{To: transpile.HCL, TidyNames: true})
	// Through native syntax, so that JSON has to put back what that leaves out.
	backToJSON := func(stack string) string {
		return convert(t, plain, transpile.Options{To: transpile.TerraformJSON, Path: stack})
	}

	t.Run("all of it is formatted HCL", func(t *testing.T) {
		for _, out := range []string{plain, tidied} {
			terraform(t, out, "fmt", "-check", "-diff", "-recursive")
			leftovers, err := filepath.Glob(filepath.Join(out, "*", "*.json"))
			require.NoError(t, err)
			assert.Empty(t, leftovers)
		}
	})

	// No build of this provider is to be had, so its blocks are read instead of validated.
	t.Run("azurestack has its blocks", func(t *testing.T) {
		main, err := os.ReadFile(filepath.Join(plain, "azurestack", "main.tf"))
		require.NoError(t, err)
		assert.Contains(t, string(main), "  network_interface {\n    name = \"main\"\n\n    ip_configuration {\n")
		assert.Contains(t, string(main), "  os_disk {\n")
	})

	for _, stack := range []string{"aws", "azurerm"} {
		t.Run(stack+" is valid", func(t *testing.T) {
			for _, dir := range []string{filepath.Join(tidied, stack), backToJSON(stack)} {
				terraform(t, dir, "init", "-backend=false")
				terraform(t, dir, "validate")
			}
		})
	}

	for _, stack := range []struct{ name, hashed, tidy string }{
		{"producer", "module.Web_Label_849ECF46.random_id.suffix", "module.web_label.random_id.suffix"},
		{"consumer", "local_file.Notes_Pet_9FCFB1A1", "local_file.notes_pet"},
	} {
		t.Run(stack.name+" plans no change", func(t *testing.T) {
			source := filepath.Join(project, "cdktf.out", "stacks", stack.name)
			terraform(t, source, "init")
			terraform(t, source, "apply", "-auto-approve", "-var-file="+filepath.Join(project, "terraform.tfvars"))
			for dir, address := range map[string]string{
				filepath.Join(plain, stack.name):  stack.hashed,
				filepath.Join(tidied, stack.name): stack.tidy,
				backToJSON(stack.name):            stack.hashed,
			} {
				actions := planned(t, dir)
				assert.Contains(t, actions, address)
				for address, action := range actions {
					assert.Equal(t, "no-op", action, address)
				}
			}
		})
	}
}
