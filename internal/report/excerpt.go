package report

import (
	"bytes"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/stackferry/stackferry/ir"
)

// reach is how many characters are shown before, in and after a range. A JSON file may be one line.
const reach = 80

// excerpt returns the line on which a range starts, and a marker to go beneath it.
func excerpt(source []byte, r ir.Range) (line, marker string, ok bool) {
	start := r.Start.Byte
	if len(source) == 0 || r.Start.Line == 0 || start < 0 || start > len(source) {
		return "", "", false
	}
	rest, _, _ := bytes.Cut(source[start:], []byte("\n"))
	rest = bytes.TrimSuffix(rest, []byte("\r"))
	length := min(max(r.End.Byte-start, 0), len(rest))

	before := harmless(tail(source[bytes.LastIndexByte(source[:start], '\n')+1 : start]))
	marked, after := harmless(head(rest[:length])), harmless(head(rest[length:]))
	marker = strings.Repeat(" ", columns(before)) + strings.Repeat("^", max(columns(marked), 1))
	return before + marked + after, marker, true
}

func head(text []byte) string {
	if runes := bytes.Runes(text[:min(len(text), 8*reach)]); len(runes) > reach {
		return string(runes[:reach]) + "..."
	}
	return string(text)
}

func tail(text []byte) string {
	if runes := bytes.Runes(text[max(len(text)-8*reach, 0):]); len(runes) > reach {
		return "..." + string(runes[len(runes)-reach:])
	}
	return string(text)
}

// columns is the room that text takes on a terminal.
func columns(text string) (n int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}
