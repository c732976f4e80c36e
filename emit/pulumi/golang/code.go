package golang

import (
	"strconv"
	"strings"
	"unicode"
)

type shape uint8

const (
	shapeName      shape = iota // an identifier or a type, which may be qualified
	shapeConstant               // a string or a number
	shapeCall                   // head(items), with text after the last item
	shapeComposite              // text{items}
	shapeMember                 // head followed by text: a field or a type assertion
	shapeIndex                  // head[items[0]]
	shapeUnary                  // text head
	shapeBinary                 // head text items[0]
	shapeFunction               // text { body }
)

// endless is the width of code that never fits on one line.
const endless = 1 << 20

// code is a Go expression.
type code struct {
	shape shape
	text  string
	head  *code
	items []item
	body  []*statement
	// width is at least what the expression takes on one line.
	width int
	// fails is set where evaluating it may raise a failure.
	fails bool
}

// item is an argument, or an element of a composite literal.
type item struct {
	key, value *code
	comments   []string
	spaced     bool
}

// statement is a line of code, or the head of a block.
type statement struct {
	// parts are strings and *code. A statement without any is only its comments, if it has some.
	parts []any
	// body is not nil for a block.
	body []*statement
	// otherwise is the else of an if.
	otherwise []*statement
	// comments are the lines above. An empty one, unlike "//", is a blank line.
	comments []string
	spaced   bool
	// mark is called with the statement's first and last line, once they are known.
	mark func(first, last int)
}

func name(text string) *code { return &code{text: text, width: len(text)} }

func constant(text string) *code {
	c := &code{shape: shapeConstant, text: text, width: len(text)}
	if strings.Contains(text, "\n") {
		c.width = endless
	}
	return c
}

// quoted writes a string, as a raw one where that is easier to read.
func quoted(text string) *code {
	escapes := strings.Count(text, `"`) + strings.Count(text, `\`) + strings.Count(strings.TrimSuffix(text, "\n"), "\n")
	unfit := func(r rune) bool {
		return r == '`' || r == unicode.ReplacementChar || !unicode.IsPrint(r) && r != '\n' && r != '\t'
	}
	short := len(text) < 30 && strings.Contains(text, "\n")
	if escapes == 0 || short || strings.ContainsFunc(text, unfit) || strings.Contains(text, " \n") {
		return constant(strconv.Quote(text))
	}
	return constant("`" + text + "`")
}

// compound makes an expression of parts, and works out what follows from them.
func compound(kind shape, head *code, text string, items []item) *code {
	c := &code{shape: kind, text: text, head: head, items: items, width: len(text)}
	add := func(part *code, extra int) {
		if part != nil {
			c.width, c.fails = min(c.width+part.width+extra, endless), c.fails || part.fails
		}
	}
	add(head, 0)
	for _, it := range items {
		add(it.key, len(": "))
		add(it.value, len(", "))
		if len(it.comments) > 0 {
			c.width = endless
		}
	}
	if len(items) == 0 && (kind == shapeCall || kind == shapeComposite) {
		c.width += len("()")
	}
	return c
}

func listed(values []*code) []item {
	items := make([]item, len(values))
	for i, v := range values {
		items[i].value = v
	}
	return items
}

func call(function string, args ...*code) *code {
	return compound(shapeCall, name(function), "", listed(args))
}

func method(receiver *code, selector string, args ...*code) *code {
	return compound(shapeCall, member(receiver, selector), "", listed(args))
}

func member(of *code, selector string) *code { return compound(shapeMember, of, "."+selector, nil) }

func index(of, key *code) *code { return compound(shapeIndex, of, "", []item{{value: key}}) }

func unary(operator string, operand *code) *code { return compound(shapeUnary, operand, operator, nil) }

func binary(left *code, operator string, right *code) *code {
	return compound(shapeBinary, left, operator, []item{{value: right}})
}

func composite(typeName string, items []item) *code {
	c := compound(shapeComposite, nil, typeName, items)
	if len(items) > 2 && items[0].key != nil {
		c.width = endless
	}
	return c
}

// failing marks an expression as one that may raise a failure.
func failing(c *code) *code {
	c.fails = true
	return c
}

// function makes a function literal. Making one never fails, whatever calling it does.
func function(signature string, body []*statement) *code {
	c := &code{shape: shapeFunction, text: signature, body: body, width: endless}
	if len(body) == 1 && body[0].body == nil && len(body[0].comments) == 0 {
		width := len(signature) + len(" {  }")
		for _, part := range body[0].parts {
			if text, ok := part.(string); ok {
				width += len(text)
			} else {
				width += part.(*code).width
			}
		}
		if width <= longestShortFunction {
			c.width = width
		}
	}
	return c
}

func not(c *code) *code {
	switch opposite := map[string]string{"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}[c.text]; {
	case c.shape == shapeUnary && c.text == "!":
		return c.head
	case c.shape == shapeBinary && opposite != "":
		return binary(c.head, opposite, c.items[0].value)
	}
	return unary("!", c)
}

// precedence is Go's, with 6 for unary operators and 7 for all that binds tighter.
func (c *code) precedence() int {
	switch {
	case c.shape == shapeUnary:
		return 6
	case c.shape != shapeBinary:
		return 7
	}
	switch c.text {
	case "||":
		return 1
	case "&&":
		return 2
	case "+", "-":
		return 4
	case "*", "/", "%":
		return 5
	}
	return 3
}

// hugs reports whether an argument can span lines while it starts and ends on those of its call.
func (c *code) hugs() bool {
	switch c.shape {
	case shapeComposite:
		return len(c.items) > 0
	case shapeFunction:
		return true
	case shapeConstant:
		return c.width == endless
	case shapeUnary, shapeMember:
		return c.head.hugs()
	case shapeCall:
		return len(c.items) > 0 && c.items[len(c.items)-1].value.hugs() && !hasSeveralFunctions(c.items)
	default:
		return false
	}
}

func hasSeveralFunctions(args []item) bool {
	functions := 0
	for _, arg := range args {
		if arg.value.shape == shapeFunction {
			functions++
		}
	}
	return functions > 1
}

// wrapped breaks the long lines of a description between words.
func wrapped(text string) (lines []string) {
	const width = 110
	for line := range strings.SplitSeq(text, "\n") {
		for len(line) > width {
			cut := strings.LastIndexByte(line[:width], ' ')
			if cut <= 0 {
				break
			}
			lines, line = append(lines, line[:cut]), line[cut+1:]
		}
		lines = append(lines, line)
	}
	return lines
}

// commentLines writes text as comments. It keeps out what a Go file cannot hold, and what Go's tools would obey.
func commentLines(lines ...string) []string {
	var comments []string
	for _, text := range lines {
		for line := range strings.SplitSeq(text, "\n") {
			line = strings.Map(func(r rune) rune {
				if unicode.IsPrint(r) {
					return r
				}
				return ' '
			}, line)
			if strings.HasPrefix(strings.TrimSpace(line), "+build") {
				line = strconv.Quote(line)
			}
			comments = append(comments, strings.TrimRight("// "+line, " "))
		}
	}
	return comments
}
