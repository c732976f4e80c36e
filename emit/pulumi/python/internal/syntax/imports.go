package syntax

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// Imports is the block of imports at the top of a file. The zero value is empty.
type Imports struct{ entries []importEntry }

type importEntry struct {
	section             section
	module, name, alias string
}

// section is a paragraph of imports.
type section uint8

const (
	standard section = iota
	thirdParty
	project
)

// Module adds "import module", with "as alias" unless alias is empty.
func (m *Imports) Module(module, alias string) { m.add(importEntry{module: module, alias: alias}) }

// From adds "from module import name".
func (m *Imports) From(module, name string) { m.add(importEntry{module: module, name: name}) }

// Len gives the number of imports so far.
func (m *Imports) Len() int { return len(m.entries) }

// Truncate forgets all imports but the first n.
func (m *Imports) Truncate(n int) { m.entries = m.entries[:n] }

func (m *Imports) add(entry importEntry) {
	switch top, _, _ := strings.Cut(entry.module, "."); {
	case top == HelperModule, top == ComponentPackage:
		entry.section = project
	case strings.HasPrefix(top, "pulumi"), top == "yaml", top == "bcrypt", top == "cryptography":
		entry.section = thirdParty
	}
	if !slices.Contains(m.entries, entry) {
		m.entries = append(m.entries, entry)
	}
}

// File puts a docstring of one line, and the imports in isort's order, above some code.
func (m *Imports) File(docstring, code string) string {
	slices.SortFunc(m.entries, func(a, b importEntry) int {
		return cmp.Or(cmp.Compare(a.section, b.section), cmp.Compare(min(len(a.name), 1), min(len(b.name), 1)),
			compareNaturally(a.module, b.module), cmp.Compare(nameRank(a.name), nameRank(b.name)), compareNaturally(a.name, b.name))
	})
	var text strings.Builder
	text.Grow(len(code) + 512)
	text.WriteString(Docstring(docstring) + "\n")
	if len(m.entries) > 0 {
		text.WriteByte('\n')
	}
	var names []string
	for i, entry := range m.entries {
		next := entry
		if i+1 < len(m.entries) {
			next = m.entries[i+1]
		}
		switch {
		case entry.alias != "":
			text.WriteString("import " + entry.module + " as " + entry.alias + "\n")
		case entry.name == "":
			text.WriteString("import " + entry.module + "\n")
		case next != entry && next.module == entry.module:
			names = append(names, entry.name)
		default:
			text.WriteString(fromImport(entry.module, append(names, entry.name)))
			names = nil
		}
		if next.section != entry.section {
			text.WriteByte('\n')
		}
	}
	if code == "" {
		return text.String()
	}
	if startsDefinition(code) {
		text.WriteByte('\n')
	}
	text.WriteByte('\n')
	text.WriteString(code)
	return text.String()
}

func fromImport(module string, names []string) string {
	start := "from " + module + " import "
	if line := start + strings.Join(names, ", "); len(line) <= LineLength {
		return line + "\n"
	}
	return start + "(\n    " + strings.Join(names, ",\n    ") + ",\n)\n"
}

// startsDefinition reports whether the first statement of some code is a class or a function.
func startsDefinition(code string) bool {
	for line := range strings.Lines(code) {
		if line[0] != '#' && line != "\n" {
			return strings.HasPrefix(line, "def ") || strings.HasPrefix(line, "class ") || line[0] == '@'
		}
	}
	return false
}

// nameRank puts constants before classes, and those before functions.
func nameRank(name string) int {
	switch {
	case len(name) > 1 && name == strings.ToUpper(name):
		return 0
	case strings.IndexFunc(name, unicode.IsUpper) == 0:
		return 1
	}
	return 2
}

// compareNaturally ignores case, and orders runs of digits by their value.
func compareNaturally(a, b string) int {
	a, b = strings.ToLower(a), strings.ToLower(b)
	for a != "" && b != "" {
		digitsA, digitsB := len(a)-len(strings.TrimLeft(a, "0123456789")), len(b)-len(strings.TrimLeft(b, "0123456789"))
		if digitsA > 0 && digitsB > 0 && digitsA != digitsB {
			return cmp.Compare(digitsA, digitsB)
		}
		if a[0] != b[0] {
			break
		}
		a, b = a[1:], b[1:]
	}
	return cmp.Compare(a, b)
}
