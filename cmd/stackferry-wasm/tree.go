package main

import (
	"fmt"
	"io/fs"
	"path"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/wire"
)

// treeOf returns the files of a request as a file system.
func treeOf(files []wire.File) (fs.FS, error) {
	tree := fstest.MapFS{}
	for _, file := range files {
		name := path.Clean(file.Path)
		switch {
		case !fs.ValidPath(name) || name == ".":
			return nil, fmt.Errorf("%q is not a relative path within the input", file.Path)
		case tree[name] != nil:
			return nil, fmt.Errorf("%q is given twice", name)
		case file.Link != "":
			tree[name] = &fstest.MapFile{Data: []byte(file.Link), Mode: fs.ModeSymlink}
		case file.Executable:
			tree[name] = &fstest.MapFile{Data: file.Data(), Mode: 0o755}
		default:
			tree[name] = &fstest.MapFile{Data: file.Data(), Mode: 0o644}
		}
	}
	for _, file := range files {
		name := path.Clean(file.Path)
		if above := entryAtOrAbove(tree, path.Dir(name)); above != "" {
			return nil, fmt.Errorf("%q is both a file and a folder", above)
		}
		// MapFS would follow a loop of links for ever.
		if file.Link != "" && !path.IsAbs(file.Link) {
			next := entryAtOrAbove(tree, path.Join(path.Dir(name), file.Link))
			if next != "" && tree[next].Mode == fs.ModeSymlink {
				return nil, fmt.Errorf("the link %q leads to another link, %q", name, next)
			}
		}
	}
	return tree, nil
}

// entryAtOrAbove returns the file or link that a path names or passes through, or "".
func entryAtOrAbove(tree fstest.MapFS, name string) string {
	for ; name != "."; name = path.Dir(name) {
		if tree[name] != nil {
			return name
		}
	}
	return ""
}
