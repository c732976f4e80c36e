package hcl

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/stackferry/stackferry/ir"
)

// piece is a stretch of a template: text, an interpolation, or one tag of a directive.
type piece struct {
	text string
	// tag is "if", "else", "endif", "for" or "endfor".
	tag string
	// expr is what is interpolated, the test of an "if", or the loop of a "for" or "endfor".
	expr ir.Expr
}

func (p piece) isText() bool { return p.tag == "" && p.expr == nil }

// isTextual reports whether e is written as a template, and so always gives a string.
func isTextual(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Template:
		return true
	case *ir.For:
		return e.Kind == ir.ForText
	}
	_, isText := ir.TextOf(e)
	return isText
}

// pieces takes a textual expression apart. No two of the pieces in a row are text.
func pieces(e ir.Expr) []piece {
	all := appendPieces(nil, e)
	if len(all) == 1 && !all[0].isText() {
		// A lone interpolation would keep its type instead of becoming text.
		all = append(all, piece{expr: text("")})
	}
	return all
}

func appendPieces(all []piece, e ir.Expr) []piece {
	if s, ok := ir.TextOf(e); ok {
		if last := len(all) - 1; last >= 0 && all[last].isText() {
			all[last].text += s
		} else if s != "" {
			all = append(all, piece{text: s})
		}
		return all
	}
	switch e := e.(type) {
	case *ir.Template:
		for _, part := range e.Parts {
			all = appendPieces(all, part)
		}
		return all
	case *ir.For:
		if e.Kind == ir.ForText {
			e = withoutFilter(e)
			all = appendPieces(append(all, piece{tag: "for", expr: e}), e.Value)
			return append(all, piece{tag: "endfor", expr: e})
		}
	case *ir.Conditional:
		if isTextual(e.Then) && isTextual(e.Else) && countInText(e, "\n") > 0 {
			all = appendPieces(append(all, piece{tag: "if", expr: e.Test}), e.Then)
			if len(appendPieces(nil, e.Else)) > 0 {
				all = appendPieces(append(all, piece{tag: "else"}), e.Else)
			}
			return append(all, piece{tag: "endif"})
		}
	}
	return append(all, piece{expr: e})
}

// withoutFilter moves the filter of a loop into its text, as a directive has no place for one.
func withoutFilter(loop *ir.For) *ir.For {
	if loop.Filter == nil {
		return loop
	}
	plain := *loop
	plain.Filter = nil
	plain.Value = &ir.Conditional{Test: loop.Filter, Then: &ir.Template{Parts: []ir.Expr{loop.Value}}, Else: text("")}
	return &plain
}

// countInText counts a character in the text that e is written as. The text of a loop counts twice.
func countInText(e ir.Expr, character string) int {
	count := 0
	switch e := e.(type) {
	case *ir.Template:
		for _, part := range e.Parts {
			count += countInText(part, character)
		}
	case *ir.Conditional:
		count = countInText(e.Then, character) + countInText(e.Else, character)
	case *ir.For:
		if e.Kind == ir.ForText {
			count = 2 * countInText(e.Value, character)
		}
	default:
		s, _ := ir.TextOf(e)
		count = strings.Count(s, character)
	}
	return count
}

// template prints pieces. What differs between quotes, heredocs and JSON strings is how text is written,
// and which pieces end in a strip marker and a line break.
func (p *printer) template(all []piece, writeText func(string), endsLine func(int) bool) {
	for i, part := range all {
		if !part.isText() {
			p.sequence(part, endsLine != nil && endsLine(i))
			continue
		}
		// A $ before ${, or a % before %{, would be read as an escape.
		plain := part.text
		if i+1 < len(all) && strings.HasSuffix(plain, opener(all[i+1])[:1]) {
			plain = strings.TrimRight(plain, "$%")
		}
		if writeText(escapeSequences(plain)); len(plain) < len(part.text) {
			p.sequence(piece{expr: text(part.text[len(plain):])}, false)
		}
	}
}

func opener(part piece) string {
	if part.tag == "" {
		return "${"
	}
	return "%{"
}

func escapeSequences(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "${", "$${"), "%{", "%%{")
}

// sequence prints an interpolation or a tag.
func (p *printer) sequence(part piece, endsLine bool) {
	p.open(opener(part))
	start := len(p.text)
	switch part.tag {
	case "":
		p.negationGap = start
		p.oneLine(part.expr, loosest)
	case "if":
		p.keyword("if")
		p.oneLine(part.expr, loosest)
	case "for":
		loop := part.expr.(*ir.For)
		p.keyword("for " + p.scope.bindLoop(loop) + " in")
		p.oneLine(loop.Collection, loosest)
	case "endfor":
		p.scope.unbind(part.expr.(*ir.For))
		p.write(part.tag)
	default:
		p.write(part.tag)
	}
	if p.text[start] == '{' {
		p.insertSpace(start)
	}
	if p.text[len(p.text)-1] == '}' {
		p.write(" ")
	}
	if endsLine {
		p.close("~}\n")
	} else {
		p.close("}")
	}
}

func (p *printer) quoted(e ir.Expr) {
	p.write(`"`)
	p.template(pieces(e), p.escaped, nil)
	p.write(`"`)
}

func (p *printer) quote(s string) {
	p.write(`"`)
	p.escaped(escapeSequences(s))
	p.write(`"`)
}

// escaped writes text that stands between quotes.
func (p *printer) escaped(s string) {
	from := 0
	for i, r := range s {
		// An accent after punctuation would seem to belong to it.
		stray := r >= utf8.RuneSelf && unicode.IsMark(r) && (i == from || s[i-1] < utf8.RuneSelf && !unicode.IsLetter(rune(s[i-1])))
		if r != '"' && r != '\\' && isVisible(r) && !stray {
			continue
		}
		p.write(s[from:i])
		from = i + len(string(r))
		switch short := strings.IndexRune("\"\\\n\r\t", r); {
		case short >= 0:
			p.write(`\` + `"\nrt`[short:short+1])
		case r > 0xFFFF:
			p.write(fmt.Sprintf(`\U%08x`, r))
		default:
			p.write(fmt.Sprintf(`\u%04x`, r))
		}
	}
	p.write(s[from:])
}

// isVisible reports whether a character can stand for itself in a line of code.
func isVisible(r rune) bool {
	const joiner = '\u200d' // holds emoji together
	return ' ' <= r && r <= '~' || unicode.IsPrint(r) || r == joiner
}
