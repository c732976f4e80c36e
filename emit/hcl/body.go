package hcl

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/ir"
)

// members gives the attributes and nested blocks of a body. The body and its shape may be nil.
func (b *builder) members(body *ir.Object, shape *catalog.Block, how reading) []*element {
	if body == nil {
		return nil
	}
	members := make([]*element, 0, len(body.Items))
	arranged := ownFile(body.Range) != ""
	for _, item := range body.Items {
		arranged = arranged || item.Spaced || item.Comments != nil
		first := len(members)
		members = b.appendItem(members, item, fieldOf(shape, item.Name), how)
		if first < len(members) {
			members[first].spaced = item.Spaced
			members[first].comments = joinComments(item.Comments, members[first].comments)
		}
	}
	if !arranged { // by a person, whose order is then kept
		slices.SortStableFunc(members, func(x, y *element) int { return rank(x) - rank(y) })
	}
	return members
}

// rank puts the name first, and attributes before blocks.
func rank(e *element) int {
	switch {
	case e.value == nil:
		return 2
	case e.name == "name":
		return 0
	}
	return 1
}

func fieldOf(shape *catalog.Block, name string) *catalog.Field {
	if shape == nil {
		return nil
	}
	return shape.Field(name)
}

func shapeOf(field *catalog.Field) *catalog.Block {
	if field == nil || field.Nesting == catalog.NestNone {
		return nil
	}
	return field.Nested()
}

func (b *builder) appendItem(members []*element, item *ir.Item, field *catalog.Field, how reading) []*element {
	// Where Terraform takes either form, people write blocks, and JSON is always read as a value.
	eitherForm := field != nil && field.AsBlocks
	value, asBlocks := item.Value, item.Block
	switch {
	case eitherForm && b.json && asBlocks && isStatic(value):
		value, asBlocks = blocksAsValue(value.(*ir.List), field.Nested()), false
	case eitherForm && !b.json && !asBlocks:
		if blocks := valueAsBlocks(value, field.Nested()); blocks != nil {
			value, asBlocks = blocks, true
		}
	}
	if !asBlocks {
		return append(members, attribute(item.Name, how, value))
	}
	// JSON has static and dynamic blocks under different keys, with no order between them.
	_, isMixed := value.(*ir.Call)
	if b.json && (eitherForm || isMixed && (field == nil || field.Nesting != catalog.NestSet)) {
		value = allDynamic(item.Name, value)
	}
	return b.appendBlocks(members, item.Name, value, field, how)
}

// allDynamic puts each static block in a loop that runs once.
func allDynamic(name string, value ir.Expr) ir.Expr {
	again := func(e ir.Expr) ir.Expr { return allDynamic(name, e) }
	switch value := value.(type) {
	case *ir.Object:
		once := &ir.List{Items: []ir.Expr{&ir.Literal{Value: cty.NumberIntVal(1)}}}
		return &ir.For{ValueSymbol: &ir.Symbol{Name: name}, Collection: once, Value: value}
	case *ir.List:
		return &ir.List{Items: each(value.Items, again)}
	case *ir.Call:
		return &ir.Call{Range: value.Range, Function: value.Function, Args: each(value.Args, again), Spread: value.Spread}
	}
	return value
}

// isStaticInDisguise reports whether a dynamic block is one that allDynamic could have made.
func isStaticInDisguise(loop *ir.For) bool {
	once, ok := loop.Collection.(*ir.List)
	if !ok || len(once.Items) != 1 {
		return false
	}
	_, static := once.Items[0].(*ir.Literal)
	ir.Walk(loop.Value, func(e ir.Expr) bool {
		if ref, ok := e.(*ir.SymbolRef); ok && (ref.Symbol == loop.KeySymbol || ref.Symbol == loop.ValueSymbol) {
			static = false
		}
		return static
	})
	return static
}

// appendBlocks adds the blocks that the value of a block item stands for.
func (b *builder) appendBlocks(members []*element, name string, value ir.Expr, field *catalog.Field, how reading) []*element {
	nested := func(body *ir.Object) *element {
		return &element{name: name, labels: body.Labels, body: b.members(body, shapeOf(field), how), comments: body.Comments, ordered: true}
	}
	switch value := value.(type) {
	case *ir.Object:
		return append(members, nested(value))
	case *ir.List:
		for _, item := range value.Items {
			members = b.appendBlocks(members, name, item, field, how)
		}
		return members
	case *ir.Call:
		if value.Function.Name == "concat" && !value.Spread {
			return b.appendBlocks(members, name, &ir.List{Items: value.Args}, field, how)
		}
	case *ir.For:
		if body, ok := value.Value.(*ir.Object); ok && value.Kind == ir.ForList && value.Filter == nil {
			e := nested(body)
			if b.json || !isStaticInDisguise(value) {
				e.loop = value
			}
			return append(members, e)
		}
	}
	b.report(ir.SeverityError, value.Where(), "the blocks named "+name+" are neither objects nor a loop that makes objects",
		"Give the item a list of objects, a for expression without a filter, or a concat of those.")
	return members
}

// isStatic reports whether the value of a block item has no dynamic block at any depth.
func isStatic(value ir.Expr) bool {
	list, ok := value.(*ir.List)
	return ok && !slices.ContainsFunc(list.Items, func(e ir.Expr) bool {
		body, ok := e.(*ir.Object)
		return !ok || slices.ContainsFunc(body.Items, func(item *ir.Item) bool { return item.Block && !isStatic(item.Value) })
	})
}

// blocksAsValue writes static blocks as the list that JSON needs in their place, in which no attribute may be left out.
func blocksAsValue(blocks *ir.List, shape *catalog.Block) ir.Expr {
	return &ir.List{Items: each(blocks.Items, func(e ir.Expr) ir.Expr {
		body := e.(*ir.Object)
		whole := &ir.Object{Comments: body.Comments}
		for _, item := range body.Items {
			if item.Block {
				nested := blocksAsValue(item.Value.(*ir.List), shapeOf(fieldOf(shape, item.Name)))
				item = &ir.Item{Node: item.Node, Name: item.Name, Value: nested}
			}
			whole.Items = append(whole.Items, item)
		}
		if shape != nil {
			for _, field := range shape.Fields {
				if body.Get(field.Name) == nil {
					whole.Items = append(whole.Items, &ir.Item{Name: field.Name, Value: &ir.Literal{Value: cty.NullVal(cty.DynamicPseudoType)}})
				}
			}
		}
		return whole
	})}
}

// valueAsBlocks is the reverse of blocksAsValue. It gives nil where blocks would not mean the same:
// no blocks leave the field unset, which an empty list does not, and a block refuses names that a value drops.
func valueAsBlocks(value ir.Expr, shape *catalog.Block) ir.Expr {
	list, ok := value.(*ir.List)
	if !ok || len(list.Items) == 0 {
		return nil
	}
	blocks := &ir.List{}
	for i, e := range list.Items {
		object, ok := e.(*ir.Object)
		if !ok || !hasPlainKeys(object) {
			return nil
		}
		body := &ir.Object{Comments: object.Comments}
		if list.Comments != nil {
			body.Comments = joinComments(list.Comments[i], object.Comments)
		}
		for _, item := range object.Items {
			if shape.Field(item.Name) == nil {
				return nil
			}
			if !isNull(item.Value) || item.Comments != nil {
				body.Items = append(body.Items, item)
			}
		}
		blocks.Items = append(blocks.Items, body)
	}
	return blocks
}

// joinComments gives both sets of comments as one. Either may be nil.
func joinComments(first, second *ir.Comments) *ir.Comments {
	if first == nil || first == second {
		return second
	}
	if second == nil {
		return first
	}
	joined := *first
	joined.Above = slices.Concat(first.Above, commentLines(second))
	return &joined
}

// escapeReserved moves the members that Terraform would take for meta-arguments into the block that it has for them.
func escapeReserved(members []*element, reserved ...string) []*element {
	escape := block("_", nil)
	members = slices.DeleteFunc(members, func(e *element) bool {
		clashes := e.loop == nil && slices.Contains(reserved, e.name)
		if clashes {
			escape.add(e)
		}
		return clashes
	})
	return append(members, escape.unlessEmpty())
}
