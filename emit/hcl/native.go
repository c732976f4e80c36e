package hcl

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/ir"
)

// placed is called with the lines that a declaration was printed on.
type placed func(origin ir.Declaration, firstLine, lastLine int)

// nativeFile prints the elements of a file in native syntax.
func nativeFile(elements []*element, place placed) []byte {
	p := &printer{scope: scope{}}
	p.members(elements, place)
	return p.bytes()
}

func (p *printer) members(elements []*element, place placed) {
	for i, e := range elements {
		spaced := e.spaced || e.value == nil || i > 0 && elements[i-1].value == nil
		firstLine := 0
		lastLine := p.commented(e.comments, i == 0, spaced, func() {
			firstLine = p.ended + 1
			p.element(e, place)
		})
		if e.origin != nil {
			place(e.origin, firstLine, lastLine)
		}
	}
}

func (p *printer) element(e *element, place placed) {
	if e.loop != nil {
		defer p.scope.unbind(e.loop)
		e = p.scope.dynamicBlock(e)
	}
	p.write(e.name)
	if e.value != nil {
		p.equals()
		p.reading = e.reading
		p.value(e.value)
		return
	}
	for _, label := range e.labels {
		p.write(" ")
		p.quote(label)
	}
	p.open(" {")
	if len(e.body) > 0 {
		p.newline()
		p.members(e.body, place)
	}
	p.close("}")
}

// value prints what follows an equals sign at the start of a line.
func (p *printer) value(e ir.Expr) {
	if p.reading == evaluated {
		if encoded := asJSONEncode(e); encoded != nil {
			e = encoded
		}
	}
	if !p.heredoc(e) {
		p.spreadOut(e)
	}
}

// commented prints lines of code with their comments, and gives the number of the last line of code.
func (p *printer) commented(c *ir.Comments, first, spaced bool, code func()) int {
	if c == nil {
		c = &ir.Comments{}
	}
	if !first && (spaced || len(c.Detached) > 0) {
		p.newline()
	}
	for _, paragraph := range c.Detached {
		p.comments(paragraph)
		p.newline()
	}
	p.comments(c.Above)
	code()
	below := c.Below
	if c.Beside != "" && (p.mustBreak || strings.ContainsAny(c.Beside, "\r\n")) {
		below = append([]string{c.Beside}, below...)
	} else if c.Beside != "" {
		p.beside(commentText(c.Beside))
	}
	p.newline()
	lastLine := p.ended
	p.comments(below)
	return lastLine
}

func (p *printer) comments(lines []string) {
	for _, comment := range lines {
		for line := range strings.SplitSeq(comment, "\n") {
			p.write(commentText(line))
			p.newline()
		}
	}
}

func commentText(line string) string {
	line = strings.TrimRight(strings.ReplaceAll(line, "\r", " "), " \t")
	if line == "" || line[0] == '#' {
		return "#" + line
	}
	return "# " + line
}

// commentLines gives all that the comments say, in order. They may be nil.
func commentLines(c *ir.Comments) []string {
	if c == nil {
		return nil
	}
	lines := append(slices.Concat(c.Detached...), c.Above...)
	if c.Beside != "" {
		lines = append(lines, c.Beside)
	}
	return append(lines, c.Below...)
}

// isBareKey reports whether an object's key needs no quotes.
func isBareKey(name string) bool { return isIdentifier(name) && name != "for" }
