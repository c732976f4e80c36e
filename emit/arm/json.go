package arm

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

// jsonWriter prints a tree of Object, List and Literal nodes, with their comments.
type jsonWriter struct {
	text        []byte
	line, depth int
	// place is told the lines of each value.
	place func(e ir.Expr, firstLine, lastLine int)
}

func (w *jsonWriter) write(text string) { w.text = append(w.text, text...) }

func (w *jsonWriter) newline() {
	w.line++
	w.write("\n" + strings.Repeat("  ", w.depth))
}

func (w *jsonWriter) quoted(text string) {
	var quoted bytes.Buffer
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always has a form
	w.text = append(w.text, bytes.TrimSpace(quoted.Bytes())...)
}

func (w *jsonWriter) value(e ir.Expr) {
	first := w.line
	switch e := e.(type) {
	case *ir.Object:
		w.members("{", "}", e.Items, true)
	case *ir.List:
		items := make([]*ir.Item, len(e.Items))
		for i, item := range e.Items {
			if items[i] = (&ir.Item{Value: item}); e.Comments != nil {
				items[i].Comments = e.Comments[i]
			}
		}
		w.members("[", "]", items, false)
	case *ir.Literal:
		if text, ok := ir.TextOf(e); ok {
			w.quoted(text)
		} else {
			w.write(scalar(e.Value))
		}
	}
	w.place(e, first, w.line)
}

// scalar spells a number, a bool or null.
func scalar(value cty.Value) string {
	switch {
	case value.IsNull():
		return "null"
	case value.Type() == cty.Number:
		return value.AsBigFloat().Text('f', -1)
	case value.True():
		return "true"
	}
	return "false"
}

func (w *jsonWriter) members(opener, closer string, items []*ir.Item, named bool) {
	w.write(opener)
	w.depth++
	for i, item := range items {
		comments := item.Comments
		if comments == nil {
			comments = &ir.Comments{}
		}
		w.comments(append(slices.Concat(comments.Detached...), comments.Above...))
		if w.newline(); named {
			w.quoted(item.Name)
			w.write(": ")
		}
		if w.value(item.Value); i < len(items)-1 {
			w.write(",")
		}
		if comments.Beside != "" {
			w.write(" // " + comments.Beside)
		}
		w.comments(comments.Below)
	}
	if w.depth--; len(items) > 0 {
		w.newline()
	}
	w.write(closer)
}

func (w *jsonWriter) comments(lines []string) {
	for _, line := range lines {
		w.newline()
		w.write(strings.TrimSpace("// " + line))
	}
}
