package conformance

import (
	"fmt"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/terraform"
	"github.com/stackferry/stackferry/conformance/tools"
	"github.com/stackferry/stackferry/internal/testcases"
	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
)

func writeTerraform(t *testing.T, from string, to transpile.Target) string {
	t.Helper()
	result, err := transpile.Convert(t.Context(), os.DirFS(from), transpile.Options{To: to})
	require.NoError(t, err)
	require.True(t, result.Complete(), "%v", []ir.Diagnostic(result.Diagnostics))
	out := t.TempDir()
	require.NoError(t, result.Write(out))
	return out
}

func runTerraform(t *testing.T, dir string, args ...string) error {
	t.Helper()
	stdout, err := tools.Output(tools.Terraform(t, dir, args...))
	if err != nil {
		return fmt.Errorf("%w%s", err, stdout)
	}
	return nil
}

// Each case goes through both syntaxes, and ends in each with one of its sets of values.
func TestTerraformTargets(t *testing.T) {
	t.Parallel()
	for _, c := range testcases.All(t) {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			asJSON := writeTerraform(t, c.Input, transpile.TerraformJSON)
			asHCL := writeTerraform(t, asJSON, transpile.HCL)
			require.NoError(t, runTerraform(t, asHCL, "fmt", "-check", "-diff", "-recursive"))
			for dir, values := range map[string]int{asJSON: 1, asHCL: len(c.Values)} {
				settings := scenarios(c)[fmt.Sprintf("values-%d", values)]
				got, err := terraform.Apply(t, dir, settings)
				require.NoError(t, err)
				requireSameAsSource(t, c, settings, got)
			}
		})
	}
}

// The stand-in providers never see backends, provisioners, imports or actions.
func TestTerraformAcceptsEveryKindOfBlock(t *testing.T) {
	t.Parallel()
	asJSON := writeTerraform(t, tools.Repository("emit", "hcl", "testdata", "everything"), transpile.TerraformJSON)
	for _, dir := range []string{asJSON, writeTerraform(t, asJSON, transpile.HCL)} {
		require.NoError(t, runTerraform(t, dir, "init", "-backend=false"))
		require.NoError(t, runTerraform(t, dir, "validate", "-no-color"))
	}
}

func TestAGapStopsTerraformsPlan(t *testing.T) {
	t.Parallel()
	source := fstest.MapFS{"main.tf": {Data: []byte(`
resource "terraform_data" "node" {
  provisioner "chef" {}
}`)}}
	for _, target := range []transpile.Target{transpile.HCL, transpile.TerraformJSON} {
		result, err := transpile.Convert(t.Context(), source, transpile.Options{To: target})
		require.NoError(t, err)
		require.Len(t, result.Diagnostics, 1)
		out := t.TempDir()
		require.NoError(t, result.Write(out))
		require.NoError(t, runTerraform(t, out, "init"))
		require.ErrorContains(t, runTerraform(t, out, "plan", "-no-color"), `Not converted, from main.tf:3: the provisioner "chef"`)
	}
}
