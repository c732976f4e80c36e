package functions

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/pulumi"
	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
)

// goUnsupported are calls that Terraform refuses, and for which a converted program has a result.
var goUnsupported = []string{
	`coalescelist(toset(["a"]))`,
	`concat(toset(["a"]), ["b"])`,
	`concat(["a"], null)`,
	`length(1)`,
	`fileset("tree", "{a,sub/c}.txt")`,
}

// Which helper a call becomes in Go, and with what conversions, follows from the types of its arguments.
// So the table runs as a converted program.
func TestGo(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(filesDir)))
	write := func(outputs string) {
		const settings = "terraform {\n required_providers {\n aws = { source = \"hashicorp/aws\" }\n }\n}\n"
		require.NoError(t, os.WriteFile(filepath.Join(dir, "main.tf"), []byte(settings+outputs), 0o600))
	}
	table, converts, all := readTable(t), map[int]bool{}, ""
	for i, c := range table {
		_, _, expression := readCase(t, c.Source)
		// Pulumi's Go SDK drops the nulls in a map, so the result travels as JSON, which has no infinity.
		output := fmt.Sprintf("output \"case%d\" { value = try(jsonencode(%s), jsonencode(tostring(%[2]s)), \"\") }\n", i, expression)
		write(output)
		alone, err := transpile.Convert(t.Context(), os.DirFS(dir), transpile.Options{To: transpile.PulumiGo})
		if converts[i] = err == nil && alone.Complete() && !slices.Contains(goUnsupported, c.Source); converts[i] {
			all += output
		}
	}
	write(all)
	project := pulumi.ConvertDir(t, pulumi.Go, dir)
	require.True(t, project.Result.Complete(), "%v", []ir.Diagnostic(project.Result.Diagnostics))
	outputs := project.Deploy(t, pulumi.Settings{}).Outputs

	outcomes := make([]outcome, len(table))
	for i, c := range table {
		switch result, _ := outputs[fmt.Sprintf("case%d", i)].(string); {
		case slices.Contains(goUnsupported, c.Source):
			outcomes[i].Unsupported = "it is listed"
		case !converts[i]:
			outcomes[i].Error = new("it is refused, or is a gap")
		case result == "":
			outcomes[i].Error = new("it fails")
		default:
			require.NoError(t, json.Unmarshal([]byte(result), &outcomes[i].Result))
		}
	}
	check(t, []byte(canonical(t, outcomes)), goUnsupported...)
}
