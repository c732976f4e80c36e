package main

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/zclconf/go-cty/cty"
)

// CDKTF's bindings are generated from a provider's schema, and keep all of it but sensitivity.
// A class describes each attribute in a comment and a getter, and a function each argument's nesting.
var (
	bindingUnit      = regexp.MustCompile(`(?ms)^(?:class|function) (\w+).*?^}`)
	bindingType      = regexp.MustCompile(`extends cdktf\.Terraform(Resource|DataSource|Provider)(?s:.*?)terraformResourceType: '(\w+)'`)
	bindingFlags     = regexp.MustCompile(`// (\w+) - computed: (\w+), optional: (\w+), required: (\w+)`)
	bindingGetter    = regexp.MustCompile(`(tolist\()?this\.get(\w+)Attribute\('(\w+)'\)|new cdktf\.(\w+)\(this, "(\w+)"\)`)
	bindingNested    = regexp.MustCompile(`new (\w+?)(List|OutputReference)\(this, "(\w+)"(, true)?\)`)
	bindingArgument  = regexp.MustCompile(`(\w+): \{\s+value: (.*),\s+isBlock: (\w+),\s+type: "(\w+)",\s+storageClassType: "(\w+)"`)
	bindingInterface = regexp.MustCompile(`(?ms)^export interface (\w+).*?^}`)
	bindingRequired  = regexp.MustCompile(`(?m)^    readonly (\w+):`)
)

var bindingTypes = map[string]cty.Type{
	"string": cty.String, "number": cty.Number, "boolean": cty.Bool,
	"list": cty.List(cty.String), "stringlist": cty.List(cty.String), "stringmap": cty.Map(cty.String),
}

// binding is one type's module: the source of its classes and functions, and of its interfaces, by lower-case name.
type binding struct{ units, interfaces map[string]string }

func readBindings(files fs.FS, p pin) (*catalog.Schema, error) {
	if err := checkNPMVersion(files, strings.TrimPrefix(p.bindings, p.bindingsName()+"@")); err != nil {
		return nil, err
	}
	modules, err := fs.Glob(files, "lib/*/index.js")
	if err != nil {
		return nil, err
	}
	schema := &catalog.Schema{Source: p.source(), Version: p.version}
	for _, module := range modules {
		code, err := fs.ReadFile(files, module)
		if err != nil {
			return nil, err
		}
		declarations, err := fs.ReadFile(files, strings.TrimSuffix(module, ".js")+".d.ts")
		if err != nil {
			return nil, err
		}
		b := binding{byName(bindingUnit, code), byName(bindingInterface, declarations)}
		if err := b.addTo(schema); err != nil {
			return nil, fmt.Errorf("%s: %w", module, err)
		}
	}
	for _, types := range schema.Types {
		slices.SortFunc(types, func(a, b *catalog.Type) int { return strings.Compare(a.Name, b.Name) })
	}
	return schema, nil
}

func byName(declaration *regexp.Regexp, source []byte) map[string]string {
	units := map[string]string{}
	for _, found := range declaration.FindAllStringSubmatch(string(source), -1) {
		units[strings.ToLower(found[1])] = found[0]
	}
	return units
}

func (b binding) addTo(schema *catalog.Schema) error {
	for name, class := range b.units {
		found := bindingType.FindStringSubmatch(class)
		if found == nil {
			continue
		}
		body, err := b.block(class, b.interfaces[name+"config"])
		if err != nil {
			return err
		}
		switch t := (&catalog.Type{Name: found[2], Body: body}); found[1] {
		case "Provider":
			body.Fields = slices.DeleteFunc(body.Fields, func(f *catalog.Field) bool { return f.Name == "alias" })
			schema.Settings = t
		case "Resource":
			schema.Types[catalog.Resource] = append(schema.Types[catalog.Resource], t)
		default:
			schema.Types[catalog.DataSource] = append(schema.Types[catalog.DataSource], t)
		}
	}
	return nil
}

// block reads a body from its code. A provider's blocks have no classes, so their arguments and interface must do.
func (b binding) block(code, declaration string) (*catalog.Block, error) {
	block, nestedNames := &catalog.Block{}, map[*catalog.Field]string{}
	field := func(name string) *catalog.Field {
		if block.Field(name) == nil {
			block.Fields = append(block.Fields, &catalog.Field{Name: name, Optional: true})
			slices.SortFunc(block.Fields, func(x, y *catalog.Field) int { return strings.Compare(x.Name, y.Name) })
		}
		return block.Field(name)
	}
	setType := func(f *catalog.Field, class string, set bool) {
		if f.Type = bindingTypes[strings.ToLower(class)]; set && f.IsSequence() {
			f.Type = cty.Set(f.Type.ElementType())
		}
	}
	for _, m := range bindingNested.FindAllStringSubmatch(code, -1) {
		f := field(m[3])
		f.Nesting, nestedNames[f] = catalog.NestList, m[1]
		if m[4] != "" {
			f.Nesting = catalog.NestSet
		}
	}
	for _, m := range bindingGetter.FindAllStringSubmatch(code, -1) {
		setType(field(m[3]+m[5]), m[2]+m[4], m[1] != "")
	}
	for _, m := range bindingArgument.FindAllStringSubmatch(code, -1) {
		f, value, shape, class := field(m[1]), m[2], m[4], m[5]
		if _, plain := bindingTypes[strings.ToLower(class)]; plain {
			setType(f, class, shape == "set")
			continue
		}
		f.Nesting = map[string]catalog.Nesting{"struct": catalog.NestSingle, "list": catalog.NestList, "set": catalog.NestSet}[shape]
		f.IsBlock = !strings.Contains(value, ", false)")
		f.AsBlocks = !f.IsBlock
		f.MaxOne = f.IsSequence() && !strings.Contains(value, "listMapper")
		nestedNames[f] = strings.TrimSuffix(class, "List")
	}
	for _, m := range bindingRequired.FindAllStringSubmatch(declaration, -1) {
		for _, f := range block.Fields {
			if squash(f.Name) == squash(m[1]) {
				f.Required, f.Optional = true, false
			}
		}
	}
	for _, m := range bindingFlags.FindAllStringSubmatch(code, -1) {
		if f := block.Field(m[1]); f != nil {
			f.Computed, f.Optional, f.Required = m[2] == "true", m[3] == "true", m[4] == "true"
		}
	}
	for _, f := range block.Fields {
		name := strings.ToLower(nestedNames[f])
		if name == "" {
			if f.Type == cty.NilType {
				return nil, fmt.Errorf("%s has an unknown type", f.Name)
			}
			continue
		}
		nested, err := b.block(b.units[name+"outputreference"]+b.units[name+"tohclterraform"], b.interfaces[name])
		if err != nil {
			return nil, err
		}
		f.SetNested(nested)
	}
	return block, nil
}
