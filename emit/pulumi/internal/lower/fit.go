package lower

import (
	"slices"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// fit gives an expression exactly the type t, which its value must already have the form of.
// It retypes literals from within, so that casts stand on the smallest parts.
func fit(e plan.Expr, t *plan.Type) plan.Expr {
	from := e.Type()
	if plan.Same(from, t) {
		return e
	}
	if t.Kind == plan.Eventual && from.Kind != plan.Eventual && from.Kind != plan.Nothing && (from.Waits || !t.Maybe) {
		return cast(output(e), t)
	}
	switch e := e.(type) {
	case *plan.Literal:
		if e.Value.IsNull() || t.Kind == from.Kind && !t.Nullable {
			return &plan.Literal{Typed: typed(t), Value: e.Value}
		}
	case *plan.Call:
		if stops(e) {
			return call(e.Name, t, e.Args...)
		}
	case *plan.Cast:
		if e.Value.Type().Kind != plan.Any || t.Kind == plan.Any {
			return fit(e.Value, t)
		}
		return cast(e.Value, t)
	case *plan.Cond:
		return &plan.Cond{Typed: typed(t), Test: e.Test, Then: fit(e.Then, t), Else: fit(e.Else, t)}
	case *plan.ListOf:
		if t.Sequence() {
			return cast(refitList(e, nonNull(t)), t)
		}
	case *plan.ObjectOf:
		if isDictionary(t) && from.SDK == nil {
			return cast(refitObject(e, nonNull(t)), t)
		}
	case *plan.Loop:
		if t.Kind == from.Kind && (e.Kind == ir.ForList || e.Kind == ir.ForMap) {
			loop := *e
			loop.T, loop.Body = nonNull(t), fit(e.Body, t.Elem)
			return cast(&loop, t)
		}
	}
	return cast(e, t)
}

func cast(e plan.Expr, t *plan.Type) plan.Expr {
	if plan.Same(e.Type(), t) {
		return e
	}
	return &plan.Cast{Typed: typed(t), Value: e}
}

func refitList(list *plan.ListOf, t *plan.Type) *plan.ListOf {
	items := slices.Clone(list.Items)
	for i, item := range items {
		if item.Spread {
			items[i].Value = fit(item.Value, listOf(t.Elem))
		} else {
			items[i].Value = fit(item.Value, t.Elem)
		}
	}
	return &plan.ListOf{Typed: typed(t), Items: items}
}

func refitObject(object *plan.ObjectOf, t *plan.Type) *plan.ObjectOf {
	entries := slices.Clone(object.Entries)
	for i, entry := range entries {
		switch {
		case entry.Spread && t.Kind == plan.Map:
			entries[i].Value = fit(entry.Value, withNull(t, entry.Value.Type().Nullable))
		case entry.Spread:
			return object // its fields keep their types, and the whole is cast
		default:
			entries[i].Value = fit(entry.Value, memberType(t, entry.Name))
		}
	}
	return &plan.ObjectOf{Typed: typed(t), Entries: entries}
}

// output gives one output of a value, with every output within it resolved.
func output(e plan.Expr) plan.Expr {
	if plan.IsOutput(e.Type()) {
		return e
	}
	return call(plan.HelperOutput, outputOf(resolved(e.Type())), e)
}

// present says that a value is not null, where what is done with it next fails on null anyway.
func present(e plan.Expr) plan.Expr {
	if checked, ok := e.(*plan.NotNull); ok {
		e = checked.Value
	}
	return cast(e, nonNull(e.Type()))
}

// required fails where a value is null.
func required(e plan.Expr) plan.Expr {
	if !e.Type().Nullable {
		return e
	}
	return &plan.NotNull{Typed: typed(nonNull(e.Type())), Value: e}
}
