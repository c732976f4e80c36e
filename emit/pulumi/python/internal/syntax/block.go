package syntax

import (
	"bytes"
	"strings"

	"github.com/stackferry/stackferry/emit/pulumi/internal/layout"
)

const indentation = "    "

// Block is a run of statements that is being written. The zero value is empty.
type Block struct {
	page  layout.Page
	doc   layout.Doc
	depth int
	// blanks are the empty lines that are due before the next statement.
	blanks int
	// opening is set until the first statement of an indented block.
	opening bool
	// lines is the number of lines in the first counted bytes.
	lines, counted int
}

// String gives the code so far.
func (b *Block) String() string { return string(b.page.Text) }

// Lines gives the number of lines so far.
func (b *Block) Lines() int {
	b.lines += bytes.Count(b.page.Text[b.counted:], []byte{'\n'})
	b.counted = len(b.page.Text)
	return b.lines
}

// NextLine gives the number, counting from 1, of the line on which the next statement starts.
func (b *Block) NextLine() int { return b.Lines() + b.blanks + 1 }

// Space asks for at least n empty lines before the next statement, unless that starts a block.
func (b *Block) Space(n int) {
	if len(b.page.Text) > 0 && !b.opening {
		b.blanks = max(b.blanks, n)
	}
}

func (b *Block) start() {
	b.page.Text = append(b.page.Text, "\n\n"[:b.blanks]...)
	b.page.Width, b.page.Indent, b.blanks, b.opening = LineLength, indentation, 0, false
}

// Line writes a line as it is.
func (b *Block) Line(text string) {
	b.start()
	for range b.depth {
		b.page.Text = append(b.page.Text, indentation...)
	}
	b.page.Text = append(append(b.page.Text, text...), '\n')
}

// Comment writes lines of comment.
func (b *Block) Comment(lines ...string) {
	for _, text := range worthSaying(lines) {
		b.Line(comment(text))
	}
}

// Prose writes text as a comment, with long lines wrapped.
func (b *Block) Prose(text string) {
	room := max(LineLength-b.depth*len(indentation)-len("# "), 40)
	var lines []string
	for text := range strings.Lines(strings.TrimSpace(text)) {
		for len(text) > room {
			end := strings.LastIndexByte(text[:room+1], ' ')
			if end <= 0 {
				break
			}
			lines, text = append(lines, text[:end]), text[end+1:]
		}
		lines = append(lines, text)
	}
	b.Comment(lines...)
}

// Indented writes the body of the statement before it.
func (b *Block) Indented(body func()) {
	b.depth++
	b.opening = true
	body()
	if b.opening {
		b.Line("pass")
	}
	b.depth--
	b.blanks = 0
}

// render writes a statement, and gives its lines.
func (b *Block) render(before, after string, write func(writer)) []byte {
	from := len(b.page.Text)
	b.doc.Reset()
	b.doc.Text(before)
	write(writer{sink: &b.doc, bare: true})
	b.doc.Text(after)
	b.doc.Newline()
	b.page.Render(&b.doc, b.depth)
	return b.page.Text[from : len(b.page.Text)-1]
}

// Do writes a call as a statement. keyword is empty, or "raise ".
func (b *Block) Do(keyword string, call *Expr) {
	b.start()
	b.render(keyword, "", func(w writer) { w.expr(call) })
}

// For writes a loop. Its clause has no filter.
func (b *Block) For(clause Clause, body func()) {
	b.Statement("for "+clause.Target+" in ", clause.Over, ":")
	b.Indented(body)
}

// Effect writes a call whose result is not needed. A comprehension of one becomes a loop, and a conditional of one an "if".
func (b *Block) Effect(e *Expr) {
	when := func(test, then *Expr) {
		b.Statement("if ", test, ":")
		b.Indented(func() { b.Effect(then) })
	}
	switch {
	case e.kind == kindConditional:
		when(e.second, e.head)
	case e.kind == kindComprehension && e.third != nil:
		b.For(Clause{Target: e.text, Over: e.second}, func() { when(e.third, e.items[0].Value) })
	case e.kind == kindComprehension:
		b.For(Clause{Target: e.text, Over: e.second}, func() { b.Effect(e.items[0].Value) })
	default:
		b.Do("", e)
	}
}

// Def writes the head of a function. result is a short annotation.
func (b *Block) Def(name string, params []Item, result string) {
	b.start()
	b.render("def "+name, " -> "+result+":", func(w writer) { w.items("(", ")", params, true) })
}

// Statement writes an expression between fixed words, such as "x = " or "if " and ":".
// It gets parentheses where ruff would give it some.
func (b *Block) Statement(before string, value *Expr, after string) {
	b.start()
	from := len(b.page.Text)
	bare := func() []byte {
		b.page.Text = b.page.Text[:from]
		return b.render(before, after, func(w writer) { w.expr(value) })
	}
	parenthesized := func() []byte {
		b.page.Text = b.page.Text[:from]
		return b.render(before, after, func(w writer) { w.parenthesizedIfBroken(value) })
	}
	root := value
	for root.postfix() && root.head.level == precPrimary || root.kind == kindUnary && root.head.level > root.level {
		root = root.head
	}
	switch {
	case value.kind == kindBinary && value.level >= precCompare && value.head.isMultiline() && value.second.endsInBracket(value.operandLevel()):
		bare()
	case value.fluent(), value.kind == kindConditional, value.kind == kindBinary && (!value.breaksAtAnEnd() || value.hasBareMultiline()):
		parenthesized()
	case value.kind == kindBinary:
		if text := bare(); !fits(firstLine(text)) || !fits(text[bytes.LastIndexByte(text, '\n')+1:]) {
			parenthesized()
		}
	case root.kind > kindFormatted, root.isMultiline():
		bare()
	case !fits(firstLine(bare())):
		// After an annotation with brackets, ruff asks only that the opening parenthesis fits.
		if !fits(parenthesized()) && (!value.postfix() || !strings.ContainsAny(before, "[|")) {
			bare()
		}
	}
}

// Room gives the width that is left for a statement.
func (b *Block) Room() int { return LineLength - b.depth*len(indentation) }

// breaksAtAnEnd reports whether an operation has one operator of its level, and brackets at its start or its end.
func (e *Expr) breaksAtAnEnd() bool {
	if e.chained(e.head) || e.chained(e.second) {
		return false
	}
	first, last := e, e
	for first.kind == kindBinary && first.head.level >= first.operandLevel() || first.postfix() && first.head.level == precPrimary {
		first = first.head
	}
	for last.kind == kindBinary && last.second.level >= last.operandLevel() || last.kind == kindUnary && last.head.level > last.level {
		if last.kind == kindUnary {
			last = last.head
		} else {
			last = last.second
		}
	}
	filled := func(e *Expr) bool {
		return (e.bracketed() || e.kind == kindCall) && (len(e.items) > 0 || e.second != nil)
	}
	return first.kind == kindBinary || first.postfix() || filled(first) || last.kind == kindBinary || last.kind == kindUnary || filled(last)
}

func (e *Expr) isMultiline() bool {
	return e.kind == kindString && len(delimiterFor(e.text)) > 1 || e.kind == kindFormatted && strings.Contains(e.text, "\n")
}

// endsInBracket reports whether an operand has brackets of its own, or gets parentheses where it must bind at level.
func (e *Expr) endsInBracket(level precedence) bool {
	return e.level < level || e.bracketed() || e.kind == kindCall || e.kind == kindSubscript
}

// hasBareMultiline reports whether a string of several lines stands in an expression outside all brackets.
func (e *Expr) hasBareMultiline() bool {
	within := func(part *Expr) bool { return part.level >= e.level && part.hasBareMultiline() }
	switch {
	case e.kind == kindBinary:
		return within(e.head) || within(e.second)
	case e.kind == kindUnary, e.postfix():
		return within(e.head)
	}
	return e.isMultiline()
}

func firstLine(text []byte) []byte {
	first, _, _ := bytes.Cut(text, []byte{'\n'})
	return first
}

func fits(text []byte) bool {
	for line := range bytes.SplitSeq(text, []byte{'\n'}) {
		if len(line) > LineLength && layout.Width(string(line)) > LineLength {
			return false
		}
	}
	return true
}
