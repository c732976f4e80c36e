package lower

import (
	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

func (s *scope) loop(e *ir.For, want *plan.Type) value {
	if fits := want != nil && (want.Kind == plan.Any || e.Kind == ir.ForList && want.Sequence() || e.Kind == ir.ForMap && want.Kind == plan.Map); !fits {
		want = nil
	}
	if e.Kind == ir.ForList && e.Filter == nil {
		if v, ok := s.unrolled(e, e.Collection, wantedElement(want)); ok {
			return v
		}
	}
	if v, decided := s.walk(e, wantedElement(want)); decided {
		return v
	}
	return s.resolving(e, func() value {
		v, decided := s.walk(e, wantedElement(want))
		if !decided {
			return plain(s.gap(e.Range, "this loop's keys or filter are made secret within the loop itself", byHand))
		}
		return v
	})
}

// unrolled lowers a loop over `test ? [x] : []`, which is how Terraform says "this block, if", as a conditional.
func (s *scope) unrolled(e *ir.For, over ir.Expr, want *plan.Type) (value, bool) {
	if !isOptionalItem(over) {
		return value{}, false
	}
	if choice, ok := over.(*ir.Conditional); ok {
		side := func(list ir.Expr) plan.Expr {
			v, _ := s.unrolled(e, list, want)
			return v.settle()
		}
		test := s.operand(choice.Test, boolType)
		var result plan.Expr
		s.assuming(test, func() { result = s.either(test.Expr, side(choice.Then), side(choice.Else)) })
		return test.with(result), true
	}
	list, _ := over.(*ir.List)
	if len(list.Items) == 0 {
		return plain(listWith(nothingType)), true
	}
	s.bound[e.KeySymbol], s.bound[e.ValueSymbol] = plain(whole(0)), plain(s.expr(list.Items[0]).settle())
	body := s.as(e.Value, want).settle()
	return plain(listWith(body.Type(), body)), true
}

// either makes a conditional whose branches keep their own types.
func (s *scope) either(test, then, otherwise plan.Expr) plan.Expr {
	t := join(then.Type(), otherwise.Type())
	return chooseAs(t, test, s.conform(plain(then), t), s.conform(plain(otherwise), t))
}

// isOptionalItem reports whether e is a list of at most one item that is cheap to repeat, or a choice between that and none.
func isOptionalItem(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.List:
		return len(e.Items) == 0 || len(e.Items) == 1 && isTraversal(e.Items[0])
	case *ir.Conditional:
		return isEmptyList(e.Else) && isOptionalItem(e.Then) || isEmptyList(e.Then) && isOptionalItem(e.Else)
	}
	return false
}

func isEmptyList(e ir.Expr) bool {
	list, ok := e.(*ir.List)
	return ok && len(list.Items) == 0
}

func isTraversal(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Literal, *ir.Ref, *ir.SymbolRef, *ir.Context:
		return true
	case *ir.Attr:
		return isTraversal(e.Of)
	}
	return false
}

// iterate prepares a walk over a collection, and returns the collection's pending outputs with it. keyName may be empty.
func (s *scope) iterate(collection value, keyName, valueName string) (plan.Iteration, value) {
	source := collection.instance
	collection = s.asMap(collection)
	t := collection.Type()
	if t.Elem == nil && t.Kind != plan.Any {
		collection = collection.with(fit(failure(s.place()+": this value is not a collection"), listOf(anyType)))
		t = collection.Type()
	}
	elem := elementType(t)
	if elem == nothingType { // the body is never run, but must still be well typed
		t = holding(t.Kind, anyType)
		collection, elem = collection.with(fit(collection.Expr, t)), anyType
	}
	key := map[plan.Kind]*plan.Type{plan.List: wholeType, plan.Set: elem, plan.Map: stringType, plan.Any: anyType}[t.Kind]
	if keyName == "" {
		keyName = map[bool]string{true: "index", false: "key"}[t.Kind == plan.List]
	}
	collection.instance = source
	return plan.Iteration{Over: present(collection.Expr), Key: newVar(key, keyName, valueName+"_"+keyName), Value: newVar(elem, valueName)}, collection
}

// current gives the element that an iteration is at.
func (s *scope) current(it plan.Iteration, collection value) value {
	element := plain(read(it.Value))
	if s.early && collection.instance != nil {
		element.instance = collection.instance.at(read(it.Key))
	}
	return element
}

// walk lowers a loop. decided is false where outputs decide its keys or what it keeps.
func (s *scope) walk(e *ir.For, want *plan.Type) (result value, decided bool) {
	keyName, valueName := "", e.ValueSymbol.Name
	if e.KeySymbol != nil && e.KeySymbol.Name != valueName {
		keyName = e.KeySymbol.Name
	}
	it, collection := s.iterate(s.expr(e.Collection), keyName, valueName)
	s.bound[e.ValueSymbol] = s.current(it, collection)
	if e.KeySymbol != nil && mentions(e, e.KeySymbol) {
		s.bound[e.KeySymbol] = plain(read(it.Key))
	}
	loop := &plan.Loop{Kind: e.Kind}
	decided = true
	decide := func(e ir.Expr, t *plan.Type) plan.Expr {
		if e == nil {
			return nil
		}
		v := s.operand(e, t)
		decided = decided && len(v.pending) == 0
		return fit(v.Expr, t)
	}
	s.assuming(collection, func() {
		loop.Filter, loop.Name = decide(e.Filter, boolType), decide(e.Key, stringType)
		if e.Kind == ir.ForText {
			loop.Body = decide(e.Value, stringType)
		} else if decided {
			loop.Body = s.as(e.Value, want).settle()
		}
	})
	if !decided {
		return value{}, false
	}
	switch body := loop.Body.Type(); e.Kind {
	case ir.ForList:
		loop.T = listOf(body)
	case ir.ForMap:
		loop.T = mapOf(body)
	case ir.ForGroups:
		loop.T = mapOf(listOf(body))
	case ir.ForText:
		loop.T = stringType
	}
	if name, ok := loop.Name.(*plan.Read); ok && e.Kind == ir.ForMap && name.Var == it.Key && it.Over.Type().Kind == plan.Map && loop.Filter == nil {
		loop.Name = nil
	}
	loop.Iteration = withoutUnusedKey(it)
	return collection.with(loop), true
}

func withoutUnusedKey(it plan.Iteration) plan.Iteration {
	if it.Key != nil && !it.Key.Used {
		it.Key = nil
	}
	return it
}

func mentions(e ir.Expr, symbol *ir.Symbol) (found bool) {
	ir.Walk(e, func(e ir.Expr) bool {
		ref, ok := e.(*ir.SymbolRef)
		found = found || ok && ref.Symbol == symbol
		return !found
	})
	return found
}

func (s *scope) splat(e *ir.Splat, want *plan.Type) value {
	if want != nil && !want.Sequence() {
		want = nil
	}
	each := func(element value) plan.Expr {
		s.bound[e.Element] = element
		return s.as(e.Each, wantedElement(want)).settle()
	}
	of := s.access(e.Of)
	if of.single && of.property == nil && plan.IsPath(of.Expr) {
		element := plain(present(of.Expr))
		if of.instance != nil {
			element.instance = of.instance.at(whole(0))
		}
		body := each(element)
		return of.with(choose(isNotNull(of.Expr), listWith(body.Type(), body), listWith(body.Type())))
	}
	list := s.top(s.natural(of, nil))
	if t := list.Type(); !t.Sequence() || t.Nullable {
		elem := nonNull(t)
		if t.Sequence() {
			elem = t.Elem
		} else if t.Kind == plan.Any {
			elem = joinShadows(t, elementType(t))
		}
		list = list.with(moving(plan.HelperToList, listOf(elem), elem, list.Expr))
	}
	if _, identity := e.Each.(*ir.SymbolRef); identity {
		return list.with(cast(list.Expr, listOf(list.Type().Elem)))
	}
	it, list := s.iterate(list, "index", elementName(list.Expr))
	loop := mapped(it.Over, it.Value, each(s.current(it, list)))
	loop.Iteration = withoutUnusedKey(it)
	return list.with(loop)
}
