// Package terraform reads Terraform configurations, in native and JSON syntax, into the IR.
package terraform

import (
	"cmp"
	"context"
	"io/fs"
	"path"

	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/ir"
)

// Options say what to read.
type Options struct {
	// Path is a folder or one file within the file system. "." and "" are its root.
	Path string
	// VarFiles are paths within the file system. Each becomes a named set of values.
	VarFiles []string
	// SharedValues, if set, is a folder whose automatic variable files are read after the root module's own.
	// They serve several root modules, as in a CDKTF project, so they may set variables that this one lacks.
	SharedValues string
	// Catalog tells nested blocks from attributes in JSON syntax. Nil stands for the built-in one.
	Catalog *catalog.Catalog
}

// parser is the state of one call of Parse.
type parser struct {
	ctx     context.Context
	fsys    fs.FS
	options Options
	program *ir.Program
	report

	// rootFolder is where the root module is in fsys.
	rootFolder string
	// isStack is set where CDKTF wrote the root module.
	isStack bool
	// modules are by folder in fsys. Fetched ones are by source and version as well.
	modules map[string]*module
	// mounts gives the folder in fsys for each folder of the output whose content comes from elsewhere.
	mounts    map[string]string
	installed map[string]installedModule
	locked    map[string]string
}

// Parse reads the root module at opts.Path, with the modules that it calls and the files that it reads.
// The program is never nil. Where there are errors only its Sources can be relied on.
func Parse(ctx context.Context, fsys fs.FS, opts Options) (*ir.Program, ir.Diagnostics) {
	p := &parser{
		ctx: ctx, fsys: fsys, options: opts,
		program: &ir.Program{Sources: map[string][]byte{}},
		modules: map[string]*module{},
		mounts:  map[string]string{},
	}
	p.readRoot(path.Clean(cmp.Or(opts.Path, ".")))
	if p.errors == 0 {
		p.collectAssets()
	}
	if err := ctx.Err(); err != nil {
		return p.program, ir.Diagnostics{{Severity: ir.SeverityError, Summary: "the conversion was stopped: " + err.Error()}}
	}
	diagnostics := p.sorted()
	// Each gap stands in the root module, where an emitter turns it into code that stops a deployment.
	for _, d := range diagnostics {
		if root := p.program.Root(); d.Severity == ir.SeverityGap {
			root.Declarations = append(root.Declarations, &ir.Unconverted{Node: ir.Node{Range: d.Range, Spaced: true}, Reason: d.Summary, Advice: d.Advice})
		}
	}
	return p.program, diagnostics
}

func (p *parser) readRoot(target string) {
	root := p.newModule("main", ".")
	files, entries := p.findRootFiles(target)
	if len(files) == 0 {
		return
	}
	root.folder = p.rootFolder
	p.modules[root.folder] = root
	if p.rootFolder != "." {
		p.program.Name = path.Base(p.rootFolder)
	}
	p.readLockFile(entries)
	root.read(files, func() { p.readValues(root, entries) })
}

// stopped reports whether further work is in vain.
func (p *parser) stopped() bool { return p.errors > maxErrors || p.ctx.Err() != nil }
