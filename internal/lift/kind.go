package lift

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

// kind is the outermost type of a value.
type kind uint8

const (
	anyKind kind = iota
	textKind
	numberKind
	boolKind
	listKind
	setKind
	mapKind
)

func kindOfType(t cty.Type) kind {
	switch {
	case t == cty.String:
		return textKind
	case t == cty.Number:
		return numberKind
	case t == cty.Bool:
		return boolKind
	case t.IsSetType():
		return setKind
	case t.IsListType() || t.IsTupleType():
		return listKind
	case t.IsMapType() || t.IsObjectType():
		return mapKind
	}
	return anyKind
}

// inputKind goes by the type, or else by the default, the argument or the way in which the input is used.
func (m *module) inputKind(d *ir.Input) kind {
	k := kindOfType(d.Type)
	if value, ok := ir.Fold(d.Default); ok {
		k = cmp.Or(k, kindOfType(value.Type()))
	}
	is := func(e ir.Expr) bool { read, ok := e.(*ir.Ref); return ok && read.Target == ir.Declaration(d) }
	k = cmp.Or(k, m.given[d.Name])
	for _, user := range m.source.Declarations {
		ir.WalkDeclaration(user, func(e ir.Expr) bool {
			switch e := e.(type) {
			case *ir.Template:
				if slices.ContainsFunc(e.Parts, is) {
					k = cmp.Or(k, textKind)
				}
			case *ir.Call:
				if !e.Spread && slices.ContainsFunc(e.Args, is) {
					k = cmp.Or(k, map[string]kind{"concat": listKind, "keys": mapKind, "values": mapKind, "merge": mapKind}[e.Function.Name])
				}
			case *ir.Attr:
				if is(e.Of) {
					k = cmp.Or(k, mapKind)
				}
			case *ir.Index:
				if _, byName := ir.TextOf(e.Key); is(e.Of) && !byName {
					k = cmp.Or(k, listKind)
				}
			}
			return k == anyKind
		})
	}
	return k
}

func (s scope) kindOf(e ir.Expr) kind { return kindOfType(s.typeOf(e)) }

func memberTypes(t cty.Type) []cty.Type {
	switch {
	case t.IsCollectionType():
		return []cty.Type{t.ElementType()}
	case t.IsTupleType():
		return t.TupleElementTypes()
	case t.IsObjectType():
		return slices.Collect(maps.Values(t.AttributeTypes()))
	}
	return nil
}

func elementOf(t cty.Type) cty.Type {
	types := memberTypes(t)
	if len(types) == 0 || slices.ContainsFunc(types, func(other cty.Type) bool { return !other.Equals(types[0]) }) {
		return cty.DynamicPseudoType
	}
	return types[0]
}

// typeOf gives as much of an expression's type as its form tells.
func (s scope) typeOf(e ir.Expr) cty.Type {
	if s.spent() {
		return cty.DynamicPseudoType
	}
	switch e := e.(type) {
	case *ir.Literal:
		return e.Value.Type()
	case *ir.Template:
		return cty.String
	case *ir.List:
		return cty.Tuple(each(e.Items, s.typeOf))
	case *ir.Object:
		types := map[string]cty.Type{}
		for _, item := range e.Items {
			types[item.Name] = s.typeOf(item.Value)
		}
		return cty.Object(types)
	case *ir.Ref:
		return s.declaredType(e.Target)
	case *ir.SymbolRef:
		return cmp.Or(s.bound[e.Symbol], &binding{valueType: cty.DynamicPseudoType}).valueType
	case *ir.Context:
		if e.Kind == ir.EachValue && s.each != nil {
			return s.each.valueType
		} else if e.Kind == ir.CountIndex {
			return cty.Number
		}
		return cty.String
	case *ir.Attr:
		return s.attributeType(e)
	case *ir.Index:
		return elementOf(s.typeOf(e.Of))
	case *ir.Splat:
		return cty.List(cty.DynamicPseudoType)
	case *ir.For:
		value := s.binding(e.KeySymbol, ir.Null(), cty.DynamicPseudoType).binding(e.ValueSymbol, ir.Null(), elementOf(s.typeOf(e.Collection))).typeOf(e.Value)
		return map[ir.ForKind]cty.Type{ir.ForList: cty.List(value), ir.ForMap: cty.Map(value), ir.ForGroups: cty.Map(cty.List(value)), ir.ForText: cty.String}[e.Kind]
	case *ir.Conditional:
		return s.commonType(e.Then, e.Else)
	case *ir.Unary:
		return map[bool]cty.Type{true: cty.Bool, false: cty.Number}[e.Op == ir.Not]
	case *ir.Binary:
		return ir.Operation(e.Op).Type
	case *ir.Call:
		return s.resultType(e)
	}
	return cty.DynamicPseudoType
}

// commonType is that of the first expression whose type is known, or string where Terraform would make the others that.
func (s scope) commonType(all ...ir.Expr) cty.Type {
	common := cty.DynamicPseudoType
	for _, e := range all {
		if t := s.typeOf(e); common == cty.DynamicPseudoType || t == cty.String && common.IsPrimitiveType() {
			common = t
		}
	}
	return common
}

func (s scope) declaredType(d ir.Declaration) cty.Type {
	switch d := d.(type) {
	case *ir.Local:
		return s.typeOf(d.Value)
	case *ir.Input:
		if d.Type != cty.DynamicPseudoType {
			return d.Type.WithoutOptionalAttributesDeep()
		}
		return [...]cty.Type{d.Type, cty.String, cty.Number, cty.Bool, cty.List(d.Type), cty.List(d.Type), cty.Map(d.Type)}[s.inputKind(d)]
	}
	switch repetition := repetitionOf(d); {
	case repetition.Count != nil:
		return cty.List(cty.DynamicPseudoType)
	case repetition.ForEach != nil:
		return cty.Map(cty.DynamicPseudoType)
	}
	return cty.DynamicPseudoType
}

func (s scope) attributeType(e *ir.Attr) cty.Type {
	of := s.typeOf(e.Of)
	if of.IsObjectType() && of.HasAttribute(e.Name) {
		return of.AttributeType(e.Name)
	} else if of.IsMapType() {
		return of.ElementType()
	}
	if found := s.instanceOf(e.Of); found != nil {
		if call, ok := found.declaration.(*ir.ModuleCall); ok && call.Module != nil {
			return s.outputType(call, e.Name)
		}
	}
	if _, ofResource := ir.TargetOf(e).(*ir.Resource); ofResource || s.instanceOf(e.Of) != nil {
		if e.Name == "properties" || e.Name == "tags" {
			return cty.Map(cty.DynamicPseudoType)
		} else if slices.Contains([]string{"id", "name", "location"}, e.Name) || strings.HasSuffix(e.Name, "_id") {
			return cty.String
		}
	}
	return cty.DynamicPseudoType
}

func (s scope) outputType(call *ir.ModuleCall, name string) cty.Type {
	for _, output := range ir.All[*ir.Output](call.Module) {
		if output.Name == name {
			return scope{module: s.child(call)}.typeOf(output.Value)
		}
	}
	return cty.DynamicPseudoType
}

func (s scope) resultType(c *ir.Call) cty.Type {
	if choice := looseChoice(c); choice != nil {
		return s.typeOf(choice)
	}
	switch name := c.Function.Name; {
	case c.Function.Provider != "":
		return cty.String
	case len(c.Args) == 0:
	case slices.Contains([]string{"try", "coalesce", "coalescelist", "sensitive", "nonsensitive"}, name):
		return s.commonType(c.Args...)
	case slices.Contains([]string{"slice", "reverse", "distinct", "tolist", "values"}, name):
		return cty.List(elementOf(s.typeOf(c.Args[0])))
	case name == "toset":
		return cty.Set(elementOf(s.typeOf(c.Args[0])))
	case name == "concat" || name == "flatten":
		return cty.List(cty.DynamicPseudoType)
	case name == "merge" || name == "zipmap":
		return cty.Map(cty.DynamicPseudoType)
	case name == "element" || name == "lookup" || name == "one":
		return elementOf(s.typeOf(c.Args[0]))
	}
	return c.Function.Result
}
