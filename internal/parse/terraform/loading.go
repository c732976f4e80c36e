package terraform

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"github.com/hashicorp/go-version"

	"github.com/stackferry/stackferry/internal/parse/source"
	"github.com/stackferry/stackferry/internal/suggest"
	"github.com/stackferry/stackferry/ir"
)

const (
	maxModuleDepth = 64
	maxModules     = 10_000
	manifestFile   = ".terraform/modules/modules.json"
)

// installedModule is an entry in Terraform's list of the modules that it has fetched.
type installedModule struct {
	Key, Source, Version, Dir string
}

// load returns the module that a call names, or nil if it is not fetched or cannot be read.
func (m *module) load(call *ir.ModuleCall, at ir.Range) *module {
	key := strings.TrimPrefix(m.key+"."+call.Name, ".")
	if address, local := localAddress(call.Source); local {
		if call.Version != "" {
			m.fail(at, "a local module cannot have a version", "Remove the version argument.")
		}
		return m.loadFolder(path.Join(m.folder, address), key, at)
	}
	installed, ok := m.installedModules()[key]
	if !ok {
		return nil // a gap only for a target that needs the module's content
	}
	if !installed.satisfies(call) {
		m.note(at, fmt.Sprintf("what was fetched for %s is not the source and version that it asks for", call.Address()),
			"Run `terraform get` in the root module's folder, and convert again.")
		return nil
	}
	// Terraform fetches a copy for each call.
	identity := installed.Source + "\x00" + installed.Version
	if same := m.modules[identity]; same != nil && !same.reading {
		return same
	}
	m.modules[identity] = m.loadFolder(path.Join(m.rootFolder, strings.ReplaceAll(installed.Dir, `\`, "/")), key, at)
	return m.modules[identity]
}

// localAddress gives a module's source with forward slashes, and whether it is a folder on the disk.
func localAddress(written string) (address string, local bool) {
	address = strings.ReplaceAll(written, `\`, "/")
	return address, strings.HasPrefix(address, "./") || strings.HasPrefix(address, "../")
}

func (p *parser) installedModules() map[string]installedModule {
	if p.installed != nil {
		return p.installed
	}
	p.installed = map[string]installedModule{}
	name := path.Join(p.rootFolder, manifestFile)
	var manifest struct{ Modules []installedModule }
	text, err := source.Read(p.fsys, name)
	if err == nil {
		err = json.Unmarshal(text, &manifest)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		p.fail(ir.Range{File: name}, "cannot be read: "+source.Cause(err), "Delete it, and run `terraform get`.")
	}
	for _, installed := range manifest.Modules {
		p.installed[installed.Key] = installed
	}
	return p.installed
}

// satisfies reports whether what was fetched is still what a call asks for.
func (i installedModule) satisfies(call *ir.ModuleCall) bool {
	if comparableSource(i.Source) != comparableSource(call.Source) {
		return false
	}
	if call.Version == "" {
		return true
	}
	constraints, err := version.NewConstraint(call.Version)
	if err != nil {
		return false
	}
	fetched, err := version.NewVersion(i.Version)
	return err == nil && constraints.Check(fetched)
}

// comparableSource undoes the ways in which Terraform spells out a source address in its list.
func comparableSource(address string) string {
	address, query, _ := strings.Cut(address, "?")
	if _, rest, forced := strings.Cut(address, "::"); forced {
		address = rest
	}
	if _, rest, hasScheme := strings.Cut(address, "://"); hasScheme {
		address = rest
	}
	address = strings.NewReplacer(".git", "", ":", "/").Replace(strings.ToLower(address))
	return path.Clean(strings.TrimPrefix(address, publicRegistry)) + "?" + comparableQuery(query)
}

func comparableQuery(query string) string {
	if values, err := url.ParseQuery(query); err == nil {
		return values.Encode()
	}
	return query
}

func (m *module) loadFolder(folder, key string, at ir.Range) *module {
	known := m.modules[folder]
	switch {
	case known != nil && known.reading:
		m.fail(at, fmt.Sprintf("the module in %s calls itself, through module.%s", folder, strings.ReplaceAll(key, ".", ".module.")), "")
		return nil
	case known != nil:
		return known
	case !fs.ValidPath(folder):
		m.gap(at, "the module is outside the tree that the conversion may read", source.AdviceOnTree)
		return nil
	case m.depth >= maxModuleDepth:
		m.fail(at, fmt.Sprintf("modules are nested deeper than the limit of %d levels", maxModuleDepth), "")
		return nil
	case len(m.program.Modules) >= maxModules:
		m.fail(at, fmt.Sprintf("there are more than the limit of %d module folders", maxModules), "")
		return nil
	}
	entries, err := fs.ReadDir(m.fsys, folder)
	if err != nil {
		m.fail(at, fmt.Sprintf("the module's folder %s cannot be read: %s", folder, source.Cause(err)),
			cmp.Or(adviceOnRefusal(err), suggest.SimilarPath(m.fsys, folder)))
		return nil
	}
	name := path.Base(folder)
	if name == key || name == "." { // a fetched module's folder is named by its key
		name = key[strings.LastIndexByte(key, '.')+1:]
	}
	called := m.newModule(name, m.placeFor(folder, name))
	called.folder, called.key, called.depth = folder, key, m.depth+1
	m.modules[folder] = called
	called.read(configurationFiles(folder, entries), func() {})
	return called
}

// beneath returns the path of name relative to folder, and whether it is in that folder.
func beneath(folder, name string) (string, bool) {
	if folder == "." {
		return name, true
	}
	return strings.CutPrefix(name, folder+"/")
}

// placeFor gives a module's folder its place in the output. One that is not among the root
// module's own files goes under modules/, and keeps the modules that are beneath it.
func (m *module) placeFor(folder, name string) string {
	if dir, ok := beneath(m.rootFolder, folder); ok && !strings.Contains("/"+dir, "/.terraform/") {
		return dir
	}
	if rest, ok := beneath(m.folder, folder); ok && !m.isRoot() && !strings.Contains("/"+rest, "/.terraform/") {
		return path.Join(m.result.Dir, rest)
	}
	dir := unused("modules/"+name, func(dir string) bool {
		_, err := fs.Stat(m.fsys, path.Join(m.rootFolder, dir))
		return err == nil || m.mounts[dir] != ""
	})
	m.mounts[dir] = folder
	return dir
}
