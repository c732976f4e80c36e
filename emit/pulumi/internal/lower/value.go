package lower

import (
	"slices"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
)

// A value is an expression that may read outputs as if they were known. Their bindings are pending
// until settle wraps the expression in one apply, so that an apply stands around as much as it can.
// Nothing pending leaves a branch, a try or a loop's body, which might not be evaluated.
type value struct {
	plan.Expr
	pending []*plan.Binding
	// instance is set where the value is known to be a managed resource or one instance of it.
	instance *instance
}

func plain(e plan.Expr) value { return value{Expr: e} }

// with gives another expression over the same pending outputs, and those of others.
func (v value) with(e plan.Expr, others ...value) value {
	result := value{Expr: e, pending: slices.Clip(v.pending)}
	for _, other := range others {
		result.absorb(other)
	}
	return result
}

// absorb adds another value's pending outputs, in place.
func (v *value) absorb(other value) {
	for _, binding := range other.pending {
		if !slices.Contains(v.pending, binding) {
			v.pending = append(v.pending, binding)
		}
	}
}

// eventual reports whether the value as a whole is not known yet.
func (v value) eventual() bool { return len(v.pending) > 0 || v.Type().Kind == plan.Eventual }

// settle gives an expression that can stand anywhere.
func (v value) settle() plan.Expr {
	if len(v.pending) == 0 || stops(v.Expr) {
		return v.Expr
	}
	body := v.Expr
	if r, ok := body.(*plan.Read); ok && len(v.pending) == 1 && r.Var == v.pending[0].Param {
		return output(v.pending[0].Source)
	}
	if body.Type().Waits {
		body = output(body)
	}
	return &plan.Apply{Typed: typed(outputOf(resolved(body.Type()))), Bindings: v.pending, Body: body}
}

// await makes a value plain throughout, but for the attributes of any resources in it.
func (s *scope) await(v value) value {
	if !v.Type().Waits {
		return v
	}
	s.awaits++
	source := v.settle()
	key, isPath := plan.PathOf(source)
	binding := s.bindings[key]
	if !isPath || binding == nil || !plan.Same(binding.Source.Type(), source.Type()) {
		binding = &plan.Binding{Param: newVar(resolved(source.Type()), namesFor(source)...), Source: source}
		if isPath {
			s.bindings[key] = binding
		}
	}
	if slices.Contains(s.known, binding) {
		return plain(read(binding.Param))
	}
	return value{Expr: read(binding.Param), pending: []*plan.Binding{binding}}
}

// top makes the outside of a value plain, and leaves outputs within it as they are.
func (s *scope) top(v value) value {
	if v.Type().Kind == plan.Eventual {
		return s.await(v)
	}
	return v
}

// assuming runs lower for code that will stand inside the apply of v, and can reuse what that resolves.
func (s *scope) assuming(v value, lower func()) {
	outer := s.known
	s.known = append(slices.Clip(outer), v.pending...)
	lower()
	s.known = outer
}

// reuse reads an output through the parameter of an enclosing apply, if one has resolved it.
func (s *scope) reuse(v value) value {
	if len(s.known) > 0 && len(v.pending) == 0 && v.Type().Kind == plan.Eventual {
		if key, ok := plan.PathOf(v.Expr); ok && slices.Contains(s.known, s.bindings[key]) {
			return s.await(v)
		}
	}
	return v
}

// unlessNull applies change to a value that is not null, and keeps a null. change may read its argument many times.
func unlessNull(e plan.Expr, change func(plan.Expr) plan.Expr) plan.Expr {
	switch {
	case !plan.IsPath(e):
		item := newVar(e.Type(), "value")
		body := unlessNull(read(item), change)
		return cast(one(mapped(listWith(item.Type, e), item, body)), body.Type())
	case e.Type().Nullable:
		return choose(isNotNull(e), change(present(e)), null())
	}
	return change(e)
}

// mapped makes a list of body for each element of a collection.
func mapped(over plan.Expr, element *plan.Var, body plan.Expr) *plan.Loop {
	return &plan.Loop{Typed: typed(listOf(body.Type())), Iteration: plan.Iteration{Over: over, Value: element}, Body: body}
}

// one gives the only element of a list, or null for an empty one.
func one(list plan.Expr) plan.Expr {
	switch list := plan.Uncast(list).(type) {
	case *plan.Literal:
		return null()
	case *plan.ListOf:
		if len(list.Items) == 0 {
			return null()
		}
		if len(list.Items) == 1 && !list.Items[0].Spread {
			return list.Items[0].Value
		}
	case *plan.Cond:
		return choose(list.Test, one(list.Then), one(list.Else))
	case *plan.Call:
		if list.Name == plan.HelperToList && !list.Args[0].Type().Sequence() && list.Args[0].Type().Kind != plan.Any {
			return list.Args[0]
		}
	}
	elem := elementType(list.Type())
	return moving("one", nullable(elem), elem, present(list))
}
