package batch

import (
	"bytes"
	"context"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/parse/arm"
	"github.com/stackferry/stackferry/internal/parse/source"
	"github.com/stackferry/stackferry/transpile"
)

// templatesIn lists the ARM templates among a folder's entries.
func templatesIn(fsys fs.FS, folder string, entries []fs.DirEntry) (found []string) {
	for _, entry := range entries {
		file := path.Join(folder, entry.Name())
		if !entry.IsDir() && strings.HasPrefix(strings.ToLower(path.Ext(file)), ".json") && arm.Recognise(fsys, file) && !holdsOnlyValues(fsys, file) {
			found = append(found, file)
		}
	}
	return found
}

// holdsOnlyValues tells the parameter files that name a template's schema, as many do.
func holdsOnlyValues(fsys fs.FS, file string) bool {
	text := lowerText(fsys, file)
	return bytes.Contains(text, []byte(`"value"`)) && !bytes.Contains(text, []byte(`"resources"`))
}

func lowerText(fsys fs.FS, file string) []byte {
	text, _ := source.Read(fsys, file) // the conversion reports a fault
	return bytes.ToLower(text)
}

// linkedTemplates lists the files that converting a template takes in.
func linkedTemplates(ctx context.Context, fsys fs.FS, file string) []string {
	if !bytes.Contains(lowerText(fsys, file), []byte("templatelink")) {
		return nil
	}
	// A fault in the parser must not end the search, so this goes through the library's guard.
	result, _ := transpile.Check(ctx, fsys, transpile.Options{From: transpile.ARMTemplate, Path: file})
	delete(result.Sources, file)
	return slices.Sorted(maps.Keys(result.Sources))
}
