// Package golang prints a plan as a Pulumi program in Go.
package golang

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/emit/pulumi/internal/shake"
)

// helperFolder is where a program has its helpers.
const helperFolder = "internal/tf"

// reservedNames are Go's own names, and those that every printed function may use.
const reservedNames = `break case chan const continue default defer else fallthrough for func go goto if import interface map
	package range return select struct switch type var any append bool byte cap clear close comparable complex copy delete
	error false float64 imag int iota len make max min new nil panic print println real recover rune string true
	args component ctx deploy err given init main opts ` + componentName

// printer prints one program.
type printer struct {
	*scope
	program *plan.Program
	// globals are the names that no variable may have, and variables those that some variable has had.
	globals, variables map[string]bool
	// imports has the path of each package by its name in the program, and aliases is the reverse.
	imports, aliases map[string]string
	types            map[*plan.Type]*goType
	// structs has the program's structs by their fields, and structNames by their names.
	structs, structNames map[string]*goType
	components           map[*plan.Module]*component
	functions            map[*plan.Function]*moduleFunction
	// helpers are those that the files so far have mentioned.
	helpers map[string]bool
	// checks is set once anything calls a helper whose outputs the program must wait for.
	checks   bool
	mappings []emit.Mapping
}

// Print writes the Go source and the manifest of a plan.
func Print(program *plan.Program) *plan.Printed {
	p := newPrinter(program)
	printed := &plan.Printed{Runtime: "go", Ignore: []string{"/" + p.modulePath(), "*.exe"}}
	printed.Files = make([]emit.File, len(program.Modules))
	// The entry point comes last, since its end depends on what the components call.
	for i, m := range slices.Backward(program.Modules) {
		printed.Files[i] = p.file(m)
	}
	printed.Mappings = p.mappings
	required := map[string]string{pulumiModule: helperModules[pulumiModule]}
	if len(p.helpers) > 0 {
		source, imports := helperSource(slices.Collect(maps.Keys(p.helpers)))
		printed.Files = append(printed.Files, emit.File{Path: helperFolder + "/tf.go", Data: source, Role: emit.Support})
		for module, version := range helperModules {
			if slices.ContainsFunc(imports, func(i shake.Import) bool { return strings.HasPrefix(i.Module+"/", module+"/") }) {
				required[module] = version
			}
		}
	}
	printed.Files = append(printed.Files, emit.File{Path: "go.mod", Data: p.manifest(required), Role: emit.Support})
	return printed
}

func newPrinter(program *plan.Program) *printer {
	p := &printer{
		program: program, globals: map[string]bool{}, variables: map[string]bool{}, imports: map[string]string{}, aliases: map[string]string{},
		types: map[*plan.Type]*goType{}, structs: map[string]*goType{}, structNames: map[string]*goType{},
		components: map[*plan.Module]*component{}, functions: map[*plan.Function]*moduleFunction{}, helpers: map[string]bool{},
	}
	for word := range strings.FieldsSeq(reservedNames) {
		p.globals[word] = true
	}
	for _, importPath := range []string{
		"errors", "fmt", "math", "path/filepath", "slices", "strconv", "strings",
		pulumiModule + "/go/pulumi", pulumiModule + "/go/pulumix", p.modulePath() + "/" + helperFolder,
	} {
		p.imports[path.Base(importPath)], p.globals[path.Base(importPath)] = importPath, true
	}
	for _, m := range program.Modules[1:] {
		base := exported(m.Name)
		for p.globals[base] || p.globals[base+"Args"] || p.globals["New"+base] {
			base += "Module"
		}
		p.globals[base], p.globals[base+"Args"], p.globals["New"+base] = true, true, true
		p.components[m] = &component{name: base}
	}
	for _, m := range program.Modules {
		for _, f := range m.Functions {
			p.functions[f] = &moduleFunction{name: unique(unexported(plan.Words(f.Name.Names[0])), p.globals)}
		}
	}
	return p
}

// modulePath names the program's Go module. Its last word keeps it apart from every package of Go's own.
func (p *printer) modulePath() string {
	return strings.Join(asciiWords(plan.Words(p.program.Name)), "-") + "-stack"
}

// fileName has no underscore, after which Go would read "linux" or "test" as a build constraint.
func (p *printer) fileName(m *plan.Module) string {
	c := p.components[m]
	if c == nil {
		return "main.go"
	}
	base := strings.Join(asciiWords(plan.Words(m.Name)), "-")
	if base == "main" || c.name != exported(m.Name) {
		base = strings.ToLower(c.name) + "-component"
	}
	return base + ".go"
}

func (p *printer) file(m *plan.Module) emit.File {
	imported := map[string]bool{}
	var structs []*goType
	w := &writer{mention: func(first, second string) {
		if t := p.structNames[first]; t != nil && !t.object.declared {
			t.object.declared, structs = true, append(structs, t)
		} else if second != "" && p.imports[first] != "" {
			imported[first] = true
			if first == "tf" {
				p.helpers[second] = true
			}
		}
	}}
	firstMapping := len(p.mappings)
	if p.components[m] == nil {
		p.entryPoint(m, w)
	} else {
		p.componentFile(m, w)
	}
	for _, f := range m.Functions {
		w.blankLine()
		w.statements([]*statement{p.functionOf(f).declaration})
	}
	for ; len(structs) > 0; structs = structs[1:] { // a struct may mention more
		declareStruct(structs[0], w)
	}

	var imports []shake.Import
	for alias := range imported {
		next := shake.Import{Module: p.imports[alias]}
		if alias != path.Base(next.Module) {
			next.Clause = alias + " "
		}
		imports = append(imports, next)
	}
	slices.SortFunc(imports, func(a, b shake.Import) int { return cmp.Compare(a.Module, b.Module) })
	header := []byte("package main\n" + importBlock(imports))
	for i := firstMapping; i < len(p.mappings); i++ {
		offset := bytes.Count(header, []byte("\n")) + 1
		p.mappings[i].FirstLine += offset
		p.mappings[i].LastLine += offset
	}
	return emit.File{Path: p.fileName(m), Data: slices.Concat(header, w.text, []byte("\n")), Role: emit.Source}
}

// addMapping takes lines that count from the end of the imports.
func (p *printer) addMapping(m *plan.Module, origin *plan.Origin, first, last int) {
	p.mappings = append(p.mappings, emit.Mapping{
		Module: m.Dir, Address: origin.Address, Source: origin.Range, File: p.fileName(m), FirstLine: first, LastLine: last,
	})
}

// manifest writes go.mod. `pulumi install` adds the SDKs that it generates itself.
func (p *printer) manifest(required map[string]string) []byte {
	for _, sdk := range p.program.Packages {
		if !sdk.Bridged {
			required[sdk.GoModule] = "v" + sdk.GoVersion
		}
		for importPath := range p.aliases {
			if sdk.GoSplit && strings.HasPrefix(importPath, path.Dir(sdk.GoModule)+"/") {
				required[importPath] = "v" + sdk.GoVersion
			}
		}
	}
	var text bytes.Buffer
	text.WriteString("module " + p.modulePath() + "\n\ngo 1.26\n\nrequire (\n")
	for _, module := range slices.Sorted(maps.Keys(required)) {
		text.WriteString("\t" + module + " " + required[module] + "\n")
	}
	text.WriteString(")\n")
	return text.Bytes()
}
