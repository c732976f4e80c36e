package golang

import (
	"embed"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"sync"

	"github.com/stackferry/stackferry/emit/pulumi/internal/shake"
)

// The underscore keeps the go command from counting the helpers' imports among this module's.
//
//go:embed _tf/*.go
var helperFiles embed.FS

// helperModules are the modules that the helpers import, at the versions that they are tested with.
// Later releases of go-cidr, doublestar and go-cty-yaml differ from Terraform.
var helperModules = map[string]string{
	pulumiModule:                        "v3.283.0",
	"github.com/apparentlymart/go-cidr": "v1.1.0",
	"github.com/bmatcuk/doublestar":     "v1.3.4",
	"github.com/google/uuid":            "v1.6.0",
	"github.com/hashicorp/hcl/v2":       "v2.22.0",
	"github.com/zclconf/go-cty":         "v1.20.1",
	"github.com/zclconf/go-cty-yaml":    "v1.1.0",
	"golang.org/x/crypto":               "v0.59.0",
	"golang.org/x/text":                 "v0.44.0",
}

const pulumiModule = "github.com/pulumi/pulumi/sdk/v3"

// helperLibrary is the package of helpers, split into declarations.
type helperLibrary struct {
	*shake.Library
	// heads has the head of each function, by its name in lower case.
	heads map[string]string
	// clause is the package's comment and name.
	clause string
}

var library = sync.OnceValue(func() *helperLibrary {
	result := &helperLibrary{heads: map[string]string{}}
	var sources []string
	entries, _ := fs.ReadDir(helperFiles, "_tf") // what is embedded can be read
	for _, entry := range entries {
		text, _ := helperFiles.ReadFile("_tf/" + entry.Name())
		// Git may have checked the files out with CRLF.
		sources = append(sources, strings.ReplaceAll(string(text), "\r\n", "\n"))
	}
	syntax := shake.Syntax{Literals: []shake.Literal{
		{Open: "//", Close: "\n"}, {Open: `"`, Close: `"`, Escapes: true}, {Open: "'", Close: "'", Escapes: true}, {Open: "`", Close: "`"},
	}}
	result.Library = shake.New(shake.Language{Read: result.read, SharedScope: true, Syntax: syntax}, sources...)
	return result
})

// read gives what a top-level block defines, which for a method is its receiver, and what it imports.
func (l *helperLibrary) read(block string) (names []string, imports []shake.Import) {
	code := block
	for strings.HasPrefix(code, "//") {
		_, code, _ = strings.Cut(code, "\n")
	}
	keyword, rest, _ := strings.Cut(code, " ")
	switch {
	case keyword == "package":
		if code != block {
			l.clause = block
		}
		return nil, nil
	case keyword == "import":
		return nil, readImports(rest)
	case rest[0] == '(':
		receiver, _, _ := strings.Cut(rest[1:], ")")
		rest = receiver[strings.LastIndexAny(receiver, " *")+1:]
	case keyword == "func" && rest[0] < 'a':
		head, _, _ := strings.Cut(rest, " {\n")
		l.heads[strings.ToLower(shake.Word(rest))] = "tf." + head
	}
	return []string{shake.Word(rest)}, nil
}

func readImports(list string) (imports []shake.Import) {
	for line := range strings.Lines(list) {
		alias, rest, ok := strings.Cut(strings.TrimSpace(line), `"`)
		if !ok {
			continue
		}
		imported := shake.Import{Name: strings.TrimSpace(alias), Module: strings.TrimSuffix(rest, `"`), Clause: alias}
		if alias == "" {
			imported.Name = path.Base(strings.TrimSuffix(imported.Module, "/v2"))
		}
		imports = append(imports, imported)
	}
	return imports
}

// helperHead gives the head of the helper for a function of Terraform's or of the plan's.
func helperHead(function string) string {
	head, ok := library().heads[strings.ReplaceAll(function, "_", "")]
	if !ok {
		panic("no Go helper is named " + function)
	}
	return head
}

// helperSource writes the package of the named helpers and all that they use, and gives its imports too.
func helperSource(names []string) ([]byte, []shake.Import) {
	declarations, imports := library().Select(names)
	source := []byte(library().clause + "\n" + importBlock(imports))
	for _, declaration := range declarations {
		source = append(append(append(source, '\n'), declaration.Text...), '\n')
	}
	return source, imports
}

// importBlock writes imports that are sorted by path: first Go's own, then other modules', then the program's.
func importBlock(imports []shake.Import) string {
	var groups [3]string
	for _, imported := range imports {
		group := 0
		if first, _, _ := strings.Cut(imported.Module, "/"); strings.HasSuffix(imported.Module, "/"+helperFolder) {
			group = 2
		} else if strings.Contains(first, ".") {
			group = 1
		}
		groups[group] += "\t" + imported.Clause + strconv.Quote(imported.Module) + "\n"
	}
	var lines []string
	for _, group := range groups {
		if group != "" {
			lines = append(lines, group)
		}
	}
	if len(lines) == 0 {
		return ""
	}
	return "\nimport (\n" + strings.Join(lines, "\n") + ")\n"
}
