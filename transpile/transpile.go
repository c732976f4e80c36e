// Package transpile converts infrastructure code from one language to another.
//
// A conversion reads an [fs.FS] and nothing else, and gives the same bytes on every run. Its
// functions are safe for concurrent use. Only [Result.Write] and [Result.WriteContext] touch the disk.
package transpile

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/internal/analysis"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/internal/cdktf"
	"github.com/stackferry/stackferry/internal/parse/source"
	"github.com/stackferry/stackferry/internal/tidy"
	"github.com/stackferry/stackferry/ir"
)

// Options say what to convert, and to what.
type Options struct {
	// From is the format of the input. If it is empty, the format is recognised from the content.
	From Format
	// To is the language to write.
	To Target
	// Path is the folder or file to convert, within the file system. The default is ".".
	Path string
	// VarFiles are further files of variable values, within the file system. Each becomes a stack of its own.
	VarFiles []string
	// Schema is the output of `terraform providers schema -json`, for providers that are not built in.
	Schema []byte
	// Name names the generated project where the source suggests no name, as when Path is ".".
	Name string
	// TidyNames replaces CDKTF's hashed names as the source is read, and adds the moves that keep what is deployed.
	TidyNames bool
	// Adopt makes the first deployment import the resources of an ARM template, by the ids that the template implies.
	Adopt bool
	// State is a Terraform state file, whose objects the first deployment of a Pulumi program imports.
	// They belong to the stack of the one file in VarFiles, or else to the default stack.
	State []byte
}

// Convert reads the configuration in fsys and writes it in the language that opts.To names.
//
// The result is never nil. If there is an error the result has no files, and its diagnostics say
// why. The error is then those [ir.Diagnostics], or that of the context if it has ended.
// A gap is not an error: see [Result.Complete].
func Convert(ctx context.Context, fsys fs.FS, opts Options) (*Result, error) {
	c := &conversion{ctx: ctx, opts: opts, fsys: fsys}
	c.run(c.findTarget, c.loadCatalog, c.checkPath, c.findStacks, c.convert)
	return c.result()
}

// Parse reads the configuration in fsys. The program is nil if any diagnostic is an error.
func Parse(ctx context.Context, fsys fs.FS, opts Options) (*ir.Program, ir.Diagnostics) {
	result, _ := Check(ctx, fsys, opts) // the diagnostics hold the error
	return result.Program, result.Diagnostics
}

// Check is [Convert] with no target: its result has the program, the diagnostics and their sources, but no files.
func Check(ctx context.Context, fsys fs.FS, opts Options) (*Result, error) {
	c := &conversion{ctx: ctx, opts: opts, fsys: fsys}
	c.run(c.loadCatalog, c.checkPath, c.findStacks, c.refuseStacks, c.parse, c.validate)
	return c.result()
}

// Emit writes a program, which it does not change, in the language that opts.To names. It returns
// what [Convert] does, less the diagnostics that only [Parse] can give.
func Emit(ctx context.Context, program *ir.Program, opts Options) (*Result, error) {
	c := &conversion{ctx: ctx, opts: opts, program: program}
	c.run(c.findTarget, c.loadCatalog, c.validate, c.emit)
	return c.result()
}

// conversion holds what the stages hand to each other.
type conversion struct {
	ctx  context.Context
	opts Options
	fsys fs.FS

	target      target
	catalog     *catalog.Catalog
	program     *ir.Program
	output      *emit.Output
	diagnostics ir.Diagnostics

	// stacks is set, and program is not, where the input has several.
	stacks       []cdktf.Stack
	stackSources map[string][]byte
}

// run goes through the stages until one of them reports an error.
func (c *conversion) run(stages ...func()) {
	defer func() {
		if cause := recover(); cause != nil {
			c.fail(fmt.Sprintf("internal error: %v", cause), "This is a fault in Stackferry. Please report it with the input that causes it.")
		}
		c.diagnostics = sortDiagnostics(c.diagnostics)
	}()
	for _, stage := range stages {
		if err := c.ctx.Err(); err != nil {
			c.fail(err.Error(), "")
			return
		}
		if stage(); c.failed() {
			return
		}
	}
}

func (c *conversion) fail(summary, advice string) {
	c.diagnostics = append(c.diagnostics, ir.Diagnostic{Severity: ir.SeverityError, Summary: summary, Advice: advice})
}

func (c *conversion) failed() bool { return c.diagnostics.Has(ir.SeverityError) }

func (c *conversion) findTarget() {
	var err error
	if c.target, err = lookupTarget(c.opts.To); err != nil {
		c.fail(err.Error(), "")
	}
}

func (c *conversion) loadCatalog() {
	c.catalog = catalog.Builtin()
	if c.opts.Schema == nil {
		return
	}
	if shared, ok := c.fsys.(source.Shared); ok {
		build := func() any { extended, _ := c.catalog.WithSchema(c.opts.Schema); return extended } // a fault is reported below
		if extended, _ := shared.RecallSchema(build).(*catalog.Catalog); extended != nil {
			c.catalog = extended
			return
		}
	}
	var err error
	if c.catalog, err = c.catalog.WithSchema(c.opts.Schema); err != nil {
		c.fail("the provider schema cannot be read: "+err.Error(), "Make it with `terraform providers schema -json`.")
	}
}

func (c *conversion) checkPath() {
	if c.opts.Path = path.Clean(c.opts.Path); !fs.ValidPath(c.opts.Path) {
		c.fail(fmt.Sprintf("the path %q is not within the file system", c.opts.Path), "Give a relative path with forward slashes.")
	}
}

func (c *conversion) parse() {
	if c.opts.From == "" {
		c.opts.From = recognise(c.fsys, c.opts.Path)
	}
	format, err := lookupFormat(c.opts.From)
	if err != nil {
		c.fail(err.Error(), "")
		return
	}
	c.program, c.diagnostics = format.parse(c.ctx, c.fsys, c.opts, c.catalog)
	if c.program != nil && c.program.Name == "" {
		c.program.Name = c.opts.Name
	}
	if c.opts.TidyNames && !c.failed() {
		tidy.Names(c.program)
	}
}

func (c *conversion) validate() {
	if c.program == nil || len(c.program.Modules) == 0 {
		c.fail("the program has no root module", "Check the diagnostics of Parse before calling Emit.")
		return
	}
	c.diagnostics = append(c.diagnostics, analysis.Cycles(c.program)...)
}

func (c *conversion) emit() {
	c.checkState()
	if c.checkAdopt(); c.failed() {
		return
	}
	var err error
	if c.output, err = c.target.emit(c.ctx, c.program, c.opts, c.catalog); c.output != nil {
		c.diagnostics = append(c.diagnostics, c.output.Diagnostics...)
	}
	if found, ok := errors.AsType[ir.Diagnostics](err); ok {
		c.diagnostics = append(c.diagnostics, found...)
	} else if err != nil {
		c.fail(err.Error(), "")
	}
}
