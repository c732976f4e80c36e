// Package syntax builds Python code, and lays it out as `ruff format` does.
package syntax

// Names that a generated project has for its own modules.
const (
	HelperModule     = "terraform"
	ComponentPackage = "components"
)

// LineLength is the width that code is laid out for.
const LineLength = 100

type kind uint8

const (
	kindAtom kind = iota
	kindString
	kindFormatted
	kindAttribute
	kindCall
	kindSubscript
	kindList
	kindDict
	kindTuple
	kindComprehension
	kindConditional
	kindBinary
	kindUnary
	kindLambda
)

type precedence uint8

const (
	precLambda precedence = iota
	precConditional
	precOr
	precAnd
	precNot
	precCompare
	precUnion
	precSum
	precProduct
	precNegate
	precPrimary
)

// Expr is an expression. It gets parentheses where its place needs them.
type Expr struct {
	// Untyped is set where a type checker sees Any, or a collection or an output of Any.
	Untyped bool

	kind     kind
	level    precedence
	exploded bool
	text     string
	// head is what an attribute, a call or a subscript applies to, or the first operand.
	head, second, third *Expr
	items               []Item
}

// Item is an argument, an element, or an entry of a dict.
type Item struct {
	// Prefix is "name=", "*", "**" or empty.
	Prefix string
	Key    *Expr
	Value  *Expr
	// Above and Beside are comments, without their marker.
	Above  []string
	Beside string
}

// Keyword makes a keyword argument.
func Keyword(name string, value *Expr) Item { return Item{Prefix: name + "=", Value: value} }

// Items makes plain arguments or elements.
func Items(values ...*Expr) []Item {
	items := make([]Item, len(values))
	for i, value := range values {
		items[i].Value = value
	}
	return items
}

// Name is code that never breaks: a name, which may have dots, or a number.
func Name(text string) *Expr {
	if text != "" && text[0] == '-' {
		return &Expr{text: text, level: precNegate}
	}
	return &Expr{text: text, level: precPrimary}
}

// String is a string literal.
func String(value string) *Expr { return &Expr{kind: kindString, level: precPrimary, text: value} }

// Dot reads an attribute.
func (e *Expr) Dot(name string) *Expr {
	return &Expr{kind: kindAttribute, level: precPrimary, head: e, text: name}
}

// Call calls the expression with positional arguments.
func (e *Expr) Call(args ...*Expr) *Expr { return e.CallWith(Items(args...)) }

// CallWith calls the expression with any arguments.
func (e *Expr) CallWith(args []Item) *Expr {
	return &Expr{kind: kindCall, level: precPrimary, head: e, items: args}
}

// Exploded has a call that does not fit on its line put each argument on a line of its own.
func (e *Expr) Exploded() *Expr {
	e.exploded = true
	return e
}

// Index is a subscript.
func (e *Expr) Index(keys ...*Expr) *Expr {
	return &Expr{kind: kindSubscript, level: precPrimary, head: e, items: Items(keys...)}
}

// List is a list display.
func List(items []Item) *Expr { return &Expr{kind: kindList, level: precPrimary, items: items} }

// Dict is a dict display.
func Dict(items []Item) *Expr { return &Expr{kind: kindDict, level: precPrimary, items: items} }

// Pair is a tuple of two.
func Pair(a, b *Expr) *Expr { return &Expr{kind: kindTuple, level: precPrimary, items: Items(a, b)} }

// Clause is the "for target in over if filter" of a comprehension. Filter may be nil.
type Clause struct {
	Target       string
	Over, Filter *Expr
}

// Comprehension makes a list, or a dict where the element has a key.
func Comprehension(element Item, clause Clause) *Expr {
	return &Expr{kind: kindComprehension, level: precPrimary, items: []Item{element}, text: clause.Target, second: clause.Over, third: clause.Filter}
}

// Consuming calls the expression with one argument, which as a list comprehension becomes a generator.
func (e *Expr) Consuming(arg *Expr) *Expr {
	if arg.kind == kindComprehension && arg.items[0].Key == nil {
		generator := *arg
		generator.head = e
		return &Expr{kind: kindCall, level: precPrimary, head: e, second: &generator}
	}
	return e.Call(arg)
}

// Conditional is "then if test else otherwise".
func Conditional(test, then, otherwise *Expr) *Expr {
	return &Expr{kind: kindConditional, level: precConditional, head: then, second: test, third: otherwise}
}

// Binary applies an operator.
func Binary(left *Expr, op string, right *Expr) *Expr {
	level := precCompare
	switch op {
	case "or":
		level = precOr
	case "and":
		level = precAnd
	case "|":
		level = precUnion
	case "+", "-":
		level = precSum
	case "*", "/", "%":
		level = precProduct
	}
	return &Expr{kind: kindBinary, level: level, head: left, text: op, second: right}
}

var opposites = map[string]string{
	"==": "!=", "!=": "==", "in": "not in", "not in": "in", "is": "is not", "is not": "is", "<": ">=", ">=": "<", ">": "<=", "<=": ">",
}

// Not negates a bool.
func Not(e *Expr) *Expr {
	switch e.level {
	case precNot:
		return e.head
	case precCompare:
		return Binary(e.head, opposites[e.text], e.second)
	default:
		return &Expr{kind: kindUnary, level: precNot, text: "not ", head: e}
	}
}

// Negate negates a number.
func Negate(e *Expr) *Expr {
	switch {
	case e.level != precNegate:
		return &Expr{kind: kindUnary, level: precNegate, text: "-", head: e}
	case e.kind == kindAtom:
		return Name(e.text[1:])
	}
	return e.head
}

// Lambda is a function. params are as they stand after the keyword.
// One that only passes its parameter on to a function is that function.
func Lambda(params string, body *Expr) *Expr {
	if body.kind == kindCall && body.head.kind == kindAtom && len(body.items) == 1 {
		if only := body.items[0]; only.Prefix == "" && only.Value.kind == kindAtom && only.Value.text == params {
			return Name(body.head.text)
		}
	}
	return &Expr{kind: kindLambda, level: precLambda, text: params, head: body}
}

// IsLiteral reports whether the expression is a string, a number, a bool, None or a display, which "is" must not test.
func (e *Expr) IsLiteral() bool {
	if e.kind == kindAtom {
		return e.text == "None" || e.text == "True" || e.text == "False" || e.text[0] <= '9'
	}
	return e.kind == kindString || e.kind == kindFormatted || e.bracketed()
}

// bracketed reports whether the expression is a display, which has brackets of its own around it.
func (e *Expr) bracketed() bool { return e.kind >= kindList && e.kind <= kindComprehension }

// postfix reports whether the expression is an attribute, a call or a subscript.
func (e *Expr) postfix() bool { return e.kind >= kindAttribute && e.kind <= kindSubscript }

// fluent reports whether a chain has two or more dots after brackets, and so may break before them.
func (e *Expr) fluent() bool {
	dots := 0
	for ; e.postfix(); e = e.head {
		if e.breaksBeforeDot() {
			dots++
		}
	}
	return dots >= 2
}

func (e *Expr) breaksBeforeDot() bool {
	return e.kind == kindAttribute && (e.head.kind == kindCall || e.head.kind == kindSubscript || e.head.level < precPrimary)
}
