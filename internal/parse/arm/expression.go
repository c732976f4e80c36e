package arm

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/parse/source"
	"github.com/stackferry/stackferry/ir"
)

// isExpression reports whether Azure evaluates a string, and otherwise gives the text that it stands for.
func isExpression(text string) (plain string, evaluated bool) {
	if text == "[]" || !strings.HasPrefix(text, "[") || !strings.HasSuffix(text, "]") {
		return text, false
	}
	return text[1:], !strings.HasPrefix(text, "[[")
}

// expressionReader reads the text between an expression's brackets. Its calls are not yet bound: each has a
// Function with only the name as written.
type expressionReader struct {
	at    ir.Range
	rest  string
	depth int
	fault string
}

func readExpression(at ir.Range, text string) (ir.Expr, *syntaxError) {
	r := &expressionReader{at: at, rest: text}
	e := r.expression()
	if strings.TrimSpace(r.rest) != "" {
		r.fail("there is more text after its end")
	}
	if r.fault != "" {
		return nil, &syntaxError{at, "the expression cannot be read: " + r.fault}
	}
	return e, nil
}

func (r *expressionReader) fail(fault string) {
	if r.fault == "" {
		r.fault = fault
	}
	r.rest = ""
}

func (r *expressionReader) take(token string) (found bool) {
	r.rest, found = strings.CutPrefix(strings.TrimLeftFunc(r.rest, unicode.IsSpace), token)
	return found
}

func (r *expressionReader) expect(token string) {
	if !r.take(token) {
		r.fail(fmt.Sprintf("a %q is missing", token))
	}
}

func (r *expressionReader) word() string {
	from := strings.TrimLeftFunc(r.rest, unicode.IsSpace)
	r.rest = strings.TrimLeftFunc(from, isWordRune)
	if len(r.rest) == len(from) {
		r.fail("a name or a value is missing")
		return ""
	}
	return from[:len(from)-len(r.rest)]
}

func (r *expressionReader) deeper() {
	if r.depth++; r.depth > source.MaxNesting {
		r.fail(fmt.Sprintf("it is deeper than the limit of %d levels", source.MaxNesting))
	}
}

func (r *expressionReader) expression() ir.Expr {
	defer func(depth int) { r.depth = depth }(r.depth)
	r.deeper()
	for e := r.primary(); ; r.deeper() {
		switch {
		case r.take("."):
			e = &ir.Attr{Range: r.at, Of: e, Name: r.word()}
		case r.take("["):
			e = &ir.Index{Range: r.at, Of: e, Key: r.expression()}
			r.expect("]")
		default:
			return e
		}
	}
}

func (r *expressionReader) primary() ir.Expr {
	if r.take("'") {
		return &ir.Literal{Range: r.at, Value: cty.StringVal(r.quoted())}
	}
	sign := ""
	if r.take("-") {
		sign = "-"
	}
	name := r.word()
	if sign != "" || name == "" || unicode.IsDigit(rune(name[0])) {
		number, err := strconv.ParseInt(sign+name, 10, 64)
		if err != nil {
			r.fail("a number must be a whole one that fits in 64 bits")
		}
		return &ir.Literal{Range: r.at, Value: cty.NumberIntVal(number)}
	}
	if r.take(".") {
		name += "." + r.word()
	}
	call := &ir.Call{Range: r.at, Function: &ir.Function{Name: name}}
	r.expect("(")
	if r.take(")") {
		return call
	}
	for more := true; more; more = r.take(",") {
		call.Args = append(call.Args, r.expression())
	}
	r.expect(")")
	return call
}

func (r *expressionReader) quoted() string {
	var text strings.Builder
	for {
		part, rest, closed := strings.Cut(r.rest, "'")
		if !closed {
			r.fail("a string is never closed")
			return ""
		}
		text.WriteString(part)
		var doubled bool
		if r.rest, doubled = strings.CutPrefix(rest, "'"); !doubled {
			return text.String()
		}
		text.WriteByte('\'')
	}
}
