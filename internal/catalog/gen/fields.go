package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/zclconf/go-cty/cty"
)

// describe gives a type the names and flags of its counterpart.
func (s *sdk) describe(t *catalog.Type, m *member) {
	t.Token, t.Module, t.Member, t.PythonName = m.token, m.module, m.name, m.name
	if m.function {
		t.NoArgs, t.PythonName = m.inputs == nil, catalog.PythonName(m.name)
	}
	s.describeFields(t.Name, t.Body, m.inputs, m.outputs)
	for _, f := range t.Body.Fields {
		if slices.Contains(m.managedByPulumi, f.Pulumi) {
			f.TerraformDefault = "Managed by Terraform"
		}
	}
}

func (s *sdk) describeFields(path string, b *catalog.Block, inputs, outputs object) {
	pairFields(path, b, inputs, outputs)
	for _, f := range b.Fields {
		if f.Pulumi == "" {
			continue
		}
		in, out := inputs[f.Pulumi], outputs[f.Pulumi]
		f.Input, f.Output = in.typ != nil, out.typ != nil
		f.InputRequired, f.OutputOptional = f.Input && !in.optional, out.optional
		if f.Input && f.Output && in.typ.depth() != out.typ.depth() {
			note("input and output differ", "%s.%s", path, f.Name)
		}
		if f.Nesting == catalog.NestNone {
			describeValue(path, f, cmp.Or(in.typ, out.typ))
		} else {
			s.describeNested(path+"."+f.Name, f, in.typ, out.typ)
		}
	}
}

// pairFields sets Pulumi on each field, trying the surer spellings first for all of them.
func pairFields(path string, b *catalog.Block, inputs, outputs object) {
	free := slices.Concat(slices.Sorted(maps.Keys(inputs)), slices.Sorted(maps.Keys(outputs)))
	for _, matches := range []func(f *catalog.Field, property string) bool{
		func(f *catalog.Field, p string) bool { return propertyOverrides[path+"."+f.Name] == p },
		func(f *catalog.Field, p string) bool { return squash(f.Name) == squash(p) },
		func(f *catalog.Field, p string) bool { return squash(catalog.Plural(f.Name)) == squash(p) },
		func(f *catalog.Field, p string) bool { return stemOf(f.Name) == stemOf(p) },
		func(f *catalog.Field, p string) bool {
			return squash(strings.ReplaceAll(f.Name, "terraform", "pulumi")) == squash(p)
		},
		// Where the SDK takes a resource in place of its identifier: rest_api_id is restApi.
		func(f *catalog.Field, p string) bool {
			rest, found := strings.CutPrefix(squash(f.Name), squash(p))
			return found && slices.Contains([]string{"id", "arn", "name"}, rest) && inputs[p].typ != nil && inputs[p].typ.takesObjects()
		},
	} {
		for _, f := range b.Fields {
			if f.Pulumi != "" {
				continue
			}
			if i := slices.IndexFunc(free, func(p string) bool { return matches(f, p) }); i >= 0 {
				f.Pulumi = free[i]
				free = slices.DeleteFunc(free, func(p string) bool { return p == f.Pulumi })
			}
		}
	}
	slices.Sort(free)
	for _, f := range b.Fields {
		expected := !strings.Contains(path, ".") && (f.Name == "id" && !f.Required || f.Name == "timeouts")
		if f.Pulumi == "" && !expected {
			note("no property", "%s.%s\tleft over: %s", path, f.Name, strings.Join(slices.Compact(slices.Clone(free)), " "))
		}
	}
}

func describeValue(path string, f *catalog.Field, typ *tsType) {
	leaf := typ.leaf()
	switch leaf.plain().name {
	case "pulumi.asset.Asset":
		f.Asset = catalog.FileAsset
		return
	case "pulumi.asset.Archive":
		f.Asset = catalog.FileArchive
		return
	}
	if f.Input && leaf.union == nil {
		f.Enum = typ.reference("enums")
		f.Narrow = f.Enum != ""
	}
	f.Union = typ.takesObjects()
	declared := withLists(f.Type)
	if f.IsSequence() && typ.plain().array == nil && typ.plain().name != "any" {
		f.Single, declared = true, declared.ElementType()
	}
	if actual := typ.ctyType(); !actual.Equals(declared) {
		f.SDKType = actual
		note("other type", "%s.%s\t%s is %s", path, f.Name, f.Type.FriendlyName(), actual.FriendlyName())
	}
}

// withLists replaces sets by lists, as the SDKs do.
func withLists(t cty.Type) cty.Type {
	switch {
	case t.IsListType(), t.IsSetType():
		return cty.List(withLists(t.ElementType()))
	case t.IsMapType():
		return cty.Map(withLists(t.ElementType()))
	}
	return t
}

func (s *sdk) describeNested(path string, f *catalog.Field, in, out *tsType) {
	typ := cmp.Or(in, out)
	depth := len(f.Inner)
	if f.Nesting != catalog.NestSingle {
		depth++
	}
	inName, outName := in.reference("inputs"), out.reference("outputs")
	name := cmp.Or(inName, outName)
	f.Single = f.IsSequence() && typ.depth() == depth-1
	if name == "" || !f.Single && typ.depth() != depth {
		f.SDKType = typ.ctyType()
		note("other type", "%s\tobjects are %s", path, f.SDKType.FriendlyName())
		return
	}
	if outName != "" && outName != name {
		note("input and output differ", "%s\t%s, %s", path, inName, outName)
	}
	inputs, outputs := s.inputs[name], s.outputs[cmp.Or(outName, name)]
	b := f.Nested()
	b.Module, b.Name = splitQualified(name)
	b.Input, b.Output = inputs != nil, s.outputs[name] != nil
	s.describeFields(path, b, inputs, outputs)
}
