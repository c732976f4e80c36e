package pulumi

import (
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/cloud"
	"github.com/stackferry/stackferry/conformance/tools"
	"github.com/stackferry/stackferry/transpile"
)

// TypeScript checks programs with tsc, and runs them as Pulumi's Node.js host does.
var TypeScript Language = typeScript{}

type typeScript struct{}

func (typeScript) Target() transpile.Target { return transpile.PulumiTypeScript }

func (typeScript) TempDir(t testing.TB) string { return tools.NodeDir(t) }

func (typeScript) Command(t testing.TB, host Host) *exec.Cmd {
	args := []string{tools.NodeModules(t, "@pulumi", "pulumi", "cmd", "run"), "--monitor", host.Address, "--engine", host.Address,
		"--organization", "organization", "--project", host.Project, "--stack", host.Stack, "--root-directory", host.Dir, "--parallel", "64"}
	if host.Preview {
		args = append(args, "--dry-run")
	}
	cmd := tools.Command(t.Context(), host.Dir, "node", append(args, ".")...)
	cmd.Env = append(cmd.Env, "PULUMI_NODEJS_TYPESCRIPT=true", "PULUMI_NODEJS_TRANSPILE_ONLY=true")
	return cmd
}

// Check uses the settings that the projects were generated with, which are the same in all.
func (ts typeScript) Check(t testing.TB, dirs []string) map[string]error {
	t.Helper()
	work := tools.NodeDir(t)
	config := cloud.Object{
		"extends":         filepath.Join(dirs[0], "tsconfig.json"),
		"files":           []string{},
		"include":         dirs,
		"compilerOptions": cloud.Object{"strict": true, "noEmit": true, "skipLibCheck": true, "moduleDetection": "force"},
	}
	require.NoError(t, os.WriteFile(filepath.Join(work, "tsconfig.json"), []byte(cloud.JSON(config)), 0o644))
	cmd := tools.Command(t.Context(), work, "node", "--max-old-space-size=8192", tools.NodeModules(t, "typescript", "bin", "tsc"), "--pretty", "false")
	printed, err := tools.Output(cmd)

	found := map[string]error{}
	for line := range strings.Lines(string(printed)) {
		file, _, _ := strings.Cut(line, "): error TS")
		if i := slices.IndexFunc(dirs, func(dir string) bool { return strings.HasPrefix(filepath.Join(work, file), dir+"/") }); i >= 0 {
			found[dirs[i]] = errors.Join(found[dirs[i]], errors.New(strings.TrimSpace(line[strings.Index(line, "/project/")+1:])))
		}
	}
	if len(found) == 0 {
		require.NoError(t, err, "%s", printed)
	}
	// After a syntax error anywhere, whose codes are in the thousands, tsc checks no types at all.
	rest := slices.DeleteFunc(slices.Clone(dirs), func(dir string) bool { return found[dir] != nil })
	if len(rest) > 0 && len(found) > 0 && syntaxError.Match(printed) {
		maps.Copy(found, ts.Check(t, rest))
	}
	return found
}

var syntaxError = regexp.MustCompile(`error TS1\d{3}:`)
