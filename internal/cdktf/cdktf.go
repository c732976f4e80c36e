// Package cdktf finds the stacks that CDKTF has synthesized, and joins their conversions into one result.
package cdktf

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

const (
	manifestFile = "manifest.json"
	projectFile  = "cdktf.json"
	outputFolder = "cdktf.out"
)

// Stack is one synthesized stack.
type Stack struct {
	// Name is also the folder that the stack gets among several.
	Name string
	// Dir holds the stack's configuration and assets, within the file system.
	Dir string
	// Dependencies name the stacks that are deployed before this one.
	Dependencies []string
}

type manifest struct {
	Stacks map[string]struct {
		WorkingDirectory string   `json:"workingDirectory"`
		Dependencies     []string `json:"dependencies"`
	} `json:"stacks"`
}

// Stacks lists the stacks at a path, each after those that it depends on. The path may be a cdktf.out,
// its manifest, its stacks folder or the project that has it. For anything else there are no stacks.
func Stacks(fsys fs.FS, at string) ([]Stack, error) {
	out, required := outputAt(fsys, at)
	if out == "" {
		return nil, nil
	}
	name := path.Join(out, manifestFile)
	var listed manifest
	err := readJSON(fsys, name, &listed)
	switch {
	case err == nil && len(listed.Stacks) > 0:
		return listed.inOrder(name)
	case !required:
		return nil, nil // some other program's manifest, or none
	case err == nil || errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s has no synthesized stacks: run `cdktf synth` first", out)
	}
	return nil, fmt.Errorf("%s: %w", name, err)
}

// IsProjectOrOutput reports whether a folder with these entries is a CDKTF project, or what one has synthesized.
func IsProjectOrOutput(entries []fs.DirEntry) bool {
	named := func(name string) bool {
		return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == name })
	}
	return named(projectFile) || named(manifestFile) && named("stacks")
}

// outputAt gives the folder that may hold a manifest, and whether it has to.
func outputAt(fsys fs.FS, at string) (out string, required bool) {
	if path.Base(at) == manifestFile {
		return path.Dir(at), true
	}
	entries, _ := fs.ReadDir(fsys, at) // the parser reports a path that cannot be read
	has := func(matches func(string) bool) bool {
		return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return matches(entry.Name()) })
	}
	named := func(wanted string) bool { return has(func(name string) bool { return name == wanted }) }
	switch {
	case has(func(name string) bool { return strings.HasSuffix(strings.TrimSuffix(name, ".json"), ".tf") }):
		return "", false
	case named(manifestFile) && named("stacks"):
		return at, true
	case named(projectFile):
		var project struct{ Output string }
		_ = readJSON(fsys, path.Join(at, projectFile), &project) // the usual folder is the best guess then
		return path.Join(at, cmp.Or(slashed(project.Output), outputFolder)), true
	case named(outputFolder):
		return path.Join(at, outputFolder), true
	case path.Base(at) == "stacks":
		return path.Dir(at), false
	}
	return "", false
}

func readJSON(fsys fs.FS, name string, into any) error {
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

// slashed mends a path that was written on Windows.
func slashed(name string) string { return strings.ReplaceAll(name, `\`, "/") }

func (m manifest) inOrder(file string) ([]Stack, error) {
	var stacks []Stack
	seen := map[string]bool{}
	var add func(name string)
	add = func(name string) {
		if entry, listed := m.Stacks[name]; listed && !seen[name] {
			seen[name] = true
			for _, dependency := range entry.Dependencies {
				add(dependency)
			}
			dir := cmp.Or(slashed(entry.WorkingDirectory), path.Join("stacks", name))
			stacks = append(stacks, Stack{Name: name, Dir: path.Join(path.Dir(file), dir), Dependencies: entry.Dependencies})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(m.Stacks)) {
		add(name)
	}
	for _, stack := range stacks {
		if !fs.ValidPath(stack.Dir) || !fs.ValidPath(stack.Name) || stack.Name == "." || strings.ContainsAny(stack.Name, `/\`) {
			return nil, fmt.Errorf("%s: the stack %q has a name or a folder that leads out of its project", file, stack.Name)
		}
	}
	return stacks, nil
}

// Project finds the folder of the project that a stack's folder or file was synthesized from.
// Its variable definitions files count for every stack. It is "" if the file system has no such folder.
// The second result says whether the path is that of a synthesized stack at all.
func Project(fsys fs.FS, at string) (folder string, isStack bool) {
	if info, err := fs.Stat(fsys, at); err == nil && !info.IsDir() {
		at = path.Dir(at)
	}
	exists := func(folder, name string) bool {
		_, err := fs.Stat(fsys, path.Join(folder, name))
		return err == nil
	}
	out := path.Dir(path.Dir(at))
	if path.Base(path.Dir(at)) != "stacks" || !exists(out, manifestFile) {
		return "", false
	}
	for folder = out; folder != "."; {
		if folder = path.Dir(folder); exists(folder, projectFile) {
			return folder, true
		}
	}
	return "", true
}
