// Package assets finds the files that a Terraform program reads when it runs, and puts them into the program.
//
// A path here is one in the output, relative to the root module, unless it is called an origin: a path in the input tree.
package assets

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/stackferry/stackferry/ir"
)

// Tree is where the input is.
type Tree struct {
	FS fs.FS
	// Root is the root module's folder.
	Root string
	// Mounts gives the origin of each output folder whose content comes from elsewhere. Collect adds to it.
	Mounts map[string]string
	// VarFiles are never copied, whatever their names.
	VarFiles []string
	// WholeFolder, if set, is a folder of the root module that is copied whether or not anything names it.
	WholeFolder string
}

// TemplateParser parses the templates that a module renders.
type TemplateParser interface {
	ParseFile(name string, text []byte, caller *ir.Module) (*ir.TemplateFile, ir.Diagnostics)
	ParseString(text string, call ir.Range, caller *ir.Module) (*ir.TemplateFile, ir.Diagnostics)
}

type collector struct {
	Tree
	ctx         context.Context
	program     *ir.Program
	parser      TemplateParser
	diagnostics ir.Diagnostics
	*guesser

	assets map[string]*ir.Asset
	size   int64
	// listed counts the folder entries seen, and full is set once a limit is passed.
	listed int
	full   bool
	// written holds the paths that the program itself writes.
	written   map[string]bool
	templates map[string]*template
	// followed holds the expressions that have been searched for paths to rewrite.
	followed map[ir.Expr]bool
}

// Collect fills in the program's Assets and the Templates of its calls. It rewrites paths that lead out of the output.
func Collect(ctx context.Context, program *ir.Program, tree Tree, parser TemplateParser) ir.Diagnostics {
	c := &collector{
		Tree: tree, ctx: ctx, program: program, parser: parser,
		assets: map[string]*ir.Asset{}, templates: map[string]*template{}, followed: map[ir.Expr]bool{},
	}
	c.guesser = newGuesser(c)
	found := c.findUses()
	c.noteWrites(found.writes)
	if c.relocateAll(found) {
		c.forget()
		c.noteWrites(found.writes)
	}
	for _, use := range found.calls {
		c.readCall(use)
	}
	for _, use := range found.arguments {
		c.readArgument(use)
	}
	if at := (ir.Range{File: c.origin(c.WholeFolder)}); c.WholeFolder != "" {
		c.addAll(c.list(c.WholeFolder, maxDepth, at), at)
	}
	for _, name := range slices.Sorted(maps.Keys(c.assets)) {
		program.Assets = append(program.Assets, c.assets[name])
	}
	if c.exhaustedAt != nil {
		c.report(ir.SeverityGap, *c.exhaustedAt, "Write the paths of files more directly.",
			"finding the files that the program reads takes more than the limit of %d steps, or of %d in one chain", guessBudget, maxChain)
	}
	return c.diagnostics
}

func (c *collector) report(severity ir.Severity, at ir.Range, advice, format string, args ...any) {
	c.diagnostics = append(c.diagnostics, ir.Diagnostic{Severity: severity, Summary: fmt.Sprintf(format, args...), Advice: advice, Range: at})
}

// gapIf is a gap for what is certain to matter, and a note for what only might.
func gapIf(certain bool) ir.Severity {
	if certain {
		return ir.SeverityGap
	}
	return ir.SeverityNote
}
