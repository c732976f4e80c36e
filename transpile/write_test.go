package transpile_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/transpile"
)

var force = transpile.WriteOptions{Force: true}

func resultOf(paths ...string) *transpile.Result {
	result := &transpile.Result{}
	for _, path := range paths {
		result.Files = append(result.Files, emit.File{Path: path, Data: []byte("new")})
	}
	return result
}

func folderOf(t *testing.T, texts map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, files(texts)))
	return dir
}

func TestWriteMakesTheFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "a", "b")
	result := resultOf("index.ts", "files/run.sh")
	result.Files[1].Executable = true

	require.NoError(t, result.Write(dir))

	assert.Equal(t, map[string]string{"index.ts": "new", "files/": "", "files/run.sh": "new"}, readTree(t, dir))
	for _, file := range result.Files {
		info, err := os.Stat(filepath.Join(dir, file.Path))
		require.NoError(t, err)
		assert.Equal(t, file.Executable, info.Mode()&0o100 != 0, file.Path)
	}
}

func TestWriteRefusesAFolderThatIsNotEmpty(t *testing.T) {
	before := map[string]string{".keep": "mine"}
	dir := folderOf(t, before)

	require.ErrorIs(t, resultOf("index.ts").Write(dir), transpile.ErrNotEmpty)
	assert.Equal(t, before, readTree(t, dir))
}

func TestForceReplacesOnlyItsOwnFiles(t *testing.T) {
	dir := folderOf(t, map[string]string{"index.ts": "old", "notes.md": "mine", "lib/mine.ts": "mine"})

	require.NoError(t, resultOf("index.ts", "lib/net.ts").WriteContext(t.Context(), dir, force))

	assert.Equal(t, map[string]string{"index.ts": "new", "notes.md": "mine", "lib/": "", "lib/mine.ts": "mine", "lib/net.ts": "new"}, readTree(t, dir))
}

func TestFailedWriteLeavesEverythingAsItWas(t *testing.T) {
	for name, last := range map[string]string{
		"a folder has the file's name": "lib",
		"a file has a folder's name":   "notes.md/a.ts",
		"a link leads outside":         "link/a.ts",
		"a link leads to a new folder": "link/new/a.ts",
		"the path climbs out":          "../outside/a.ts",
		"the path is given twice":      "index.ts",
	} {
		t.Run(name, func(t *testing.T) {
			top := folderOf(t, map[string]string{"out/index.ts": "old", "out/notes.md": "mine", "out/lib/mine.ts": "mine", "outside/a.ts": "mine"})
			require.NoError(t, os.Symlink("../outside", filepath.Join(top, "out", "link")))
			before := readTree(t, top)

			require.ErrorContains(t, resultOf("index.ts", "deep/er/b.ts", last).WriteContext(t.Context(), filepath.Join(top, "out"), force), last)
			assert.Equal(t, before, readTree(t, top))
		})
	}
}

func TestForceReplacesALinkAndNotItsTarget(t *testing.T) {
	top := folderOf(t, map[string]string{"out/.keep": "", "target": "mine"})
	require.NoError(t, os.Symlink("../target", filepath.Join(top, "out", "index.ts")))

	require.NoError(t, resultOf("index.ts").WriteContext(t.Context(), filepath.Join(top, "out"), force))

	assert.Equal(t, map[string]string{"out/": "", "out/.keep": "", "out/index.ts": "new", "target": "mine"}, readTree(t, top))
}

// countdown is a context that ends once it has been asked a number of times.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestInterruptAtAnyStepLeavesEverythingAsItWas(t *testing.T) {
	result := resultOf("index.ts", "lib/a.ts", "lib/b.ts")
	for _, out := range []string{"out", "absent/out"} {
		top := folderOf(t, map[string]string{"out/index.ts": "old"})
		before, steps := readTree(t, top), 0
		for ; ; steps++ {
			err := result.WriteContext(&countdown{t.Context(), steps}, filepath.Join(top, out), force)
			if err == nil {
				break
			}
			require.ErrorIs(t, err, context.Canceled)
			require.Equal(t, before, readTree(t, top), "after %d steps", steps)
		}
		assert.Equal(t, 2*len(result.Files), steps, "each file is staged, and then placed")
	}
}

func TestWriteRefusesAResultWithNoFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "out")
	require.Error(t, resultOf().Write(dir))
	assert.NoDirExists(t, dir)
}
