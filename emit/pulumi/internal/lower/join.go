package lower

import (
	"slices"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
)

// join gives a type that holds the values of both types as they are.
func join(a, b *plan.Type) *plan.Type { return joiner{}.join(a, b) }

// unify gives the type that Terraform converts both to, as in the branches of a conditional.
func unify(a, b *plan.Type) *plan.Type { return joiner{converts: true}.join(a, b) }

type joiner struct{ converts bool }

func (j joiner) join(a, b *plan.Type) *plan.Type {
	null := a.Nullable || b.Nullable
	switch {
	case a == b:
		return a
	case a.Kind == plan.Nothing:
		return withNull(b, null)
	case b.Kind == plan.Nothing:
		return withNull(a, null)
	case a.Kind == plan.Eventual || b.Kind == plan.Eventual:
		return j.eventual(a, b)
	case a.Kind == plan.Number && b.Kind == plan.Number:
		return &plan.Type{Kind: plan.Number, Nullable: null, Whole: a.Whole && b.Whole, Extreme: a.Extreme || b.Extreme}
	case a.Kind == b.Kind && (a.Primitive() || a.Kind == plan.Asset):
		return withNull(a, null)
	case j.converts && (a.Kind == plan.String && isScalar(b) || b.Kind == plan.String && isScalar(a)):
		return withNull(stringType, null)
	case a.Sequence() && b.Sequence():
		return j.sequence(a, b)
	case isForeign(a) && plan.Same(nonNull(a), nonNull(b)):
		return withNull(a, null)
	case isDictionary(a) && isDictionary(b):
		return withNull(j.dictionary(a, b), null)
	}
	return joinShadows(shadow(a), shadow(b))
}

func isScalar(t *plan.Type) bool { return t.Primitive() || t.Kind == plan.Any && !t.Waits }

// isForeign reports whether the value itself, and not only a part of it, is spelled by an SDK or a component.
func isForeign(t *plan.Type) bool { return t.SDK != nil || t.Kind == plan.Component || t.Partial }

func isDictionary(t *plan.Type) bool {
	return t.Kind == plan.Map || t.Kind == plan.Object && !isForeign(t)
}

func (j joiner) eventual(a, b *plan.Type) *plan.Type {
	result := &plan.Type{Kind: plan.Eventual, Elem: nothingType, Definite: true}
	for _, side := range []*plan.Type{a, b} {
		inner := side.Elem
		if side.Kind != plan.Eventual {
			inner = nonNull(resolved(side))
		}
		result.Elem = resolved(j.join(result.Elem, inner))
		result.Nullable = result.Nullable || side.Nullable && side.Kind != plan.Any
		result.Maybe = result.Maybe || side.Maybe || side.Kind != plan.Eventual
		result.Definite = result.Definite && (side.Definite || side.Kind != plan.Eventual)
	}
	return complete(result)
}

func (j joiner) sequence(a, b *plan.Type) *plan.Type {
	result := &plan.Type{Kind: plan.List, Elem: j.join(a.Elem, b.Elem), Nullable: a.Nullable || b.Nullable, Collection: a.Collection || b.Collection}
	// A tuple becomes a set beside one, and a set becomes a list beside one.
	yields := func(t *plan.Type) bool {
		return t.Kind == plan.Set || t.Elem.Kind == plan.Nothing || j.converts && !t.Collection
	}
	if (a.Kind == plan.Set || b.Kind == plan.Set) && yields(a) && yields(b) && !result.Elem.Waits {
		result.Kind = plan.Set
	}
	return complete(result)
}

func (j joiner) dictionary(a, b *plan.Type) *plan.Type {
	if a.Kind == plan.Object && b.Kind == plan.Object && len(a.Fields) == len(b.Fields) &&
		!slices.ContainsFunc(a.Fields, func(f plan.Field) bool { return b.Field(f.Name) == nil }) {
		return derive(a, func(t *plan.Type) {
			t.Fields = slices.Clone(a.Fields)
			for i, field := range a.Fields {
				other := b.Field(field.Name)
				t.Fields[i] = plan.Field{Name: field.Name, Type: j.join(field.Type, other.Type), Optional: field.Optional || other.Optional}
			}
		})
	}
	elem := j.join(j.elements(a), j.elements(b))
	if blursKeys(elem) && (a.Kind == plan.Object || b.Kind == plan.Object) {
		return joinShadows(shadow(a), shadow(b))
	}
	return complete(&plan.Type{Kind: plan.Map, Elem: elem, Collection: a.Collection || b.Collection})
}

// elements is elementType, with the fields of an object converted to one type where the joiner converts.
func (j joiner) elements(t *plan.Type) *plan.Type {
	if t.Kind != plan.Object {
		return elementType(t)
	}
	elem := nothingType
	for _, field := range t.Fields {
		elem = j.join(elem, field.Type)
	}
	return elem
}

// blursKeys reports whether a map of this element type would forget which of its keys hold plain values.
func blursKeys(elem *plan.Type) bool { return elem.Maybe || elem.Kind == plan.Any && elem.Waits }

// maxShadowDepth bounds the types of a module whose output is fed back into its input.
const maxShadowDepth = 12

// shadow gives the type of a value that is held as an Any, which remembers only where outputs may stand.
func shadow(t *plan.Type) *plan.Type { return shadowAt(t, 0) }

func shadowAt(t *plan.Type, depth int) *plan.Type {
	switch {
	case !t.Waits && !t.Live:
		return anyType
	case t.Kind == plan.Eventual || depth > maxShadowDepth:
		return inputOf(anyType)
	case t.Kind == plan.Resource:
		return complete(&plan.Type{Kind: plan.Any, Nullable: true, Elem: inputOf(anyType)})
	case t.Kind == plan.Component:
		return shadowAt(outputsType(t.Module), depth)
	}
	result := &plan.Type{Kind: plan.Any, Nullable: true}
	if t.Elem != nil {
		result.Elem = shadowAt(t.Elem, depth+1)
	}
	for _, field := range t.Fields {
		if part := shadowAt(field.Type, depth+1); part.Waits {
			result.Fields = append(result.Fields, plan.Field{Name: field.Name, Type: part})
		}
	}
	if !complete(result).Waits {
		return anyType
	}
	return result
}

func joinShadows(a, b *plan.Type) *plan.Type {
	switch {
	case a == nil || b != nil && (!a.Waits || b.Kind == plan.Eventual):
		return b
	case b == nil || !b.Waits || a.Kind == plan.Eventual:
		return a
	}
	return derive(a, func(t *plan.Type) {
		t.Elem, t.Fields = joinShadows(a.Elem, b.Elem), slices.Clone(a.Fields)
		for _, field := range b.Fields {
			if known := t.Field(field.Name); known != nil {
				known.Type = joinShadows(known.Type, field.Type)
			} else {
				t.Fields = append(t.Fields, field)
			}
		}
	})
}

// outputsType gives the object that Terraform has for an instance of a module.
func outputsType(m *plan.Module) *plan.Type {
	fields := make([]plan.Field, len(m.Outputs))
	for i, port := range m.Outputs {
		fields[i] = plan.Field{Name: port.Name, Type: port.Type}
	}
	return objectOf(fields)
}
