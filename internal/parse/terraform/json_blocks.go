package terraform

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/catalog"
)

func hasJSON(members []*member) bool {
	return slices.ContainsFunc(members, func(m *member) bool { return m.file.json })
}

// withJSONBlocks turns the JSON properties that are nested blocks into blocks. Where the schema does not
// know one, it is a block if nothing else could be meant: its name comes again, or it holds a dynamic block.
// A property that lacks the form of a block stays an argument, for the emitter to judge.
func (s *scope) withJSONBlocks(members []*member, schema *catalog.Block) []*member {
	if !hasJSON(members) {
		return members
	}
	uses := make(map[string]int, len(members))
	for _, m := range members {
		uses[m.blockType()]++
	}
	result := make([]*member, 0, len(members))
	for _, m := range members {
		var field *catalog.Field
		if schema != nil {
			field = schema.Field(m.name)
		}
		isBlock, labels := false, 0
		switch {
		case !m.file.json || m.isBlock():
		case field == nil:
			isBlock = uses[m.name] > 1 || holdsDynamic(m.value)
			s.mayHideBlocks = s.mayHideBlocks || !isBlock && mayBeBlocks(m.value)
		case field.IsBlock && field.Nesting == catalog.NestMap:
			isBlock, labels = true, 1
		default:
			isBlock = field.IsBlock || field.Nesting != catalog.NestNone && uses[m.name] > 1
		}
		if isBlock {
			if blocks, ok := m.asBlocks(labels); ok {
				result = append(result, blocks...)
				continue
			}
		}
		result = append(result, m)
	}
	return result
}

func mayBeBlocks(e hclsyntax.Expression) bool {
	if tuple, ok := e.(*hclsyntax.TupleConsExpr); ok && len(tuple.Exprs) == 0 {
		return false
	}
	_, ok := properties(e)
	return ok && !isNull(e)
}

// holdsDynamic reports whether a JSON value has the form of a dynamic block within it, at any depth.
func holdsDynamic(e hclsyntax.Expression) bool {
	items, _ := properties(e)
	return slices.ContainsFunc(items, func(item hclsyntax.ObjectConsItem) bool {
		if jsonText(item.KeyExpr) != dynamicShape.name {
			return holdsDynamic(item.ValueExpr)
		}
		blocks, _ := properties(item.ValueExpr)
		return len(blocks) > 0 && jsonProperty(blocks[0].ValueExpr, "for_each") != nil && jsonProperty(blocks[0].ValueExpr, "content") != nil
	})
}
