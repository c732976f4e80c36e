package terraform

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// Outline is what tells a root module from one that is only called.
type Outline struct {
	// Calls are the folders of the local modules that it names with a constant source. They may be outside the file system.
	Calls []string
	// JSONFiles are the base names of the JSON files that its text mentions.
	JSONFiles []string
	// Deployed is set where it has a backend, a state or values of its own.
	Deployed bool
}

var (
	mayCallOrDeploy = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"\.\.?[/\\]|\bbackend\b|\bcloud\b`) })
	jsonFileName    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[^"/\\\s]+\.json"`) })
)

// IsModule reports whether a folder with these entries has a configuration.
func IsModule(entries []fs.DirEntry) bool { return len(configurationFiles(".", entries)) > 0 }

// OutlineOf looks through the module in a folder. It passes over faults, which [Parse] reports.
func OutlineOf(fsys fs.FS, folder string) Outline {
	entries, _ := fs.ReadDir(fsys, folder)
	outline := Outline{Deployed: slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		name := strings.TrimSuffix(entry.Name(), ".json")
		return name == "terraform.tfvars" || name == "terraform.tfstate" || strings.HasSuffix(name, ".auto.tfvars")
	})}
	for _, name := range configurationFiles(folder, entries) {
		m := &module{parser: &parser{fsys: fsys}}
		f := m.open(name)
		if f == nil {
			continue
		}
		if text := string(f.text); strings.Contains(text, `.json"`) {
			for _, mention := range jsonFileName().FindAllString(text, -1) {
				outline.JSONFiles = append(outline.JSONFiles, strings.Clone(strings.TrimSuffix(mention, `"`)))
			}
		}
		if !mayCallOrDeploy().Match(f.text) {
			continue
		}
		if top := m.parseFile(f); top != nil {
			m.conform(top, fileShape)
			outline.add(folder, top)
		}
	}
	return outline
}

func (o *Outline) add(folder string, top *member) {
	for _, settings := range top.all("terraform") {
		o.Deployed = o.Deployed || settings.get("backend") != nil || settings.get("cloud") != nil
	}
	for _, call := range top.all("module") {
		given := call.get("source")
		if given == nil || !isPlainString(given.value) {
			continue
		}
		value, _ := given.value.Value(nil) // a plain string cannot fail
		if address, local := localAddress(value.AsString()); local {
			o.Calls = append(o.Calls, path.Join(folder, address))
		}
	}
}

func isPlainString(e hclsyntax.Expression) bool {
	template, quoted := e.(*hclsyntax.TemplateExpr)
	return quoted && template.IsStringLiteral() || jsonText(e) != ""
}
