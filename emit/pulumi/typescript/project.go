// Package typescript prints a plan as a Pulumi program in TypeScript.
package typescript

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/emit/pulumi/typescript/helpers"
)

// project is what the files of one program share.
type project struct {
	*plan.Program
	classes map[*plan.Module]string
	ports   map[*plan.Port]string
	helpers map[string]bool
}

// Print writes the program's source and its manifests.
func Print(program *plan.Program) *plan.Printed {
	p := &project{Program: program, classes: map[*plan.Module]string{}, ports: map[*plan.Port]string{}, helpers: map[string]bool{}}
	p.nameComponents()
	printed := &plan.Printed{Runtime: "nodejs", Ignore: []string{"/bin/", "/node_modules/"}}
	for _, module := range program.Modules {
		source, mappings := p.printModule(module)
		printed.Files = append(printed.Files, emit.File{Path: p.fileOf(module) + ".ts", Data: source, Role: emit.Source})
		printed.Mappings = append(printed.Mappings, mappings...)
	}
	source, dependencies := helpers.Source(slices.Sorted(maps.Keys(p.helpers)))
	if source != "" {
		header := "// Functions with exactly the results that Terraform gives. Its null is undefined here.\n\n"
		printed.Files = append(printed.Files, emit.File{Path: "helpers.ts", Data: []byte(header + source), Role: emit.Support})
	}
	printed.Files = append(printed.Files,
		emit.File{Path: "package.json", Data: p.manifest(dependencies), Role: emit.Support},
		emit.File{Path: "tsconfig.json", Data: p.compilerSettings(printed.Files), Role: emit.Support})
	return printed
}

func (p *project) nameComponents() {
	classes := plan.NewNamer(plan.PascalCase, func(name string) bool { return globalTypes[name] || strings.HasSuffix(name, "Args") })
	for _, module := range p.Modules[1:] {
		p.classes[module] = classes.Declare(&plan.Var{Names: []string{module.Name, module.Name + "_component"}})
		for _, ports := range [][]*plan.Port{module.Inputs, module.Outputs} {
			names := plan.NewNamer(plan.CamelCase, func(name string) bool { return inheritedMembers[name] })
			for _, port := range ports {
				p.ports[port] = names.Declare(&plan.Var{Names: []string{port.Name, port.Name + "_value"}})
			}
		}
	}
}

func (p *project) fileOf(module *plan.Module) string {
	if module.Token == "" {
		return "index"
	}
	return "components/" + strings.ReplaceAll(module.Name, "_", "-")
}

// The versions that generated programs are tested with.
const (
	pulumiVersion     = "3.248.0"
	typescriptVersion = "5.9.3"
	nodeTypesVersion  = "20.19.43"
)

func (p *project) manifest(dependencies map[string]string) []byte {
	dependencies["@pulumi/pulumi"] = pulumiVersion
	for _, sdk := range p.Packages {
		dependencies[sdk.NPM] = sdk.Version
		if sdk.Bridged {
			dependencies[sdk.NPM] = "file:sdks/" + sdk.Name
		}
	}
	return indented(struct {
		Name            string            `json:"name"`
		Private         bool              `json:"private"`
		Main            string            `json:"main"`
		Dependencies    map[string]string `json:"dependencies"`
		DevDependencies map[string]string `json:"devDependencies"`
	}{p.Name, true, "index.ts", dependencies, map[string]string{"@types/node": nodeTypesVersion, "typescript": typescriptVersion}})
}

func (p *project) compilerSettings(sources []emit.File) []byte {
	return indented(map[string]any{
		"compilerOptions": map[string]any{
			"strict": true, "target": "es2022", "module": "commonjs", "moduleResolution": "node",
			"esModuleInterop": true, "skipLibCheck": true, "sourceMap": true, "outDir": "bin",
		},
		"files": []string{sources[0].Path},
	})
}

func indented(value any) []byte {
	data, _ := json.MarshalIndent(value, "", "    ") // strings and maps of them always encode
	return append(data, '\n')
}
