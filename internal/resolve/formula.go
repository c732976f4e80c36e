package resolve

import (
	"github.com/stackferry/stackferry/internal/parse/terraform"
	"github.com/stackferry/stackferry/ir"
)

// formula builds an expression that is written in Terraform's syntax, where a, b, c and so on stand for the operands.
func formula(text string, operands ...ir.Expr) ir.Expr { return terraform.Formula(text, operands...) }

func apply(name string, args ...ir.Expr) ir.Expr {
	return &ir.Call{Function: ir.LookupFunction(name), Args: args}
}

func binary(op ir.Operator, left, right ir.Expr) ir.Expr {
	return &ir.Binary{Op: op, Left: left, Right: right}
}

// chain joins operands with an operator. It returns nil for none.
func chain(op ir.Operator, operands []ir.Expr) (joined ir.Expr) {
	for i, operand := range operands {
		if joined = binary(op, joined, operand); i == 0 {
			joined = operand
		}
	}
	return joined
}

func negated(e ir.Expr) ir.Expr {
	opposites := map[ir.Operator]ir.Operator{ir.Equal: ir.NotEqual, ir.NotEqual: ir.Equal}
	if b, ok := e.(*ir.Binary); ok && opposites[b.Op] != "" {
		return binary(opposites[b.Op], b.Left, b.Right)
	}
	if u, ok := e.(*ir.Unary); ok && u.Op == ir.Not {
		return u.Operand
	}
	return &ir.Unary{Op: ir.Not, Operand: e}
}

func template(parts ...ir.Expr) *ir.Template { return &ir.Template{Parts: parts} }

func list(items ...ir.Expr) *ir.List { return &ir.List{Items: items} }

func ref(d ir.Declaration) ir.Expr { return &ir.Ref{Target: d} }

func attr(of ir.Expr, names ...string) ir.Expr {
	for _, name := range names {
		of = &ir.Attr{Of: of, Name: name}
	}
	return of
}

func each[T, U any](items []T, change func(T) U) []U {
	changed := make([]U, len(items))
	for i, item := range items {
		changed[i] = change(item)
	}
	return changed
}

// bound makes a symbol, and returns it with an expression that reads it.
func (r *resolver) bound(name string, s *shape) (*ir.Symbol, ir.Expr) {
	symbol := &ir.Symbol{Name: name}
	r.symbols[symbol] = s
	return symbol, &ir.SymbolRef{Symbol: symbol}
}

// mapped makes a list of what change gives for each item. It is the list itself where that changes nothing.
func (r *resolver) mapped(items ir.Expr, change func(ir.Expr) ir.Expr) ir.Expr {
	if written, ok := items.(*ir.List); ok {
		return list(each(written.Items, change)...)
	}
	symbol, item := r.bound("item", r.shapeOf(items).item())
	if value := change(item); value != item {
		return &ir.For{ValueSymbol: symbol, Collection: items, Value: value}
	}
	return items
}

// choose is a conditional whose branches keep their types.
func (r *resolver) choose(test, then, otherwise ir.Expr) ir.Expr {
	return reduce(&ir.Conditional{Test: test, Then: then, Else: otherwise, Loose: !unifies(r.shapeOf(then), r.shapeOf(otherwise))})
}

// unifies reports whether giving two values one type would change neither.
func unifies(a, b *shape) bool {
	switch {
	case a.kind == nullKind || b.kind == nullKind:
		return true
	case a.kind != b.kind || !a.closed || !b.closed:
		return a.kind == b.kind && a.kind.primitive()
	case a.empty() && len(b.members) == 1 || b.empty() && len(a.members) == 1:
		return true
	}
	all := &shape{members: append(a.members[:len(a.members):len(a.members)], b.members...)}
	return len(all.members) == 0 || all.item().kind.primitive()
}

func reads(e ir.Expr, matches func(ir.Expr) bool) (found bool) {
	ir.Walk(e, func(e ir.Expr) bool {
		found = found || matches(e)
		return !found
	})
	return found
}
