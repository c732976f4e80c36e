package resolve

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

// lambda is the arguments of a call of lambda: its symbols, and then its body.
type lambda []ir.Expr

func (l lambda) symbol(i int) *ir.Symbol { return l[i].(*ir.SymbolRef).Symbol }

func (l lambda) body() ir.Expr { return l[len(l)-1] }

// applied lowers the body with the symbols standing for values.
func (s scope) applied(l lambda, values ...ir.Expr) ir.Expr {
	for i := range l[1:] {
		s = s.binding(l.symbol(i), append(values, ir.Null())[min(i, len(values))])
	}
	return s.lower(l.body())
}

func (s scope) higherOrder(name string, c *ir.Call) ir.Expr {
	var lambdas []lambda
	for i, arg := range c.Args[1:] {
		if isCall(arg, ir.ARMPrefix+"lambda") {
			lambdas = append(lambdas, arg.(*ir.Call).Args)
		} else if name != "reduce" || i > 0 {
			return s.gap(c.Range, name+" is not given a lambda", "")
		}
	}
	items := s.lower(c.Args[0])
	switch name {
	case "reduce":
		return s.reduced(c.Range, items, s.lower(c.Args[1]), lambdas[len(lambdas)-1])
	case "sort":
		return s.sorted(items, lambdas[0])
	}
	loop, item, key := s.loopOver(items, lambdas[0], name == "mapValues")
	inner := s.within(frame{loop: loop})
	switch first := inner.applied(lambdas[0], item, key); name {
	case "filter":
		loop.Value, loop.Filter = item, first
	case "map":
		loop.Value = first
	case "mapValues":
		loop.Kind, loop.Key, loop.Value = ir.ForMap, key, first
	default:
		if loop.Kind = ir.ForMap; name == "groupBy" {
			loop.Kind = ir.ForGroups
		}
		if loop.Key, loop.Value = first, item; len(lambdas) > 1 {
			loop.Value = inner.applied(lambdas[1], item, key)
		}
	}
	return loop
}

// loopOver starts a loop whose symbols are named after a lambda's.
func (s scope) loopOver(items ir.Expr, l lambda, keyed bool) (loop *ir.For, item, key ir.Expr) {
	loop, key = &ir.For{Collection: items}, ir.Null()
	loop.ValueSymbol, item = s.bound(azure.Snake(l.symbol(0).Name), s.shapeOf(items).item())
	if keyed {
		loop.KeySymbol, key = s.bound("key", typeShape(cty.String))
	} else if len(l) > 2 {
		loop.KeySymbol, key = s.bound(azure.Snake(l.symbol(1).Name), typeShape(cty.Number))
	}
	return loop, item, key
}

// sorted gives each item its place: the number of items that go before it.
func (s scope) sorted(items ir.Expr, before lambda) ir.Expr {
	known, number := s.shapeOf(items).item(), typeShape(cty.Number)
	ranked, others := &ir.For{Kind: ir.ForMap, Collection: items}, &ir.For{Collection: items}
	var index, otherIndex ir.Expr
	ranked.KeySymbol, index = s.bound("index", number)
	ranked.ValueSymbol, ranked.Value = s.bound("item", known)
	others.KeySymbol, otherIndex = s.bound("other_index", number)
	others.ValueSymbol, others.Value = s.bound("other", known)
	inner := s.within(frame{loop: ranked}).within(frame{loop: others})
	ahead, behind := inner.applied(before, others.Value, ranked.Value), inner.applied(before, ranked.Value, others.Value)
	others.Filter = formula("a == b ? c < d : a", ahead, behind, otherIndex, index)
	ranked.Key = formula(`format("%06d", length(a))`, others)
	return s.shaped(apply("values", ranked), arrayOf(known))
}

// reduced has no loop to go to. It writes out the steps where their number is known, and else knows sums and joins.
func (s scope) reduced(at ir.Range, items, result ir.Expr, step lambda) ir.Expr {
	simple := s.plain.simplify(items)
	if written, ok := simple.(*ir.List); ok {
		for i := range written.Items {
			result = s.applied(step, result, s.element(items, ir.Number(i)), ir.Number(i))
		}
		return result
	}
	body, _ := step.body().(*ir.Call)
	isTotal := func(e ir.Expr) bool {
		symbol, ok := e.(*ir.SymbolRef)
		return ok && symbol.Symbol == step.symbol(0)
	}
	if len(step) > 2 && body != nil && len(body.Args) > 1 && isTotal(body.Args[0]) && !reads(list(body.Args[1:]...), isTotal) {
		loop, item, index := s.loopOver(items, step[1:], false)
		term := ir.Expr(&ir.Call{Range: body.Range, Function: body.Function, Args: body.Args[1:]})
		if len(body.Args) == 2 {
			term = body.Args[1]
		}
		loop.Value = s.within(frame{loop: loop}).applied(slices.Concat(step[1:len(step)-1], lambda{term}), item, index)
		switch name, k := body.Function.ARMName(), s.kindOf(result); {
		case name == "add":
			return formula("sum(concat([a], b))", result, loop)
		case name == "concat" && k == textKind:
			loop.Value = s.asText(loop.Value)
			return formula(`"${a}${join("", b)}"`, result, loop)
		case name == "concat" && k == arrayKind:
			return s.shaped(formula("concat(a, b...)", result, loop), arrayOf(s.shapeOf(loop.Value).item()))
		case name == "union" && k == arrayKind:
			return s.distinct(s.shaped(formula("concat(a, b...)", result, loop), arrayOf(nil)))
		case name == "union" && depthOf(s.shapeOf(loop.Value), 2) == 1:
			return s.shaped(formula("merge(a, b...)", result, loop), &shape{kind: objectKind})
		}
	}
	return s.gap(at, "reduce runs over an array whose length is not known, and is neither a sum nor a join", "Write it with map, filter, join or toObject.")
}
