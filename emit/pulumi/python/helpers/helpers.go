// Package helpers holds the Python functions that generated programs call,
// and writes the one file with those that a program uses.
package helpers

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/stackferry/stackferry/emit/pulumi/internal/shake"
	"github.com/stackferry/stackferry/emit/pulumi/python/internal/syntax"
)

//go:embed terraform/*.py
var files embed.FS

const docstring = "The functions and conversions of Terraform that this project uses."

// order has each file after those that it needs when it is loaded.
var order = []string{
	"values", "primitives", "expressions", "sets", "strings", "collections", "numbers", "encoding", "formats", "regexes",
	"times", "yamls", "files", "hashes", "gzips", "network", "aws", "azure", "outputs", "conversion", "deployment", "takeover",
}

// requirements are the packages on PyPI that the helpers import, other than Pulumi's, by import name.
var requirements = map[string]string{
	"bcrypt":       "bcrypt>=5.0.0,<6",
	"cryptography": "cryptography>=50.0.2",
	"yaml":         "pyyaml>=6.0.3,<7",
}

var python = shake.Language{
	Read: read,
	Syntax: shake.Syntax{Literals: []shake.Literal{
		{Open: "#", Close: "\n"},
		{Open: `"""`, Close: `"""`, Escapes: true},
		{Open: `f"`, Close: `"`, Escapes: true, Interpolation: "{"},
		{Open: `f'`, Close: `'`, Escapes: true, Interpolation: "{"},
		{Open: `"`, Close: `"`, Escapes: true},
		{Open: "'", Close: "'", Escapes: true},
	}},
}

var library = sync.OnceValue(func() *shake.Library { return shake.New(python, sources()...) })

func sources() []string {
	sources := make([]string, len(order))
	for i, name := range order {
		source, err := fs.ReadFile(files, "terraform/"+name+".py")
		if err != nil {
			panic(err) // only a broken build lacks an embedded file
		}
		// Git may have checked the files out with CRLF.
		sources[i] = strings.ReplaceAll(string(source), "\r\n", "\n")
	}
	return sources
}

// Names lists all that the helpers declare at their top level.
func Names() []string {
	var names []string
	for _, source := range sources() {
		for line := range strings.Lines(source) {
			if name := declaredName(line); name != "" {
				names = append(names, name)
			}
		}
	}
	return slices.Compact(names)
}

// Source writes a module with the named helpers and all that they use.
// It also gives the requirements of the packages that the module imports, other than Pulumi's.
func Source(names []string) (source string, required []string) {
	declarations, needed := library().Select(names)
	var imports syntax.Imports
	for _, imported := range needed {
		imports.From(imported.Module, imported.Clause)
		top, _, _ := strings.Cut(imported.Module, ".")
		if requirement := requirements[top]; requirement != "" {
			required = append(required, requirement)
		}
	}
	blocks := make([]string, len(declarations))
	for i, declaration := range declarations {
		blocks[i] = declaration.Text + "\n"
	}
	code := strings.Join(blocks, "\n\n")
	return imports.File(docstring, code), slices.Compact(required)
}

func read(block string) (names []string, imports []shake.Import) {
	if strings.HasPrefix(block, "import ") || strings.HasPrefix(block, "from ") {
		return nil, readImports(block)
	}
	for line := range strings.Lines(block) {
		if name := declaredName(line); name != "" {
			return []string{name}, nil
		}
	}
	return nil, nil
}

// declaredName gives the name that a line declares, if it starts a function, a class or a constant.
func declaredName(line string) string {
	name := shake.Word(strings.TrimPrefix(strings.TrimPrefix(line, "def "), "class "))
	if name == "import" || name == "from" {
		return ""
	}
	return name
}

// readImports reads statements of the forms "import a" and "from a import b, c".
func readImports(block string) []shake.Import {
	var imports []shake.Import
	words := strings.FieldsFunc(block, func(r rune) bool { return strings.ContainsRune(" \n(),", r) })
	module := ""
	for i := 0; i < len(words); i++ {
		switch word := words[i]; {
		case word == "from":
			module = words[i+1]
			i += 2
		case word == "import":
			i++
			imports = append(imports, shake.Import{Name: words[i], Module: words[i]})
		case strings.HasPrefix(module, "."):
			imports = append(imports, shake.Import{Name: word})
		default:
			imports = append(imports, shake.Import{Name: word, Module: module, Clause: word})
		}
	}
	return imports
}
