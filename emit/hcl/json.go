package hcl

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	hcl2 "github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

// jsonPrinter writes Terraform's JSON syntax. It never repeats a key or relies on the order of keys
// where it has the choice, since other tools that read and write JSON keep neither.
type jsonPrinter struct {
	out   bytes.Buffer
	depth int
	line  int
	// empty is set while the innermost object or array has no members.
	empty bool
	// native prints what stands within strings.
	native printer
	place  placed
	// opaque is set within an opaque block.
	opaque bool
	err    error
}

// jsonFile prints the elements of a file in JSON syntax.
func jsonFile(elements []*element, place placed) ([]byte, error) {
	j := &jsonPrinter{line: 1, native: printer{scope: scope{}, flat: true}, place: place}
	j.body(&element{body: elements})
	j.out.WriteByte('\n')
	return j.out.Bytes(), j.err
}

func (j *jsonPrinter) open(bracket byte) {
	j.out.WriteByte(bracket)
	j.depth++
	j.empty = true
}

func (j *jsonPrinter) close(bracket byte) {
	if j.depth--; !j.empty {
		j.newline()
	}
	j.out.WriteByte(bracket)
	j.empty = false
}

func (j *jsonPrinter) newline() {
	j.out.WriteByte('\n')
	j.out.Write(appendSpaces(j.out.AvailableBuffer(), j.depth*indentWidth))
	j.line++
}

// next starts a member of an array or object.
func (j *jsonPrinter) next() {
	if !j.empty {
		j.out.WriteByte(',')
	}
	j.newline()
	j.empty = false
}

func (j *jsonPrinter) key(name string) {
	j.next()
	j.string(name)
	j.out.WriteString(": ")
}

func (j *jsonPrinter) string(s string) {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r == '"' || r == '\\' || r > '~' }) {
		j.out.WriteByte('"')
		j.out.WriteString(s)
		j.out.WriteByte('"')
		return
	}
	encoder := json.NewEncoder(&j.out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(s) // a string always encodes, and a buffer takes it
	j.out.Truncate(j.out.Len() - len("\n"))
}

func array[T any](j *jsonPrinter, items []T, write func(T)) {
	j.open('[')
	for _, item := range items {
		j.next()
		write(item)
	}
	j.close(']')
}

// groupBy sorts elements into groups with the same key, in the order in which the keys first appear.
func groupBy(elements []*element, key func(*element) string) [][]*element {
	var groups [][]*element
	places := map[string]int{}
	for _, e := range elements {
		place, seen := places[key(e)]
		if !seen {
			place, places[key(e)] = len(groups), len(groups)
			groups = append(groups, nil)
		}
		groups[place] = append(groups[place], e)
	}
	return groups
}

func (j *jsonPrinter) body(b *element) {
	if b.loop != nil {
		defer j.native.scope.unbind(b.loop)
		b = j.native.scope.dynamicBlock(b)
	}
	if b.opaque && !j.opaque {
		j.opaque = true
		defer func() { j.opaque = false }()
	}
	firstLine := j.line
	j.open('{')
	j.remarks(b)
	var blocks []*element
	for _, e := range b.body {
		if e.value == nil {
			blocks = append(blocks, e)
			continue
		}
		j.key(e.name)
		line := j.line
		j.attribute(e)
		j.mark(e, line)
	}
	j.nested(blocks)
	j.close('}')
	j.mark(b, firstLine)
}

func (j *jsonPrinter) mark(e *element, firstLine int) {
	if e.origin != nil {
		j.place(e.origin, firstLine, j.line)
	}
}

// remarks writes the one comment that JSON has for a block. What is said of an attribute goes there under its name.
func (j *jsonPrinter) remarks(b *element) {
	lines := commentLines(b.comments)
	for _, e := range b.body {
		if e.value == nil {
			continue
		}
		said := commentLines(e.comments)
		ir.Walk(e.value, func(inner ir.Expr) bool {
			said = append(said, innerComments(inner)...)
			return true
		})
		if len(said) > 0 {
			said[0] = e.name + ": " + said[0]
		}
		lines = append(lines, said...)
	}
	switch {
	case len(lines) == 1:
		j.key("//")
		j.string(lines[0])
	case len(lines) > 1:
		j.key("//")
		array(j, lines, j.string)
	}
}

func innerComments(e ir.Expr) (lines []string) {
	switch e := e.(type) {
	case *ir.List:
		for _, comments := range e.Comments {
			lines = append(lines, commentLines(comments)...)
		}
	case *ir.Object:
		lines = commentLines(e.Comments)
		for _, item := range e.Items {
			lines = append(lines, commentLines(item.Comments)...)
		}
	}
	return lines
}

func (j *jsonPrinter) nested(blocks []*element) {
	var dynamic [][]*element
	for _, group := range groupBy(blocks, func(e *element) string { return e.name }) {
		var fixed, looped []*element
		for _, e := range group {
			if e.loop != nil {
				looped = append(looped, e)
			} else {
				fixed = append(fixed, e)
			}
		}
		if len(fixed) > 0 {
			j.key(fixed[0].name)
			j.labelled(fixed, 0)
		}
		if len(looped) > 0 {
			dynamic = append(dynamic, looped)
		}
	}
	if len(dynamic) > 0 {
		j.key("dynamic")
		j.open('{')
		for _, group := range dynamic {
			j.key(group[0].name)
			j.bodies(group)
		}
		j.close('}')
	}
}

// labelled writes blocks of one name under their labels, from the given one on.
func (j *jsonPrinter) labelled(blocks []*element, label int) {
	switch first := blocks[0]; {
	case label >= len(first.labels):
		j.bodies(blocks)
	case first.ordered && len(blocks) > 1:
		array(j, blocks, func(e *element) { j.labelled([]*element{e}, label) })
	default:
		j.open('{')
		for _, group := range groupBy(blocks, func(e *element) string { return e.labels[label] }) {
			j.key(group[0].labels[label])
			j.labelled(group, label+1)
		}
		j.close('}')
	}
}

func (j *jsonPrinter) bodies(blocks []*element) {
	if len(blocks) == 1 {
		j.body(blocks[0])
	} else {
		array(j, blocks, j.body)
	}
}

func (j *jsonPrinter) attribute(e *element) {
	switch e.reading {
	case evaluated:
		j.evaluated(e.value)
	case constant:
		j.constant(e.value)
	case static:
		j.static(e.value)
	}
}

// evaluated writes a value whose strings Terraform reads as templates.
// In an opaque block an object may be a nested block, and so has to stay an object.
func (j *jsonPrinter) evaluated(e ir.Expr) {
	switch e := e.(type) {
	case *ir.List:
		array(j, e.Items, j.evaluated)
		return
	case *ir.Object:
		if j.opaque || hasPlainKeys(e) {
			j.object(e, j.template, j.evaluated)
			return
		}
	case *ir.Literal:
		if !isTextual(e) {
			j.out.WriteString(j.source(e))
			return
		}
	}
	j.string(j.template(e))
}

// hasPlainKeys reports whether no key is computed or repeated. A JSON object fails on a repeated key, and native syntax does not.
func hasPlainKeys(object *ir.Object) bool {
	seen := make(map[string]bool, len(object.Items))
	for _, item := range object.Items {
		if item.Key != nil || seen[item.Name] {
			return false
		}
		seen[item.Name] = true
	}
	return true
}

func (j *jsonPrinter) object(e *ir.Object, key func(ir.Expr) string, write func(ir.Expr)) {
	j.open('{')
	for _, item := range e.Items {
		if item.Key != nil {
			j.key(key(item.Key))
		} else {
			j.key(key(text(item.Name)))
		}
		write(item.Value)
	}
	j.close('}')
}

// constant writes a value that Terraform takes as it stands, so that any operators in it are worked out here.
func (j *jsonPrinter) constant(e ir.Expr) {
	switch e := e.(type) {
	case *ir.List:
		array(j, e.Items, j.constant)
		return
	case *ir.Object:
		if hasPlainKeys(e) {
			j.object(e, j.name, j.constant)
			return
		}
	case *ir.SymbolRef: // a keyword
		j.static(e)
		return
	case *ir.Literal:
		if s, ok := ir.TextOf(e); ok {
			j.string(s)
		} else {
			j.out.WriteString(j.source(e))
		}
		return
	}
	parsed, diags := hclsyntax.ParseExpression([]byte(j.source(e)), "", hcl2.InitialPos)
	if !diags.HasErrors() {
		var value cty.Value
		if value, diags = parsed.Value(nil); !diags.HasErrors() {
			j.constant(valueExpr(value))
			return
		}
	}
	j.err = fmt.Errorf("%s: Terraform needs a constant here: %s", e.Where().Place(), diags[0].Detail)
}

func (j *jsonPrinter) static(e ir.Expr) {
	switch e := e.(type) {
	case *ir.List:
		array(j, e.Items, j.static)
	case *ir.Object:
		j.object(e, j.name, j.static)
	default:
		j.string(j.source(e))
	}
}

// name spells a key that is not evaluated.
func (j *jsonPrinter) name(key ir.Expr) string {
	if s, ok := ir.TextOf(key); ok {
		return s
	}
	return j.source(key)
}

func (j *jsonPrinter) source(e ir.Expr) string {
	return j.capture(func(p *printer) { p.expr(e) })
}

// template spells e as the content of a JSON string.
func (j *jsonPrinter) template(e ir.Expr) string {
	all := []piece{{expr: e}}
	if isTextual(e) {
		all = pieces(e)
	}
	for i, part := range all {
		// Outside quotes Terraform drops a leading byte order mark, and cannot read a carriage return on its own.
		if strings.HasPrefix(part.text, "\ufeff") || strings.Count(part.text, "\r") > strings.Count(part.text, "\r\n") {
			all[i] = piece{expr: text(part.text)}
		}
	}
	return j.capture(func(p *printer) { p.template(all, p.write, nil) })
}

func (j *jsonPrinter) capture(write func(*printer)) string {
	p := &j.native
	p.text, p.line, p.keywordEnd, p.negationGap = p.text[:0], line{}, 0, 0
	write(p)
	return string(p.text)
}
