package golang

import (
	"bytes"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/stackferry/stackferry/emit/pulumi/internal/shake"
)

const (
	lineWidth = 120
	tabWidth  = 4
	// overhang is how far a call may run past lineWidth before each argument gets a line.
	overhang = 30
	// longestShortFunction is the most that gofmt lets a function literal take on one line.
	longestShortFunction = 100
)

// writer writes code exactly as gofmt would, which costs a small part of running gofmt over it.
type writer struct {
	text   []byte
	indent int
	// line counts from 0, and lineStart is where in text it starts.
	line, lineStart int
	// mention is called for each identifier that does not follow a dot, with the one after its dot, if any.
	mention func(first, second string)
}

func (w *writer) write(text string) { w.text = append(w.text, text...) }

// names writes text that has no string or comment in it, and reports the names that it mentions.
func (w *writer) names(text string) {
	w.write(text)
	for afterDot := false; text != ""; {
		word, selected := shake.Word(text), ""
		if word == "" {
			afterDot, text = text[0] == '.', text[1:]
			continue
		}
		if text = text[len(word):]; strings.HasPrefix(text, ".") {
			selected = shake.Word(text[1:])
		}
		if !afterDot {
			w.mention(word, selected)
		}
	}
}

func (w *writer) blankLine() {
	w.text = append(w.text, '\n')
	w.line++
}

func (w *writer) newline() {
	w.blankLine()
	w.lineStart = len(w.text)
	for range w.indent {
		w.text = append(w.text, '\t')
	}
}

func (w *writer) room() int {
	return lineWidth - (len(w.text) - w.lineStart) - w.indent*(tabWidth-1)
}

// lead ends the line, and writes the blank line and the comments that come before the next.
func (w *writer) lead(spaced bool, comments []string) {
	if spaced {
		w.blankLine()
	}
	for _, comment := range comments {
		if comment == "" {
			w.blankLine()
		} else {
			w.newline()
			w.write(comment)
		}
	}
	w.newline()
}

func (w *writer) statements(list []*statement) {
	start := len(w.text)
	for _, s := range list {
		spaced := s.spaced && len(w.text) > start
		if len(s.parts) > 0 {
			w.lead(spaced, s.comments)
		} else if last := len(s.comments) - 1; last >= 0 {
			w.lead(spaced, s.comments[:last])
			w.write(s.comments[last])
		}
		first := w.line
		w.statement(s)
		if s.mark != nil {
			s.mark(first, w.line)
		}
	}
}

func (w *writer) statement(s *statement) {
	w.parts(s.parts, false)
	if s.body == nil {
		return
	}
	w.block(s.body)
	if len(s.otherwise) == 1 && len(s.otherwise[0].comments) == 0 && s.otherwise[0].parts[0] == "if " {
		w.write(" else ")
		w.statement(s.otherwise[0])
	} else if len(s.otherwise) > 0 {
		w.write(" else")
		w.block(s.otherwise)
	}
}

func (w *writer) parts(parts []any, flat bool) {
	for _, part := range parts {
		if text, ok := part.(string); ok {
			w.names(text)
		} else {
			w.expr(part.(*code), 1, flat)
		}
	}
}

func (w *writer) block(body []*statement) {
	w.write(" {")
	w.indent++
	w.statements(body)
	w.indent--
	w.newline()
	w.write("}")
}

// expr writes an expression. depth is gofmt's measure of nesting, which decides the spaces around operators.
func (w *writer) expr(c *code, depth int, flat bool) {
	flat = flat || c.width <= w.room()
	switch c.shape {
	case shapeName:
		w.names(c.text)
	case shapeConstant:
		w.write(c.text)
		if last := strings.LastIndexByte(c.text, '\n'); last >= 0 {
			w.line, w.lineStart = w.line+strings.Count(c.text, "\n"), len(w.text)-len(c.text)+last+1
		}
	case shapeCall:
		w.call(c, depth, flat)
	case shapeComposite:
		w.composite(c, flat)
	case shapeMember:
		w.operand(c.head, 7, depth, flat)
		w.names(c.text)
	case shapeIndex:
		w.operand(c.head, 7, 1, flat)
		w.write("[")
		w.expr(c.items[0].value, depth+1, flat)
		w.write("]")
	case shapeUnary:
		w.write(c.text)
		if c.text == "*" {
			depth = 1
		}
		if c.head.shape == shapeUnary && c.head.text == c.text && c.text == "-" {
			w.operand(c.head, 7, depth, flat)
		} else {
			w.operand(c.head, 6, depth, flat)
		}
	case shapeBinary:
		w.binary(c, depth, flat)
	case shapeFunction:
		w.names(c.text)
		if flat {
			w.write(" { ")
			w.parts(c.body[0].parts, true)
			w.write(" }")
		} else {
			w.block(c.body)
		}
	}
}

// operand writes an expression, in parentheses if it binds less tightly than its place needs.
func (w *writer) operand(c *code, precedence, depth int, flat bool) {
	if c.precedence() >= precedence {
		w.expr(c, depth, flat)
		return
	}
	w.write("(")
	w.expr(c, max(depth-1, 1), flat)
	w.write(")")
}

func (w *writer) binary(c *code, depth int, flat bool) {
	precedence, leftDepth := c.precedence(), depth+1
	if c.head.precedence() == precedence {
		leftDepth = depth
	}
	space := ""
	if precedence < spacedBelow(c, depth) {
		space = " "
	}
	w.operand(c.head, precedence, leftDepth, flat)
	w.write(space + c.text)
	right := c.items[0].value
	if !flat && precedence <= 2 && right.width > w.room() {
		w.indent++
		w.newline()
		defer func() { w.indent-- }()
	} else {
		w.write(space)
	}
	w.operand(right, precedence+1, depth+1, flat)
}

// spacedBelow gives the precedence below which gofmt puts spaces around the operators of an expression.
func spacedBelow(c *code, depth int) int {
	var sums, products bool
	clash := 0 // the precedence of an operator that would run together with its operand's
	var walk func(c *code)
	walk = func(c *code) {
		precedence, right := c.precedence(), c.items[0].value
		sums, products = sums || precedence == 4, products || precedence == 5
		if c.head.shape == shapeBinary && c.head.precedence() >= precedence {
			walk(c.head)
		}
		if right.shape == shapeBinary && right.precedence() > precedence {
			walk(right)
		} else if pair := c.text + right.text; right.shape == shapeUnary && (pair == "/*" || pair == "--") {
			clash = max(clash, precedence)
		}
	}
	walk(c)
	switch {
	case clash > 0:
		return clash + 1
	case depth > 1:
		return 4
	case sums && products:
		return 5
	}
	return 6
}

func (w *writer) call(c *code, depth int, flat bool) {
	if len(c.items) > 1 {
		depth++
	}
	w.operand(c.head, 7, depth, flat)
	w.write("(")
	if flat || c.width-c.head.width <= w.room() || w.huggable(c.items) {
		for i, arg := range c.items {
			if i > 0 {
				w.write(", ")
			}
			w.expr(arg.value, depth, flat || i > 0 && arg.value.width <= 2*overhang)
		}
		w.write(c.text + ")")
		return
	}
	w.indent++
	for i, arg := range c.items {
		w.newline()
		w.expr(arg.value, depth, false)
		if i == len(c.items)-1 {
			w.write(c.text)
		}
		w.write(",")
	}
	w.indent--
	w.newline()
	w.write(")")
}

// huggable reports whether arguments that are too long for a line read best with only one of them broken.
func (w *writer) huggable(args []item) bool {
	room := w.room()
	for _, arg := range args {
		if arg.value.hugs() && arg.value.width > room {
			return !hasSeveralFunctions(args)
		}
		if room -= arg.value.width + len(", "); room < -overhang {
			return len(args) < 2
		}
	}
	return !hasSeveralFunctions(args)
}

func (w *writer) composite(c *code, flat bool) {
	w.names(c.text)
	w.write("{")
	if flat || len(c.items) == 0 {
		for i, it := range c.items {
			if i > 0 {
				w.write(", ")
			}
			w.key(it, true)
			w.expr(it.value, 1, true)
		}
		w.write("}")
		return
	}
	w.indent++
	var section alignment
	for i, it := range c.items {
		if it.spaced || len(it.comments) > 0 {
			w.align(&section, len(w.text))
		}
		w.lead(it.spaced && i > 0, it.comments)
		start, line := len(w.text), w.line
		w.key(it, false)
		key := cell{end: len(w.text), size: len(w.text) - start - len(": "), width: utf8.RuneCount(w.text[start:])}
		w.expr(it.value, 1, false)
		w.write(",")
		if it.key == nil {
			continue
		}
		if w.line != line || !section.takes(key) {
			key.end += w.align(&section, start)
		}
		if w.line == line {
			section.cells, section.logSum = append(section.cells, key), section.logSum+math.Log(float64(key.size))
		}
	}
	w.align(&section, len(w.text))
	w.indent--
	w.newline()
	w.write("}")
}

func (w *writer) key(it item, flat bool) {
	switch {
	case it.key == nil:
		return
	case it.key.shape == shapeName: // a field's name is no mention of a type
		w.write(it.key.text)
	default:
		w.expr(it.key, 1, flat)
	}
	w.write(": ")
}

// cell is a key whose value starts at end.
type cell struct{ end, size, width int }

// alignment is a run of lines whose values gofmt starts in one column.
type alignment struct {
	cells  []cell
	logSum float64
}

// takes reports whether a key is near enough in size to those before it, by gofmt's measure.
func (a *alignment) takes(key cell) bool {
	const small, threshold = 40, 2.5
	if len(a.cells) == 0 || a.cells[len(a.cells)-1].size <= small && key.size <= small {
		return true
	}
	ratio := float64(key.size) / math.Exp(a.logSum/float64(len(a.cells)))
	return threshold*ratio > 1 && ratio < threshold
}

// align pads the keys of a run, all of which end before limit, and gives the number of bytes that it added.
func (w *writer) align(run *alignment, limit int) int {
	cells, widest, before := run.cells, 0, len(w.text)
	*run = alignment{cells: cells[:0]}
	if len(cells) < 2 {
		return 0
	}
	for _, key := range cells {
		widest = max(widest, key.width)
	}
	start := cells[0].end
	rest := bytes.Clone(w.text[start:])
	w.text = w.text[:start]
	for i, key := range cells {
		next := limit
		if i+1 < len(cells) {
			next = cells[i+1].end
		}
		w.write(strings.Repeat(" ", widest-key.width))
		w.text = append(w.text, rest[key.end-start:next-start]...)
	}
	w.text = append(w.text, rest[limit-start:]...)
	w.lineStart += len(w.text) - before
	return len(w.text) - before
}

// fieldLine is a field of a struct's declaration.
type fieldLine struct {
	name, typeName, tag string
	comments            []string
	spaced              bool
}

// structure writes the declaration of a struct, with gofmt's columns.
func (w *writer) structure(typeName string, fields []fieldLine) {
	w.write("type " + typeName + " struct")
	if len(fields) == 0 {
		w.write("{}")
		return
	}
	w.write(" {")
	w.indent++
	for start, end := 0, 0; start < len(fields); start = end {
		nameWidth, typeWidth := 0, 0
		for ; end < len(fields) && (end == start || !fields[end].spaced && len(fields[end].comments) == 0); end++ {
			nameWidth = max(nameWidth, utf8.RuneCountInString(fields[end].name))
			typeWidth = max(typeWidth, utf8.RuneCountInString(fields[end].typeName))
		}
		for i, field := range fields[start:end] {
			w.lead(field.spaced && start+i > 0, field.comments)
			if field.name != "" {
				w.write(field.name + strings.Repeat(" ", 1+nameWidth-utf8.RuneCountInString(field.name)))
			}
			w.names(field.typeName)
			if field.tag != "" {
				w.write(strings.Repeat(" ", 1+typeWidth-utf8.RuneCountInString(field.typeName)) + field.tag)
			}
		}
	}
	w.indent--
	w.newline()
	w.write("}")
}
