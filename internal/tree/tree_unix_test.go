//go:build unix

package tree_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/internal/tree"
)

func TestOpenSaysWhyItRefuses(t *testing.T) {
	top, err := tree.Resolve(t.TempDir())
	require.NoError(t, err)
	for _, folder := range []string{"a", "b", "between"} {
		require.NoError(t, os.Mkdir(filepath.Join(top, folder), 0o755))
	}
	require.NoError(t, syscall.Mkfifo(filepath.Join(top, "a", "pipe.tf"), 0o644))
	require.NoError(t, os.Symlink("../between", filepath.Join(top, "a", "link")))
	fsys, err := tree.New(filepath.Join(top, "a"), filepath.Join(top, "b"))
	require.NoError(t, err)
	defer fsys.Close()

	for name, want := range map[string]string{
		"a/pipe.tf":      "it is not a regular file",
		"a/link":         tree.ErrOutside.Error(),
		"between/absent": tree.ErrOutside.Error(),
		".":              tree.ErrOutside.Error(),
		"b/absent":       syscall.ENOENT.Error(),
		"a/../between":   fs.ErrInvalid.Error(),
	} {
		_, err := fsys.Open(name)
		assert.EqualError(t, err, "open "+name+": "+want)
	}
}
