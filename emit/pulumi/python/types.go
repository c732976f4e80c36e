package python

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/emit/pulumi/python/internal/syntax"
	"github.com/stackferry/stackferry/internal/catalog"
)

var anyType = &plan.Type{Kind: plan.Any, Nullable: true}

// records has a TypedDict for each shape of object that the source declares. Any other object is a Mapping.
type records struct {
	names  map[string]string
	shapes map[*plan.Type]string
}

func (r *records) collect(modules []*plan.Module, classes *plan.Namer) {
	r.names, r.shapes = map[string]string{}, map[*plan.Type]string{}
	var visit func(t *plan.Type)
	visit = func(t *plan.Type) {
		if t == nil || t.Kind == plan.Any {
			return
		}
		if t.Name != "" && len(t.Fields) > 0 && r.name(t) == "" {
			r.names[r.shape(t)] = classes.Declare(&plan.Var{Names: recordNames(t.Name)})
		}
		visit(t.Elem)
		for _, field := range t.Fields {
			visit(field.Type)
		}
	}
	for _, module := range modules {
		for _, statement := range module.Body {
			if definition, ok := statement.(*plan.Define); ok {
				visit(definition.Var.Type)
			}
		}
		for _, port := range module.Inputs {
			visit(port.Type)
		}
		for _, function := range module.Functions {
			if function.Param != nil {
				visit(function.Param.Type)
			}
		}
	}
}

// recordNames gives the names to try for a TypedDict. That of a deeply nested object keeps only its last words.
func recordNames(name string) []string {
	const longest = 44
	for len(name) > longest {
		_, rest, found := strings.Cut(name, "_")
		if !found {
			break
		}
		name = rest
	}
	return []string{name, name + "_object"}
}

// name gives the TypedDict of a type, or "".
func (r *records) name(t *plan.Type) string {
	if t.Kind != plan.Object || len(t.Fields) == 0 || len(r.names) == 0 {
		return ""
	}
	return r.names[r.shape(t)]
}

// shape is the same for types that are the same, but for whether they themselves may be null.
func (r *records) shape(t *plan.Type) string {
	shape, known := r.shapes[t]
	if known {
		return shape
	}
	part := func(t *plan.Type) string { return r.shape(t) + strconv.FormatBool(t.Nullable) }
	parts := []string{strconv.Itoa(int(t.Kind)), strconv.FormatBool(t.Maybe || t.Whole)}
	switch {
	case t.Kind == plan.Any:
	case t.Elem != nil:
		parts = append(parts, part(t.Elem))
	case t.SDK != nil:
		parts = append(parts, t.SDK.Type.Token)
	case t.Module != nil:
		parts = append(parts, t.Module.Name)
	default:
		for _, field := range t.Fields {
			parts = append(parts, strconv.Quote(field.Name)+part(field.Type))
		}
		slices.Sort(parts[2:])
	}
	r.shapes[t] = "(" + strings.Join(parts, " ") + ")"
	return r.shapes[t]
}

// valueType gives what a Mapping holds: for an object, the type that all its fields have, or else Any.
func valueType(t *plan.Type) *plan.Type {
	if t.Kind == plan.Map {
		return t.Elem
	}
	if len(t.Fields) == 0 || slices.ContainsFunc(t.Fields, func(f plan.Field) bool { return !plan.Same(f.Type, t.Fields[0].Type) }) {
		return anyType
	}
	return t.Fields[0].Type
}

// isDynamic reports whether a type is annotated as Any. The objects of an SDK are, and are typed where they are inferred.
func isDynamic(t *plan.Type) bool {
	return t.Kind == plan.Any || t.Kind == plan.Nothing || t.Kind == plan.Asset || t.Kind == plan.Object && t.SDK != nil
}

func withNull(t *plan.Type, nullable bool) *plan.Type {
	changed := *t
	changed.Nullable = nullable
	return &changed
}

// assignable reports whether a type checker lets a value of one type stand where the other is declared.
func (p *printer) assignable(from, to *plan.Type) bool {
	switch {
	case from == to, to.Kind == plan.Any, from.Kind == plan.Any:
		return true
	case from.Nullable && !to.Nullable && (!to.Maybe || !to.Elem.Nullable):
		return false
	case from.Kind == plan.Nothing, to.Kind == plan.Nothing:
		return true
	case from.Kind == plan.Eventual:
		return to.Kind == plan.Eventual && (to.Maybe || !from.Maybe) && p.assignable(from.Elem, to.Elem)
	case to.Kind == plan.Eventual:
		return to.Maybe && p.assignable(withNull(from, false), to.Elem)
	case from.Sequence():
		return to.Sequence() && p.assignable(from.Elem, to.Elem)
	case from.Kind != plan.Map && from.Kind != plan.Object, from.SDK != nil:
		return from.Kind == to.Kind && (from.Whole || !to.Whole)
	case to.Kind != plan.Map && to.Kind != plan.Object, to.SDK != nil:
		return false
	case p.records.name(to) != "":
		return p.records.name(to) == p.records.name(from)
	case p.records.name(from) != "":
		return valueType(to).Kind == plan.Any
	}
	return p.assignable(valueType(from), valueType(to))
}

func (p *printer) typing(name string) *syntax.Expr {
	p.imports.From("typing", name)
	return syntax.Name(name)
}

func (p *printer) container(name string) *syntax.Expr {
	p.imports.From("collections.abc", name)
	return syntax.Name(name)
}

// maxNesting bounds the brackets within an annotation, outside TypedDicts.
const maxNesting = 4

// annotation spells a type, with Any for what lies deeper than nesting.
func (p *printer) annotation(t *plan.Type, nesting int) *syntax.Expr {
	var code *syntax.Expr
	switch record := p.records.name(t); {
	case isDynamic(t), nesting < 0:
		return p.typing("Any")
	case t.Primitive():
		code = syntax.Name(primitiveName(t))
	case t.Kind == plan.Resource:
		code = p.member(t.SDK.Package, t.SDK.Type.Module, t.SDK.Type.PythonName)
	case t.Kind == plan.Component:
		code = p.class(t.Module)
	case record != "":
		p.declareRecord(record, t)
		code = syntax.Name(record)
	case t.Sequence():
		code = p.container("Sequence").Index(p.annotation(t.Elem, nesting-1))
	case t.Kind != plan.Eventual:
		code = p.container("Mapping").Index(syntax.Name("str"), p.annotation(valueType(t), nesting-1))
	case t.Maybe:
		code = p.pulumi("Input").Index(p.annotation(t.Elem, nesting-1))
	default:
		code = p.pulumi("Output").Index(p.annotation(t.Elem, nesting-1))
	}
	if t.Nullable && (!t.Maybe || !t.Elem.Nullable) {
		return syntax.Binary(code, "|", none)
	}
	return code
}

func primitiveName(t *plan.Type) string {
	switch {
	case t.Kind == plan.String:
		return "str"
	case t.Kind == plan.Bool:
		return "bool"
	case t.Whole:
		return "int"
	}
	return "float"
}

// shortAnnotation spells a type as fully as a width allows.
func (p *printer) shortAnnotation(t *plan.Type, width int) string {
	for nesting := maxNesting; ; nesting-- {
		imports, declared := p.imports.Len(), len(p.declared)
		if text := p.annotation(t, nesting).String(); len(text) <= width || nesting < 0 {
			return text
		}
		if len(p.declared) == declared {
			p.imports.Truncate(imports)
		}
	}
}

// field writes a member of a class or, if it is optional, one of a TypedDict.
func (p *printer) field(block *syntax.Block, name string, t *plan.Type, optional bool) {
	if !optional {
		block.Line(name + ": " + p.shortAnnotation(t, block.Room()-len(name+": ")))
		return
	}
	start := name + ": " + p.typing("NotRequired").String() + "["
	block.Line(start + p.shortAnnotation(t, block.Room()-len(start+"]")) + "]")
}

// declareRecord writes a TypedDict at the top of the file, after those that it needs.
func (p *printer) declareRecord(name string, t *plan.Type) {
	if p.declared[name] {
		return
	}
	p.declared[name] = true
	var block syntax.Block
	base := p.typing("TypedDict")
	if slices.ContainsFunc(t.Fields, func(f plan.Field) bool { return !isPlainIdentifier(f.Name) || p.hidesInClass(f.Name) }) {
		entries := make([]syntax.Item, len(t.Fields))
		for i, field := range t.Fields {
			entries[i] = syntax.Item{Key: syntax.String(field.Name), Value: p.annotation(field.Type, maxNesting)}
			if field.Type.Nullable {
				entries[i].Value = p.typing("NotRequired").Index(entries[i].Value)
			}
		}
		block.Statement(name+" = ", base.Call(syntax.String(name), syntax.Dict(entries)), "")
	} else {
		block.Line("class " + name + "(TypedDict):")
		block.Indented(func() {
			for _, field := range t.Fields {
				p.field(&block, field.Name, field.Type, field.Type.Nullable)
			}
		})
	}
	p.preamble.WriteString(block.String() + "\n\n")
}

// constraint spells a type for the helper that converts to it.
func (p *printer) constraint(t *plan.Type) *syntax.Expr {
	switch {
	case t.Tuple != nil:
		members := make([]*syntax.Expr, len(t.Tuple))
		for i, member := range t.Tuple {
			members[i] = p.constraint(member)
		}
		return p.helper("tuple_of").Call(members...)
	case t.Kind == plan.Eventual:
		return p.constraint(t.Elem)
	case t.Kind == plan.String:
		return p.helper("STRING")
	case t.Kind == plan.Number:
		return p.helper("NUMBER")
	case t.Kind == plan.Bool:
		return p.helper("BOOL")
	case t.Kind == plan.List:
		return p.helper("list_of").Call(p.constraint(t.Elem))
	case t.Kind == plan.Set:
		return p.helper("set_of").Call(p.constraint(t.Elem))
	case t.Kind == plan.Map:
		return p.helper("map_of").Call(p.constraint(t.Elem))
	case t.Kind != plan.Object:
		return p.helper("ANY")
	}
	attributes := make([]syntax.Item, len(t.Fields))
	for i, field := range t.Fields {
		member := p.constraint(field.Type)
		if field.Default != nil {
			member = p.helper("optional").Call(member, p.data(field.Default))
		} else if field.Optional {
			member = p.helper("optional").Call(member)
		}
		attributes[i] = syntax.Item{Key: syntax.String(field.Name), Value: member}
	}
	return p.helper("object_of").Call(syntax.Dict(attributes))
}

// member names a class or a function of an SDK.
func (p *printer) member(sdk *plan.Package, module []string, name string) *syntax.Expr {
	p.imports.Module(importName(sdk), p.aliases[sdk])
	return syntax.Name(strings.Join(slices.Concat([]string{p.aliases[sdk]}, catalog.PythonModule(module), []string{name}), "."))
}

func (p *printer) class(module *plan.Module) *syntax.Expr {
	p.imports.From(p.paths[module], p.classes[module])
	return syntax.Name(p.classes[module])
}
