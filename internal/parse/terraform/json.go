package terraform

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	hcljson "github.com/hashicorp/hcl/v2/json"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/parse/source"
	"github.com/stackferry/stackferry/ir"
)

// jsonString is a string in JSON syntax. Where it stands decides whether it is text, a template or an expression.
type jsonString struct {
	hclsyntax.LiteralValueExpr
}

func (s *scope) parseJSON() *member {
	if s.file.syntax == nil && s.shallowEnough(s.file.text, source.JSON) {
		if parsed, diags := hcljson.ParseExpression(s.file.text, s.file.name); s.accept(diags) {
			s.file.syntax = nativeForm(parsed)
		}
	}
	parsed, sound := s.file.syntax.(hclsyntax.Expression)
	if !sound {
		return nil
	}
	top := &member{Node: ir.Node{Range: ir.Range{File: s.file.name}}, file: s.file}
	if !top.fillFromJSON(parsed) {
		s.fail(rangeOf(parsed.StartRange()), "the file must hold a JSON object", "")
		return nil
	}
	return top
}

// nativeForm restates a JSON value in the nodes of the native syntax, so that one decoder serves both.
func nativeForm(e hcl.Expression) hclsyntax.Expression {
	if list, ok := e.(interface{ ExprList() []hcl.Expression }); ok {
		if items := list.ExprList(); items != nil {
			tuple := &hclsyntax.TupleConsExpr{SrcRange: e.Range(), Exprs: make([]hclsyntax.Expression, len(items))}
			for i, item := range items {
				tuple.Exprs[i] = nativeForm(item)
			}
			return tuple
		}
	}
	if mapping, ok := e.(interface{ ExprMap() []hcl.KeyValuePair }); ok {
		if pairs := mapping.ExprMap(); pairs != nil {
			object := &hclsyntax.ObjectConsExpr{SrcRange: e.Range(), Items: make([]hclsyntax.ObjectConsItem, len(pairs))}
			for i, pair := range pairs {
				object.Items[i] = hclsyntax.ObjectConsItem{KeyExpr: nativeForm(pair.Key), ValueExpr: nativeForm(pair.Value)}
			}
			return object
		}
	}
	value, _ := e.Value(nil) // a primitive cannot fail without a context
	if value.Type() == cty.String {
		return &jsonString{hclsyntax.LiteralValueExpr{Val: value, SrcRange: e.Range()}}
	}
	return &hclsyntax.LiteralValueExpr{Val: value, SrcRange: e.Range()}
}

func isNull(e hclsyntax.Expression) bool {
	literal, ok := e.(*hclsyntax.LiteralValueExpr)
	return ok && literal.Val.IsNull()
}

// properties returns those of a JSON object, or of all objects in an array. Null has none.
func properties(e hclsyntax.Expression) ([]hclsyntax.ObjectConsItem, bool) {
	switch e := e.(type) {
	case *hclsyntax.ObjectConsExpr:
		return e.Items, true
	case *hclsyntax.TupleConsExpr:
		var all []hclsyntax.ObjectConsItem
		for _, element := range e.Exprs {
			object, ok := element.(*hclsyntax.ObjectConsExpr)
			if !ok {
				return nil, false
			}
			all = append(all, object.Items...)
		}
		return all, true
	}
	return nil, isNull(e)
}

// jsonText returns the text of a JSON string, and nothing for any other value.
func jsonText(e hclsyntax.Expression) string {
	if text, ok := e.(*jsonString); ok {
		return text.Val.AsString()
	}
	return ""
}

func jsonProperty(e hclsyntax.Expression, name string) hclsyntax.Expression {
	items, _ := properties(e)
	for _, item := range items {
		if jsonText(item.KeyExpr) == name {
			return item.ValueExpr
		}
	}
	return nil
}

// fillFromJSON adds a member for each property of a block's body, and reports whether it is one.
func (m *member) fillFromJSON(body hclsyntax.Expression) bool {
	items, ok := properties(body)
	for _, item := range items {
		name := jsonText(item.KeyExpr)
		if name == "//" {
			m.readRemark(item.ValueExpr)
			continue
		}
		m.members = append(m.members, &member{
			Node: ir.Node{Range: rangeOf(hcl.RangeBetween(item.KeyExpr.Range(), item.ValueExpr.Range()))},
			file: m.file, name: name, head: rangeOf(item.KeyExpr.Range()), value: item.ValueExpr,
		})
	}
	if m.Comments != nil && m.name != "" {
		m.shareRemark()
	}
	return ok
}

// shareRemark hands each argument the lines of its block's comment from one that starts with "NAME: ".
func (m *member) shareRemark() {
	lines, owner := m.Comments.Above, m
	m.Comments = nil
	for _, line := range lines {
		if name, said, ok := strings.Cut(line, ": "); ok && m.get(name) != nil {
			owner, line = m.get(name), said
		}
		addAbove(&owner.Node, []string{line})
	}
}

// readRemark reads a "//" property: a comment, or the metadata that CDKTF keeps there.
func (m *member) readRemark(remark hclsyntax.Expression) {
	switch remark := remark.(type) {
	case *jsonString:
		addAbove(&m.Node, strings.Split(strings.ReplaceAll(jsonText(remark), "\r\n", "\n"), "\n"))
	case *hclsyntax.TupleConsExpr:
		for _, line := range remark.Exprs {
			m.readRemark(line)
		}
	default:
		metadata := jsonProperty(remark, "metadata")
		if m.constructPath = jsonText(jsonProperty(metadata, "path")); m.constructPath == "" {
			m.constructPath = jsonText(jsonProperty(metadata, "stackName"))
		}
	}
}

// asBlocks reads a JSON property as blocks with the given number of labels, and reports whether it has that form.
func (m *member) asBlocks(labels int) ([]*member, bool) {
	if len(m.labels) < labels {
		items, ok := properties(m.value)
		var blocks []*member
		for _, item := range items {
			labeled := *m
			labeled.labels = append(slices.Clip(m.labels), jsonText(item.KeyExpr))
			labeled.head, labeled.value = rangeOf(item.KeyExpr.Range()), item.ValueExpr
			inner, fits := labeled.asBlocks(labels)
			blocks, ok = append(blocks, inner...), ok && fits
		}
		return blocks, ok
	}
	if isNull(m.value) {
		return nil, true
	}
	bodies := []hclsyntax.Expression{m.value}
	if tuple, ok := m.value.(*hclsyntax.TupleConsExpr); ok {
		bodies = tuple.Exprs
	}
	blocks := make([]*member, len(bodies))
	for i, body := range bodies {
		blocks[i] = &member{Node: ir.Node{Range: rangeOf(body.Range())}, file: m.file, name: m.name, head: m.head, labels: m.labels}
		if i == 0 {
			addAbove(&blocks[i].Node, allLines(m.Comments))
		}
		if len(bodies) == 1 {
			blocks[i].Start = m.head.Start
		}
		if !blocks[i].fillFromJSON(body) {
			return nil, false
		}
	}
	return blocks, true
}

// embedded parses text that stands in a string, as a template or as an expression. It returns the
// scope to read the result in, and a nil result after an error.
func (s *scope) embedded(text string, at hcl.Range, syntax source.Syntax) (*scope, hclsyntax.Expression) {
	inner, whole := *s, s.at(at)
	inner.within, inner.quoted = &whole, true
	if !inner.shallowEnough([]byte(text), syntax) {
		return s, nil
	}
	// Without escapes, places in the text are places in the file.
	if s.within == nil && at.End.Byte-at.Start.Byte == len(text)+len(`""`) {
		inner.within = nil
	}
	parse := hclsyntax.ParseExpression
	if syntax == source.Template {
		parse = hclsyntax.ParseTemplate
	}
	parsed, diags := parse([]byte(text), at.Filename, hcl.Pos{Line: at.Start.Line, Column: at.Start.Column + 1, Byte: at.Start.Byte + 1})
	if !inner.accept(diags) {
		return s, nil
	}
	return &inner, parsed
}

func (s *scope) jsonTemplate(e *jsonString) ir.Expr {
	text := jsonText(e)
	if s.constant || !strings.Contains(text, "${") && !strings.Contains(text, "%{") {
		return &ir.Literal{Range: s.at(e.SrcRange), Value: e.Val}
	}
	inner, parsed := s.embedded(text, e.SrcRange, source.Template)
	if parsed == nil {
		return invalid(s.at(e.SrcRange))
	}
	return inner.expr(parsed)
}

func (r *report) notBlocks(m *member, labels int) {
	advice := "Write an object, or an array of objects."
	if labels > 0 {
		advice = fmt.Sprintf("Write objects nested %d deep: a level for each label, and one for the body.", labels+1)
	}
	r.fail(m.head, fmt.Sprintf("%q does not have the form of a block", m.name), advice)
}
