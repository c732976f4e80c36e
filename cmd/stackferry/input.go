package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/internal/batch"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/tree"
	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
)

// inputFlags say what to read.
type inputFlags struct {
	from     transpile.Format
	root     string
	schema   string
	varFiles []string
}

func (f *inputFlags) addTo(cmd *cobra.Command) {
	addChoice(cmd, &f.from, "from", "the input's `format`, if not the one that its content shows", transpile.Formats())
	cmd.Flags().StringVar(&f.root, "root", "", "the `folder` beneath which files may be read (default: the enclosing repository)")
	cmd.Flags().StringVar(&f.schema, "schema", "", "a `file` from 'terraform providers schema -json', for providers that are not built in")
	cobra.CheckErr(cmd.MarkFlagDirname("root"))
}

// input is a configuration, and the files that the user named beside it.
type input struct {
	flags inputFlags
	opts  transpile.Options
	// folder is resolved. File is empty where the whole folder is the input.
	folder, file string
	stdin        []byte
	varFiles     [][]byte

	tree *tree.Tree
	// cache is set where the input is one of many.
	cache *batch.Cache
	// shown has what to call the files whose names in the tree are made up.
	shown map[string]string
}

// load reads what is named on the command line. That may be anywhere, and may be a pipe.
func (in *input) load(args []string, stdin io.Reader) (err error) {
	given := "."
	if len(args) > 0 {
		given = args[0]
	}
	if err := in.locate(given, stdin); err != nil {
		return cannotRead(given, err)
	}
	if in.flags.schema != "" {
		if in.opts.Schema, err = os.ReadFile(in.flags.schema); err != nil {
			return cannotRead(in.flags.schema, err)
		}
	}
	for _, name := range in.flags.varFiles {
		data, err := os.ReadFile(name)
		if err != nil {
			return cannotRead(name, err)
		}
		in.varFiles = append(in.varFiles, data)
	}
	in.opts.From = in.flags.from
	return nil
}

func (in *input) locate(given string, stdin io.Reader) (err error) {
	folder := given
	if given == "-" {
		folder, in.file = ".", "stdin"
		if in.stdin, err = io.ReadAll(stdin); err != nil {
			return err
		}
	} else if info, err := os.Stat(given); err != nil {
		return err
	} else if !info.IsDir() {
		folder, in.file = filepath.Split(given)
	}
	if in.folder, err = tree.Resolve(folder); err != nil {
		return err
	}
	in.opts.Name = filepath.Base(in.folder)
	return nil
}

func cannotRead(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot read %s: %w", name, err)
}

// read calls do on the tree that may be read. Outside a repository that is the input's folder or project. If
// do then reports that something is amiss, it is called again with the folders of local modules added.
func (in *input) read(ctx context.Context, do func(fs.FS, transpile.Options) (complete bool)) error {
	top, bounded, err := in.top()
	if err != nil {
		return err
	}
	complete := false
	use := func(fsys fs.FS, opts transpile.Options) { complete = do(fsys, opts) }
	if err := in.within(use, tree.New, top); err != nil || complete || bounded {
		return err
	}

	narrow := *in
	survey := func(fsys fs.FS, opts transpile.Options) { _, _ = transpile.Parse(ctx, fsys, opts) } // only what it opens matters
	if err := in.within(survey, tree.Survey, top); err != nil {
		return err
	}
	if folders := in.tree.Folders(); len(folders) > 1 {
		return in.within(use, tree.New, folders...)
	}
	*in = narrow
	return nil
}

// top returns the folder to read beneath, and whether a flag or a repository has set that bound.
func (in *input) top() (folder string, bounded bool, err error) {
	if in.flags.root != "" {
		if folder, err = tree.Resolve(in.flags.root); err != nil {
			return "", false, cannotRead(in.flags.root, err)
		}
		return folder, true, nil
	}
	if folder, ok := tree.Repository(in.folder); ok {
		return folder, true, nil
	}
	return tree.Project(in.folder), false, nil
}

// within opens a tree, gives the user's files their names in it, and calls do.
func (in *input) within(do func(fs.FS, transpile.Options), open func(...string) (*tree.Tree, error), folders ...string) (err error) {
	if in.tree, err = open(folders...); err != nil {
		return cannotRead(folders[0], err)
	}
	defer in.tree.Close()
	opts := in.opts
	dir, inside := in.tree.Name(in.folder)
	if !inside {
		return fmt.Errorf("the input is not beneath --root %s", in.flags.root)
	}
	opts.Path, in.shown = path.Join(dir, in.file), map[string]string{}
	if in.stdin != nil {
		in.tree.Add(opts.Path, in.stdin)
		in.shown[opts.Path] = "<stdin>"
	}
	for i, given := range in.flags.varFiles {
		name := fmt.Sprintf("--var-file/%d/%s", i+1, filepath.Base(given))
		in.tree.Add(name, in.varFiles[i])
		in.shown[name], opts.VarFiles = given, append(opts.VarFiles, name)
	}
	do(in.cache.Over(in.tree), opts)
	return nil
}

// isInput reports whether a resolved path is that of a file of the configuration or of its values.
func (in *input) isInput(file string, sources map[string][]byte) bool {
	if _, err := os.Lstat(file); err != nil {
		return false
	}
	if name, _ := in.tree.Name(file); sources[name] != nil {
		return true
	}
	if filepath.Dir(file) == in.folder && strings.Contains(filepath.Base(file), ".tfvars") {
		return true
	}
	return slices.ContainsFunc(in.flags.varFiles, func(given string) bool {
		resolved, err := tree.Resolve(given)
		return err == nil && resolved == file
	})
}

// fromHere respells a range's file so that an editor in the current folder can open it.
func (in *input) fromHere(r ir.Range) ir.Range {
	if r.File == "" {
		return r
	}
	if in.shown[r.File] == "" {
		in.shown[r.File] = relativeToHere(in.tree.Path(r.File))
	}
	r.File = in.shown[r.File]
	return r
}

func relativeToHere(path string) string {
	if here, err := tree.Resolve("."); err == nil {
		if relative, err := filepath.Rel(here, path); err == nil && len(relative) < len(path) {
			return relative
		}
	}
	return path
}

// show prints diagnostics, each with its line of the source.
func (in *input) show(p report.Printer, diagnostics ir.Diagnostics, sources map[string][]byte) {
	for _, d := range diagnostics {
		source := sources[d.Range.File]
		d.Range = in.fromHere(d.Range)
		p.Diagnostic(d, source)
	}
}
