package terraform

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/stackferry/stackferry/ir"
)

// scope is where an expression stands, which decides what it may refer to.
type scope struct {
	*parser
	module *module
	file   *file
	// quoted is set for source that was parsed out of a string. If the string has escapes,
	// within is its range, which then stands for every place in it.
	quoted bool
	within *ir.Range

	// constant forbids references and calls, and makes JSON strings plain text.
	constant bool
	// template is set in a template file, where every free name is one of its variables.
	template                   *ir.TemplateFile
	hasCount, hasEach, hasSelf bool
	bindings                   *binding
	// guards counts the enclosing expressions that may forgive a failure.
	guards int
	// mayHideBlocks is set once a JSON property that the schema lacks has had the form of a block.
	mayHideBlocks bool
	// strays are comments from within expressions, on their way to the nearest node that holds comments.
	strays []string
}

func (s *scope) at(r hcl.Range) ir.Range {
	if s.within != nil {
		return *s.within
	}
	return rangeOf(r)
}

// invalid stands in for an expression whose error has been reported.
func invalid(at ir.Range) ir.Expr {
	return &ir.Literal{Range: at, Value: cty.NullVal(cty.DynamicPseudoType)}
}

// argument reads the value of a member, which may be nil.
func (s *scope) argument(m *member) ir.Expr {
	if m == nil {
		return nil
	}
	s.file = m.file
	value := s.expr(m.value)
	addAbove(&m.Node, s.takeStrays(0))
	return value
}

func (s *scope) expr(e hclsyntax.Expression) ir.Expr {
	switch e := e.(type) {
	case nil:
		return nil
	case *hclsyntax.LiteralValueExpr:
		return s.literal(e.Val, e.SrcRange)
	case *jsonString:
		return s.jsonTemplate(e)
	case *hclsyntax.ScopeTraversalExpr:
		return s.reference(e.Traversal)
	case *hclsyntax.RelativeTraversalExpr:
		return s.steps(s.expr(e.Source), e.Traversal)
	case *hclsyntax.TemplateExpr:
		return s.joined(e)
	case *hclsyntax.TemplateWrapExpr:
		return s.expr(e.Wrapped)
	case *hclsyntax.TemplateJoinExpr:
		loop := s.expr(e.Tuple)
		if loop, ok := loop.(*ir.For); ok {
			loop.Kind = ir.ForText
		}
		return loop
	case *hclsyntax.ParenthesesExpr:
		s.keepComments(e.SrcRange, e.Expression)
		return s.expr(e.Expression)
	case *hclsyntax.TupleConsExpr:
		return s.list(e)
	case *hclsyntax.ObjectConsExpr:
		return s.object(e)
	case *hclsyntax.IndexExpr:
		return &ir.Index{Range: s.at(e.SrcRange), Of: s.expr(e.Collection), Key: s.expr(e.Key)}
	case *hclsyntax.SplatExpr:
		return s.splat(e)
	case *hclsyntax.AnonSymbolExpr:
		return s.splatElement(e)
	case *hclsyntax.ForExpr:
		return s.loop(e)
	case *hclsyntax.ConditionalExpr:
		s.keepComments(e.SrcRange, e.Condition, e.TrueResult, e.FalseResult)
		return &ir.Conditional{Range: s.at(e.SrcRange), Test: s.expr(e.Condition), Then: s.guarded(e.TrueResult), Else: s.guarded(e.FalseResult)}
	case *hclsyntax.UnaryOpExpr:
		operand := s.expr(e.Val)
		if number, ok := operand.(*ir.Literal); ok && e.Op == hclsyntax.OpNegate && number.Value.Type() == cty.Number {
			return &ir.Literal{Range: s.at(e.SrcRange), Value: number.Value.Negate()}
		}
		return &ir.Unary{Range: s.at(e.SrcRange), Op: ir.OperatorOf(e.Op), Operand: operand}
	case *hclsyntax.BinaryOpExpr:
		s.keepComments(e.SrcRange, e.LHS, e.RHS)
		operand := s.expr
		if e.Op.ShortCircuit != nil {
			operand = s.guarded
		}
		return &ir.Binary{Range: s.at(e.SrcRange), Op: ir.OperatorOf(e.Op), Left: operand(e.LHS), Right: operand(e.RHS)}
	case *hclsyntax.FunctionCallExpr:
		return s.call(e)
	}
	s.fail(s.at(e.Range()), "this is not a valid expression", "")
	return invalid(s.at(e.Range()))
}

func (s *scope) guarded(e hclsyntax.Expression) ir.Expr {
	s.guards++
	defer func() { s.guards-- }()
	return s.expr(e)
}

func (s *scope) literal(value cty.Value, at hcl.Range) ir.Expr {
	if value.Type() == cty.Number && !ir.InRange(value) {
		s.fail(s.at(at), "the number is beyond the limit of about 1,200 digits", "")
		return invalid(s.at(at))
	}
	return &ir.Literal{Range: s.at(at), Value: value}
}

// joined reads a template, and makes one part of each run of literal text.
func (s *scope) joined(e *hclsyntax.TemplateExpr) ir.Expr {
	at := s.at(e.SrcRange)
	s.noteLineEnds(e)
	if len(e.Parts) == 1 {
		if only, ok := e.Parts[0].(*hclsyntax.LiteralValueExpr); ok && only.Val.Type() == cty.String {
			return &ir.Literal{Range: at, Value: only.Val}
		}
	}
	var parts []ir.Expr
	var run strings.Builder
	var runRange ir.Range
	endRun := func() {
		if run.Len() > 0 {
			parts = append(parts, &ir.Literal{Range: runRange, Value: cty.StringVal(run.String())})
			run.Reset()
		}
	}
	for _, part := range e.Parts {
		converted := s.expr(part)
		text, isText := ir.TextOf(converted)
		if !isText {
			endRun()
			parts = append(parts, converted)
			continue
		}
		if run.Len() == 0 {
			runRange = converted.Where()
		}
		runRange.End = converted.Where().End
		run.WriteString(text)
	}
	if parts == nil {
		return &ir.Literal{Range: at, Value: cty.StringVal(run.String())}
	}
	endRun()
	return &ir.Template{Range: at, Parts: parts}
}

// noteLineEnds tells of the one place where a file's line ends change what it deploys.
func (s *scope) noteLineEnds(e *hclsyntax.TemplateExpr) {
	if s.quoted || s.template != nil || s.file.notedLineEnds || e.SrcRange.Start.Line == e.SrcRange.End.Line {
		return
	}
	if text := e.SrcRange.SliceBytes(s.file.text); bytes.HasPrefix(text, []byte("<<")) && bytes.Contains(text, []byte("\r\n")) {
		s.file.notedLineEnds = true
		s.note(s.at(e.SrcRange), "the heredocs in this file end their lines with CRLF, which is part of their values, as in Terraform",
			"Save the file with LF line ends if that is not meant.")
	}
}

func (s *scope) hasComments() bool {
	return !s.quoted && !s.file.json && !s.file.secret && s.template == nil
}

// keepComments saves the comments between the operands of an expression that spans lines. Operands may be nil.
func (s *scope) keepComments(whole hcl.Range, operands ...hclsyntax.Expression) {
	if whole.Start.Line == whole.End.Line || !s.hasComments() {
		return
	}
	start := whole.Start.Byte
	keep := func(end int) {
		s.strays = append(s.strays, joinParagraphs(readInterval(s.file.text, start, end, false).paragraphs)...)
	}
	for _, operand := range operands {
		if operand != nil {
			at := operand.Range()
			keep(at.Start.Byte)
			start = at.End.Byte
		}
	}
	keep(whole.End.Byte)
}

// takeStrays removes and returns the stray comments from the given position on.
func (s *scope) takeStrays(from int) []string {
	taken := slices.Clone(s.strays[from:])
	s.strays = s.strays[:from]
	return taken
}

func (s *scope) list(e *hclsyntax.TupleConsExpr) ir.Expr {
	list := &ir.List{Range: s.at(e.SrcRange), Items: make([]ir.Expr, len(e.Exprs))}
	for i, item := range e.Exprs {
		list.Items[i] = s.expr(item)
	}
	others := len(s.strays)
	if s.keepComments(e.SrcRange, e.Exprs...); len(s.strays) == others || len(e.Exprs) == 0 {
		return list
	}
	// There are comments, and the items can hold them.
	s.strays = s.strays[:others]
	nodes := make([]*ir.Node, len(e.Exprs))
	for i, item := range e.Exprs {
		nodes[i] = &ir.Node{Range: rangeOf(item.Range())}
	}
	layOut(s.file.text, e.SrcRange.Start.Byte, e.SrcRange.End.Byte, nodes)
	for _, node := range nodes {
		list.Comments = append(list.Comments, node.Comments)
	}
	return list
}

func (s *scope) object(e *hclsyntax.ObjectConsExpr) ir.Expr {
	object := &ir.Object{Range: s.at(e.SrcRange), Items: make([]*ir.Item, len(e.Items))}
	for i, pair := range e.Items {
		others := len(s.strays)
		item := &ir.Item{Node: ir.Node{Range: s.at(hcl.RangeBetween(pair.KeyExpr.Range(), pair.ValueExpr.Range()))}}
		item.Name, item.Key = s.key(pair.KeyExpr)
		item.Value = s.expr(pair.ValueExpr)
		addAbove(&item.Node, s.takeStrays(others))
		object.Items[i] = item
	}
	if s.hasComments() {
		if inside := layOut(s.file.text, e.SrcRange.Start.Byte, e.SrcRange.End.Byte, object.Items); inside != nil {
			object.Comments = &ir.Comments{Below: inside}
		}
	}
	s.dropReplacedItems(object)
	return object
}

// key returns an item's name, or the expression that computes it.
func (s *scope) key(e hclsyntax.Expression) (string, ir.Expr) {
	if key, ok := e.(*hclsyntax.ObjectConsKeyExpr); ok {
		if name := hcl.ExprAsKeyword(key); name != "" {
			return name, nil
		}
		e = key.Wrapped
	}
	key := s.expr(e)
	if literal, ok := key.(*ir.Literal); ok && !literal.Value.IsNull() {
		if name, err := convert.Convert(literal.Value, cty.String); err == nil {
			return name.AsString(), nil
		}
	}
	return "", key
}

// dropReplacedItems keeps the last item of each name, as HCL does. Other languages refuse a repeated key.
func (s *scope) dropReplacedItems(object *ir.Object) {
	if len(object.Items) < 2 {
		return
	}
	last := make(map[string]*ir.Item, len(object.Items))
	for _, item := range object.Items {
		if item.Key == nil {
			last[item.Name] = item
		}
	}
	object.Items = slices.DeleteFunc(object.Items, func(item *ir.Item) bool {
		replaced := item.Key == nil && last[item.Name] != item
		switch {
		case replaced && s.file.json && !s.quoted:
			s.duplicate(last[item.Name].Range, "this key", item.Range)
		case replaced:
			s.note(item.Range, fmt.Sprintf("this item is left out, as the same key is set again on line %d", last[item.Name].Start.Line), "")
		}
		return replaced
	})
}

func (s *scope) splat(e *hclsyntax.SplatExpr) ir.Expr {
	splat := &ir.Splat{Range: s.at(e.SrcRange), Of: s.expr(e.Source), Element: &ir.Symbol{Name: "item"}}
	outer := s.bindings
	s.bindings = &binding{outer: outer, symbol: splat.Element, element: e.Item, elementOf: splat.Of}
	splat.Each = s.expr(e.Each)
	s.bindings = outer
	return splat
}

func (s *scope) splatElement(e *hclsyntax.AnonSymbolExpr) ir.Expr {
	b := s.bindings
	for b.element != e {
		b = b.outer
	}
	return &ir.SymbolRef{Range: s.at(e.SrcRange), Symbol: b.symbol}
}

func (s *scope) loop(e *hclsyntax.ForExpr) ir.Expr {
	s.keepComments(e.SrcRange, e.CollExpr, e.KeyExpr, e.ValExpr, e.CondExpr)
	loop := &ir.For{Range: s.at(e.SrcRange), Collection: s.expr(e.CollExpr), ValueSymbol: &ir.Symbol{Name: e.ValVar}}
	outer := s.bindings
	if e.KeyVar != "" {
		loop.KeySymbol = &ir.Symbol{Name: e.KeyVar}
		s.bindings = &binding{outer: s.bindings, symbol: loop.KeySymbol}
	}
	s.bindings = &binding{outer: s.bindings, symbol: loop.ValueSymbol}
	loop.Key, loop.Value, loop.Filter = s.expr(e.KeyExpr), s.expr(e.ValExpr), s.expr(e.CondExpr)
	s.bindings = outer
	if e.Group {
		loop.Kind = ir.ForGroups
	} else if e.KeyExpr != nil {
		loop.Kind = ir.ForMap
	}
	return loop
}
