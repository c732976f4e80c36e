// Package python prints a plan as a Pulumi program in Python.
package python

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/emit/pulumi/python/helpers"
	"github.com/stackferry/stackferry/emit/pulumi/python/internal/syntax"
)

// project is what the files of one program share.
type project struct {
	*plan.Program
	// aliases are the names that SDKs are imported as.
	aliases map[*plan.Package]string
	classes map[*plan.Module]string
	// paths are the Python modules of the components.
	paths   map[*plan.Module]string
	ports   map[*plan.Port]string
	records records
	helpers map[string]bool
}

// Print writes the program's source and its manifests.
func Print(program *plan.Program) *plan.Printed {
	p := &project{
		Program: program, aliases: map[*plan.Package]string{}, classes: map[*plan.Module]string{},
		paths: map[*plan.Module]string{}, ports: map[*plan.Port]string{}, helpers: map[string]bool{},
	}
	p.name()
	printed := &plan.Printed{
		Runtime: map[string]any{"name": "python", "options": map[string]string{"toolchain": "pip", "virtualenv": "venv"}},
		Ignore:  []string{"/venv/", "__pycache__/"},
	}
	for _, sdk := range program.Packages {
		if !sdk.Bridged && sdk.PyPI == "" {
			printed.Unpublished = append(printed.Unpublished, sdk)
		}
	}
	add := func(path, text string, role emit.Role) {
		printed.Files = append(printed.Files, emit.File{Path: path, Data: []byte(text), Role: role})
	}
	for _, module := range program.Modules {
		source, mappings := p.printModule(module)
		add(p.fileOf(module), source, emit.Source)
		printed.Mappings = append(printed.Mappings, mappings...)
	}
	if len(program.Modules) > 1 {
		add(syntax.ComponentPackage+"/__init__.py", syntax.Docstring("A component for each module.")+"\n", emit.Support)
	}
	var required []string
	if len(p.helpers) > 0 {
		var source string
		source, required = helpers.Source(slices.Sorted(maps.Keys(p.helpers)))
		add(syntax.HelperModule+".py", source, emit.Support)
	}
	add("requirements.txt", p.requirements(required), emit.Support)
	add("pyproject.toml", toolSettings, emit.Support)
	return printed
}

// name names all that more than one file may refer to.
func (p *project) name() {
	aliases := plan.NewNamer(plan.SnakeCase, isReserved)
	for _, sdk := range p.Packages {
		p.aliases[sdk] = aliases.Declare(&plan.Var{Names: []string{sdk.Name, sdk.Name + "_sdk"}})
	}
	classes, paths := plan.NewNamer(plan.PascalCase, isReserved), plan.NewNamer(plan.SnakeCase, isKeyword)
	for _, module := range p.Modules[1:] {
		names := []string{module.Name, module.Name + "_component"}
		p.paths[module] = syntax.ComponentPackage + "." + paths.Declare(&plan.Var{Names: names})
		if strings.HasSuffix(module.Name, "args") {
			names = names[1:]
		}
		p.classes[module] = classes.Declare(&plan.Var{Names: names})
		classes.Declare(&plan.Var{Names: []string{p.classes[module] + "_args"}})
		for _, ports := range [][]*plan.Port{module.Inputs, module.Outputs} {
			members := plan.NewNamer(plan.SnakeCase, func(name string) bool { return p.hidesInClass(name) || isInherited(name) })
			for _, port := range ports {
				p.ports[port] = members.Declare(&plan.Var{Names: []string{port.Name, port.Name + "_value"}})
			}
		}
	}
	p.records.collect(p.Modules, classes)
}

func (p *project) isAlias(name string) bool {
	return slices.ContainsFunc(p.Packages, func(sdk *plan.Package) bool { return p.aliases[sdk] == name })
}

// hidesInClass reports whether a member of that name is not allowed, or would hide what the annotations beside it need.
func (p *project) hidesInClass(name string) bool {
	return isKeyword(name) || isAnnotation(name) || p.isAlias(name)
}

func (p *project) fileOf(module *plan.Module) string {
	if module.Token == "" {
		return "__main__.py"
	}
	return strings.ReplaceAll(p.paths[module], ".", "/") + ".py"
}

func importName(sdk *plan.Package) string {
	return cmp.Or(sdk.Python, "pulumi_"+strings.ReplaceAll(sdk.Name, "-", "_"))
}

// pulumiVersion is that of the SDK which generated programs are tested with.
const pulumiVersion = "3.248.0"

// requirements lists the packages to install. `pulumi install` adds the SDKs that it generates.
func (p *project) requirements(ofHelpers []string) string {
	lines := append([]string{"pulumi==" + pulumiVersion}, ofHelpers...)
	for _, sdk := range p.Packages {
		if !sdk.Bridged && sdk.PyPI != "" {
			lines = append(lines, sdk.PyPI+"=="+cmp.Or(sdk.PythonVersion, sdk.Version))
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

var toolSettings = `[tool.ruff]
line-length = ` + strconv.Itoa(syntax.LineLength) + `
target-version = "py311"
extend-exclude = ["sdks"]
# Conditions stand as the source wrote them, even where they could be simpler.
lint.ignore = ["FURB136", "PLR0124", "PLR0133", "PLR1716", "RUF034", "SIM222", "SIM223"]

[tool.pyright]
venvPath = "."
venv = "venv"
exclude = ["sdks", "venv"]
`
