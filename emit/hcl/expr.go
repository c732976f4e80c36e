package hcl

import (
	"fmt"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

// printer writes native syntax. JSON uses it too, for what stands within its strings.
type printer struct {
	layout
	scope scope
	// flat is set while everything goes on one line.
	flat bool
	// reading is that of the attribute being printed. Only an evaluated one may gain a function call.
	reading reading
	// keywordEnd and negationGap are places in the text where terraform fmt spaces the next token unusually.
	keywordEnd, negationGap int
}

// How tightly each form of expression binds.
const (
	loosest = iota
	disjunction
	conjunction
	equality
	comparison
	sum
	product
	prefix
	scalar // a literal, which takes no attribute or index without parentheses
	postfix
)

func precedence(e ir.Expr) int {
	switch e := e.(type) {
	case *ir.Conditional:
		return loosest
	case *ir.Unary:
		return prefix
	case *ir.Literal:
		if e.Value.Type() == cty.Number && !e.Value.IsNull() && e.Value.AsBigFloat().Sign() < 0 {
			return prefix
		}
		return scalar
	case *ir.Template, *ir.Splat: // what followed a splat would apply to each element
		return scalar
	case *ir.For:
		if e.Kind == ir.ForText {
			return scalar
		}
	case *ir.Binary:
		switch e.Op {
		case ir.Or:
			return disjunction
		case ir.And:
			return conjunction
		case ir.Equal, ir.NotEqual:
			return equality
		case ir.Add, ir.Subtract:
			return sum
		case ir.Multiply, ir.Divide, ir.Modulo:
			return product
		default:
			return comparison
		}
	}
	return postfix
}

// operand prints e, in parentheses if it binds less tightly than the given precedence.
func (p *printer) operand(e ir.Expr, least int) {
	wasFlat := p.flat
	p.flat = wasFlat || p.fits(e)
	switch {
	case !p.flat && p.needsStacking(e):
		p.openBracket("(")
		p.newline()
		p.stacked(e)
		p.newline()
		p.close(")")
	case precedence(e) < least:
		p.openBracket("(")
		p.bare(e)
		p.close(")")
	default:
		p.bare(e)
	}
	p.flat = wasFlat
}

func (p *printer) expr(e ir.Expr) { p.operand(e, loosest) }

// oneLine prints e without line breaks.
func (p *printer) oneLine(e ir.Expr, least int) {
	wasFlat := p.flat
	p.flat = true
	p.operand(e, least)
	p.flat = wasFlat
}

func (p *printer) bare(e ir.Expr) {
	switch e := e.(type) {
	case *ir.Literal:
		p.literal(e)
	case *ir.Template:
		p.quoted(e)
	case *ir.List:
		p.list(e)
	case *ir.Object:
		p.object(e)
	case *ir.Ref:
		p.write(refText(e.Target))
	case *ir.SymbolRef:
		p.write(p.scope.spell(e.Symbol))
	case *ir.Context:
		p.write(string(e.Kind))
	case *ir.Attr:
		p.operand(e.Of, postfix)
		p.step(e)
	case *ir.Index:
		p.operand(e.Of, postfix)
		p.step(e)
	case *ir.Splat:
		p.splat(e)
	case *ir.For:
		p.loop(e)
	case *ir.Conditional:
		p.conditional(e, func() { p.write(" ") })
	case *ir.Unary:
		p.sign(e.Op)
		p.operand(e.Operand, scalar)
	case *ir.Binary:
		p.operand(e.Left, precedence(e))
		p.write(" " + string(e.Op) + " ")
		p.operand(e.Right, precedence(e)+1)
	case *ir.Call:
		p.call(e)
	case *ir.TypeLiteral:
		p.bare(typeExpr(e.Type, e.Defaults))
	default:
		panic(fmt.Sprintf("hcl: %T is not an expression of the IR", e))
	}
}

// keyword writes a word that an expression follows.
func (p *printer) keyword(word string) {
	p.write(word + " ")
	p.negationGap = len(p.text)
	p.keywordEnd = len(p.text)
}

// openBracket starts an operand. After a keyword terraform fmt takes it for a call or an index.
func (p *printer) openBracket(bracket string) {
	if end := len(p.text); end > 0 && end == p.keywordEnd && (bracket == "(" || string(p.text[end-3:]) != "in ") {
		p.text = p.text[:end-1]
	}
	p.keywordEnd, p.negationGap = 0, 0
	p.open(bracket)
}

func (p *printer) sign(op ir.Operator) {
	spaced := op == ir.Subtract && len(p.text) > 0 && len(p.text) == p.negationGap
	if p.write(string(op)); spaced {
		p.write(" ")
	}
}

func (p *printer) literal(e *ir.Literal) {
	switch value := e.Value; {
	case value.IsNull():
		p.write("null")
	case value.Type() == cty.String:
		p.quote(value.AsString())
	case value.Type() == cty.Number:
		digits := numberText(value.AsBigFloat())
		if digits[0] == '-' {
			p.sign(ir.Subtract)
			digits = digits[1:]
		}
		p.write(digits)
	case value.True():
		p.write("true")
	default:
		p.write("false")
	}
}

// step prints the last part of an Attr or Index.
func (p *printer) step(e ir.Expr) {
	var key ir.Expr
	switch e := e.(type) {
	case *ir.Attr:
		if isIdentifier(e.Name) {
			p.write(".")
			p.write(e.Name)
			return
		}
		key = text(e.Name)
	case *ir.Index:
		key = e.Key
	}
	p.open("[")
	p.oneLine(key, loosest)
	p.close("]")
}

func (p *printer) splat(e *ir.Splat) {
	steps, ok := splatSteps(e)
	if !ok {
		all := &ir.Splat{Of: e.Of, Element: e.Element, Each: &ir.SymbolRef{Symbol: e.Element}}
		p.loop(&ir.For{ValueSymbol: e.Element, Collection: all, Value: e.Each})
		return
	}
	p.operand(e.Of, postfix)
	for _, step := range steps {
		if _, isSplat := step.(*ir.Splat); isSplat {
			p.write("[*]")
		} else {
			p.step(step)
		}
	}
}

// splatSteps lists a splat and what follows it, in the order they are written.
// It fails where a step follows an inner splat, which [*] has no way to say.
func splatSteps(e *ir.Splat) ([]ir.Expr, bool) {
	var inner, steps []ir.Expr
	rest := e.Each
	if last, ok := rest.(*ir.Splat); ok {
		if inner, ok = splatSteps(last); !ok {
			return nil, false
		}
		rest = last.Of
	}
	for {
		switch step := rest.(type) {
		case *ir.Attr:
			steps, rest = append(steps, step), step.Of
		case *ir.Index:
			steps, rest = append(steps, step), step.Of
		case *ir.SymbolRef:
			steps = append(steps, e)
			slices.Reverse(steps)
			return append(steps, inner...), step.Symbol == e.Element
		default:
			return nil, false
		}
	}
}

func (p *printer) conditional(e *ir.Conditional, space func()) {
	p.operand(e.Test, disjunction)
	space()
	p.write("? ")
	p.operand(e.Then, disjunction)
	space()
	p.write(": ")
	p.operand(e.Else, disjunction)
}

// stacked prints a conditional, or a chain of && or ||, with a line for each operand.
func (p *printer) stacked(e ir.Expr) {
	switch e := e.(type) {
	case *ir.Conditional:
		p.conditional(e, p.newline)
	case *ir.Binary:
		if left, ok := e.Left.(*ir.Binary); ok && left.Op == e.Op {
			p.stacked(left)
		} else {
			p.operand(e.Left, precedence(e))
		}
		p.write(" " + string(e.Op))
		p.newline()
		p.operand(e.Right, precedence(e)+1)
	}
}

// ownLine prints an expression that starts a line within brackets, where it can be stacked without parentheses.
func (p *printer) ownLine(e ir.Expr) {
	if !p.flat && !p.fits(e) && p.needsStacking(e) {
		p.stacked(e)
	} else {
		p.expr(e)
	}
}

// spreadOut prints e, with a line for each item if it is a record.
func (p *printer) spreadOut(e ir.Expr) {
	if isRecord(e) {
		p.bare(e)
	} else {
		p.expr(e)
	}
}

// space separates two parts of a bracketed expression, with the given text if it stays on one line.
func (p *printer) space(flat string) {
	if p.flat {
		p.write(flat)
	} else {
		p.newline()
	}
}

func (p *printer) list(e *ir.List) {
	p.openBracket("[")
	if p.flat || len(e.Items) == 0 {
		p.commaSeparated(e.Items)
		p.close("]")
		return
	}
	p.newline()
	for i, item := range e.Items {
		var comments *ir.Comments
		if e.Comments != nil {
			comments = e.Comments[i]
		}
		p.commented(comments, i == 0, false, func() {
			if isFilledObject(item) {
				p.bare(item)
			} else {
				p.ownLine(item)
			}
			p.write(",")
		})
	}
	p.close("]")
}

func (p *printer) commaSeparated(items []ir.Expr) {
	for i, item := range items {
		if i > 0 {
			p.write(", ")
		}
		p.oneLine(item, loosest)
	}
}

func (p *printer) object(e *ir.Object) {
	p.open("{")
	switch {
	case p.flat && len(e.Items) > 0:
		for i, item := range e.Items {
			if i > 0 {
				p.write(",")
			}
			p.write(" ")
			p.key(item)
			p.expr(item.Value)
		}
		p.write(" ")
	case !p.flat && (len(e.Items) > 0 || e.Comments != nil):
		p.newline()
		p.comments(commentLines(e.Comments))
		for i, item := range e.Items {
			p.commented(item.Comments, i == 0, item.Spaced, func() {
				p.key(item)
				p.value(item.Value)
			})
		}
	}
	p.close("}")
}

func (p *printer) key(item *ir.Item) {
	_, isText := ir.TextOf(item.Key)
	_, isTemplate := item.Key.(*ir.Template)
	switch {
	case isText || isTemplate:
		p.quoted(item.Key)
	case item.Key != nil && p.reading == static:
		p.bare(item.Key)
	case item.Key != nil:
		p.open("(")
		p.oneLine(item.Key, loosest)
		p.close(")")
	case isBareKey(item.Name):
		p.write(item.Name)
	default:
		p.quote(item.Name)
	}
	p.equals()
}

func (p *printer) loop(e *ir.For) {
	if e.Kind == ir.ForText {
		p.quoted(e)
		return
	}
	closing, padding := "]", ""
	if e.Kind == ir.ForList {
		p.openBracket("[")
	} else {
		p.open("{")
		closing, padding = "}", " "
	}
	p.space(padding)
	p.keyword("for " + p.scope.bindLoop(e) + " in")
	p.operand(e.Collection, disjunction)
	p.write(" :")
	if isBracketed(e.Value) || p.fits(e.Key, e.Value) {
		p.write(" ")
	} else {
		p.space(" ")
	}
	if e.Kind != ir.ForList {
		p.expr(e.Key)
		p.write(" => ")
		p.negationGap = len(p.text)
	}
	if p.expr(e.Value); e.Kind == ir.ForGroups {
		p.write("...")
	}
	if e.Filter != nil {
		p.space(" ")
		p.keyword("if")
		p.expr(e.Filter)
	}
	p.scope.unbind(e)
	p.space(padding)
	p.close(closing)
}

func (p *printer) call(e *ir.Call) {
	if e.Function.Provider != "" {
		p.write("provider::" + e.Function.Provider + "::")
	}
	p.write(e.Function.Name)
	p.open("(")
	last, ending := len(e.Args)-1, ""
	if e.Spread {
		ending = "..."
	}
	if p.flat || last < 0 {
		p.commaSeparated(e.Args)
	} else if hugged := p.hugged(e); hugged >= 0 {
		if p.commaSeparated(e.Args[:hugged]); hugged > 0 {
			p.write(", ")
		}
		if e.Spread || !p.heredoc(e.Args[hugged]) {
			p.spreadOut(e.Args[hugged])
		}
		if hugged < last {
			p.write(", ")
			p.commaSeparated(e.Args[hugged+1:])
		}
	} else {
		for i, arg := range e.Args {
			p.newline()
			if p.ownLine(arg); i < last || !e.Spread {
				p.write(",")
			}
		}
		p.write(ending)
		p.newline()
		ending = ""
	}
	p.close(ending + ")")
}
