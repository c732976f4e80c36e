package pulumi

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/cloud"
	"github.com/stackferry/stackferry/conformance/tools"
	"github.com/stackferry/stackferry/transpile"
)

// Python checks programs with ruff and pyright, and runs them as Pulumi's Python host does.
var Python Language = python{}

type python struct{}

func (python) Target() transpile.Target { return transpile.PulumiPython }

func (python) TempDir(t testing.TB) string { return t.TempDir() }

func (python) Command(t testing.TB, host Host) *exec.Cmd {
	return tools.Python(t, host.Dir, tools.Repository("conformance", "pulumi", "testdata", "launch.py"))
}

// Check fails the test at once for what ruff finds, and returns what pyright finds.
func (python) Check(t testing.TB, dirs []string) map[string]error {
	t.Helper()
	tools.Ruff(t, dirs...)
	work := t.TempDir()
	var roots []string
	var environments []cloud.Object
	for _, dir := range dirs {
		root, err := filepath.Rel(work, dir)
		require.NoError(t, err)
		roots, environments = append(roots, root), append(environments, cloud.Object{"root": root})
	}
	// The helpers are checked once, as sources.
	config := cloud.Object{"include": roots, "ignore": []string{"../**/terraform.py"}, "executionEnvironments": environments}
	require.NoError(t, os.WriteFile(filepath.Join(work, "pyrightconfig.json"), []byte(cloud.JSON(config)), 0o644))
	printed, err := tools.Output(tools.Command(t.Context(), work, tools.NodeModules(t, ".bin", "pyright"),
		"--warnings", "--pythonpath", tools.Python(t, work).Path))

	found := map[string]error{}
	for line := range strings.Lines(string(printed)) {
		line = strings.TrimSpace(line)
		if i := slices.IndexFunc(dirs, func(dir string) bool { return strings.HasPrefix(line, dir+"/") }); i >= 0 {
			found[dirs[i]] = errors.Join(found[dirs[i]], errors.New(strings.TrimPrefix(line, dirs[i]+"/")))
		}
	}
	if len(found) == 0 {
		require.NoError(t, err, "%s", printed)
	}
	return found
}
