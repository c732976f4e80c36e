// Package layout breaks source code into lines that fit a width.
//
// A printer writes a flat stream of text, places where a line may break, and groups. A group goes on
// one line if it fits, and otherwise breaks at each of its own places, as in Wadler's prettier printer.
package layout

import (
	"slices"
	"strings"
	"unicode"
)

type op uint8

const (
	opText op = iota
	opVerbatim
	opSoft    // its text where the group is flat, and a new line where it is broken
	opBroken  // its text only where the group is broken
	opNewline // breaks every group around it
	opOpen
	opClose
	opIndent
	opIndentBroken
	opDedent
	opMark
	opWrap
	opUnwrap
)

type token struct {
	text string
	op   op
	// forced is set on an opOpen whose group has a new line of its own or within, and on an opUnwrap that ends a line.
	forced bool
}

// Doc is a file that is being printed. The zero value is empty.
type Doc struct {
	tokens []token
	open   []int
}

func (d *Doc) add(o op, text string) { d.tokens = append(d.tokens, token{op: o, text: text}) }

// Text adds text that has no new line.
func (d *Doc) Text(texts ...string) {
	for _, text := range texts {
		d.add(opText, text)
	}
}

// Verbatim adds text whose new lines are not followed by indentation, such as a string of many lines.
func (d *Doc) Verbatim(text string) {
	d.add(opVerbatim, text)
	if strings.Contains(text, "\n") {
		d.Break()
	}
}

// Soft adds a place where the line may break, with the text that stands there if it does not.
func (d *Doc) Soft(flat string) { d.add(opSoft, flat) }

// IfBroken adds text that shows only where its group is broken, such as a trailing comma.
func (d *Doc) IfBroken(text string) { d.add(opBroken, text) }

// Newline ends the line.
func (d *Doc) Newline() {
	d.add(opNewline, "")
	d.Break()
}

// Break has every open group broken, whether it fits or not.
func (d *Doc) Break() {
	for i := len(d.open) - 1; i >= 0 && !d.tokens[d.open[i]].forced; i-- {
		d.tokens[d.open[i]].forced = true
	}
}

// Open starts a group.
func (d *Doc) Open() {
	d.open = append(d.open, len(d.tokens))
	d.add(opOpen, "")
}

// Close ends a group.
func (d *Doc) Close() {
	d.open = d.open[:len(d.open)-1]
	d.add(opClose, "")
}

// Indent indents the lines that follow, until a Dedent.
func (d *Doc) Indent() { d.add(opIndent, "") }

// IndentIfBroken is Indent where the group is broken. A Dedent ends it in either case.
func (d *Doc) IndentIfBroken() { d.add(opIndentBroken, "") }

// Dedent ends an Indent.
func (d *Doc) Dedent() { d.add(opDedent, "") }

// Wrap starts a stretch that goes in parentheses, on lines of its own, if even the text up to
// its first place to break does not fit. Unwrap ends it.
func (d *Doc) Wrap() { d.add(opWrap, "") }

// Unwrap ends a Wrap.
func (d *Doc) Unwrap() { d.add(opUnwrap, "") }

// Mark has Render report the number of the line that is being written.
func (d *Doc) Mark() { d.add(opMark, "") }

// Reset empties the document and keeps its memory.
func (d *Doc) Reset() { d.tokens, d.open = d.tokens[:0], d.open[:0] }

// Page gathers rendered documents.
type Page struct {
	Width  int
	Indent string
	Text   []byte
	// Marks has the line of each Mark so far, counting from 0.
	Marks []int
	line  int
}

// Render appends a document that starts at the start of a line, indented by depth steps.
func (p *Page) Render(d *Doc, depth int) {
	var (
		broken  = []bool{true}
		outer   []int
		column  = depth * len(p.Indent)
		pending = depth // indentation waits for text, so that blank lines stay empty
	)
	write := func(text string) {
		for ; pending > 0 && text != ""; pending-- {
			p.Text = append(p.Text, p.Indent...)
		}
		p.Text = append(p.Text, text...)
		column += Width(text)
	}
	newline := func() {
		p.Text = append(p.Text, '\n')
		p.line++
		pending, column = depth, depth*len(p.Indent)
	}
	for i, t := range d.tokens {
		isBroken := broken[len(broken)-1]
		switch {
		case t.op == opText, t.op == opSoft && !isBroken, t.op == opBroken && isBroken:
			write(t.text)
		case t.op == opVerbatim:
			write(t.text)
			if last := strings.LastIndexByte(t.text, '\n'); last >= 0 {
				p.line += strings.Count(t.text, "\n")
				column = Width(t.text[last+1:])
			}
		case t.op == opSoft, t.op == opNewline:
			newline()
		case t.op == opOpen:
			broken = append(broken, t.forced || isBroken && !fits(d.tokens[i+1:], 1, p.Width-column, broken))
		case t.op == opWrap:
			outer = append(outer, depth)
			if isBroken && !fits(d.tokens[i+1:], 0, p.Width-column, broken) {
				d.tokens[i+unwrapIn(d.tokens[i:])].forced = true
				write("(")
				depth++
				newline()
			}
		case t.op == opUnwrap:
			if depth, outer = outer[len(outer)-1], outer[:len(outer)-1]; t.forced {
				newline()
				write(")")
			}
		case t.op == opClose:
			broken = broken[:len(broken)-1]
		case t.op == opIndent, t.op == opIndentBroken:
			outer = append(outer, depth)
			if t.op == opIndent || isBroken {
				depth++
			}
		case t.op == opDedent:
			depth, outer = outer[len(outer)-1], outer[:len(outer)-1]
		case t.op == opMark:
			p.Marks = append(p.Marks, p.line)
		}
	}
}

// unwrapIn gives the place of the opUnwrap that matches the opWrap which tokens start with.
func unwrapIn(tokens []token) int {
	depth := 0
	return slices.IndexFunc(tokens, func(t token) bool {
		switch t.op {
		case opWrap:
			depth++
		case opUnwrap:
			depth--
		default:
		}
		return depth == 0
	})
}

// fits reports whether a group fits on the line, with what follows it up to the next place that can break.
// depth is 1 within the group, and 0 to measure only what follows.
func fits(rest []token, depth, room int, around []bool) bool {
	after, inner := depth == 0, 0 // inner counts the groups that open after it, which may all break
	breaks := func() bool { return after && (inner > 0 || around[len(around)-1+depth]) }
	for _, t := range rest {
		switch t.op {
		case opOpen:
			if after {
				inner++
			} else {
				depth++
			}
		case opClose:
			if inner > 0 {
				inner--
			} else if depth--; depth <= 0 {
				after = true
			}
		case opNewline:
			return true
		case opUnwrap:
			if t.forced {
				return true
			}
		case opSoft:
			if breaks() {
				return true
			}
			room -= len(t.text)
		case opBroken:
			if breaks() {
				room -= len(t.text)
			}
		case opText, opVerbatim:
			line, _, ends := strings.Cut(t.text, "\n")
			if room -= Width(line); ends {
				return room >= 0
			}
		default:
		}
		if room < 0 {
			return false
		}
	}
	return true
}

// wide are the characters of East Asian scripts, and the emoji, that take two columns.
var wide = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x1100, Hi: 0x115f, Stride: 1}, {Lo: 0x2e80, Hi: 0xa4cf, Stride: 1}, {Lo: 0xac00, Hi: 0xd7a3, Stride: 1},
		{Lo: 0xf900, Hi: 0xfaff, Stride: 1}, {Lo: 0xfe30, Hi: 0xfe6f, Stride: 1}, {Lo: 0xff00, Hi: 0xff60, Stride: 1},
	},
	R32: []unicode.Range32{{Lo: 0x1f300, Hi: 0x1faff, Stride: 1}, {Lo: 0x20000, Hi: 0x3fffd, Stride: 1}},
}

// Width gives the columns that text takes in an editor.
func Width(text string) (columns int) {
	for _, r := range text {
		switch {
		case r < 0x300:
			columns++
		case unicode.Is(unicode.Mn, r):
		case unicode.Is(wide, r):
			columns += 2
		default:
			columns++
		}
	}
	return columns
}
