package arm

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/parse/source"
	"github.com/stackferry/stackferry/ir"
)

// syntaxError is a fault at a place in a file.
type syntaxError struct {
	at      ir.Range
	message string
}

// jsonReader reads JSON as Azure does: with comments, trailing commas, single quotes, bare keys,
// line breaks in strings and any Unicode space between tokens.
type jsonReader struct {
	file  string
	text  []byte
	pos   ir.Pos
	depth int
	err   *syntaxError
	// comments and spaced describe what stands between the last token and the next.
	comments []string
	beside   string
	spaced   bool
}

// readJSON gives a tree of Object, List and Literal nodes, whose strings are not yet read as expressions.
func readJSON(file string, text []byte) (ir.Expr, *syntaxError) {
	r := &jsonReader{file: file, text: text, pos: ir.Pos{Line: 1, Column: 1}}
	r.skip()
	value := r.value()
	if r.skip(); len(r.rest()) > 0 {
		r.fail("there is more text after the end of the JSON value")
	}
	return value, r.err
}

func (r *jsonReader) rest() []byte { return r.text[r.pos.Byte:] }

func (r *jsonReader) since(start ir.Pos) ir.Range {
	return ir.Range{File: r.file, Start: start, End: r.pos}
}

// fail keeps the first fault, and ends the text so that every loop stops.
func (r *jsonReader) fail(message string) {
	if r.err == nil {
		r.err = &syntaxError{r.since(r.pos), message}
	}
	r.text = r.text[:r.pos.Byte]
}

func (r *jsonReader) advance(n int) {
	for _, b := range r.rest()[:n] {
		if b == '\n' {
			r.pos.Line, r.pos.Column = r.pos.Line+1, 1
		} else if utf8.RuneStart(b) {
			r.pos.Column++
		}
	}
	r.pos.Byte += n
}

func (r *jsonReader) take(token byte) bool {
	if rest := r.rest(); len(rest) == 0 || rest[0] != token {
		return false
	}
	r.advance(1)
	return true
}

// skip passes spaces and comments, which it keeps for the next member.
func (r *jsonReader) skip() {
	for line := r.pos.Line; ; {
		before := r.pos.Line
		r.advance(len(r.rest()) - len(bytes.TrimLeftFunc(r.rest(), unicode.IsSpace)))
		r.spaced = r.spaced || r.pos.Line > before+1 && len(r.comments) == 0
		rest, sameLine := r.rest(), r.pos.Line == line
		var body []byte
		switch {
		case bytes.HasPrefix(rest, []byte("//")):
			body, _, _ = bytes.Cut(rest[2:], []byte("\n"))
			r.advance(len(body) + 2)
		case bytes.HasPrefix(rest, []byte("/*")):
			var closed bool
			if body, _, closed = bytes.Cut(rest[2:], []byte("*/")); !closed {
				r.fail("the comment is never closed")
				return
			}
			r.advance(len(body) + 4)
		default:
			return
		}
		lines := strings.FieldsFunc(strings.ToValidUTF8(string(body), "\uFFFD"), isLineBreak)
		for i := range lines {
			lines[i] = strings.TrimSpace(lines[i])
		}
		if sameLine && len(lines) == 1 && r.beside == "" {
			r.beside = lines[0]
		} else {
			r.comments = append(r.comments, lines...)
		}
	}
}

func isLineBreak(c rune) bool { return c == '\n' || c == '\r' || c == '\u2028' || c == '\u2029' }

var jsonNumber = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^-?(\d{1,400}\.?\d{0,400}|\.\d{1,400})([eE][-+]?\d{1,3})?$`)
})

func (r *jsonReader) value() ir.Expr {
	start := r.pos
	if r.depth++; r.depth > source.MaxNesting {
		r.fail(fmt.Sprintf("nesting is deeper than the limit of %d levels", source.MaxNesting))
	}
	defer func() { r.depth-- }()
	switch {
	case r.take('{'):
		return r.object(start)
	case r.take('['):
		return r.list(start)
	}
	value := cty.NullVal(cty.DynamicPseudoType)
	switch word, quoted := r.word(); {
	case quoted:
		value = cty.StringVal(word)
	case word == "true" || word == "false":
		value = cty.BoolVal(word == "true")
	case jsonNumber().MatchString(word):
		value = cty.MustParseNumberVal(word)
	case word != "null":
		r.pos = start
		r.fail("a value is expected here")
	}
	return &ir.Literal{Range: r.since(start), Value: value}
}

// word reads a string, or else a run of the characters that numbers, keywords and bare keys have.
func (r *jsonReader) word() (text string, quoted bool) {
	rest := r.rest()
	if len(rest) > 0 && (rest[0] == '"' || rest[0] == '\'') {
		return r.quoted(), true
	}
	n := len(rest) - len(bytes.TrimLeftFunc(rest, func(c rune) bool { return isWordRune(c) || strings.ContainsRune("+-.", c) }))
	r.advance(n)
	return string(rest[:n]), false
}

func isWordRune(c rune) bool {
	return unicode.IsLetter(c) || unicode.IsDigit(c) || c == '_' || c == '$'
}

var jsonEscape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)(\\u[0-9a-fA-F]{4})+|\\.`) })

func (r *jsonReader) quoted() string {
	rest, end := r.rest(), 1
	for ; end < len(rest) && rest[end] != rest[0]; end++ {
		if rest[end] == '\\' {
			end++
		}
	}
	if end >= len(rest) {
		r.fail("the string is never closed")
		return ""
	}
	if !utf8.Valid(rest[:end]) {
		r.fail("the string is not UTF-8 text")
		return ""
	}
	text, valid := strings.ReplaceAll(string(rest[1:end]), "\r\n", "\n"), true
	if strings.Contains(text, `\`) {
		text = jsonEscape().ReplaceAllStringFunc(text, func(escape string) (meant string) {
			if escape == `\'` {
				return "'"
			}
			valid = valid && json.Unmarshal([]byte(`"`+escape+`"`), &meant) == nil
			return meant
		})
	}
	if !valid {
		r.fail(`the string has a backslash that starts no escape; write \\ for a backslash`)
		return ""
	}
	r.advance(end + 1)
	return text
}

// members calls read for each member up to the closer, and returns their comments.
func (r *jsonReader) members(closer byte, read func()) (nodes []ir.Node) {
	r.comments, r.beside, r.spaced = nil, "", false
	for r.skip(); r.err == nil && !r.take(closer); {
		node := ir.Node{Spaced: r.spaced}
		above := r.comments
		if r.beside != "" {
			above = slices.Insert(above, 0, r.beside)
		}
		r.comments, r.beside, r.spaced = nil, "", false
		read()
		r.skip()
		if r.take(',') {
			r.skip()
		} else if rest := r.rest(); len(rest) == 0 || rest[0] != closer {
			r.fail(fmt.Sprintf("a comma or %c is expected here", closer))
		}
		if len(above) > 0 || r.beside != "" {
			node.Comments = &ir.Comments{Above: above, Beside: r.beside}
		}
		r.beside = ""
		nodes = append(nodes, node)
	}
	if last := len(nodes) - 1; last >= 0 && len(r.comments) > 0 {
		if nodes[last].Comments == nil {
			nodes[last].Comments = &ir.Comments{}
		}
		nodes[last].Comments.Below = r.comments
	}
	r.comments, r.beside, r.spaced = nil, "", false
	return nodes
}

func (r *jsonReader) list(start ir.Pos) ir.Expr {
	list := &ir.List{}
	nodes := r.members(']', func() { list.Items = append(list.Items, r.value()) })
	if slices.ContainsFunc(nodes, func(n ir.Node) bool { return n.Comments != nil }) {
		for _, node := range nodes {
			list.Comments = append(list.Comments, node.Comments)
		}
	}
	list.Range = r.since(start)
	return list
}

func (r *jsonReader) object(start ir.Pos) ir.Expr {
	var items []*ir.Item
	nodes := r.members('}', func() {
		from := r.pos
		name, quoted := r.word()
		if name == "" && !quoted {
			r.fail("a property name is expected here")
		}
		if r.skip(); !r.take(':') {
			r.fail("a colon is expected here")
		}
		r.skip()
		item := &ir.Item{Name: name, Value: r.value()}
		item.Range = r.since(from)
		items = append(items, item)
	})
	object, places := &ir.Object{Range: r.since(start)}, make(map[string]int, len(items))
	for i, item := range items {
		item.Comments, item.Spaced = nodes[i].Comments, nodes[i].Spaced
		if at, repeated := places[item.Name]; repeated {
			object.Items[at] = item // the last one counts
		} else {
			places[item.Name], object.Items = len(object.Items), append(object.Items, item)
		}
	}
	return object
}
