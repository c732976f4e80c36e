package arm

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

// readValues reads the parameter files beside the template that are named after it, and those that are asked for.
// Azure loads none by itself, so each is a named set.
func (p *parser) readValues(asked []string) {
	var files []string
	entries, _ := fs.ReadDir(p.fsys, path.Dir(p.root)) // without a listing there are none beside it
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		if rest, ok := strings.CutPrefix(name, strings.ToLower(stem(p.root))+"."); ok && path.Ext(name) == path.Ext(p.root) && strings.Contains(rest, "parameters.") {
			if file := path.Join(path.Dir(p.root), entry.Name()); !slices.Contains(asked, file) {
				files = append(files, file)
			}
		}
	}
	names := azure.Names{"terraform": true}
	for _, file := range append(files, asked...) {
		words := slices.DeleteFunc(strings.Split(stem(file), "."), func(word string) bool {
			return strings.EqualFold(word, "parameters") || strings.EqualFold(word, stem(p.root)) || word == "auto"
		})
		before := len(p.diagnostics)
		set := p.readParameterFile(file, slices.Contains(asked, file))
		// The files may hold secrets, which no message may show.
		delete(p.program.Sources, file)
		if !slices.Contains(asked, file) {
			for i := range p.diagnostics[before:] {
				p.diagnostics[before+i].Severity = ir.SeverityNote
			}
		}
		if set != nil {
			set.Name = names.Claim(cmp.Or(strings.Join(words, "-"), "parameters"))
			p.program.Values = append(p.program.Values, set)
		}
	}
}

func (p *parser) readParameterFile(file string, asked bool) *ir.ValueSet {
	root := p.readObject(ir.Range{File: file}, file)
	if root == nil {
		if !asked {
			p.diagnostics[len(p.diagnostics)-1].Advice = "The parameter file is left out."
		}
		return nil
	}
	if given, ok := root.Member("parameters").(*ir.Object); ok {
		root = given
	}
	set, inputs := &ir.ValueSet{}, ir.All[*ir.Input](p.program.Root())
	for _, item := range without(root, "$schema", "contentVersion").Items {
		input := inputNamed(inputs, item.Name)
		if input == nil {
			p.fail(item.Range, fmt.Sprintf("the template has no parameter %q", item.Name), suggestInput(inputs, item.Name))
			continue
		}
		given := &ir.InputValue{Node: item.Node, Input: input}
		if input.Sensitive {
			given.Comments = nil
		}
		switch e := argument(item.Value).(type) {
		case *ir.Attr:
			p.fail(item.Range, fmt.Sprintf("the parameter %q has neither a value nor a reference", item.Name), "")
			continue
		case *ir.Call:
			reference := map[string]cty.Value{"version": cty.NullVal(cty.String)}
			for i, arg := range e.Args {
				text, _ := ir.TextOf(arg)
				reference[[...]string{"vault_id", "name", "version"}[i]] = cty.StringVal(text)
			}
			given.Reference = cty.ObjectVal(reference)
		default:
			if !input.Sensitive {
				given.Value, _ = (&ir.Evaluator{Budget: 1 << 30}).Value(e) // plain JSON always has a value
			}
		}
		set.Values = append(set.Values, given)
	}
	return set
}
