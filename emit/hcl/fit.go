package hcl

import (
	"slices"

	"github.com/stackferry/stackferry/ir"
)

const (
	// lineWidth is about where expressions are broken into lines.
	lineWidth = 120
	// flatItems is the most that an object within an expression holds on one line.
	flatItems = 2
)

// fits reports whether the expressions read well on the rest of the line.
func (p *printer) fits(exprs ...ir.Expr) bool {
	room := lineWidth - p.column()
	measure := func(e ir.Expr) bool {
		if room >= 0 {
			room -= ownWidth(e)
		}
		return room >= 0
	}
	for _, e := range exprs {
		ir.Walk(e, measure)
	}
	return room >= 0
}

// ownWidth estimates the columns that e takes besides its operands. What should never be on one line is too wide.
func ownWidth(e ir.Expr) int {
	const tooWide = lineWidth + 1
	if where := e.Where(); where.End.Line > where.Start.Line && !isTextual(e) && ownFile(where) != "" {
		return tooWide // its author has broken it into lines
	}
	switch e := e.(type) {
	case *ir.Literal:
		if s, ok := ir.TextOf(e); ok {
			return len(s) + 2
		}
	case *ir.Ref:
		return len(e.Target.Address())
	case *ir.SymbolRef:
		return len(e.Symbol.Name)
	case *ir.Context:
		return len(e.Kind)
	case *ir.Attr:
		return len(e.Name) + 1
	case *ir.For:
		return len(e.ValueSymbol.Name) + len("[for k,  in  : ]")
	case *ir.List:
		if slices.ContainsFunc(e.Comments, func(c *ir.Comments) bool { return c != nil }) {
			return tooWide
		}
		return 2 * max(len(e.Items), 1)
	case *ir.Call:
		if len(e.Args) > 0 && isMultiline(e.Args[len(e.Args)-1]) || e.Function.Name == "object" && isRecord(e) {
			return tooWide
		}
		return len(e.Function.Name) + 2*len(e.Args)
	case *ir.Object:
		if len(e.Items) > flatItems || e.Comments != nil {
			return tooWide
		}
		width := 2
		for _, item := range e.Items {
			if item.Comments != nil || isFilledObject(item.Value) || isMultiline(item.Value) {
				return tooWide
			}
			width += len(item.Name) + len(" = , ")
		}
		return width
	}
	return 4
}

func isFilledObject(e ir.Expr) bool {
	object, ok := e.(*ir.Object)
	return ok && len(object.Items) > 0
}

// isRecord reports whether e is an object or a list of them, which people lay out in lines however short it is.
func isRecord(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.List:
		return slices.ContainsFunc(e.Items, isFilledObject)
	case *ir.Call:
		return len(e.Args) == 1 && isRecord(e.Args[0])
	}
	return isFilledObject(e)
}

// isBracketed reports whether e can break into lines after its first bracket.
func isBracketed(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.List:
		return len(e.Items) != 1 || isBracketed(e.Items[0])
	case *ir.Object:
		return true
	case *ir.For:
		return e.Kind != ir.ForText
	case *ir.Call:
		return len(e.Args) == 1 && isBracketed(e.Args[0])
	}
	return false
}

// hugged gives the argument within which a call that does not fit is broken, with the others beside it.
// It is -1 where each argument gets a line of its own.
func (p *printer) hugged(e *ir.Call) int {
	last := len(e.Args) - 1
	first, others := e.Args[0], e.Args[:last]
	switch {
	case last == 0 && !p.needsStacking(first):
		return 0
	case (isBracketed(e.Args[last]) || isMultiline(e.Args[last])) && !slices.ContainsFunc(others, isBracketed) && p.fits(others...):
		return last
	case last == 1 && isBracketed(first) && isEmpty(e.Args[1]):
		return 0
	}
	return -1
}

func isEmpty(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.List:
		return len(e.Items) == 0
	case *ir.Object:
		return len(e.Items) == 0 && e.Comments == nil
	}
	return isNull(e)
}

// needsStacking reports whether an expression that does not fit should have a line for each operand.
func (p *printer) needsStacking(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Binary:
		return e.Op == ir.And || e.Op == ir.Or
	case *ir.Conditional:
		hugsThen := isBracketed(e.Then) && !p.fits(e.Test, e.Then) && p.fits(e.Test, e.Else)
		hugsElse := isBracketed(e.Else) && p.fits(e.Test, e.Then)
		return !hugsThen && !hugsElse
	}
	return false
}
