package tree

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Repository returns the top of the repository that holds a resolved folder, if there is one.
func Repository(folder string) (string, bool) {
	for ; !isTooWide(folder); folder = filepath.Dir(folder) {
		for _, marker := range []string{".git", ".hg", ".jj", ".svn"} {
			if _, err := os.Lstat(filepath.Join(folder, marker)); err == nil {
				return folder, true
			}
		}
	}
	return "", false
}

// Project returns the CDKTF project that has synthesized a resolved folder, or else the folder itself.
func Project(folder string) string {
	has := func(folder, name string) bool {
		_, err := os.Lstat(filepath.Join(folder, name))
		return err == nil
	}
	for out := folder; !isTooWide(filepath.Dir(out)); out = filepath.Dir(out) {
		if has(out, "manifest.json") && has(filepath.Dir(out), "cdktf.json") {
			return filepath.Dir(out)
		}
	}
	return folder
}

// Survey returns a tree that starts as the given folders, and takes in each folder of Terraform files that
// is opened. Parsing a configuration in it leaves the folders of its modules in [Tree.Folders].
func Survey(folders ...string) (*Tree, error) {
	t, err := newAt(filepath.VolumeName(folders[0])+string(filepath.Separator), folders)
	if err != nil {
		return nil, err
	}
	t.admit = func(folder string) bool { return !isTooWide(folder) && isModule(folder) }
	return t, nil
}

func isModule(folder string) bool {
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return false
	}
	entries, _ := os.ReadDir(folder) // a folder that cannot be listed is no module
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		return strings.HasSuffix(entry.Name(), ".tf") || strings.HasSuffix(entry.Name(), ".tf.json")
	})
}

// isTooWide reports whether a folder is the top of the disk or holds the user's home, and with it
// their keys. A repository of dotfiles or a stray main.tf must not open these to a configuration.
func isTooWide(folder string) bool {
	if folder == filepath.Dir(folder) {
		return true
	}
	home, err := os.UserHomeDir()
	if err == nil {
		home, err = Resolve(home)
	}
	return err == nil && Contains(folder, home)
}
