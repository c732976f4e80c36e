package functions

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/tools"
	"github.com/stackferry/stackferry/emit/pulumi/typescript/helpers"
)

// typescriptCore are the helpers that stand for syntax and have no cases in the table.
var typescriptCore = strings.Fields(`entries elements mapValues fromEntries groupEntries instances toList
	notNull attempt can fail types Type convertInputs parseAny`)

func TestTypeScript(t *testing.T) {
	t.Parallel()
	dir := compileTypeScript(t)
	node := func(t *testing.T, script string, args ...string) []byte {
		t.Helper()
		output, err := tools.Output(tools.Command(t.Context(), filesDir, "node", append([]string{filepath.Join(dir, script)}, args...)...))
		require.NoError(t, err)
		return output
	}

	t.Run("table", func(t *testing.T) {
		table, err := filepath.Abs(tablePath)
		require.NoError(t, err)
		check(t, node(t, "runner.js", table))
	})
	t.Run("core", func(t *testing.T) {
		assert.Equal(t, "done\n", string(node(t, "core.js")))
	})
	t.Run("generated", func(t *testing.T) {
		calls, _ := gzipCases(t)
		var cases []tableCase
		require.NoError(t, json.Unmarshal(calls, &cases))
		cases = append(cases, regexCases(t)...)
		table := filepath.Join(dir, "generated.json")
		require.NoError(t, os.WriteFile(table, []byte(canonical(t, cases)), 0o600))
		compare(t, cases, node(t, "runner.js", table))
	})
}

// compileTypeScript compiles the runners with all the helpers, and each helper in a file of its own.
// The compiler's options make it an error for such a file to lack a declaration, or to have one too many.
func compileTypeScript(t *testing.T) string {
	t.Helper()
	modules := tools.Path(t, "typescript-helpers", "node_modules")
	dir := t.TempDir()
	require.NoError(t, os.Symlink(modules, filepath.Join(dir, "node_modules")))
	write := func(name, text string) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	for _, path := range []string{"testdata/runner.ts", "testdata/core.ts", tools.Repository("emit/pulumi/typescript/helpers/tsconfig.json")} {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		write(filepath.Base(path), string(text))
	}
	names := append(functionNames(t), typescriptCore...)
	all, _ := helpers.Source(names)
	write("helpers.ts", all)
	for i, name := range names {
		require.True(t, helpers.Has(name), "no helper is named %s", name)
		alone, _ := helpers.Source([]string{name})
		write(fmt.Sprintf("only-%d-%s.ts", i, name), alone)
	}
	output, err := tools.Command(t.Context(), dir, filepath.Join(modules, ".bin", "tsc"), "--noEmit", "false").CombinedOutput()
	require.NoError(t, err, "%s", output)
	return dir
}
