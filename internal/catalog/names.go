package catalog

import (
	"path"
	"slices"
	"strings"
	"unicode"
)

// PythonName returns the field's name in the Python SDK, or "" if the SDK lacks it.
func (f *Field) PythonName() string {
	if f.LegacyPython != "" {
		return f.LegacyPython
	}
	return PythonName(f.Pulumi)
}

// GoName returns the field's name in the Go SDK, or "" if the SDK lacks it.
// A resource's own id is the method ID there, not a field.
func (f *Field) GoName() string {
	name := upperFirst(f.Pulumi)
	if slices.Contains([]string{"ID", "URN", "GetProvider", "ElementType"}, name) {
		return name + "_"
	}
	return name
}

// PythonModule returns the Python spelling of a Type's or Block's Module, to follow the package's import name.
func PythonModule(module []string) []string {
	names := make([]string, len(module))
	for i, name := range module {
		names[i] = avoidPythonKeyword(strings.ToLower(name))
	}
	return names
}

// GoImport returns the import path of the Go package for a Type's or Block's Module.
func (p Package) GoImport(module []string) string {
	if p.GoSplit {
		return path.Join(path.Dir(p.Go), path.Join(module...), path.Base(p.Go))
	}
	return path.Join(p.Go, strings.ToLower(path.Join(module...)))
}

// PythonName spells a camel-case name as Pulumi's Python SDKs do: "ipv6CidrBlock" is "ipv6_cidr_block".
func PythonName(name string) string {
	var out strings.Builder
	runes := []rune(name)
	for i, r := range runes {
		if unicode.IsUpper(r) && i > 0 && startsWord(runes, i) {
			out.WriteByte('_')
		}
		out.WriteRune(unicode.ToLower(r))
	}
	return avoidPythonKeyword(out.String())
}

// startsWord reports whether the capital at i begins a word. An acronym keeps a plural "s" and digits.
func startsWord(runes []rune, i int) bool {
	if !unicode.IsUpper(runes[i-1]) {
		return true
	}
	if i+1 == len(runes) {
		return false
	}
	next := runes[i+1]
	return !unicode.IsUpper(next) && !unicode.IsDigit(next) && next != 's'
}

func avoidPythonKeyword(name string) string {
	switch name {
	case "and", "as", "assert", "async", "await", "break", "class", "continue", "def", "del", "elif", "else",
		"except", "exec", "finally", "for", "from", "global", "if", "import", "in", "is", "lambda", "nonlocal",
		"not", "or", "pass", "print", "raise", "return", "try", "while", "with", "yield":
		return name + "_"
	}
	return name
}

// camel spells a Terraform name as Pulumi does. Underscores at the start, and one at the end, stay.
func camel(name string) string {
	words := strings.TrimLeft(name, "_")
	if !strings.Contains(words, "_") {
		return name
	}
	out := append(make([]byte, 0, len(name)), name[:len(name)-len(words)]...)
	for i := range len(words) {
		switch c := words[i]; {
		case c == '_' && i < len(words)-1:
		case i > 0 && words[i-1] == '_' && 'a' <= c && c <= 'z':
			out = append(out, c-'a'+'A')
		default:
			out = append(out, c)
		}
	}
	return string(out)
}

func upperFirst(s string) string { return mapFirst(s, unicode.ToUpper) }
func lowerFirst(s string) string { return mapFirst(s, unicode.ToLower) }

func mapFirst(s string, change func(rune) rune) string {
	for _, r := range s {
		return string(change(r)) + strings.TrimPrefix(s, string(r))
	}
	return ""
}
