// Package helpers holds the TypeScript functions that generated programs call,
// and writes the one file with those that a program uses.
package helpers

import (
	"embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/stackferry/stackferry/emit/pulumi/internal/shake"
)

//go:embed *.ts package.json
var files embed.FS

var typescript = shake.Language{
	Read: read,
	Syntax: shake.Syntax{
		SlashPatterns: true,
		Literals: []shake.Literal{
			{Open: "//", Close: "\n"},
			{Open: "/*", Close: "*/"},
			{Open: `"`, Close: `"`, Escapes: true},
			{Open: "'", Close: "'", Escapes: true},
			{Open: "`", Close: "`", Escapes: true, Interpolation: "${"},
		},
	},
}

var library = sync.OnceValue(func() *shake.Library { return shake.New(typescript, sources()...) })

func sources() []string {
	var texts []string
	for _, entry := range embedded(files.ReadDir(".")) {
		if strings.HasSuffix(entry.Name(), ".ts") {
			// Git may have checked the files out with CRLF.
			texts = append(texts, strings.ReplaceAll(string(embedded(files.ReadFile(entry.Name()))), "\r\n", "\n"))
		}
	}
	return texts
}

// versions are the npm packages that the helpers are checked against.
var versions = sync.OnceValue(func() map[string]string {
	var manifest struct{ Dependencies map[string]string }
	err := json.Unmarshal(embedded(files.ReadFile("package.json")), &manifest)
	return embedded(manifest.Dependencies, err)
})

// embedded unwraps the result of reading the embedded files, which only a broken build can fail.
func embedded[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Has reports whether the helpers declare a name at their top level.
func Has(name string) bool {
	return library().Has(name)
}

// Source writes a file that exports the named helpers and holds all that they use.
// It also gives the versions of the npm packages that the file imports, other than
// @pulumi/pulumi, which every program has. Without names the file is empty.
func Source(names []string) (source string, npmPackages map[string]string) {
	declarations, imports := library().Select(names)
	var blocks []string
	if len(imports) > 0 {
		blocks = append(blocks, importLines(imports))
	}
	for _, declaration := range declarations {
		blocks = append(blocks, withExport(declaration.Text, slices.Contains(names, declaration.Names[0])))
	}
	npmPackages = map[string]string{}
	for _, imported := range imports {
		if !strings.HasPrefix(imported.Module, "node:") && imported.Module != "@pulumi/pulumi" {
			npmPackages[imported.Module] = versions()[imported.Module]
		}
	}
	return strings.Join(blocks, "\n"), npmPackages
}

// declaredName gives the name that a line declares, if it starts a top-level declaration or an overload.
func declaredName(line string) string {
	keyword, rest, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(line, "export "), "async "), " ")
	switch keyword {
	case "function", "const", "let", "class", "interface", "type":
		return shake.Word(rest)
	}
	return ""
}

func read(block string) (names []string, imports []shake.Import) {
	for line := range strings.Lines(block) {
		if name := declaredName(line); name != "" {
			return []string{name}, imports
		}
		if statement, ok := strings.CutPrefix(line, "import "); ok {
			imports = append(imports, readImport(statement)...)
		}
	}
	return nil, imports
}

// readImport reads `* as a from "m";` or `{ a, b as c } from "m";`, which must be on one line.
func readImport(statement string) []shake.Import {
	clauses, module, _ := strings.Cut(statement, " from ")
	module = strings.Trim(module, "\";\n")
	if strings.HasPrefix(module, ".") {
		module = ""
	}
	var imports []shake.Import
	for clause := range strings.SplitSeq(strings.Trim(clauses, "{ }"), ", ") {
		imports = append(imports, shake.Import{Name: clause[strings.LastIndexByte(clause, ' ')+1:], Module: module, Clause: clause})
	}
	return imports
}

// importLines writes imports that are sorted by module.
func importLines(imports []shake.Import) string {
	var lines strings.Builder
	var named []string
	for i, imported := range imports {
		if strings.HasPrefix(imported.Clause, "*") {
			fmt.Fprintf(&lines, "import %s from %q;\n", imported.Clause, imported.Module)
		} else {
			named = append(named, imported.Clause)
		}
		if len(named) > 0 && (i+1 == len(imports) || imports[i+1].Module != imported.Module) {
			fmt.Fprintf(&lines, "import { %s } from %q;\n", strings.Join(named, ", "), imported.Module)
			named = nil
		}
	}
	return lines.String()
}

// withExport writes a declaration, with or without `export` on it and on its overloads.
func withExport(declaration string, exported bool) string {
	var text strings.Builder
	text.Grow(len(declaration) + len("export \n"))
	for line := range strings.Lines(declaration) {
		if exported && declaredName(line) != "" {
			text.WriteString("export ")
		}
		text.WriteString(strings.TrimPrefix(line, "export "))
	}
	text.WriteByte('\n')
	return text.String()
}
