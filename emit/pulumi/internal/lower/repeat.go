package lower

import (
	"cmp"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// A repetition is a lowered count or for_each.
type repetition struct {
	// test is set where the count is one or none.
	test plan.Expr
	// over is set for any other count, and for a for_each.
	over plan.Expr
	// values is set where over has only the keys of a map that is eventual.
	values *plan.Var
}

func (r repetition) single() bool { return r.test != nil }

// collection reports whether the instances are held in a list or a map.
func (r repetition) collection() bool { return r.over != nil }

// repetition lowers a count or a for_each. One that is more than a glance to read gets a name of its own, made from name.
func (s *scope) repetition(d ir.Declaration, r *ir.Repetition, name string) repetition {
	lowered := s.unnamedRepetition(d, r, name)
	if lowered.over == nil || isGlance(lowered.over) {
		return lowered
	}
	suffix := map[plan.Kind]string{plan.Number: "_count", plan.Set: "_keys", plan.Map: "_settings"}[lowered.over.Type().Kind]
	origin := partOf(d, ir.Node{Range: cmp.Or(r.Count, r.ForEach).Where(), Spaced: true})
	if comments := d.Info().Comments; comments != nil && len(comments.Detached) > 0 { // a heading stays on top
		origin.Comments = &ir.Comments{Detached: comments.Detached}
		s.headed = d
	}
	lowered.over = read(s.define(origin, lowered.over, name+suffix))
	return lowered
}

func isGlance(e plan.Expr) bool {
	switch e := plan.Uncast(e).(type) {
	case *plan.Literal:
		return true
	case *plan.Call:
		return len(e.Args) == 1 && plan.IsPath(e.Args[0])
	}
	return plan.IsPath(e)
}

func (s *scope) unnamedRepetition(d ir.Declaration, r *ir.Repetition, name string) repetition {
	switch {
	case r.Count != nil:
		what := "the count of " + d.Address()
		if test, whenTrue, ok := asSwitch(r.Count); ok {
			known := s.now(s.beforeDeploying(test, func() value { return s.condition(test) }), what)
			if !whenTrue {
				known = not(known)
			}
			return repetition{test: known}
		}
		return repetition{over: s.now(s.beforeDeploying(r.Count, func() value { return s.operand(r.Count, numberType) }), what)}
	case r.ForEach != nil:
		what := "the for_each of " + d.Address()
		instances := s.beforeDeploying(r.ForEach, func() value { return s.instances(r.ForEach) })
		if !instances.eventual() {
			return repetition{over: instances.Expr}
		}
		if instances.Type().Kind == plan.Set {
			return repetition{over: s.keysNow(instances, what)}
		}
		values := s.define(partOf(d, ir.Node{Range: r.ForEach.Where(), Spaced: true}), instances.settle(), name+"_settings")
		known := s.top(plain(read(values)))
		keys := moving("keys", listOf(stringType), elementType(known.Type()), known.Expr)
		return repetition{over: s.keysNow(known.with(setOf(keys)), what), values: values}
	}
	return repetition{}
}

// asSwitch recognises `test ? 1 : 0` and its reverse.
func asSwitch(count ir.Expr) (test ir.Expr, whenTrue, ok bool) {
	choice, ok := count.(*ir.Conditional)
	if !ok {
		return nil, false, false
	}
	is := func(e ir.Expr, n int64) bool {
		literal, ok := e.(*ir.Literal)
		return ok && literal.Value.RawEquals(cty.NumberIntVal(n))
	}
	whenTrue = is(choice.Then, 1) && is(choice.Else, 0)
	return choice.Test, whenTrue, whenTrue || is(choice.Then, 0) && is(choice.Else, 1)
}

// instances lowers a for_each to a map or a set of strings.
func (s *scope) instances(e ir.Expr) value {
	v := s.asMap(s.expr(e))
	switch t := v.Type(); {
	case t.Kind == plan.Any:
		return v.with(moving(plan.HelperInstances, mapOf(elementType(t)), elementType(t), v.Expr))
	case t.Sequence():
		v = s.convert(v, collectionOf(plan.Set, stringType))
		return v.with(fit(required(v.Expr), collectionOf(plan.Set, stringType)))
	case t.Kind != plan.Map:
		if !stops(v.Expr) {
			v = v.with(failure(s.place() + ": for_each needs a map or a set of strings"))
		}
		return v.with(fit(v.Expr, mapOf(anyType)))
	case t.Elem == nothingType:
		return v.with(fit(v.Expr, mapOf(anyType)))
	}
	return v.with(required(v.Expr))
}

// repeat evaluates body for each instance. Its argument is the instance's index or key, or nil where there is at most one.
func (s *scope) repeat(r repetition, body func(key plan.Expr) plan.Expr) plan.Expr {
	s.contexts = map[ir.ContextKind]func() value{}
	switch {
	case r.single():
		s.contexts[ir.CountIndex] = func() value { return plain(whole(0)) }
		instance := body(nil)
		return &plan.Cond{Typed: typed(nullable(instance.Type())), Test: r.test, Then: instance, Else: fit(null(), nullable(instance.Type()))}
	case !r.collection():
		return body(nil)
	case r.over.Type().Kind == plan.Number:
		index := newVar(wholeType, "index")
		s.contexts[ir.CountIndex] = func() value { return plain(read(index)) }
		return mapped(r.over, index, body(read(index)))
	}
	key := newVar(stringType, "key")
	loop := &plan.Loop{Kind: ir.ForMap, Iteration: plan.Iteration{Over: r.over, Value: key}}
	s.contexts[ir.EachKey] = func() value { return plain(read(key)) }
	s.contexts[ir.EachValue] = s.contexts[ir.EachKey]
	if r.values != nil {
		s.contexts[ir.EachValue] = func() value { return s.index(plain(read(r.values)), plain(read(key))) }
	} else if r.over.Type().Kind == plan.Map {
		loop.Key, loop.Value = key, newVar(r.over.Type().Elem, elementName(r.over), "value")
		s.contexts[ir.EachValue] = func() value { return plain(read(loop.Value)) }
	}
	loop.Body = body(read(key))
	loop.T = mapOf(loop.Body.Type())
	return loop
}

// pick gives the instance of a repeated declaration that has a key.
func (s *scope) pick(all *plan.Var, key plan.Expr) value {
	if key == nil {
		return plain(present(read(all)))
	}
	return s.index(plain(read(all)), plain(key))
}
