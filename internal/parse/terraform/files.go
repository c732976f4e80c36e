package terraform

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/parse/source"
	"github.com/stackferry/stackferry/ir"
)

// file is the text of a configuration file, a file of values or a template.
type file struct {
	name string
	text []byte
	json bool
	// secret is set where no diagnostic may quote the text.
	secret bool
	// notedLineEnds is set once the file has had its note on heredocs with CRLF.
	notedLineEnds bool
	// syntax is set once the text is parsed. Conversions may share it, so it is never changed.
	syntax hclsyntax.Node
}

func hasAnySuffix(name string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}

func isConfiguration(name string) bool {
	return hasAnySuffix(name, ".tf", ".tf.json") && !strings.HasPrefix(name, ".")
}

func isOverride(name string) bool {
	return hasAnySuffix("_"+path.Base(name), "_override.tf", "_override.tf.json")
}

func configurationFiles(folder string, entries []fs.DirEntry) []string {
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() && isConfiguration(entry.Name()) {
			names = append(names, path.Join(folder, entry.Name()))
		}
	}
	return names
}

// findRootFiles returns the root module's files and all entries of its folder. It reports why there are none.
func (p *parser) findRootFiles(target string) ([]string, []fs.DirEntry) {
	info, err := fs.Stat(p.fsys, target)
	if err != nil {
		p.unreadable(target, err)
		return nil, nil
	}
	p.rootFolder = target
	if !info.IsDir() {
		p.rootFolder = path.Dir(target)
	}
	entries, err := fs.ReadDir(p.fsys, p.rootFolder)
	if err != nil {
		p.unreadable(p.rootFolder, err)
		return nil, nil
	}
	files := configurationFiles(p.rootFolder, entries)
	switch {
	case !info.IsDir():
		if p.refuseOtherKind(target) {
			return nil, nil
		}
		if slices.ContainsFunc(files, func(name string) bool { return name != target }) {
			p.note(ir.Range{File: target}, "only this file is read, though its folder has other Terraform files",
				"Give the folder to convert all that Terraform would deploy from it.")
		}
		return []string{target}, entries
	case len(files) == 0:
		p.refuseFolder(entries)
		return nil, nil
	}
	for _, entry := range entries {
		if hasAnySuffix(entry.Name(), ".tftest.hcl", ".tftest.json", ".tfquery.hcl", ".tofu", ".tofu.json") {
			p.note(ir.Range{File: path.Join(target, entry.Name())}, "this file is not converted, as terraform apply does not read it", "")
		}
	}
	return files, entries
}

func (p *parser) unreadable(name string, err error) {
	p.fail(ir.Range{File: name}, "cannot be read: "+source.Cause(err), adviceOnRefusal(err))
}

// adviceOnRefusal is for an error that may come from a link which leads out of the tree.
func adviceOnRefusal(err error) string {
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, source.ErrTooLarge) {
		return ""
	}
	return source.AdviceOnTree
}

// open reads a file of HCL or JSON. It returns nil after an error.
func (p *parser) open(name string) *file {
	text, err := source.Read(p.fsys, name)
	if err != nil {
		p.unreadable(name, err)
		return nil
	}
	isJSON := strings.HasSuffix(name, ".json") ||
		!hasAnySuffix(name, ".tf", ".tfvars") && bytes.HasPrefix(bytes.TrimSpace(text), []byte("{"))
	return &file{name: name, text: text, json: isJSON}
}

// parseFile returns a file as a block with no name, or nil if its syntax is wrong.
func (p *parser) parseFile(f *file) *member {
	s := &scope{parser: p, file: f}
	if f.json {
		return s.parseJSON()
	}
	if f.syntax == nil && s.shallowEnough(f.text, source.HCL) {
		if parsed, diags := hclsyntax.ParseConfig(f.text, f.name, hcl.InitialPos); s.accept(diags) {
			f.syntax, _ = parsed.Body.(hclsyntax.Node)
		}
	}
	body, sound := f.syntax.(*hclsyntax.Body)
	if !sound {
		return nil
	}
	top := &member{Node: ir.Node{Range: ir.Range{File: f.name}}, file: f}
	top.fill(body, 0, len(f.text))
	return top
}

// shallowEnough reports text that is not safe to parse.
func (s *scope) shallowEnough(text []byte, syntax source.Syntax) bool {
	offset, err := source.CheckNesting(text, syntax)
	if err == nil {
		return true
	}
	at := rangeAt(s.file.name, text, offset)
	if s.within != nil {
		at = *s.within
	}
	s.fail(at, err.Error(), "Look for a bracket that is never closed, or split the expression into locals.")
	return false
}

// accept reports HCL's errors, and whether there were none.
func (s *scope) accept(diags hcl.Diagnostics) bool {
	for _, d := range diags {
		if d.Severity != hcl.DiagError {
			continue
		}
		at, detail := ir.Range{File: s.file.name}, d.Detail
		if d.Subject != nil {
			at = s.at(*d.Subject)
		}
		if s.file.secret {
			detail = fmt.Sprintf("See column %d. The text is not shown, as it may hold a secret.", at.Start.Column)
		}
		s.fail(at, lowerFirst(d.Summary), detail)
	}
	return !diags.HasErrors()
}

func lowerFirst(sentence string) string {
	if len(sentence) < 2 || sentence[1] < 'a' {
		return sentence
	}
	return strings.ToLower(sentence[:1]) + sentence[1:]
}
