package hcl

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/zclconf/go-cty/cty/function/stdlib"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/stackferry/stackferry/ir"
)

// manyQuotes is the number of escaped quotes from which a string is easier to read in a heredoc.
const manyQuotes = 8

// isMultiline reports whether e is text that reads better on lines of its own.
func isMultiline(e ir.Expr) bool {
	return isTextual(e) && (countInText(e, "\n") > 1 || countInText(e, `"`) >= manyQuotes)
}

// heredoc prints e as a heredoc and reports true, if one holds it exactly and reads better than quotes.
func (p *printer) heredoc(e ir.Expr) bool {
	if p.flat || !isMultiline(e) {
		return false
	}
	all := pieces(e)
	outline := outlineOf(all)
	complete := strings.HasSuffix(strings.TrimRight(outline, tagMark), "\n")
	if strings.TrimSpace(outline) == "" || strings.ContainsFunc(outline, func(r rune) bool { return r != '\n' && r != '\t' && !isVisible(r) }) {
		return false
	}
	chomped := !complete && all[len(all)-1].isText()
	if chomped {
		if p.reading != evaluated {
			return false
		}
		all[len(all)-1].text += "\n"
		p.write("chomp")
		p.open("(")
	}
	p.heredocBody(all, outline)
	if chomped {
		p.close(")")
	}
	return true
}

// In an outline these stand for the pieces that are not text.
const (
	valueMark = "$"
	tagMark   = "\ufffc"
)

// outlineOf gives a template's text, with a mark for each of its other pieces.
func outlineOf(all []piece) string {
	var outline strings.Builder
	for _, part := range all {
		switch {
		case part.isText():
			outline.WriteString(strings.ReplaceAll(part.text, tagMark, valueMark))
		case part.tag == "":
			outline.WriteString(valueMark)
		default:
			outline.WriteString(tagMark)
		}
	}
	return outline.String()
}

func (p *printer) heredocBody(all []piece, outline string) {
	lines := strings.Split(outline, "\n")
	marker := "EOT"
	isMarker := func(line string) bool { return strings.TrimSpace(strings.TrimLeft(line, tagMark)) == marker }
	for n := 2; slices.ContainsFunc(lines, isMarker); n++ {
		marker = "EOT" + strconv.Itoa(n)
	}
	outer, inner := "", ""
	if p.write("<<"); canIndent(lines) {
		p.write("-")
		outer = strings.Repeat(" ", len(p.levels)*indentWidth)
		inner = outer + strings.Repeat(" ", indentWidth)
	}
	p.write(marker + "\n" + inner)

	atLineStart := func() bool { return p.text[len(p.text)-1] == '\n' }
	writeText := func(s string) {
		for line := range strings.Lines(s) {
			if strings.HasSuffix(line, "\n") && strings.TrimSpace(line) == "" && p.endsWith("\n"+inner) {
				p.text = p.text[:len(p.text)-len(inner)] // Terraform takes no indentation off a blank line
			}
			if p.write(line); strings.HasSuffix(line, "\n") {
				p.write(inner)
			}
		}
	}
	// A tag gets a line to itself, and the last piece a line end, that the strip marker takes away again.
	p.template(all, writeText, func(i int) bool { return i == len(all)-1 || all[i].tag != "" && atLineStart() })
	if !atLineStart() {
		p.text = p.text[:len(p.text)-len(inner)]
	}
	p.write(outer + marker)
	p.mustBreak = true
}

// canIndent reports whether Terraform would take off exactly the indentation that is added to the lines.
// It takes as much as all lines have, none after a strip marker, and with it any accent that follows.
func canIndent(lines []string) bool {
	flush := false
	for _, line := range lines {
		if line == "" {
			continue
		}
		if line[0] >= utf8.RuneSelf {
			return false
		}
		flush = flush || line[0] != ' ' && line[0] != '\t'
	}
	return flush
}

// asJSONEncode gives a call of jsonencode that makes the very bytes of a string literal, or nil.
func asJSONEncode(e ir.Expr) ir.Expr {
	document, _ := ir.TextOf(e)
	if !strings.HasPrefix(strings.TrimLeft(document, "["), `{"`) || !json.Valid([]byte(document)) {
		return nil
	}
	var decoded ctyjson.SimpleJSONValue
	if decoded.UnmarshalJSON([]byte(document)) != nil {
		return nil
	}
	if encoded, err := stdlib.JSONEncode(decoded.Value); err != nil || encoded.AsString() != document {
		return nil
	}
	return call("jsonencode", valueExpr(decoded.Value))
}
