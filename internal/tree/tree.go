// Package tree is the part of the disk that a conversion from the command line may read.
package tree

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"
)

// ErrOutside is the reason that a file outside the tree cannot be read.
var ErrOutside = errors.New("it is outside the folders that may be read (see --root)")

// Tree is a file system of some folders, and of single files that are added to it.
type Tree struct {
	// base holds all of the folders, and names are relative to it. No path here has a symbolic link in it.
	base    string
	folders []string
	root    *os.Root
	added   fstest.MapFS
	// admit, if set, says whether a folder that is asked for joins the tree.
	admit func(folder string) bool
}

// New returns the tree of the given folders, whose paths must be as [Resolve] gives them.
func New(folders ...string) (*Tree, error) {
	base := folders[0]
	for _, folder := range folders {
		for !Contains(base, folder) && base != filepath.Dir(base) {
			base = filepath.Dir(base)
		}
	}
	return newAt(base, folders)
}

func newAt(base string, folders []string) (*Tree, error) {
	root, err := os.OpenRoot(base)
	if err != nil {
		return nil, err
	}
	return &Tree{base: base, folders: folders, root: root, added: fstest.MapFS{}}, nil
}

// Resolve makes a path absolute and follows its symbolic links.
func Resolve(path string) (string, error) {
	if !filepath.IsAbs(path) {
		cwd, err := os.Getwd()
		if err != nil {
			return "", err
		}
		// Join would cancel ".." against a link, where the system steps up from the link's target.
		path = cwd + string(filepath.Separator) + path
	}
	return filepath.EvalSymlinks(path)
}

// Close releases the tree's hold on the disk.
func (t *Tree) Close() error { return t.root.Close() }

// Folders returns the folders that may be read.
func (t *Tree) Folders() []string { return t.folders }

// Name returns the name of a resolved path, and whether the path is in the tree.
func (t *Tree) Name(path string) (string, bool) {
	name, err := filepath.Rel(t.base, path)
	return filepath.ToSlash(name), err == nil && t.holds(path)
}

// Path returns the place on the disk that a name stands for.
func (t *Tree) Path(name string) string { return filepath.Join(t.base, filepath.FromSlash(name)) }

// Add gives a name to data that is not in the folders. The file is in no listing of a folder.
func (t *Tree) Add(name string, data []byte) { t.added[name] = &fstest.MapFile{Data: data} }

// Open implements [fs.FS]. It follows symbolic links as long as they end in the tree.
func (t *Tree) Open(name string) (fs.File, error) {
	if t.added[name] != nil {
		return t.added.Open(name)
	}
	file, err := t.open(name)
	if err != nil {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err // it has a path of this machine
		}
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return file, nil
}

func (t *Tree) open(name string) (fs.File, error) {
	if _, err := filepath.Localize(name); err != nil {
		return nil, fs.ErrInvalid
	}
	path := t.Path(name)
	if !t.holds(path) {
		if t.admit == nil || !t.admit(path) {
			return nil, ErrOutside
		}
		t.folders = append(t.folders, path)
	}
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	name, inside := t.Name(path)
	if !inside {
		return nil, ErrOutside
	}
	// Opening a named pipe would wait for ever.
	if info, err := t.root.Stat(name); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a regular file")
	}
	return t.root.FS().Open(name)
}

func (t *Tree) holds(path string) bool {
	return slices.ContainsFunc(t.folders, func(folder string) bool { return Contains(folder, path) })
}

// Contains reports whether a resolved path is the folder or lies beneath it.
func Contains(folder, path string) bool {
	const separator = string(filepath.Separator)
	return strings.HasPrefix(path+separator, strings.TrimSuffix(folder, separator)+separator)
}
