package syntax

import "strings"

// sink takes laid-out code. It is a layout.Doc, or a line that never breaks.
type sink interface {
	Text(texts ...string)
	Verbatim(text string)
	Soft(flat string)
	IfBroken(text string)
	Newline()
	Break()
	Open()
	Close()
	Indent()
	Dedent()
	Wrap()
	Unwrap()
}

// writer turns expressions into the groups that ruff makes of them. Where ruff would keep
// either of two layouts, as it does after a trailing comma, the writer picks the clearer one.
type writer struct {
	sink
	// bare is set outside all brackets, where a line cannot break at an operator.
	bare bool
	// quote is that of the strings within a formatted string, or 0.
	quote byte
}

// enclosed writes content between brackets that may each end up on a line of their own.
func (w writer) enclosed(left, right string, content func(writer)) {
	w.bare = false
	w.Open()
	w.Text(left)
	w.Indent()
	w.Soft("")
	content(w)
	w.Dedent()
	w.Soft("")
	w.Text(right)
	w.Close()
}

// parenthesizedIfBroken writes an expression, in parentheses if it does not fit on its line.
func (w writer) parenthesizedIfBroken(e *Expr) {
	w.bare = false
	w.Open()
	w.IfBroken("(")
	w.Indent()
	w.Soft("")
	w.expr(e)
	w.Dedent()
	w.Soft("")
	w.IfBroken(")")
	w.Close()
}

// operand writes an expression, in parentheses unless it binds at least as tightly as level.
func (w writer) operand(e *Expr, level precedence) {
	if e.level >= level {
		w.expr(e)
		return
	}
	w.enclosed("(", ")", func(w writer) { w.expr(e) })
}

func (w writer) space() {
	if w.bare {
		w.Text(" ")
	} else {
		w.Soft(" ")
	}
}

func (w writer) expr(e *Expr) {
	switch e.kind {
	case kindAtom:
		w.Text(e.text)
	case kindString:
		w.Verbatim(quoted(e.text, w.quote))
	case kindFormatted:
		w.Verbatim(e.text)
	case kindAttribute, kindCall, kindSubscript:
		if w.bare || !e.fluent() {
			w.chain(e, false)
			return
		}
		w.Open()
		w.chain(e, true)
		w.Close()
	case kindList:
		w.items("[", "]", e.items, true)
	case kindDict:
		w.items("{", "}", e.items, true)
	case kindTuple:
		w.items("(", ")", e.items, true)
	case kindComprehension:
		w.comprehension(e)
	case kindConditional:
		w.Open()
		w.conditional(e)
		w.Close()
	case kindBinary:
		w.Open()
		w.binary(e)
		w.Close()
	case kindUnary:
		w.Text(e.text)
		w.operand(e.head, e.level+1)
	case kindLambda:
		w.lambda(e)
	}
}

func (w writer) chain(e *Expr, fluent bool) {
	if e.head.postfix() {
		w.chain(e.head, fluent)
	} else {
		w.operand(e.head, precPrimary)
	}
	switch {
	case e.kind == kindAttribute:
		if fluent && e.breaksBeforeDot() {
			w.Soft("")
		}
		w.Text(".", e.text)
	case e.kind == kindSubscript:
		w.items("[", "]", e.items, false)
	case e.second != nil:
		w.comprehension(e.second)
	default:
		w.items("(", ")", e.items, e.exploded)
	}
}

// items writes a list of items. Unless they are exploded, they may share one line between the brackets.
func (w writer) items(left, right string, items []Item, exploded bool) {
	if len(items) == 0 {
		w.Text(left, right)
		return
	}
	w.enclosed(left, right, func(w writer) {
		if !exploded {
			w.Open()
			defer w.Close()
		}
		for i, item := range items {
			for _, line := range worthSaying(item.Above) {
				w.Text(comment(line))
				w.Newline()
			}
			w.item(item)
			last := i == len(items)-1
			switch {
			case !last:
				w.Text(",")
			case i > 0 || exploded:
				w.IfBroken(",")
			}
			if len(worthSaying([]string{item.Beside})) > 0 {
				w.Text("  ")
				w.Verbatim(comment(item.Beside))
				w.Break()
			}
			if !last {
				w.Soft(" ")
			}
		}
	})
}

func (w writer) item(item Item) {
	w.Text(item.Prefix)
	if item.Key != nil {
		w.Open()
		defer w.Close()
		w.operand(item.Key, precOr)
		w.Text(": ")
	}
	switch value := item.Value; {
	case strings.HasPrefix(item.Prefix, "*"):
		w.operand(value, precUnion)
	case (item.Key != nil || item.Prefix != "") && (value.kind == kindConditional || value.kind == kindBinary || value.fluent()):
		w.parenthesizedIfBroken(value)
	default:
		w.expr(value)
	}
}

func (w writer) comprehension(e *Expr) {
	left, right := "[", "]"
	element := e.items[0]
	switch {
	case e.head != nil:
		left, right = "(", ")"
	case element.Key != nil:
		left, right = "{", "}"
	}
	w.enclosed(left, right, func(w writer) {
		w.Open()
		if element.Key != nil {
			w.operand(element.Key, precOr)
			w.Text(": ")
		}
		if element.Key != nil && element.Value.kind == kindConditional {
			w.parenthesizedIfBroken(element.Value)
		} else {
			w.expr(element.Value)
		}
		w.Soft(" ")
		w.Text("for ", e.text, " in ")
		w.operand(e.second, precOr)
		if e.third != nil {
			w.Soft(" ")
			w.Text("if ")
			w.operand(e.third, precOr)
		}
		w.Close()
	})
}

func (w writer) conditional(e *Expr) {
	w.operand(e.head, precOr)
	w.space()
	w.Text("if ")
	w.operand(e.second, precOr)
	w.space()
	w.Text("else ")
	if e.third.kind == kindConditional {
		w.conditional(e.third)
	} else {
		w.expr(e.third)
	}
}

// chained reports whether an operand goes on with its operator's own run, without parentheses.
func (e *Expr) chained(operand *Expr) bool {
	isLogical := e.level <= precAnd
	return operand.kind == kindBinary && operand.level == e.level && e.level != precCompare && (operand == e.head || isLogical)
}

// operandLevel is how tightly the operands of a binary operator must bind. An "and" within an "or" gets parentheses too.
func (e *Expr) operandLevel() precedence { return max(e.level+1, precNot) }

func (w writer) binary(e *Expr) {
	side := func(operand *Expr) {
		if e.chained(operand) {
			w.binary(operand)
		} else {
			w.operand(operand, e.operandLevel())
		}
	}
	side(e.head)
	w.space()
	w.Text(e.text, " ")
	side(e.second)
}

func (w writer) lambda(e *Expr) {
	if e.text == "" {
		w.Text("lambda: ")
	} else {
		w.Text("lambda ", e.text, ": ")
	}
	switch body := e.head; {
	case body.bracketed():
		w.expr(body)
	case (body.kind == kindCall || body.kind == kindSubscript) && !body.fluent():
		w.Wrap()
		w.expr(body)
		w.Unwrap()
	default:
		w.parenthesizedIfBroken(body)
	}
}

// line is a sink that writes all on one line.
type line struct{ strings.Builder }

func (l *line) Text(texts ...string) {
	for _, text := range texts {
		l.WriteString(text)
	}
}

func (l *line) Verbatim(text string) { l.WriteString(text) }
func (l *line) Soft(flat string)     { l.WriteString(flat) }
func (l *line) Newline()             { l.WriteByte('\n') }
func (*line) IfBroken(string)        {}
func (*line) Break()                 {}
func (*line) Open()                  {}
func (*line) Close()                 {}
func (*line) Indent()                {}
func (*line) Dedent()                {}
func (*line) Wrap()                  {}
func (*line) Unwrap()                {}

func flat(e *Expr, quote byte) string {
	if e.kind == kindAtom {
		return e.text
	}
	var l line
	writer{sink: &l, quote: quote}.expr(e)
	return l.String()
}

// String gives the expression's code without optional line breaks.
func (e *Expr) String() string { return flat(e, 0) }
