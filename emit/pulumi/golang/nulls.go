package golang

import (
	"slices"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// shownPresent lists what cannot be null where a test has the given outcome.
func shownPresent(test plan.Expr, outcome bool) []plan.Expr {
	switch test := test.(type) {
	case *plan.IsNull:
		if test.Not == outcome {
			return []plan.Expr{test.Value}
		}
	case *plan.Unary:
		return shownPresent(test.Operand, !outcome)
	case *plan.Binary:
		if test.Op == ir.And && outcome || test.Op == ir.Or && !outcome {
			return append(shownPresent(test.Left, outcome), shownPresent(test.Right, outcome)...)
		}
	}
	return nil
}

// assuming runs build for code that is only reached where a test has the given outcome.
func (p *printer) assuming(test plan.Expr, outcome bool, build func()) {
	outer := p.present
	p.present = append(slices.Clip(outer), shownPresent(test, outcome)...)
	build()
	p.present = outer
}

// when gives the statements for one outcome of a test.
func (p *printer) when(test plan.Expr, outcome bool, build func()) []*statement {
	return p.capture(func() { p.assuming(test, outcome, build) })
}

// neverNull reports whether a check for null would be idle, whatever the expression's type allows.
func (p *printer) neverNull(e plan.Expr) (never bool) {
	switch e := plan.Uncast(e).(type) {
	case *plan.Default:
		return p.neverNull(e.Fallback)
	case *plan.Cond:
		p.assuming(e.Test, true, func() { never = p.neverNull(e.Then) })
		p.assuming(e.Test, false, func() { never = never && p.neverNull(e.Else) })
		return never
	case *plan.Read:
		if p.locals[e.Var] != nil && p.locals[e.Var].neverNull {
			return true
		}
	}
	e = plan.Uncast(e)
	return !e.Type().Nullable || slices.ContainsFunc(p.present, func(path plan.Expr) bool { return plan.SamePath(path, e) })
}

// mayBeNull reports whether an expression, whatever it is cast to, may be null or resolve to null.
func (p *printer) mayBeNull(e plan.Expr) (may bool) {
	if cond, ok := plan.Uncast(e).(*plan.Cond); ok {
		p.assuming(cond.Test, true, func() { may = p.mayBeNull(cond.Then) })
		p.assuming(cond.Test, false, func() { may = may || p.mayBeNull(cond.Else) })
		return may
	}
	t := plan.Uncast(e).Type()
	return !p.neverNull(e) || t.Kind == plan.Eventual && t.Elem.Nullable
}

// holdsNull reports whether an element of a list or a map, whatever that is cast to, may be null.
func (p *printer) holdsNull(e plan.Expr) (holds bool) {
	anyOf := func(parts []plan.Entry) bool {
		return slices.ContainsFunc(parts, func(part plan.Entry) bool {
			return part.Spread && p.holdsNull(part.Value) || !part.Spread && p.mayBeNull(part.Value)
		})
	}
	switch e := plan.Uncast(e).(type) {
	case *plan.ListOf:
		return anyOf(e.Items)
	case *plan.ObjectOf:
		return anyOf(e.Entries)
	case *plan.Cond:
		p.assuming(e.Test, true, func() { holds = p.holdsNull(e.Then) })
		p.assuming(e.Test, false, func() { holds = holds || p.holdsNull(e.Else) })
		return holds
	case *plan.Loop:
		p.assuming(e.Filter, true, func() { holds = p.mayBeNull(e.Body) })
		return holds
	case *plan.Convert:
		return p.holdsNull(e.Value)
	default:
		t := e.Type()
		nullable := func(t *plan.Type) bool { return t.Nullable || t.Kind == plan.Eventual && t.Elem.Nullable }
		return t.Kind == plan.Any || t.Elem != nil && nullable(t.Elem) ||
			slices.ContainsFunc(t.Fields, func(field plan.Field) bool { return nullable(field.Type) })
	}
}

// narrowed gives the Go type of an expression, without a pointer that could never be nil.
func (p *printer) narrowed(e plan.Expr) *goType {
	t := p.typeOf(e.Type())
	if t.form == formPointer && p.neverNull(e) {
		return t.elem
	}
	return t
}

// needed gives a value of which the next step must fail on null.
func (p *printer) needed(e plan.Expr) value {
	v := p.value(e, nil)
	v.required = true
	return v
}
