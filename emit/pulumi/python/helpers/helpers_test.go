package helpers

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/ir"
)

func TestSourceHasOnlyWhatIsNeeded(t *testing.T) {
	source, required := Source([]string{"whole"})
	assert.Equal(t, `"""The functions and conversions of Terraform that this project uses."""

from typing import NoReturn


def fail(message: str) -> NoReturn:
    """Raises, in a place where only an expression can stand."""
    raise ValueError(message)


def whole(value: float) -> int:
    """The number itself, which must be whole."""
    return int(value) if value % 1 == 0 else fail("a whole number is required")
`, source)
	assert.Empty(t, required)
}

func TestOnlyDecodingYAMLNeedsAPackage(t *testing.T) {
	_, required := Source([]string{"yamlencode", "md5", "convert"})
	assert.Empty(t, required)
	_, required = Source([]string{"yamldecode", "rsadecrypt"})
	assert.Equal(t, []string{requirements["cryptography"], requirements["yaml"]}, required)
}

func TestEveryFileIsReadAndNoNameIsDeclaredTwice(t *testing.T) {
	paths, err := fs.Glob(files, "terraform/[a-z]*.py")
	require.NoError(t, err)
	assert.Len(t, order, len(paths))
	names := Names()
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(names))), len(names))
}

func TestEveryFunctionOfTerraformIsThere(t *testing.T) {
	// These are syntax, or the plan writes them in other terms.
	spelledOtherwise := []string{"abs", "ephemeralasnull", "issensitive", "nonsensitive", "sensitive", "templatefile"}
	names := Names()
	for _, name := range ir.FunctionNames() {
		if !strings.Contains(name, ".") && !slices.Contains(spelledOtherwise, name) {
			assert.True(t, slices.Contains(names, name) || slices.Contains(names, name+"_"), name)
		}
	}
}
