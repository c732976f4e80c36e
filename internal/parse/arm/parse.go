// Package arm reads Azure Resource Manager templates into the IR, with ARM's own meaning.
package arm

import (
	"bytes"
	"cmp"
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/internal/parse/source"
	"github.com/stackferry/stackferry/internal/suggest"
	"github.com/stackferry/stackferry/ir"
)

// Options say what to read.
type Options struct {
	// Path is a template, or a folder that holds one, within the file system.
	Path string
	// ParameterFiles are paths within the file system. Each becomes a named set of values.
	ParameterFiles []string
}

const maxDiagnostics = 100

// parser is the state of one call of Parse.
type parser struct {
	ctx         context.Context
	fsys        fs.FS
	program     *ir.Program
	diagnostics ir.Diagnostics
	// root is the file of the root template.
	root string
	// linkedModules are by file. The entry of one that is being read is nil.
	linkedModules map[string]*ir.Module
}

// Parse reads the template at opts.Path, with the templates that it links to and its parameter files.
// The program is never nil. Where there are errors only its Sources can be relied on.
func Parse(ctx context.Context, fsys fs.FS, opts Options) (*ir.Program, ir.Diagnostics) {
	p := &parser{ctx: ctx, fsys: fsys, program: &ir.Program{Sources: map[string][]byte{}}}
	if root := p.findRoot(path.Clean(cmp.Or(opts.Path, "."))); root != nil {
		p.linkedModules = map[string]*ir.Module{p.root: nil}
		p.newTemplate(p.root).read(root).Name = "main"
		p.placeModules()
		p.readValues(opts.ParameterFiles)
	}
	if err := ctx.Err(); err != nil {
		p.fail(ir.Range{}, "the conversion was stopped: "+err.Error(), "")
	}
	p.diagnostics = slices.Compact(p.diagnostics)
	if !p.diagnostics.Has(ir.SeverityError) {
		p.program.Root().AddGaps(p.diagnostics)
	}
	return p.program, p.diagnostics
}

// Recognise reports whether a path is a template, or a folder that holds templates and no Terraform.
func Recognise(fsys fs.FS, target string) bool {
	entries, _ := fs.ReadDir(fsys, target) // a file has none
	return !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return isTerraform(entry.Name()) }) && len(templatesAt(fsys, target)) > 0
}

func isTerraform(name string) bool {
	return strings.HasSuffix(name, ".tf") || strings.HasSuffix(name, ".tf.json")
}

// templatesAt lists the templates that a path may mean. In a folder, a customary name goes before all others.
func templatesAt(fsys fs.FS, target string) (found []string) {
	entries, err := fs.ReadDir(fsys, target)
	if err != nil && !isTerraform(target) && isTemplate(fsys, target) {
		return []string{target}
	}
	for _, entry := range entries {
		if file := path.Join(target, entry.Name()); strings.HasPrefix(strings.ToLower(path.Ext(file)), ".json") && isTemplate(fsys, file) {
			found = append(found, file)
		}
	}
	if i := slices.IndexFunc(found, isCustomary); i >= 0 {
		return found[i : i+1]
	}
	return found
}

func isCustomary(file string) bool {
	return slices.Contains([]string{"azuredeploy", "main", "maintemplate", "template", "stdin"}, strings.ToLower(stem(file)))
}

// isTemplate goes by the schema. A broken template is still told as one.
func isTemplate(fsys fs.FS, file string) bool {
	text, _ := source.Read(fsys, file) // what cannot be read is no template
	r := &jsonReader{text: text}
	if r.skip(); !r.take('{') || !bytes.Contains(bytes.ToLower(text), []byte("deploymenttemplate.json")) {
		return false
	}
	r.skip()
	if first, _ := r.word(); first == "$schema" {
		return true
	}
	value, err := readJSON(file, text)
	root, _ := value.(*ir.Object)
	return err != nil || root.Member("$schema") != nil
}

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

func (p *parser) findRoot(target string) *ir.Object {
	p.root = target
	if info, err := fs.Stat(p.fsys, target); err == nil && info.IsDir() {
		switch found := templatesAt(p.fsys, target); len(found) {
		case 0:
			p.fail(ir.Range{File: target}, "the folder holds no ARM template", "Name the template's file.")
			return nil
		case 1:
			p.root = found[0]
		default:
			p.fail(ir.Range{File: target}, "the folder holds several ARM templates", "Name one of them: "+strings.Join(found, ", ")+".")
			return nil
		}
	}
	if p.program.Name = stem(p.root); isCustomary(p.root) {
		p.program.Name = strings.TrimPrefix(path.Base(path.Dir(p.root)), ".")
	}
	root := p.readObject(ir.Range{File: p.root}, p.root)
	if root != nil && root.Member("resources") == nil {
		p.fail(root.Range, `the file is not an ARM template: it has no "resources"`, "Give a parameter file with --var-file.")
		return nil
	}
	return root
}

// readObject reads a file of JSON, which is asked for at the given place.
func (p *parser) readObject(at ir.Range, file string) *ir.Object {
	if !fs.ValidPath(file) {
		p.fail(at, "the file "+file+" cannot be read", source.AdviceOnTree)
		return nil
	}
	text, err := source.Read(p.fsys, file)
	if err != nil {
		p.fail(at, "the file "+file+" cannot be read: "+source.Cause(err), cmp.Or(suggest.SimilarPath(p.fsys, file), source.AdviceOnTree))
		return nil
	}
	p.program.Sources[file] = text
	value, fault := readJSON(file, text)
	if fault != nil {
		p.fail(fault.at, fault.message, "")
		return nil
	}
	object, ok := value.(*ir.Object)
	if !ok {
		p.fail(value.Where(), "the file must hold a JSON object", "")
	}
	return object
}

func (p *parser) report(severity ir.Severity, at ir.Range, summary, advice string) {
	p.diagnostics = append(p.diagnostics, ir.Diagnostic{Severity: severity, Summary: summary, Advice: advice, Range: at})
}

func (p *parser) fail(at ir.Range, summary, advice string) {
	if len(p.diagnostics) < maxDiagnostics || !p.stopped() {
		p.report(ir.SeverityError, at, summary, advice)
	}
}
func (p *parser) gap(at ir.Range, summary, advice string) {
	p.report(ir.SeverityGap, at, summary, advice)
}
func (p *parser) note(at ir.Range, summary, advice string) {
	p.report(ir.SeverityNote, at, summary, advice)
}

// stopped reports whether further work is in vain.
func (p *parser) stopped() bool {
	return len(p.diagnostics) >= maxDiagnostics && p.diagnostics.Has(ir.SeverityError) || p.ctx.Err() != nil
}

// placeModules gives each module a name and a folder of its own.
func (p *parser) placeModules() {
	names := azure.Names{"main": true}
	p.program.Root().Dir = "."
	for _, module := range p.program.Modules[1:] {
		module.Name = names.Claim(azure.Snake(module.Name))
		module.Dir = "modules/" + module.Name
	}
	for _, module := range p.program.Modules {
		for _, moduleCall := range ir.All[*ir.ModuleCall](module) {
			if moduleCall.Source = "../" + moduleCall.Module.Name; module.Dir == "." {
				moduleCall.Source = "./" + moduleCall.Module.Dir
			}
		}
	}
}
