// Package shake picks, from a library of helper source files, the declarations
// that one program needs. A Language supplies all that depends on syntax.
//
// The files must be formatted: a blank line stands between top-level
// declarations, and within a declaration no line after a blank one starts in
// the first column.
package shake

import (
	"cmp"
	"slices"
	"strings"
)

// Import is one name that a file takes from a module.
type Import struct {
	Name   string // as the file's code spells it
	Module string // empty if the name comes from another file of the library
	Clause string // whatever else the language needs to write the import again
}

// Declaration is a top-level declaration with the comments above it.
type Declaration struct {
	// Names are what it defines. Declarations that share a name, such as a
	// type and its methods, are picked together.
	Names []string
	Text  string
	file  int
}

// Language says how to read one language's files.
type Language struct {
	// Read gives what a top-level block of text defines and what it imports.
	// A block that defines nothing is never picked.
	Read func(block string) (names []string, imports []Import)
	// SharedScope is set where files see each other's names without imports.
	SharedScope bool
	Syntax      Syntax
}

// Library is a set of files, split into declarations. It is safe for concurrent use.
type Library struct {
	language     Language
	declarations []Declaration
	byName       map[string][]int
	imports      [][]Import // by file
}

// New splits the sources. Their order is the order of the output.
func New(language Language, sources ...string) *Library {
	library := &Library{language: language, byName: map[string][]int{}, imports: make([][]Import, len(sources))}
	for file, source := range sources {
		for _, block := range blocks(source) {
			names, imports := language.Read(block)
			library.imports[file] = append(library.imports[file], imports...)
			for _, name := range names {
				library.byName[name] = append(library.byName[name], len(library.declarations))
			}
			library.declarations = append(library.declarations, Declaration{Names: names, Text: block, file: file})
		}
	}
	return library
}

// blocks cuts a source before each unindented line that follows a blank one.
func blocks(source string) []string {
	var result []string
	start, end, afterBlank := 0, 0, false
	for line := range strings.Lines(source + "\n.") {
		if afterBlank && !strings.ContainsAny(line[:1], " \t\n") || end > len(source) {
			if block := strings.Trim(source[start:min(end, len(source))], "\n"); block != "" {
				result = append(result, block)
			}
			start = end
		}
		end += len(line)
		afterBlank = line == "\n"
	}
	return result
}

// Has reports whether some file declares the name at its top level.
func (l *Library) Has(name string) bool {
	return len(l.byName[name]) > 0
}

// Select gives the declarations of the names and of all that those use, in
// source order, and the imports that they need, sorted by module and name.
// A name that the library lacks is left out.
func (l *Library) Select(names []string) ([]Declaration, []Import) {
	picked := make([]bool, len(l.declarations))
	var imports []Import
	var pick func(name string)
	pick = func(name string) {
		for _, index := range l.byName[name] {
			if !picked[index] {
				picked[index] = true
				imports = append(imports, l.follow(l.declarations[index], pick)...)
			}
		}
	}
	for _, name := range names {
		pick(name)
	}

	var declarations []Declaration
	for index, declaration := range l.declarations {
		if picked[index] {
			declarations = append(declarations, declaration)
		}
	}
	slices.SortFunc(imports, func(a, b Import) int {
		return cmp.Or(cmp.Compare(a.Module, b.Module), cmp.Compare(a.Name, b.Name))
	})
	return declarations, slices.Compact(imports)
}

// follow picks the library's names that a declaration uses, and gives the imports that it uses.
func (l *Library) follow(declaration Declaration, pick func(name string)) []Import {
	var used []Import
	imports := l.imports[declaration.file]
	l.language.Syntax.identifiers(declaration.Text, func(name string) {
		imported := slices.IndexFunc(imports, func(i Import) bool { return i.Name == name })
		switch {
		case imported >= 0 && imports[imported].Module != "":
			used = append(used, imports[imported])
		case imported >= 0, l.language.SharedScope, l.Has(name) && l.declarations[l.byName[name][0]].file == declaration.file:
			pick(name)
		}
	})
	return used
}
