package transpile

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/stackferry/stackferry/emit"
)

// ErrNotEmpty is the reason that a folder is refused unless [WriteOptions.Force] is set.
var ErrNotEmpty = errors.New("the folder is not empty")

// WriteOptions change how a result is written.
type WriteOptions struct {
	// Force allows a folder that is not empty. Files with the names of the result's are replaced, and all others stay.
	Force bool
}

// Write puts the files in dir, which must be empty or absent. After an error, dir is as it was.
func (r *Result) Write(dir string) error {
	return r.WriteContext(context.Background(), dir, WriteOptions{})
}

// WriteContext is [Result.Write] with options. If ctx ends first, dir is left as it was.
// Nothing is written outside dir, even through a symbolic link.
func (r *Result) WriteContext(ctx context.Context, dir string, opts WriteOptions) error {
	if len(r.Files) == 0 {
		return errors.New("the result has no files to write")
	}
	w := &writer{ctx: ctx, staging: ".stackferry-" + rand.Text()}
	err := w.write(dir, r.Files, opts)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", dir, errors.Join(err, w.rollBack()))
	}
	return errors.Join(w.root.RemoveAll(w.staging), w.root.Close())
}

// writer writes all data to a staging folder first, and then moves it into place. So a full disk
// shows before anything has changed, and each later step is a rename that can be undone.
type writer struct {
	ctx     context.Context
	root    *os.Root
	staging string
	undo    []func() error
}

func (w *writer) write(dir string, files []emit.File, opts WriteOptions) error {
	if err := checkPaths(files); err != nil {
		return err
	}
	if err := w.open(dir, opts); err != nil {
		return err
	}
	for _, step := range []func(emit.File, string) error{w.stage, w.place} {
		for i, file := range files {
			if err := w.ctx.Err(); err != nil {
				return err
			}
			if err := step(file, filepath.Join(w.staging, strconv.Itoa(i))); err != nil {
				return fmt.Errorf("%s: %w", file.Path, withoutPath(err))
			}
		}
	}
	return nil
}

func checkPaths(files []emit.File) error {
	seen := make(map[string]bool, len(files))
	for _, file := range files {
		if _, err := filepath.Localize(file.Path); err != nil {
			return fmt.Errorf("%q is not a path within the folder", file.Path)
		}
		if seen[file.Path] {
			return fmt.Errorf("two files are named %s", file.Path)
		}
		seen[file.Path] = true
	}
	return nil
}

func (w *writer) open(dir string, opts WriteOptions) error {
	err := w.makeFolder(disk{}, filepath.Clean(dir))
	if err != nil {
		return err
	}
	if w.root, err = os.OpenRoot(filepath.Clean(dir)); err != nil {
		return withoutPath(err)
	}
	w.undo = append(w.undo, w.root.Close)
	entries, err := fs.ReadDir(w.root.FS(), ".")
	if err != nil {
		return withoutPath(err)
	}
	if len(entries) > 0 && !opts.Force {
		return ErrNotEmpty
	}
	if err := w.root.Mkdir(w.staging, 0o777); err != nil {
		return withoutPath(err)
	}
	w.undo = append(w.undo, func() error { return w.root.RemoveAll(w.staging) })
	return nil
}

func (w *writer) stage(file emit.File, staged string) error {
	mode := fs.FileMode(0o666)
	if file.Executable {
		mode = 0o777
	}
	if file.Private {
		mode &= 0o700
	}
	return w.root.WriteFile(staged, file.Data, mode)
}

func (w *writer) place(file emit.File, staged string) error {
	name := filepath.FromSlash(file.Path)
	if err := w.makeFolder(w.root, filepath.Dir(name)); err != nil {
		return err
	}
	if old, err := w.root.Lstat(name); err == nil {
		if old.IsDir() {
			return errors.New("a folder has this name")
		}
		if err := w.move(name, staged+".old"); err != nil {
			return err
		}
	}
	return w.move(staged, name)
}

func (w *writer) move(from, to string) error {
	if err := w.root.Rename(from, to); err != nil {
		return err
	}
	w.undo = append(w.undo, func() error { return w.root.Rename(to, from) })
	return nil
}

// folders is the part of *os.Root that makes folders.
type folders interface {
	Stat(name string) (fs.FileInfo, error)
	Mkdir(name string, mode fs.FileMode) error
	Remove(name string) error
}

type disk struct{}

func (disk) Stat(name string) (fs.FileInfo, error)     { return os.Stat(name) }
func (disk) Mkdir(name string, mode fs.FileMode) error { return os.Mkdir(name, mode) }
func (disk) Remove(name string) error                  { return os.Remove(name) }

// makeFolder is MkdirAll that can be undone.
func (w *writer) makeFolder(in folders, name string) error {
	if _, err := in.Stat(name); !errors.Is(err, fs.ErrNotExist) || name == filepath.Dir(name) {
		return err
	}
	if err := w.makeFolder(in, filepath.Dir(name)); err != nil {
		return err
	}
	if err := in.Mkdir(name, 0o777); err != nil {
		return err
	}
	w.undo = append(w.undo, func() error { return in.Remove(name) })
	return nil
}

// rollBack stops at a step that fails, as the staging folder may then hold the only copy of a file.
func (w *writer) rollBack() error {
	for _, undo := range slices.Backward(w.undo) {
		if err := undo(); err != nil {
			return fmt.Errorf("restoring the folder: %w", err)
		}
	}
	return nil
}

// withoutPath drops a name that would mean nothing to the reader, such as that of a staged file.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
