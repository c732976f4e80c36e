package terraform

import (
	"fmt"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/ir"
)

// body reads members as the body of a block. The schema, which may be nil, is used for JSON syntax alone.
func (s *scope) body(block *member, members []*member, schema *catalog.Block) *ir.Object {
	object := &ir.Object{Range: block.Range, Items: make([]*ir.Item, 0, len(members))}
	byName := make(map[string]*ir.Item, len(members))
	for _, m := range members {
		name := m.blockType()
		item := byName[name]
		if item != nil && (!item.Block || !m.isBlock()) {
			s.duplicate(m.head, fmt.Sprintf("%q", name), item.Range)
			continue
		}
		if item == nil {
			item = &ir.Item{Node: ir.Node{Range: m.Range, Spaced: m.Spaced}, Name: name, Block: m.isBlock()}
			byName[name], object.Items = item, append(object.Items, item)
		}
		switch {
		case !m.isBlock():
			item.Value = s.argument(m)
			item.Node = m.place()
		case m.isDynamic():
			item.Value = appendBlocks(item.Value, s.dynamic(m, nestedSchema(schema, name)))
		default:
			nested := s.nested(m, nestedSchema(schema, name))
			item.Value = appendBlocks(item.Value, &ir.List{Range: m.Range, Items: []ir.Expr{nested}})
		}
	}
	return object
}

func nestedSchema(schema *catalog.Block, name string) *catalog.Block {
	if schema != nil {
		if field := schema.Field(name); field != nil && field.Nesting != catalog.NestNone {
			return field.Nested()
		}
	}
	return nil
}

func (s *scope) nested(block *member, schema *catalog.Block) *ir.Object {
	s.conform(block, nestedShape)
	object := s.body(block, s.withJSONBlocks(block.members, schema), schema)
	object.Labels, object.Comments = block.labels, block.place().Comments
	return object
}

// appendBlocks joins a List or a For to the blocks of the same name that came before it, if any.
func appendBlocks(before, next ir.Expr) ir.Expr {
	if before == nil {
		return next
	}
	concat, isConcat := before.(*ir.Call)
	last := before
	if isConcat {
		last = concat.Args[len(concat.Args)-1]
	}
	lastList, lastIsStatic := last.(*ir.List)
	nextList, nextIsStatic := next.(*ir.List)
	switch {
	case lastIsStatic && nextIsStatic:
		lastList.Items = append(lastList.Items, nextList.Items...)
	case isConcat:
		concat.Args = append(concat.Args, next)
	default:
		return &ir.Call{Range: before.Where(), Function: ir.LookupFunction("concat"), Args: []ir.Expr{before, next}}
	}
	return before
}

func (s *scope) dynamic(block *member, schema *catalog.Block) ir.Expr {
	name := block.labels[0]
	if given := block.get("iterator"); given != nil {
		s.file = given.file
		if t := s.traversal(given.value, "a name"); len(t) == 1 {
			name = t.RootName()
		} else if t != nil {
			s.fail(given.Range, "expected a name", "")
		}
	}
	loop := &ir.For{
		Range: block.Range, KeySymbol: &ir.Symbol{Name: name}, ValueSymbol: &ir.Symbol{Name: name},
		Collection: s.argument(s.required(block, "for_each")),
	}
	content := s.required(block, "content")
	if content == nil {
		return loop
	}
	outer := s.bindings
	s.bindings = &binding{outer: outer, symbol: loop.ValueSymbol, key: loop.KeySymbol}
	object := s.nested(content, schema)
	object.Labels = s.dynamicLabels(block.get("labels"))
	s.bindings = outer
	content.placed = false // its comments join those of the dynamic block
	object.Comments, loop.Value = block.place().Comments, object
	return loop
}

func (s *scope) dynamicLabels(given *member) []string {
	var labels []string
	for _, element := range s.elements(given) {
		label, ok := ir.Fold(s.expr(element))
		if !ok || label.IsNull() || label.Type() != cty.String {
			s.gap(given.Range, "the labels of this dynamic block are computed", "Write the blocks out, each with its labels.")
			return nil
		}
		labels = append(labels, label.AsString())
	}
	return labels
}
