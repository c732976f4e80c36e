package conformance

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/pulumi"
	"github.com/stackferry/stackferry/conformance/tools"
	"github.com/stackferry/stackferry/internal/testcases"
	"github.com/stackferry/stackferry/transpile"
)

func TestGo(t *testing.T) {
	t.Parallel()
	var cases []testcases.Case
	var projects []*pulumi.Project
	for _, c := range append(testcases.All(t),
		randomCase(t),
		goCase("types", nil, map[string]any{"n": 5, "maybe": 4, "pair": []any{"a", 1.5}, "unset": []any{"x"}, "zones": []any{"c", "c"}}),
		goCase("outputs", nil, map[string]any{"delay": 7, "password": "other", "limits": map[string]any{"size": "4096"}}),
	) {
		project := pulumi.Convert(t, pulumi.Go, os.DirFS(c.Input), transpile.Options{VarFiles: c.VarFiles, Name: c.Name})
		if pulumi.HasGoSDKs(t, project) {
			cases, projects = append(cases, c), append(projects, project)
		}
	}
	require.Greater(t, len(cases), len(testcases.All(t))/2)
	for name := range behaviours {
		projects = append(projects, pulumi.ConvertDir(t, pulumi.Go, tools.Repository("conformance", "testdata", "behaviours", name)))
	}
	failing := pulumi.ConvertDir(t, pulumi.Go, goCase("failures").Input)
	pulumi.BuildGo(t, append(projects, failing, convertWithState(t, pulumi.Go).Project)...)

	t.Run("cases", func(t *testing.T) { checkPulumi(t, pulumi.Go, cases) })
	t.Run("behaviours", func(t *testing.T) { checkBehaviours(t, pulumi.Go) })
	t.Run("failures", func(t *testing.T) { checkGoFailures(t, failing) })
}

// goCase is a configuration that is hard for Go in particular.
func goCase(name string, values ...map[string]any) testcases.Case {
	return testcases.Case{Name: "go-" + name, Input: tools.Repository("conformance", "testdata", "go", name), Values: values}
}

// checkGoFailures has the program fail in each place where it can. That is an error with a line, never a panic or a hang.
func checkGoFailures(t *testing.T, project *pulumi.Project) {
	require.NoError(t, project.Run(t, pulumi.Settings{}).Err)
	for name, c := range map[string]struct {
		config     map[string]any
		file, line string
		cause      string
	}{
		"entry point":     {map[string]any{"root": 5}, "main.go", "Int(root)", "index out of range"},
		"component":       {map[string]any{"inner": "x"}, "peer.go", "inner", "a number is required"},
		"apply":           {map[string]any{"bits": 99}, "main.go", "CIDRSubnet", "insufficient address space"},
		"secret":          {map[string]any{"token": "s3cr3t"}, "main.go", "tf.Get(", "failed on a secret value"},
		"config":          {map[string]any{"ports": []any{"http"}}, "main.go", `"ports"`, `"ports": invalid value at [0]`},
		"fraction as int": {map[string]any{"size": 1.5}, "main.go", "tf.Int(size)", "a whole number is required"},
	} {
		t.Run(name, func(t *testing.T) {
			run := project.Run(t, pulumi.Settings{Config: c.config})
			require.ErrorContains(t, run.Err, c.cause)
			assert.NotContains(t, run.Err.Error(), "goroutine ")
			assert.NotContains(t, run.Err.Error(), "s3cr3t")
			assert.Contains(t, lineNamedBy(t, run.Err, filepath.Join(project.Dir, c.file)), c.line)
		})
	}
}

// lineNamedBy gives the line of a file that an error names.
func lineNamedBy(t *testing.T, failure error, path string) string {
	source, err := os.ReadFile(path)
	require.NoError(t, err)
	for i, line := range strings.Split(string(source), "\n") {
		if strings.Contains(failure.Error(), fmt.Sprintf("%s:%d: ", filepath.Base(path), i+1)) {
			return line
		}
	}
	return ""
}
