package syntax

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// maxField is the width from which an expression is too long to stand within a string, where it cannot break.
const maxField = 64

// Part is a string or an int that goes into a longer string.
type Part struct {
	Value *Expr
	IsInt bool
}

// Concat joins strings: as one formatted string as far as Python 3.11 allows, and otherwise with "+".
func Concat(parts []Part) *Expr {
	var result *Expr
	add := func(e *Expr) {
		if result != nil {
			e = Binary(result, "+", e)
		}
		result = e
	}
	start := 0
	for i := range len(parts) + 1 {
		if i < len(parts) && (parts[i].Value.kind == kindString || fitsField(parts[i].Value)) {
			continue
		}
		switch run := parts[start:i]; {
		case len(run) == 1 && !run[0].IsInt:
			add(run[0].Value)
		case len(run) > 0:
			add(formatted(run))
		}
		if start = i + 1; i < len(parts) && parts[i].IsInt {
			add(Name("str").Call(parts[i].Value))
		} else if i < len(parts) {
			add(parts[i].Value)
		}
	}
	return result
}

func fitsField(e *Expr) bool { return e.kind == kindAtom || isInline(e) && len(e.String()) <= maxField }

// isInline reports whether Python 3.11 allows an expression within a formatted string.
func isInline(e *Expr) bool {
	switch {
	case e == nil:
		return true
	case e.kind == kindString:
		return !strings.ContainsFunc(e.text, func(r rune) bool { return !unicode.IsPrint(r) || strings.ContainsRune(`"'\#{}`, r) })
	case e.kind == kindFormatted, e.kind == kindLambda, e.kind == kindDict, e.kind == kindComprehension:
		return false
	}
	return isInline(e.head) && isInline(e.second) && isInline(e.third) &&
		!slices.ContainsFunc(e.items, func(item Item) bool { return !isInline(item.Value) || item.Above != nil || item.Beside != "" })
}

func formatted(parts []Part) *Expr {
	var literal strings.Builder
	for _, part := range parts {
		if part.Value.kind == kindString {
			literal.WriteString(part.Value.text)
		} else {
			literal.WriteByte('?')
		}
	}
	delimiter := delimiterFor(literal.String())
	inner := byte('"')
	if delimiter == `"` {
		inner = '\''
	}
	code, pending, prefix := []byte(delimiter), "", ""
	for _, part := range parts {
		if part.Value.kind == kindString {
			pending += part.Value.text
			continue
		}
		// With the brace that follows it, a quote at the end of this text is not at the end of the string.
		code = appendEscaped(code, pending+"{", delimiter, true)
		code = append(append(code[:len(code)-1], flat(part.Value, inner)...), '}')
		pending, prefix = "", "f"
	}
	if prefix == "" {
		return String(pending)
	}
	code = appendEscaped(code, pending, delimiter, true)
	return &Expr{kind: kindFormatted, level: precPrimary, text: prefix + string(code) + delimiter}
}

// delimiterFor picks the quotes that need the fewest escapes, and triple ones for text of several lines.
func delimiterFor(text string) string {
	switch {
	case strings.Count(text, "\n") > 1 && strings.Count(strings.TrimSpace(text), "\n") > 0:
		return `"""`
	case strings.Count(text, `"`) > strings.Count(text, "'"):
		return "'"
	}
	return `"`
}

// quoted writes a string literal, with the given quote unless that is 0.
func quoted(text string, quote byte) string {
	delimiter := string(rune(quote))
	if quote == 0 {
		delimiter = delimiterFor(text)
	}
	code := make([]byte, 0, len(text)+8)
	return string(append(appendEscaped(append(code, delimiter...), text, delimiter, false), delimiter...))
}

// Docstring writes a sentence as a docstring of one line.
func Docstring(sentence string) string {
	return `"""` + string(appendEscaped(nil, sentence, `"`, false)) + `"""`
}

func appendEscaped(code []byte, text, delimiter string, isFormatted bool) []byte {
	isTriple := len(delimiter) > 1
	for i, r := range text {
		rest := text[i:]
		switch {
		case r == '\\', r == rune(delimiter[0]) && (!isTriple || strings.HasPrefix(rest, delimiter) || strings.Trim(rest, `"`) == ""):
			code = append(code, '\\', byte(r))
		case isFormatted && (r == '{' || r == '}'):
			code = append(code, byte(r), byte(r))
		case isTriple && strings.HasPrefix(rest, " \n"): // editors strip a space at the end of a line
			code = append(code, `\x20`...)
		case r >= ' ' && r <= '~', r == '\n' && isTriple:
			code = append(code, byte(r))
		case r == '\n', r == '\r', r == '\t':
			code = append(code, '\\', "tn  r"[r-'\t'])
		case unicode.IsPrint(r):
			code = append(code, string(r)...)
		case r < 0x100:
			code = fmt.Appendf(code, `\x%02x`, r)
		case r < 0x10000:
			code = fmt.Appendf(code, `\u%04x`, r)
		default:
			code = fmt.Appendf(code, `\U%08x`, r)
		}
	}
	return code
}

// comment writes a line of a comment, without what would end the line or disguise the code around it.
func comment(text string) string {
	text = strings.TrimRightFunc(strings.Map(func(r rune) rune {
		if r != '\t' && !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, text), unicode.IsSpace)
	if text == "" || text[0] == '#' {
		return "#" + text
	}
	return "# " + text
}

// worthSaying gives the lines of a comment, or none if all of them are blank.
func worthSaying(lines []string) []string {
	if !slices.ContainsFunc(lines, func(line string) bool { return line != "" && comment(line) != "#" }) {
		return nil
	}
	return lines
}
