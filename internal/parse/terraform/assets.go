package terraform

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/parse/source"
	"github.com/stackferry/stackferry/internal/parse/terraform/assets"
	"github.com/stackferry/stackferry/ir"
)

func (p *parser) collectAssets() {
	tree := assets.Tree{FS: p.fsys, Root: p.rootFolder, Mounts: p.mounts, VarFiles: p.options.VarFiles}
	if p.isStack {
		tree.WholeFolder = "assets" // CDKTF puts paths into it in any string
	}
	p.diagnostics = append(p.diagnostics, assets.Collect(p.ctx, p.program, tree, templateParser{p.program})...)
}

// templateParser implements assets.TemplateParser.
type templateParser struct{ program *ir.Program }

func (t templateParser) ParseFile(name string, text []byte, caller *ir.Module) (*ir.TemplateFile, ir.Diagnostics) {
	t.program.Sources[name] = text
	return parseTemplate(&file{name: name, text: text}, nil, caller)
}

func (templateParser) ParseString(text string, call ir.Range, caller *ir.Module) (*ir.TemplateFile, ir.Diagnostics) {
	template, diags := parseTemplate(&file{name: call.File, text: []byte(text)}, &call, caller)
	for i := range diags {
		diags[i].Summary = "in the template: " + diags[i].Summary
	}
	return template, diags
}

// parseTemplate keeps its diagnostics apart, since a file that only might be a template may fail to be one.
func parseTemplate(f *file, within *ir.Range, caller *ir.Module) (*ir.TemplateFile, ir.Diagnostics) {
	s := &scope{parser: &parser{}, module: &module{result: caller}, file: f, within: within, template: &ir.TemplateFile{}}
	if s.shallowEnough(f.text, source.Template) {
		if parsed, diags := hclsyntax.ParseTemplate(f.text, f.name, hcl.InitialPos); s.accept(diags) {
			s.template.Body = s.expr(parsed)
		}
	}
	return s.template, s.diagnostics
}
