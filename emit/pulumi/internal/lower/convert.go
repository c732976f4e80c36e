package lower

import (
	"slices"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

var primitives = map[plan.Kind]struct {
	function string
	cty      cty.Type
}{plan.String: {"tostring", cty.String}, plan.Number: {"tonumber", cty.Number}, plan.Bool: {"tobool", cty.Bool}}

// differs reports whether a value must change at run time to be of the wanted type.
func differs(from, want *plan.Type) bool {
	switch {
	case from.Kind == plan.Eventual:
		return differs(from.Elem, want)
	case from == want || from.Kind == plan.Nothing:
		return false
	case want.Kind == plan.Any:
		return from.Foreign
	case isForeign(from) || isForeign(want):
		return !plan.Same(nonNull(from), nonNull(want))
	case want.Tuple != nil:
		return true
	case want.Sequence():
		// A set serves as any sequence, but is not what Terraform calls a list: it cannot be indexed.
		reshaped := from.Kind != want.Kind && want.Collection && from.Elem != nothingType
		return !from.Sequence() || reshaped || differs(from.Elem, want.Elem)
	case want.Kind == plan.Map && from.Kind == plan.Object:
		return slices.ContainsFunc(from.Fields, func(f plan.Field) bool { return differs(f.Type, want.Elem) })
	case want.Kind == plan.Object && from.Kind == plan.Map && from.Elem == nothingType:
		return slices.ContainsFunc(want.Fields, func(f plan.Field) bool { return !f.Optional || f.Default != nil })
	case want.Kind != from.Kind:
		return true
	case want.Kind == plan.Map:
		return differs(from.Elem, want.Elem)
	case want.Kind == plan.Object:
		return slices.ContainsFunc(from.Fields, func(f plan.Field) bool { return want.Field(f.Name) == nil }) ||
			slices.ContainsFunc(want.Fields, func(f plan.Field) bool {
				given := from.Field(f.Name)
				return f.Default != nil || given == nil && !f.Optional || given != nil && differs(given.Type, f.Type)
			})
	}
	return false
}

// convert applies Terraform's automatic conversion. want, which may be nil, has no outputs in it:
// the result has those of v, and its nulls too.
func (s *scope) convert(v value, want *plan.Type) value {
	if want == nil || stops(v.Expr) {
		return v
	}
	if !differs(v.Type(), want) {
		if t := v.Type(); want.Kind == plan.Any || t.Kind == plan.Nothing || t.Foreign || resolved(t).Kind == want.Kind || want.Kind == plan.List && !want.Collection {
			return v
		}
		return v.with(fit(v.Expr, overlay(nonNull(want), v.Type())))
	}
	v = s.top(v)
	switch from := v.Type(); {
	case want.Primitive() && (from.Primitive() || from.Kind == plan.Any):
		return v.with(convertPrimitive(v.Expr, want))
	case want.Primitive() || from.Primitive() || from.Sequence() != want.Sequence() && from.Kind != plan.Any && want.Kind != plan.Any:
		return v.with(failure(s.place() + ": the value has the wrong type"))
	case from.Foreign || want.Foreign:
		return s.respell(v, want)
	case want.Kind == plan.Set:
		if v = s.await(v); from.Sequence() && !differs(from.Elem, want.Elem) {
			return v.with(setOf(v.Expr))
		}
	}
	if v.Type().Waits {
		s.awaits++
	}
	return v.with(converted(v.Expr, want))
}

// converted converts data at run time.
func converted(e plan.Expr, want *plan.Type) plan.Expr {
	t := overlay(nonNull(want), e.Type())
	return &plan.Convert{Typed: typed(withNull(t, e.Type().Nullable)), Value: e}
}

func convertPrimitive(e plan.Expr, want *plan.Type) plan.Expr {
	target := primitives[want.Kind]
	if known, ok := literalOf(e); ok {
		if result, err := convert.Convert(known, target.cty); err == nil && (want.Kind != plan.Number || result.IsNull() || fitsDouble(result.AsBigFloat())) {
			return constant(result)
		}
	}
	result := map[plan.Kind]*plan.Type{plan.String: stringType, plan.Number: extremeType, plan.Bool: boolType}[want.Kind]
	return call(target.function, withNull(result, e.Type().Nullable), e)
}

// conform converts a value to a type that a join gave, and settles it with exactly that type.
func (s *scope) conform(v value, t *plan.Type) plan.Expr {
	if len(v.pending) == 0 && plan.Same(v.Type(), t) {
		return v.Expr
	}
	return fit(s.convert(v, resolved(t)).settle(), t)
}

// respell converts part by part, where the value or the wanted type is not spelled as the source spells it.
func (s *scope) respell(v value, want *plan.Type) value {
	from := v.Type()
	switch {
	case want.Kind == plan.Object:
		return v.with(unlessNull(v.Expr, func(e plan.Expr) plan.Expr { return s.rebuild(e, want) }))
	case isForeign(from):
		return s.convert(v.with(unlessNull(v.Expr, s.asData)), want)
	case from.Kind == plan.Any:
		shape := map[bool]plan.Kind{true: plan.List, false: plan.Map}[want.Sequence()]
		return s.respell(v.with(converted(v.Expr, holding(shape, anyType))), want)
	}
	result := v.with(s.eachPart(v.Expr, func(part value) plan.Expr { return s.convert(part, wantedElement(want)).settle() }))
	if want.Foreign {
		return result
	}
	if from.Name == unordered && !result.Type().Waits {
		result = result.with(setOf(result.Expr))
	}
	return s.convert(result, want)
}

// wantedElement gives what the elements of a wanted collection are converted to, or nil.
func wantedElement(want *plan.Type) *plan.Type {
	if want == nil || want.Kind == plan.Any {
		return want
	}
	return want.Elem
}

// eachPart rebuilds a list, a map or an object of the source with each of its parts changed.
func (s *scope) eachPart(e plan.Expr, change func(value) plan.Expr) plan.Expr {
	if e.Type().Kind == plan.Object {
		return unlessNull(e, func(e plan.Expr) plan.Expr {
			var entries []plan.Entry
			for _, field := range e.Type().Fields {
				entries = append(entries, entry(field.Name, change(s.attribute(plain(e), field.Name))))
			}
			return record(entries)
		})
	}
	rebuild := func(e plan.Expr) plan.Expr {
		element := newVar(e.Type().Elem, elementName(e))
		loop := mapped(e, element, change(plain(read(element))))
		if e.Type().Kind == plan.Map {
			loop.Kind, loop.T = ir.ForMap, mapOf(loop.Body.Type())
		}
		return loop
	}
	if e.Type().Nullable {
		return unlessNull(e, rebuild)
	}
	return rebuild(e)
}

// rebuild makes an object of the wanted type from the attributes of a value that is not null.
func (s *scope) rebuild(e plan.Expr, want *plan.Type) plan.Expr {
	from := e.Type()
	part := func(name string) (value, bool) {
		if from.Kind == plan.Any || from.Kind == plan.Map {
			return s.lookup(plain(e), plain(text(name)), plain(null())), true
		}
		if !hasAttribute(from, name) {
			return value{}, false
		}
		return s.attribute(plain(e), name), true
	}
	if want.SDK != nil {
		args := &plan.ObjectOf{Typed: typed(nonNull(want))}
		for _, field := range want.SDK.Block.Fields {
			if v, ok := part(field.Name); ok && field.Input {
				args.Entries = append(args.Entries, s.property(want.SDK, field, s.convert(v, s.slot(want.SDK, field))))
			}
		}
		return s.withRequired(args)
	}
	var entries []plan.Entry
	for _, field := range want.Fields {
		if v, ok := part(field.Name); ok {
			entries = append(entries, entry(field.Name, s.convert(v, beforeDefaults(field.Type)).settle()))
		}
	}
	return s.convert(plain(record(entries)), want).settle()
}
