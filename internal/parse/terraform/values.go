package terraform

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/suggest"
	"github.com/stackferry/stackferry/ir"
)

// automaticFiles returns the variable files that Terraform loads from a folder by itself, in its order.
func automaticFiles(folder string, entries []fs.DirEntry) []string {
	var plain, automatic []string
	for _, entry := range entries {
		switch name := entry.Name(); {
		case entry.IsDir():
		case name == "terraform.tfvars" || name == "terraform.tfvars.json":
			plain = append(plain, path.Join(folder, name))
		case hasAnySuffix(name, ".auto.tfvars", ".auto.tfvars.json"):
			automatic = append(automatic, path.Join(folder, name))
		}
	}
	return append(plain, automatic...)
}

func (p *parser) readValues(root *module, entries []fs.DirEntry) {
	var shared []string
	if folder := path.Clean(p.options.SharedValues); p.options.SharedValues != "" && folder != p.rootFolder {
		sharedEntries, err := fs.ReadDir(p.fsys, folder)
		if err != nil {
			p.unreadable(folder, err)
		}
		shared = automaticFiles(folder, sharedEntries)
	}
	if values := root.readValueFiles(automaticFiles(p.rootFolder, entries), shared); len(values) > 0 {
		p.program.Values = append(p.program.Values, &ir.ValueSet{Values: values})
	}
	for i, name := range valueSetNames(p.options.VarFiles) {
		values := root.readValueFiles([]string{path.Clean(p.options.VarFiles[i])}, nil)
		p.program.Values = append(p.program.Values, &ir.ValueSet{Name: name, Values: values})
	}
}

// valueSetNames names each file after itself, or after its folder where files share a name.
func valueSetNames(files []string) []string {
	stem := func(file string) string {
		name := path.Base(file)
		for _, suffix := range []string{".json", ".tfvars", ".auto"} {
			name = strings.TrimSuffix(name, suffix)
		}
		return name
	}
	uses := map[string]int{}
	for _, file := range files {
		uses[stem(file)]++
	}
	var names []string
	for _, file := range files {
		name := stem(file)
		if folder := path.Dir(file); folder != "." && (uses[name] > 1 || name == "terraform") {
			name = path.Base(folder)
		}
		if name == "" {
			name = "values"
		}
		names = append(names, unused(name, func(name string) bool { return slices.Contains(names, name) }))
	}
	return names
}

// unused returns name, with a number added if it is taken.
func unused(name string, taken func(string) bool) string {
	candidate := name
	for n := 2; taken(candidate); n++ {
		candidate = fmt.Sprintf("%s-%d", name, n)
	}
	return candidate
}

// readValueFiles gives each input the last value that the files have for it. Neither their
// text nor their comments are kept, as both may hold secrets.
func (m *module) readValueFiles(own, shared []string) []*ir.InputValue {
	var values []*ir.InputValue
	byInput := map[*ir.Input]*ir.InputValue{}
	for i, name := range slices.Concat(own, shared) {
		for _, given := range m.assignments(name) {
			input := m.input(given.name)
			if input == nil {
				if i < len(own) {
					m.note(given.head, fmt.Sprintf("the value for %q is left out, as there is no such variable", given.name),
						suggest.DidYouMean(given.name, m.inputNames()))
				}
				continue
			}
			if byInput[input] == nil {
				byInput[input] = &ir.InputValue{Input: input}
				values = append(values, byInput[input])
			}
			_, byInput[input].Value = m.constantArgument(given)
			byInput[input].Node = ir.Node{Range: given.Range, Spaced: given.Spaced}
		}
	}
	for _, v := range values {
		if v.Value != cty.NilVal {
			m.checkValue(v.Input, v.Value, v.Range, "the value")
		}
		if v.Input.Sensitive {
			v.Value = cty.NilVal
		}
	}
	return values
}

func (p *parser) assignments(name string) []*member {
	f := p.open(name)
	if f == nil {
		return nil
	}
	f.secret = true
	top := p.parseFile(f)
	if top == nil {
		return nil
	}
	return p.onlyArguments(top.members)
}

func (m *module) input(name string) *ir.Input {
	if e := m.declared["var."+name]; e != nil {
		input, _ := e.declaration.(*ir.Input)
		return input
	}
	return nil
}

func (m *module) inputNames() []string {
	var names []string
	for _, e := range m.entries {
		if input, ok := e.declaration.(*ir.Input); ok {
			names = append(names, input.Name)
		}
	}
	return names
}
