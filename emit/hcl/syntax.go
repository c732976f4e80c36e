package hcl

import (
	"maps"
	"math/big"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

// element is an attribute or a block of a Terraform file, in a form that either syntax can be printed from.
type element struct {
	name string
	// value is nil for a block.
	value   ir.Expr
	reading reading

	labels []string
	body   []*element
	// loop is set for a dynamic block. Its value is what body was made from.
	loop *ir.For
	// ordered is set for blocks whose order matters even where their labels differ.
	ordered bool
	// opaque is set for a block whose attributes may be blocks, so that only JSON can hold it.
	opaque bool

	comments *ir.Comments
	spaced   bool
	// origin is the declaration that the element stands for, if it is one.
	origin ir.Declaration
}

// reading is how Terraform reads an attribute. Native syntax looks the same for all of them, and JSON does not.
type reading uint8

const (
	evaluated reading = iota // JSON strings are templates
	constant                 // JSON strings are plain text
	static                   // JSON strings are references, keywords or types
)

// block makes a block. Members that are nil are left out.
func block(name string, labels []string, members ...*element) *element {
	return (&element{name: name, labels: labels}).add(members...)
}

func (e *element) add(members ...*element) *element {
	for _, member := range members {
		if member != nil {
			e.body = append(e.body, member)
		}
	}
	return e
}

// addParagraph adds members with a blank line before them.
func (e *element) addParagraph(members ...*element) *element {
	first := len(e.body)
	if e.add(members...); first < len(e.body) {
		e.body[first].spaced = true
	}
	return e
}

func (e *element) commented(comments *ir.Comments) *element {
	e.comments = comments
	return e
}

// unlessEmpty gives nil for a block with nothing in it.
func (e *element) unlessEmpty() *element {
	if len(e.body) == 0 {
		return nil
	}
	return e
}

// attribute gives nil where there is no value.
func attribute(name string, how reading, value ir.Expr) *element {
	if value == nil {
		return nil
	}
	return &element{name: name, value: value, reading: how}
}

// setting is a constant string, or nil for an empty one.
func setting(name, value string) *element {
	if value == "" {
		return nil
	}
	return attribute(name, constant, text(value))
}

// flag is an attribute with the given value, or nil where it is not wanted.
func flag(name string, wanted bool, value cty.Value) *element {
	if !wanted {
		return nil
	}
	return attribute(name, constant, &ir.Literal{Value: value})
}

// references is a static list, or nil for an empty one.
func references(name string, items []ir.Expr) *element {
	if len(items) == 0 {
		return nil
	}
	return attribute(name, static, &ir.List{Items: items})
}

func text(s string) ir.Expr { return &ir.Literal{Value: cty.StringVal(s)} }

// keyword is an expression that prints as the given name.
func keyword(name string) ir.Expr { return &ir.SymbolRef{Symbol: &ir.Symbol{Name: name}} }

func call(name string, args ...ir.Expr) ir.Expr {
	return &ir.Call{Function: &ir.Function{Name: name}, Args: args}
}

func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func isNull(e ir.Expr) bool {
	literal, ok := e.(*ir.Literal)
	return ok && literal.Value.IsNull()
}

// valueExpr spells a known value.
func valueExpr(value cty.Value) ir.Expr {
	switch kind := value.Type(); {
	case value.IsNull() || kind.IsPrimitiveType():
		return &ir.Literal{Value: value}
	case kind.IsObjectType() || kind.IsMapType():
		object := &ir.Object{}
		for key, member := range value.Elements() {
			object.Items = append(object.Items, &ir.Item{Name: key.AsString(), Value: valueExpr(member)})
		}
		return object
	}
	return &ir.List{Items: each(value.AsValueSlice(), valueExpr)}
}

// typeExpr spells a type constraint. The defaults may be nil.
func typeExpr(kind cty.Type, defaults *typeexpr.Defaults) ir.Expr {
	if defaults == nil {
		defaults = &typeexpr.Defaults{}
	}
	switch {
	case kind.IsListType():
		return call("list", typeExpr(kind.ElementType(), defaults.Children[""]))
	case kind.IsSetType():
		return call("set", typeExpr(kind.ElementType(), defaults.Children[""]))
	case kind.IsMapType():
		return call("map", typeExpr(kind.ElementType(), defaults.Children[""]))
	case kind.IsTupleType():
		list := &ir.List{}
		for i, member := range kind.TupleElementTypes() {
			list.Items = append(list.Items, typeExpr(member, defaults.Children[strconv.Itoa(i)]))
		}
		return call("tuple", list)
	case kind.IsObjectType():
		object := &ir.Object{}
		for _, name := range slices.Sorted(maps.Keys(kind.AttributeTypes())) {
			member := typeExpr(kind.AttributeType(name), defaults.Children[name])
			if fallback, ok := defaults.DefaultValues[name]; ok {
				member = call("optional", member, valueExpr(withoutUnset(fallback, kind.AttributeType(name))))
			} else if kind.AttributeOptional(name) {
				member = call("optional", member)
			}
			object.Items = append(object.Items, &ir.Item{Name: name, Value: member})
		}
		return call("object", object)
	}
	return keyword(typeexpr.TypeString(kind))
}

// withoutUnset drops the nulls that conversion to an object type gave to its optional attributes.
func withoutUnset(value cty.Value, kind cty.Type) cty.Value {
	if value.IsNull() || !kind.IsObjectType() {
		return value
	}
	members := map[string]cty.Value{}
	for name, member := range value.AsValueMap() {
		if !member.IsNull() || !kind.AttributeOptional(name) {
			members[name] = withoutUnset(member, kind.AttributeType(name))
		}
	}
	return cty.ObjectVal(members)
}

func isIdentifier(name string) bool {
	for i := range len(name) {
		switch c := name[i]; {
		case c >= utf8.RuneSelf:
			return hclsyntax.ValidIdentifier(name)
		case c == '_' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z':
		case i == 0 || c != '-' && (c < '0' || c > '9'):
			return false
		}
	}
	return name != ""
}

// numberText gives the shortest digits that read back as the same number.
func numberText(number *big.Float) string {
	if whole, accuracy := number.Int64(); accuracy == big.Exact {
		return strconv.FormatInt(whole, 10)
	}
	const plainExponent = 128 // in bits: about 38 zeros
	if exponent := number.MantExp(nil); exponent > plainExponent || exponent < -plainExponent {
		return number.Text('e', -1)
	}
	return number.Text('f', -1)
}
