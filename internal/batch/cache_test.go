package batch_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/internal/batch"
	"github.com/stackferry/stackferry/internal/testcases"
	"github.com/stackferry/stackferry/transpile"
)

// disk counts how often each file's content is read.
type disk struct {
	fs.FS
	lock  sync.Mutex
	reads map[string]int
}

func newDisk(fsys fs.FS) *disk { return &disk{FS: fsys, reads: map[string]int{}} }

func (d *disk) Path(name string) string { return "/" + name }

func (d *disk) Open(name string) (fs.File, error) {
	file, err := d.FS.Open(name)
	if _, isFolder := file.(fs.ReadDirFile); err != nil || isFolder {
		return file, err
	}
	return counted{file, sync.OnceFunc(func() {
		d.lock.Lock()
		defer d.lock.Unlock()
		d.reads[name]++
	})}, nil
}

type counted struct {
	fs.File
	count func()
}

func (c counted) Read(into []byte) (int, error) {
	c.count()
	return c.File.Read(into)
}

func convert(t *testing.T, fsys fs.FS, root string) *transpile.Result {
	result, _ := transpile.Convert(t.Context(), fsys, transpile.Options{To: transpile.HCL, Path: root})
	return result
}

func TestASharedModuleIsReadOnce(t *testing.T) {
	d := newDisk(filesOf(texts{"a/main.tf": calls("../m"), "b/main.tf": calls("../m"), "m/main.tf": "locals {}", "m/more.tf.json": "{}"}))
	fsys := batch.NewCache(batch.CacheSize).Over(d)
	for result := range batch.Each(t.Context(), []string{"a", "b", "a", "b"}, func(root string) *transpile.Result { return convert(t, fsys, root) }) {
		assert.True(t, result.Complete())
	}
	assert.Equal(t, map[string]int{"a/main.tf": 2, "b/main.tf": 2, "m/main.tf": 1, "m/more.tf.json": 1}, d.reads)
}

func TestTheCacheDropsWhatWasUsedLongestAgo(t *testing.T) {
	files := texts{}
	for _, name := range []string{"a", "b", "c"} {
		files[name+"/main.tf"], files["m"+name+"/main.tf"] = calls("../m"+name), "#"+strings.Repeat("-", 10_000)
	}
	d := newDisk(filesOf(files))
	fsys := batch.NewCache(25_000).Over(d)
	for _, root := range []string{"a", "b", "a", "c", "a", "b"} {
		require.True(t, convert(t, fsys, root).Complete())
	}
	assert.Equal(t, []int{1, 2, 1}, []int{d.reads["ma/main.tf"], d.reads["mb/main.tf"], d.reads["mc/main.tf"]})
}

func TestEachRootReportsABrokenModule(t *testing.T) {
	plain := filesOf(texts{"a/main.tf": calls("../m"), "m/main.tf": "locals {"})
	fsys := batch.NewCache(batch.CacheSize).Over(newDisk(plain))
	for range 2 {
		assert.Equal(t, convert(t, plain, "a").Diagnostics, convert(t, fsys, "a").Diagnostics)
	}
}

func TestAFileOutOfReachIsNotTakenFromTheCache(t *testing.T) {
	files, cache := filesOf(texts{"a/main.tf": calls("../m"), "m/main.tf": "locals {}"}), batch.NewCache(batch.CacheSize)
	require.True(t, convert(t, cache.Over(newDisk(files)), "a").Complete())
	files["m/main.tf"] = &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte("../../outside.tf")}
	assert.False(t, convert(t, cache.Over(newDisk(files)), "a").Complete())
}

// Each case serves as a module, so a conversion that changed a shared syntax tree would show here, or as a race.
func TestSharingChangesNoResult(t *testing.T) {
	compared := 0
	for _, c := range testcases.All(t) {
		folder := t.TempDir()
		require.NoError(t, os.CopyFS(filepath.Join(folder, "m"), os.DirFS(c.Input)))
		require.NoError(t, os.CopyFS(folder, filesOf(texts{"a/main.tf": calls("../m")})))
		alone, shared := convert(t, os.DirFS(folder), "a"), batch.NewCache(batch.CacheSize).Over(folderAt{os.DirFS(folder)})
		for _, result := range slices.Collect(batch.Each(t.Context(), []int{1, 2, 3}, func(int) *transpile.Result { return convert(t, shared, "a") })) {
			assert.Equal(t, alone.Diagnostics, result.Diagnostics, c.Name)
			assert.Equal(t, alone.Files, result.Files, c.Name)
		}
		if len(alone.Files) > 0 {
			compared++
		}
	}
	assert.Greater(t, compared, 5)
}

type folderAt struct{ fs.FS }

func (folderAt) Path(name string) string { return name }
