// Package batch finds the roots beneath a folder, and has what it takes to convert them in one run.
package batch

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/cdktf"
	"github.com/stackferry/stackferry/internal/parse/source"
	"github.com/stackferry/stackferry/internal/parse/terraform"
	"github.com/stackferry/stackferry/transpile"
)

// Root is something that is deployed on its own: a root module, a CDKTF stack or an ARM template.
type Root struct {
	// Path is its folder or file, within the file system.
	Path string
	// Place is the folder of its project, within the output. No place is within another.
	Place string
	// Err is set where a folder could not be searched. Such a root cannot be converted.
	Err error
}

// Search says where to look.
type Search struct {
	// Folder is within the file system.
	Folder string
	// Skip, if set, is a folder that is not entered.
	Skip string
	// From, if set, is the only format to look for.
	From transpile.Format
}

// Found is the outcome of a search. All of its paths are in terms of the file system.
type Found struct {
	Roots []Root
	// Parts are the modules and templates that are no roots, as a root uses them.
	Parts []string
	// Used are all the modules and templates that something uses, even those outside the folder.
	Used []string
}

// candidate is a root unless another root uses it.
type candidate struct {
	Root
	template bool
	deployed bool
	uses     []string
	// mentions are the base names of files that it may read.
	mentions []string
}

type finder struct {
	Search
	fsys       fs.FS
	candidates []*candidate
	// stacks holds the folders of the stacks found so far, whose assets are no roots.
	stacks map[string]bool
}

// Find lists the roots in the order of the folders. It follows no link to a folder, and enters no hidden one.
func Find(ctx context.Context, fsys fs.FS, search Search) (Found, error) {
	f := &finder{Search: search, fsys: fsys, stacks: map[string]bool{}}
	f.walk(ctx, search.Folder)
	for range Each(ctx, f.candidates, func(c *candidate) struct{} { f.outline(ctx, c); return struct{}{} }) {
		continue
	}
	if err := ctx.Err(); err != nil {
		return Found{}, err
	}
	f.matchMentions()
	return f.divide(), nil
}

// Stacks gives a root for each CDKTF stack at a path that has several, and otherwise the path itself.
func Stacks(fsys fs.FS, at string) (found Found) {
	stacks, _ := cdktf.Stacks(fsys, at) // the conversion reports a fault
	if len(stacks) < 2 {
		return Found{Roots: []Root{{Path: at, Place: "."}}}
	}
	for _, stack := range stacks {
		found.Roots = append(found.Roots, Root{Path: stack.Dir, Place: stack.Name})
	}
	return found
}

func (f *finder) wants(format transpile.Format) bool { return f.From == "" || f.From == format }

func (f *finder) add(c candidate) { f.candidates = append(f.candidates, &c) }

func (f *finder) walk(ctx context.Context, folder string) {
	if ctx.Err() != nil || folder == f.Skip || f.stacks[folder] {
		return
	}
	entries, err := fs.ReadDir(f.fsys, folder)
	if err != nil {
		f.add(candidate{Root: Root{Path: folder, Err: fmt.Errorf("the folder cannot be searched: %s", source.Cause(err))}})
		return
	}
	place := relative(f.Folder, folder)
	if f.wants(transpile.Terraform) {
		if terraform.IsModule(entries) {
			f.add(candidate{Root: Root{Path: folder, Place: place}})
		} else if cdktf.IsProjectOrOutput(entries) {
			f.addStacks(folder, place)
		}
	}
	if f.wants(transpile.ARMTemplate) {
		for _, file := range templatesIn(f.fsys, folder, entries) {
			f.add(candidate{Root: Root{Path: file, Place: place}, template: true})
		}
	}
	for _, entry := range entries {
		if name := entry.Name(); entry.IsDir() && !strings.HasPrefix(name, ".") && name != "node_modules" {
			f.walk(ctx, path.Join(folder, name))
		}
	}
}

// addStacks takes each stack for a root, so that a bad one does not stop the rest of its project.
func (f *finder) addStacks(folder, place string) {
	stacks, err := cdktf.Stacks(f.fsys, folder)
	if err != nil {
		f.add(candidate{Root: Root{Path: folder, Err: err}})
	}
	for _, stack := range stacks {
		if !f.stacks[stack.Dir] {
			f.stacks[stack.Dir] = true
			f.add(candidate{Root: Root{Path: stack.Dir, Place: path.Join(place, stack.Name)}, deployed: true})
		}
	}
}

func (f *finder) outline(ctx context.Context, c *candidate) {
	switch {
	case c.Err != nil || c.deployed:
	case c.template:
		c.uses = linkedTemplates(ctx, f.fsys, c.Path)
	default:
		outline := terraform.OutlineOf(f.fsys, c.Path)
		c.uses, c.mentions, c.deployed = outline.Calls, outline.JSONFiles, outline.Deployed
	}
}

// matchMentions takes a template for a part of a module above it whose text has its name.
func (f *finder) matchMentions() {
	modules := map[string]*candidate{}
	for _, c := range f.candidates {
		if len(c.mentions) > 0 {
			modules[c.Path] = c
		}
	}
	for _, c := range f.candidates {
		for folder := c.Path; c.template && folder != "."; {
			folder = path.Dir(folder)
			if module := modules[folder]; module != nil && slices.Contains(module.mentions, path.Base(c.Path)) {
				module.uses = append(module.uses, c.Path)
			}
		}
	}
}

// divide tells roots from parts. What no root leads to is a root, even within a cycle, so nothing is left out unseen.
func (f *finder) divide() (found Found) {
	byPath, used, reached := map[string]*candidate{}, map[string]bool{}, map[string]bool{}
	for _, c := range f.candidates {
		byPath[c.Path] = c
		for _, part := range c.uses {
			if !used[part] {
				used[part], found.Used = true, append(found.Used, part)
			}
		}
	}
	var reach func(name string)
	reach = func(name string) {
		if c := byPath[name]; c != nil && !reached[name] {
			reached[name] = true
			for _, part := range c.uses {
				reach(part)
			}
		}
	}
	standsAlone := func(c *candidate) bool { return c.deployed || c.Err != nil || !used[c.Path] }
	for _, c := range f.candidates {
		if standsAlone(c) {
			reach(c.Path)
		}
	}
	var roots []*candidate
	for _, c := range f.candidates {
		if standsAlone(c) || !reached[c.Path] {
			roots = append(roots, c)
		} else {
			found.Parts = append(found.Parts, c.Path)
		}
	}
	separate(roots)
	for _, c := range roots {
		found.Roots = append(found.Roots, c.Root)
	}
	return found
}

// relative gives the path of a name that is within folder.
func relative(folder, name string) string {
	if name == folder {
		return "."
	}
	return strings.TrimPrefix(name, folder+"/")
}
