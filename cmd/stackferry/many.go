package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/internal/batch"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/tree"
	"github.com/stackferry/stackferry/transpile"
)

// gcPercent is raised because little stays alive between roots, so the default would collect after nearly each one.
const gcPercent = 400

// manyFlags ask for a run that ends with a table.
type manyFlags struct{ recursive, dryRun bool }

func (f *manyFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().BoolVarP(&f.recursive, "recursive", "r", false, "convert every root module, stack and template beneath PATH, each into a folder of --out")
	cmd.Flags().BoolVar(&f.dryRun, "dry-run", false, "write nothing, and show how much would convert and which gaps are commonest")
}

// runMany is convert with --recursive or --dry-run.
func (c *converter) runMany(cmd *cobra.Command, args []string) error {
	if err := c.checkManyFlags(args); err != nil {
		return err
	}
	if os.Getenv("GOGC") == "" {
		defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
	}
	c.result, c.cache = &transpile.Result{}, batch.NewCache(batch.CacheSize)
	found, err := c.prepare(cmd, args)
	sheet := newSheet(cmd, c, len(found.Roots))
	if err != nil {
		c.abandon(err)
		return sheet.finish(nil, c.result.Diagnostics)
	}
	ctx, stop := untilInterrupt(cmd.Context())
	defer stop()
	for row := range batch.Each(ctx, found.Roots, func(root batch.Root) *row { return c.convertRoot(ctx, root, sheet.stderr) }) {
		// What an interrupt has cut short is not at fault.
		if row.Errors == 0 || ctx.Err() == nil {
			sheet.add(row)
		}
	}
	if left := len(found.Roots) - sheet.tally.Roots; left > 0 {
		c.abandon(fmt.Errorf("interrupted with %s still to convert", report.Count(left, "root")))
	}
	return sheet.finish(found.Parts, c.result.Diagnostics)
}

func (c *converter) checkManyFlags(args []string) error {
	switch {
	case !c.many.recursive:
	case len(c.flags.varFiles) > 0:
		return errors.New("--var-file belongs to one root, so it cannot go with --recursive")
	case len(args) > 0 && args[0] == "-":
		return errors.New("--recursive needs a folder, not standard input")
	case c.out == "" && !c.many.dryRun:
		return errors.New("--recursive needs --out or --dry-run")
	}
	return nil
}

// prepare finds the roots, by their paths on the disk, and refuses what would fail for all of them.
func (c *converter) prepare(cmd *cobra.Command, args []string) (found batch.Found, err error) {
	if err := c.load(args, cmd.InOrStdin()); err != nil {
		return found, err
	}
	if err := c.checkOut(); err != nil {
		return found, err
	}
	if c.many.recursive && c.file != "" {
		return found, fmt.Errorf("--recursive needs a folder, and %s is a file", args[0])
	}
	top, _, err := c.top()
	if err != nil {
		return found, err
	}
	var refusal error
	err = c.within(func(fsys fs.FS, opts transpile.Options) { found, refusal = c.search(cmd.Context(), fsys, opts) }, tree.New, top)
	if err = errors.Join(err, refusal); err != nil {
		return batch.Found{}, err
	}
	for i, root := range found.Roots {
		found.Roots[i].Path = c.tree.Path(root.Path)
	}
	for i, part := range found.Parts {
		found.Parts[i] = relativeToHere(c.tree.Path(part))
	}
	return found, nil
}

func (c *converter) checkOut() error {
	if c.out == "" {
		return nil
	}
	entries, err := os.ReadDir(c.out)
	if len(entries) > 0 && !c.force {
		err = transpile.ErrNotEmpty
	}
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return cannotWrite(c.out, err)
}

func (c *converter) search(ctx context.Context, fsys fs.FS, opts transpile.Options) (batch.Found, error) {
	if !c.many.recursive {
		return batch.Stacks(fsys, opts.Path), nil
	}
	search := batch.Search{Folder: opts.Path, From: opts.From}
	out, err := tree.Resolve(c.out)
	outExists := c.out != "" && err == nil
	if outExists {
		if tree.Contains(out, c.folder) {
			return batch.Found{}, fmt.Errorf("--out %s holds the input", c.out)
		}
		search.Skip, _ = c.tree.Name(out)
	}
	found, err := batch.Find(ctx, fsys, search)
	for _, used := range found.Used {
		if outExists && tree.Contains(out, c.tree.Path(used)) {
			return found, fmt.Errorf("--out %s holds %s, which is part of the input", c.out, relativeToHere(c.tree.Path(used)))
		}
	}
	if err == nil && len(found.Roots) == 0 {
		err = fmt.Errorf("there is no root module, stack or template beneath %s", relativeToHere(c.folder))
	}
	return found, err
}

// convertRoot runs the conversion that the command would run for this root alone, and keeps only its row.
func (c *converter) convertRoot(ctx context.Context, root batch.Root, stderr report.Printer) *row {
	one := *c
	one.result = &transpile.Result{}
	if c.out != "" {
		one.out = filepath.Join(c.out, filepath.FromSlash(root.Place))
	}
	err := root.Err
	if err == nil && c.stdin == nil {
		one.file = ""
		err = one.locate(root.Path, nil)
	}
	if err == nil {
		err = one.transpile(ctx)
	}
	if err == nil && !c.many.dryRun && one.status() != statusError {
		if err = makeWayTo(c.out, root.Place); err == nil {
			err = one.write(ctx)
		}
	}
	if err != nil {
		one.abandon(err)
	}
	if c.stdin != nil {
		return one.row("<stdin>", stderr)
	}
	return one.row(relativeToHere(root.Path), stderr)
}

// makeWayTo makes the folders above a project's, which others share, and refuses a link that leads out of out.
func makeWayTo(out, place string) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return cannotWrite(out, err)
	}
	folder, err := os.OpenRoot(out)
	if err != nil {
		return cannotWrite(out, err)
	}
	defer folder.Close()
	place = filepath.FromSlash(place)
	if _, err = folder.Stat(place); errors.Is(err, fs.ErrNotExist) {
		err = folder.MkdirAll(filepath.Dir(place), 0o777)
	}
	if err != nil {
		return cannotWrite(filepath.Join(out, place), err)
	}
	return nil
}

func cannotWrite(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", name, err)
}
