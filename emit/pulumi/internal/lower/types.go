package lower

import (
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
)

var (
	anyType     = &plan.Type{Kind: plan.Any, Nullable: true}
	nothingType = &plan.Type{Kind: plan.Nothing}
	nullType    = &plan.Type{Kind: plan.Nothing, Nullable: true}
	stringType  = &plan.Type{Kind: plan.String}
	numberType  = &plan.Type{Kind: plan.Number}
	wholeType   = &plan.Type{Kind: plan.Number, Whole: true}
	extremeType = &plan.Type{Kind: plan.Number, Extreme: true}
	boolType    = &plan.Type{Kind: plan.Bool}
	assetType   = &plan.Type{Kind: plan.Asset}
)

// derive makes a changed copy of a type, with the flags that follow from its parts set anew.
func derive(t *plan.Type, change func(*plan.Type)) *plan.Type {
	changed := *t
	change(&changed)
	return complete(&changed)
}

func complete(t *plan.Type) *plan.Type {
	t.Waits = t.Kind == plan.Eventual
	t.Live = t.Kind == plan.Resource || t.Kind == plan.Component
	t.Foreign = t.Live || t.SDK != nil || t.Partial
	inherit := func(part *plan.Type) {
		t.Waits, t.Live, t.Foreign = t.Waits || part.Waits, t.Live || part.Live, t.Foreign || part.Foreign
	}
	if t.Elem != nil {
		inherit(t.Elem)
	}
	for _, field := range t.Fields {
		inherit(field.Type)
	}
	return t
}

func holding(kind plan.Kind, elem *plan.Type) *plan.Type {
	return complete(&plan.Type{Kind: kind, Elem: elem})
}

func collectionOf(kind plan.Kind, elem *plan.Type) *plan.Type {
	return complete(&plan.Type{Kind: kind, Elem: elem, Collection: true})
}

func listOf(elem *plan.Type) *plan.Type   { return holding(plan.List, elem) }
func mapOf(elem *plan.Type) *plan.Type    { return holding(plan.Map, elem) }
func outputOf(elem *plan.Type) *plan.Type { return holding(plan.Eventual, elem) }

func inputOf(elem *plan.Type) *plan.Type {
	return complete(&plan.Type{Kind: plan.Eventual, Elem: elem, Maybe: true})
}

func objectOf(fields []plan.Field) *plan.Type {
	return complete(&plan.Type{Kind: plan.Object, Fields: fields})
}

func withNull(t *plan.Type, null bool) *plan.Type {
	if t.Nullable == null || t.Kind == plan.Any {
		return t
	}
	changed := *t
	changed.Nullable = null
	return &changed
}

func nullable(t *plan.Type) *plan.Type { return withNull(t, true) }
func nonNull(t *plan.Type) *plan.Type  { return withNull(t, false) }

// mayBeNull reports whether a value is null, or an output that resolves to null.
func mayBeNull(t *plan.Type) bool { return t.Nullable || t.Kind == plan.Eventual && t.Elem.Nullable }

// mapParts makes a type with change applied to its element and field types.
func mapParts(t *plan.Type, change func(*plan.Type) *plan.Type) *plan.Type {
	if t.Elem == nil && len(t.Fields) == 0 {
		return t
	}
	return derive(t, func(t *plan.Type) {
		if t.Elem != nil {
			t.Elem = change(t.Elem)
		}
		t.Fields = slices.Clone(t.Fields)
		for i := range t.Fields {
			t.Fields[i].Type = change(t.Fields[i].Type)
		}
	})
}

// resolved gives the type that a value has once every output within it is known.
func resolved(t *plan.Type) *plan.Type {
	switch {
	case !t.Waits:
		return t
	case t.Kind == plan.Any:
		return anyType
	case t.Kind == plan.Eventual:
		return withNull(t.Elem, mayBeNull(t))
	}
	return mapParts(t, resolved)
}

// declaredType translates a type of the source. name suggests what to call its objects, and defaults may be nil.
func declaredType(t cty.Type, name string, defaults *typeexpr.Defaults) *plan.Type {
	child := func(key string) *typeexpr.Defaults {
		if defaults == nil {
			return nil
		}
		return defaults.Children[key]
	}
	switch {
	case t == cty.String:
		return stringType
	case t == cty.Number:
		return numberType
	case t == cty.Bool:
		return boolType
	case t.IsListType():
		return collectionOf(plan.List, declaredType(t.ElementType(), singular(name), child("")))
	case t.IsSetType():
		return collectionOf(plan.Set, declaredType(t.ElementType(), singular(name), child("")))
	case t.IsMapType():
		return collectionOf(plan.Map, declaredType(t.ElementType(), singular(name), child("")))
	case t.IsTupleType():
		tuple := listOf(anyType)
		for i, item := range t.TupleElementTypes() {
			tuple.Tuple = append(tuple.Tuple, declaredType(item, name, child(itoa(i))))
		}
		return tuple
	case t.IsObjectType():
		object := &plan.Type{Kind: plan.Object, Name: name}
		for _, key := range slices.Sorted(maps.Keys(t.AttributeTypes())) {
			field := plan.Field{Name: key, Optional: t.AttributeOptional(key)}
			field.Type = withNull(declaredType(t.AttributeType(key), name+"_"+key, child(key)), field.Optional)
			if defaults != nil {
				if value, ok := defaults.DefaultValues[key]; ok && !value.IsNull() {
					fallback := constant(withoutUnset(value, t.AttributeType(key)))
					field.Type, field.Default = overlay(nonNull(field.Type), fallback.Type()), fit(fallback, anyType)
				}
			}
			object.Fields = append(object.Fields, field)
		}
		return complete(object)
	}
	return anyType
}

// withoutUnset takes out of a default the nulls that stand for optional attributes which were not written.
func withoutUnset(v cty.Value, t cty.Type) cty.Value {
	if !t.IsObjectType() || !v.Type().IsObjectType() || v.IsNull() {
		return v
	}
	attributes := map[string]cty.Value{}
	for name, attribute := range v.AsValueMap() {
		if t.HasAttribute(name) && (!attribute.IsNull() || !t.AttributeOptional(name)) {
			attributes[name] = withoutUnset(attribute, t.AttributeType(name))
		}
	}
	return cty.ObjectVal(attributes)
}

// beforeDefaults gives the form in which a caller may pass a value: with defaulted attributes still missing.
func beforeDefaults(t *plan.Type) *plan.Type {
	open := mapParts(t, beforeDefaults)
	if open.Kind == plan.Object {
		for i, field := range open.Fields {
			if field.Default != nil {
				open.Fields[i].Type, open.Fields[i].Default = nullable(field.Type), nil
			}
		}
		open.Name += "_args"
	}
	return open
}

// contains reports whether test holds for a type or for any part of it.
func contains(t *plan.Type, test func(*plan.Type) bool) bool {
	return test(t) || t.Elem != nil && contains(t.Elem, test) ||
		slices.ContainsFunc(t.Fields, func(f plan.Field) bool { return contains(f.Type, test) })
}

// overlay gives the type that a value of type from has when it is converted to type to:
// the shape is to's, with from's outputs and nulls in it.
func overlay(to, from *plan.Type) *plan.Type {
	switch {
	case from.Kind == plan.Eventual:
		return derive(from, func(t *plan.Type) { t.Elem = overlay(to, from.Elem) })
	case to.Kind == plan.Any:
		return shadow(from)
	case from.Kind == plan.Any && !from.Waits:
		return to
	}
	to = withNull(to, to.Nullable || from.Nullable && from.Kind != plan.Any)
	switch {
	case from.Kind == plan.Nothing || to.Tuple != nil && !from.Waits:
	case to.Kind == plan.Number && from.Extreme:
		return withNull(extremeType, to.Nullable)
	case to.Elem != nil:
		result := derive(to, func(t *plan.Type) { t.Elem = overlay(to.Elem, elementType(from)) })
		if result.Kind == plan.Set && result.Waits { // a set has no order until its elements are known
			return withNull(inputOf(nonNull(resolved(result))), to.Nullable)
		}
		return result
	case to.Kind == plan.Object:
		return derive(to, func(t *plan.Type) {
			t.Fields = slices.Clone(to.Fields)
			for i, field := range to.Fields {
				t.Fields[i].Type = overlayField(field, memberType(from, field.Name))
			}
		})
	}
	return to
}

func overlayField(field plan.Field, from *plan.Type) *plan.Type {
	t := overlay(field.Type, from)
	switch {
	case t.Kind == plan.Eventual && field.Default != nil:
		return derive(t, func(t *plan.Type) { t.Elem, t.Nullable, t.Maybe = nonNull(t.Elem), false, true })
	case t.Kind == plan.Eventual && field.Optional:
		return derive(t, func(t *plan.Type) { t.Nullable, t.Maybe = true, true })
	case field.Default != nil:
		return nonNull(t)
	}
	return t
}

// elementType gives a type that holds every element of a collection.
func elementType(t *plan.Type) *plan.Type {
	elem := t.Elem
	switch {
	case t.Kind == plan.Any && !t.Waits, t.SDK != nil:
		return anyType
	case elem == nil && t.Kind == plan.Any:
		elem = anyType
	case elem == nil:
		elem = nothingType
	}
	for _, field := range t.Fields {
		elem = join(elem, field.Type)
	}
	return elem
}

// memberType gives the type of one attribute of data, or Nothing where it has none.
func memberType(t *plan.Type, name string) *plan.Type {
	field := t.Field(name)
	switch {
	case field != nil && t.Elem != nil:
		return join(field.Type, t.Elem)
	case field != nil:
		return field.Type
	case t.Elem != nil:
		return t.Elem
	case t.Kind == plan.Any:
		return anyType
	}
	return nothingType
}
