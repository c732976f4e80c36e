package functions

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/tools"
	"github.com/stackferry/stackferry/emit/pulumi/python/helpers"
)

func TestPython(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write := func(name string, text []byte) string {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), text, 0o600))
		return filepath.Join(dir, name)
	}
	all, _ := helpers.Source(helpers.Names())
	write("terraform.py", []byte(all))
	python := func(t *testing.T, script string, args ...string) []byte {
		t.Helper()
		cmd := tools.Python(t, filesDir, append([]string{"-B", tools.Repository("conformance/functions/testdata", script)}, args...)...)
		cmd.Env = append(cmd.Env, "PYTHONPATH="+dir)
		output, err := tools.Output(cmd)
		require.NoError(t, err)
		return output
	}
	table := tools.Repository("conformance/functions", tablePath)

	t.Run("table", func(t *testing.T) { check(t, python(t, "runner.py", table), pythonUnsupported...) })
	t.Run("table with floats", func(t *testing.T) { check(t, python(t, "runner.py", table, "--floats"), pythonUnsupported...) })
	t.Run("core", func(t *testing.T) { python(t, "core.py") })
	t.Run("generated", func(t *testing.T) {
		calls, _ := gzipCases(t)
		var cases []tableCase
		require.NoError(t, json.Unmarshal(calls, &cases))
		cases = append(cases, regexCases(t)...)
		compare(t, cases, python(t, "runner.py", write("generated.json", []byte(canonical(t, cases)))))
	})
	// A file that lacks a declaration or an import, or has an import too many, does not pass the linter.
	t.Run("each alone", func(t *testing.T) {
		settings, err := os.ReadFile(tools.Repository("emit/pulumi/python/helpers/pyproject.toml"))
		require.NoError(t, err)
		write("pyproject.toml", settings)
		for i, name := range helpers.Names() {
			alone, _ := helpers.Source([]string{name})
			write(fmt.Sprintf("only_%d_%s.py", i, strings.ToLower(name)), []byte(alone))
		}
		tools.Ruff(t, dir)
	})
}

// pythonUnsupported are the calls at which a Python program stops, and says why.
var pythonUnsupported = []string{
	`regex("\\pL+\\p{Greek}\\PL\\p{^Lu}", "1éα1a")`,
	`timeadd("9999-12-31T23:00:00Z", "2h")`,
}
