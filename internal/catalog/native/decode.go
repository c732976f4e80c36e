package native

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/catalog"
)

// The table has sorted lines of three kinds, and is searched in place:
//
//	type@scope[#variant][/action]  module  member  Go name  API version  scope argument  names  arguments  results  look-up's Go name
//	module.NestedType    Go name  fields
//	module.#Enum         each value
//
// A Go name is empty where it is the usual one, and a name that is fixed starts with "=".
// A field is path[,SDK name[,Python name]]:type, with "!" after it if it is required. In a path "~" stands
// for "properties.", and "?" for a place that is not known. A type is any number of "[" (list) and "{" (map),
// then s, i, n, b or a (string, integer, number, bool, any), k (keys), @NestedType, #Enum or =Constant.
//
//go:embed catalog.tsv
var table string

var members, shapes sync.Map

// line gives the columns after a key, or nil.
func line(key string) []string {
	key += "\t"
	for rest := table; rest != ""; {
		start := strings.LastIndexByte(rest[:len(rest)/2], '\n') + 1
		found, after, _ := strings.Cut(rest[start:], "\n")
		if columns, ok := strings.CutPrefix(found, key); ok {
			return strings.Split(columns, "\t")
		} else if found < key {
			rest = after
		} else {
			rest = rest[:start]
		}
	}
	return nil
}

// once decodes a key the first time that it is asked for, so that each type has one pointer.
func once[T any](decoded *sync.Map, key string, decode func(columns []string) *T) *T {
	found, ok := decoded.Load(key)
	if !ok {
		columns := line(key)
		if columns == nil {
			return nil
		}
		found, _ = decoded.LoadOrStore(key, decode(columns))
	}
	return found.(*T)
}

func member(key string) *Member {
	return once(&members, key, func(columns []string) *Member {
		module := columns[0]
		m := &Member{Key: key, APIVersion: columns[3], ScopeArgument: columns[4]}
		for name := range strings.FieldsSeq(columns[5]) {
			argument, fixed, _ := strings.Cut(name, "=")
			m.Names = append(m.Names, Name{argument, fixed})
		}
		m.Arguments, m.Results = decodeShape(module, columns[6], true), decodeShape(module, columns[7], false)
		m.Arguments.Name = module + "." + columns[1]
		if columns[8] != "" {
			lookup := *m
			lookup.Arguments, m.Lookup = &Shape{}, &lookup
			lookup.describe(module, "get"+columns[1], columns[8])
		}
		for _, slot := range m.Arguments.Slots {
			slot.Name = Argument(slot.Name)
		}
		m.describe(module, columns[1], columns[2])
		return m
	})
}

// describe gives a member its Type.
func (m *Member) describe(module, name, goName string) {
	exported := strings.ToUpper(name[:1]) + name[1:]
	isClass := exported == name
	t := &catalog.Type{
		Name: module + "." + name, Token: Package.Name + ":" + module + ":" + name, Module: []string{module},
		Member: name, PythonName: name, GoName: cmp.Or(goName, exported),
	}
	if !isClass {
		t.PythonName = catalog.PythonName(name)
	}
	var fields []*catalog.Field
	for i, own := range append([]Name{{Argument: m.ScopeArgument}}, m.Names...) {
		if own.Argument != "" {
			field := &catalog.Field{Name: Argument(own.Argument), Pulumi: own.Argument, Type: cty.String, Input: true, Required: true}
			// A class makes up its own name where that is left out.
			field.InputRequired = !isClass || i < len(m.Names)
			field.GoInputOptional = !field.InputRequired
			fields = append(fields, field)
		}
	}
	for _, slot := range slices.Concat(m.Arguments.Slots, m.Results.Slots) {
		fields = append(fields, slot.Field)
	}
	t.NoArgs = !slices.ContainsFunc(fields, func(f *catalog.Field) bool { return f.Input })
	for _, field := range fields {
		if isClass && field.Input && field.Pulumi == "resourceName" {
			field.LegacyPython = "resource_name_" // the plain name is Pulumi's own for the resource
		}
	}
	if !t.NoArgs && !slices.ContainsFunc(fields, func(f *catalog.Field) bool { return f.Name == "id" }) && (isClass || strings.HasPrefix(name, "get")) {
		fields = append(fields, &catalog.Field{Name: "id", Pulumi: "id", Type: cty.String, Output: true, Computed: true})
	}
	t.Body, m.Type = &catalog.Block{Module: t.Module, Fields: sorted(fields)}, t
}

func sorted(fields []*catalog.Field) []*catalog.Field {
	slices.SortFunc(fields, func(a, b *catalog.Field) int { return strings.Compare(a.Name, b.Name) })
	return fields
}

func nestedShape(key string) *Shape {
	return once(&shapes, key, func(columns []string) *Shape {
		module, name, _ := strings.Cut(key, ".")
		input := !strings.Contains(name, "Response")
		shape := decodeShape(module, columns[1], input)
		shape.Name, shape.block = key, &catalog.Block{
			Name: name, GoName: cmp.Or(columns[0], name), PythonOutput: name, Module: []string{module}, Input: input, Output: !input,
		}
		for _, slot := range shape.Slots {
			shape.block.Fields = append(shape.block.Fields, slot.Field)
		}
		sorted(shape.block.Fields)
		return shape
	})
}

func decodeShape(module, fields string, input bool) *Shape {
	shape := &Shape{}
	for field := range strings.FieldsSeq(fields) {
		shape.Slots = append(shape.Slots, decodeSlot(module, field, input))
	}
	return shape
}

func decodeSlot(module, text string, input bool) *Slot {
	names, typ, _ := strings.Cut(text, ":")
	typ, required := strings.CutSuffix(typ, "!")
	path, names, _ := strings.Cut(names, ",")
	name, python, _ := strings.Cut(names, ",")
	slot := &Slot{Path: strings.Split(strings.Replace(path, "~", "properties.", 1), ".")}
	name = cmp.Or(name, slot.Path[len(slot.Path)-1])
	if path[0] == '?' {
		slot.Path = nil
	}
	slot.Field = &catalog.Field{
		Name: name, Pulumi: name, LegacyPython: python, Input: input, Output: !input, Computed: !input,
		Required: input && required, InputRequired: input && required, Optional: input && !required, OutputOptional: !input && !required,
		GoInputOptional: !required, GoOutputOptional: !required,
	}
	slot.setType(module, typ)
	return slot
}

func (s *Slot) setType(module, typ string) {
	if s.Keys = typ == "k"; s.Keys {
		typ = "[s"
	}
	leaf := strings.TrimLeft(typ, "[{")
	collections := typ[:len(typ)-len(leaf)]
	s.Type = cty.String
	switch leaf[0] {
	case '@':
		s.Type, s.Nesting, s.nested = cty.NilType, catalog.NestSingle, module+"."+leaf[1:]
		s.SetNestedFunc(func() *catalog.Block { return s.Shape().block })
		for i, mark := range collections {
			if nesting := map[rune]catalog.Nesting{'[': catalog.NestList, '{': catalog.NestMap}[mark]; i == 0 {
				s.Nesting = nesting
			} else {
				s.Inner = append(s.Inner, nesting)
			}
		}
		return
	case '#':
		s.Narrow, s.Enum = true, module+"."+leaf[1:]
		s.EnumValues = line(module + "." + leaf)
	case '=':
		s.Constant = leaf[1:]
	case 'i', 'n':
		s.Type, s.Int = cty.Number, leaf == "i"
	case 'b':
		s.Type = cty.Bool
	case 'a':
		s.Type = cty.DynamicPseudoType
	}
	for _, mark := range slices.Backward([]byte(collections)) {
		if mark == '[' {
			s.Type = cty.List(s.Type)
		} else {
			s.Type = cty.Map(s.Type)
		}
	}
}
