package resolve

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

// simplifier brings expressions to a form in which two that must have the same value mostly look the same:
// locals are written out, text is joined, and what is constant is computed.
type simplifier struct {
	// bind, if set, may give what a node stands for. That is not simplified again.
	bind func(ir.Expr) ir.Expr
	done map[ir.Expr]ir.Expr
}

func newSimplifier(bind func(ir.Expr) ir.Expr) *simplifier {
	return &simplifier{bind: bind, done: map[ir.Expr]ir.Expr{}}
}

// withDefaults simplifies as if every input had its default.
func withDefaults() *simplifier {
	s := newSimplifier(nil)
	s.bind = func(e ir.Expr) ir.Expr {
		if ref, ok := e.(*ir.Ref); ok {
			if input, ok := ref.Target.(*ir.Input); ok && input.Default != nil {
				return s.simplify(input.Default)
			}
		}
		return nil
	}
	return s
}

func (s *simplifier) simplify(e ir.Expr) (simple ir.Expr) {
	if simple = s.done[e]; simple != nil || e == nil {
		return simple
	}
	if _, isLiteral := e.(*ir.Literal); isLiteral {
		return e
	}
	defer func() { s.done[e] = simple }()
	if s.bind != nil {
		if bound := s.bind(e); bound != nil {
			return bound
		}
	}
	if local := localOf(e); local != nil {
		return s.simplify(local.Value)
	}
	return reduce(ir.RewriteWithin(e, s.simplify))
}

func localOf(e ir.Expr) *ir.Local {
	if ref, ok := e.(*ir.Ref); ok {
		local, _ := ref.Target.(*ir.Local)
		return local
	}
	return nil
}

func isIndex(e ir.Expr) bool {
	context, ok := e.(*ir.Context)
	return ok && context.Kind == ir.CountIndex
}

// atIndex simplifies an expression of a resource for one of its instances.
func atIndex(e, index ir.Expr) ir.Expr {
	return newSimplifier(func(e ir.Expr) ir.Expr {
		if isIndex(e) {
			return index
		}
		return nil
	}).simplify(e)
}

// reduce takes one step on a node whose operands are simple.
func reduce(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Template:
		return flattened(e)
	case *ir.Attr:
		if object, ok := e.Of.(*ir.Object); ok && object.Get(e.Name) != nil {
			return object.Get(e.Name)
		}
	case *ir.Index:
		return reduceIndex(e)
	case *ir.Conditional:
		if test, ok := e.Test.(*ir.Literal); ok && test.Value.RawEquals(cty.True) {
			return e.Then
		} else if ok && test.Value.RawEquals(cty.False) {
			return e.Else
		}
	case *ir.Call, *ir.Binary, *ir.Unary:
		if isSmallAndClosed(e) {
			if value, ok := ir.Fold(e); ok {
				return ir.Constant(value)
			}
		}
	}
	return e
}

// isSmallAndClosed reports whether an expression reads no declaration, and is quick to go through.
func isSmallAndClosed(e ir.Expr) bool {
	left := 2000
	ir.Walk(e, func(e ir.Expr) bool {
		switch e.(type) {
		case *ir.Ref, *ir.Context:
			left = 0
		}
		left--
		return left > 0
	})
	return left > 0
}

func reduceIndex(e *ir.Index) ir.Expr {
	switch of := e.Of.(type) {
	case *ir.List:
		if i, ok := wholeNumber(e.Key); ok && 0 <= i && i < len(of.Items) {
			return of.Items[i]
		}
	case *ir.Object:
		if name, ok := ir.TextOf(e.Key); ok && of.Get(name) != nil {
			return of.Get(name)
		}
	case *ir.Call:
		if isCall(of, "range") && len(of.Args) == 1 {
			return e.Key
		}
	case *ir.For:
		if of.Kind == ir.ForList && of.Filter == nil {
			element := reduceIndex(&ir.Index{Of: of.Collection, Key: e.Key})
			return newSimplifier(func(inner ir.Expr) ir.Expr {
				if ref, ok := inner.(*ir.SymbolRef); ok && ref.Symbol == of.ValueSymbol {
					return element
				} else if ok && ref.Symbol == of.KeySymbol {
					return e.Key
				}
				return nil
			}).simplify(of.Value)
		}
	}
	return e
}

func isCall(e ir.Expr, names ...string) bool {
	call, ok := e.(*ir.Call)
	return ok && slices.Contains(names, call.Function.Name)
}

// flattened joins the literal parts of a template, and takes in the parts of those within it.
func flattened(template *ir.Template) ir.Expr {
	const mostParts, longestText = 200, 1 << 14
	var parts []ir.Expr
	for _, outer := range template.Parts {
		inner := []ir.Expr{outer}
		if nested, ok := outer.(*ir.Template); ok && len(nested.Parts) < mostParts {
			inner = nested.Parts
		}
		for _, part := range inner {
			if isCall(part, "tostring") {
				part = part.(*ir.Call).Args[0]
			}
			if n, ok := wholeNumber(part); ok {
				part = ir.Text(fmt.Sprint(n))
			}
			text, isText := ir.TextOf(part)
			if last := len(parts) - 1; isText && last >= 0 {
				if before, ok := ir.TextOf(parts[last]); ok && len(before) < longestText {
					parts[last] = ir.Text(before + text)
					continue
				}
			}
			if !isText || text != "" {
				parts = append(parts, part)
			}
		}
	}
	switch len(parts) {
	case 0:
		return ir.Text("")
	case 1:
		if _, isText := ir.TextOf(parts[0]); isText {
			return parts[0]
		}
		if call, ok := parts[0].(*ir.Call); ok && call.Function.Result == cty.String {
			return call
		}
		return apply("tostring", parts[0])
	}
	return &ir.Template{Range: template.Range, Parts: parts}
}

// keys numbers simple expressions, so that two which look the same have the same number.
type keys struct {
	numbers  map[any]int
	patterns map[spelling]string
}

type spelling struct {
	of    ir.Expr
	exact bool
}

// The marks that stand around the number of an expression within a pattern.
const atomStart, atomEnd = "\x00", "\x01"

func (k keys) of(e ir.Expr) int {
	if k.numbers[e] != 0 {
		return k.numbers[e]
	}
	var own any
	switch e := e.(type) {
	case *ir.Literal:
		own = e.Value.GoString()
	case *ir.Object:
		for _, item := range e.Items {
			own = fmt.Sprint(own, "\x00", item.Name)
		}
	case *ir.Ref:
		own = k.number(e.Target)
	case *ir.SymbolRef:
		own = k.number(e.Symbol)
	case *ir.Context:
		own = e.Kind
	case *ir.Attr:
		own = e.Name
	case *ir.For:
		own = k.number(e.ValueSymbol)
	case *ir.Unary:
		own = e.Op
	case *ir.Binary:
		own = e.Op
	case *ir.Call:
		own = e.Function.Name
	}
	var operands []int
	ir.Walk(e, func(inner ir.Expr) bool {
		if inner != e {
			operands = append(operands, k.of(inner))
		}
		return inner == e
	})
	k.numbers[e] = k.number(fmt.Sprintf("%T %v %v", e, own, operands))
	return k.numbers[e]
}

func (k keys) number(thing any) int {
	if k.numbers[thing] == 0 {
		k.numbers[thing] = len(k.numbers) + 1
	}
	return k.numbers[thing]
}

// pattern spells simple text with a mark for each part that is not constant. Unless exact is set, letter case does not count.
func (k keys) pattern(e ir.Expr, exact bool) string {
	pattern, known := k.patterns[spelling{e, exact}]
	if !known {
		pattern = k.spell(e, exact)
		k.patterns[spelling{e, exact}] = pattern
	}
	return pattern
}

func (k keys) spell(e ir.Expr, exact bool) string {
	if text, ok := ir.TextOf(e); ok && exact {
		return text
	} else if ok {
		return strings.ToLower(text)
	}
	if template, ok := e.(*ir.Template); ok && len(template.Parts) < 200 {
		var joined strings.Builder
		for _, part := range template.Parts {
			if joined.WriteString(k.pattern(part, exact)); joined.Len() > 1<<12 {
				return fmt.Sprint(atomStart, k.of(e), atomEnd)
			}
		}
		return joined.String()
	}
	if isCall(e, "tostring") || !exact && isCall(e, "lower", "upper") {
		return k.pattern(e.(*ir.Call).Args[0], exact)
	}
	return fmt.Sprint(atomStart, k.of(e), atomEnd)
}

// mayEqual reports whether two patterns can stand for the same text, as far as their ends tell.
func mayEqual(a, b string) bool {
	if !strings.Contains(a, atomStart) && !strings.Contains(b, atomStart) {
		return a == b
	}
	startA, _, _ := strings.Cut(a, atomStart)
	startB, _, _ := strings.Cut(b, atomStart)
	endA, endB := a[strings.LastIndex(a, atomEnd)+1:], b[strings.LastIndex(b, atomEnd)+1:]
	return (strings.HasPrefix(startA, startB) || strings.HasPrefix(startB, startA)) && (strings.HasSuffix(endA, endB) || strings.HasSuffix(endB, endA))
}
