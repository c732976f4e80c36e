package tools

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
)

// Python returns a command that runs in dir, and can import Pulumi's SDKs.
func Python(t testing.TB, dir string, args ...string) *exec.Cmd {
	t.Helper()
	return Command(t.Context(), dir, Path(t, "python", "conda", "bin", "python"), args...)
}

// Ruff fails the test unless the Python in and beneath some folders is clean under ruff's linter and formatter.
func Ruff(t testing.TB, dirs ...string) {
	t.Helper()
	for _, args := range [][]string{{"check", "--no-cache"}, {"format", "--no-cache", "--diff"}} {
		output, err := Command(t.Context(), dirs[0], Path(t, "lint", "conda", "bin", "ruff"), append(args, dirs...)...).CombinedOutput()
		assert.NoError(t, err, "%s", output)
	}
}
