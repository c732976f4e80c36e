// Package tools finds the real tools that scripts/install-tools has installed, and runs them.
package tools

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Repository returns the path of a file in the checkout.
func Repository(elem ...string) string {
	_, self, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(self), "..", "..", filepath.Join(elem...))
}

// Path returns the path of a file in a set of tools. The test fails if the set is not installed.
func Path(t testing.TB, set string, elem ...string) string {
	t.Helper()
	_, err := os.Stat(Repository(".tools", set, "installed"))
	require.NoError(t, err, "run scripts/install-tools %s", set)
	return Repository(".tools", set, filepath.Join(elem...))
}

// Terraform returns a command that runs in dir, and finds the real providers with no network.
func Terraform(t testing.TB, dir string, args ...string) *exec.Cmd {
	t.Helper()
	cmd := Command(t.Context(), dir, Path(t, "terraform", "conda", "bin", "terraform"), args...)
	cmd.Env = append(cmd.Env, "CHECKPOINT_DISABLE=1", "TF_IN_AUTOMATION=1", "TF_INPUT=0",
		"TF_CLI_CONFIG_FILE="+Path(t, "terraform", "terraformrc"))
	return cmd
}

// NodeModules returns the folder that holds Pulumi's TypeScript SDKs and the compiler.
func NodeModules(t testing.TB, elem ...string) string {
	t.Helper()
	return Path(t, "node", "node_modules", filepath.Join(elem...))
}

// NodeDir returns a new temporary folder in and beneath which programs can import Pulumi's SDKs.
func NodeDir(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.Symlink(NodeModules(t), filepath.Join(dir, "node_modules")))
	return dir
}

// Command returns a command that runs in dir. Callers may append to its environment.
func Command(ctx context.Context, dir, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = dir, os.Environ(), time.Second
	return cmd
}

// Output runs a command and returns its standard output. An error includes its standard error.
func Output(cmd *exec.Cmd) ([]byte, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", filepath.Base(cmd.Path), err, &stderr)
	}
	return stdout, err
}
