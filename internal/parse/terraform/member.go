package terraform

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/ir"
)

// member is an argument or a block in either syntax. Override files are merged in this form.
type member struct {
	ir.Node
	file *file
	name string
	// head is the range to point at in a diagnostic: the name, with any labels.
	head ir.Range
	// value is nil for a block. In JSON every property has one until it is known to be a block.
	value   hclsyntax.Expression
	labels  []string
	members []*member
	// placed is set once a node of the IR holds the member's comments.
	placed bool
	// constructPath is from CDKTF's metadata.
	constructPath string
	// formerTypes are the overridden types that Terraform has converted a variable's default to.
	formerTypes []*member
}

func (m *member) isBlock() bool { return m.value == nil }

func (m *member) isDynamic() bool { return m.isBlock() && m.name == "dynamic" && len(m.labels) == 1 }

// blockType is the member's name, or for a dynamic block that of the blocks that it makes.
func (m *member) blockType() string {
	if m.isDynamic() {
		return m.labels[0]
	}
	return m.name
}

// fill adds the members of a native body, which spans the bytes from start to end.
func (m *member) fill(body *hclsyntax.Body, start, end int) {
	all := make([]member, 0, len(body.Attributes)+len(body.Blocks))
	for _, a := range body.Attributes {
		all = append(all, member{
			Node: ir.Node{Range: rangeOf(a.SrcRange)}, file: m.file, name: a.Name, head: rangeOf(a.NameRange), value: a.Expr,
		})
	}
	for _, b := range body.Blocks {
		all = append(all, member{
			Node: ir.Node{Range: rangeOf(b.Range())}, file: m.file, name: b.Type, head: rangeOf(b.DefRange()), labels: b.Labels,
		})
		all[len(all)-1].fill(b.Body, b.OpenBraceRange.End.Byte, b.CloseBraceRange.Start.Byte)
	}
	m.members = make([]*member, len(all))
	for i := range all {
		m.members[i] = &all[i]
	}
	slices.SortFunc(m.members, func(a, b *member) int { return a.Start.Byte - b.Start.Byte })
	addAbove(&m.Node, layOut(m.file.text, start, end, m.members))
}

// get returns the first member with the given name, or nil. The receiver may be nil.
func (m *member) get(name string) *member {
	if m != nil {
		for _, inner := range m.members {
			if inner.name == name {
				return inner
			}
		}
	}
	return nil
}

// all returns the members with the given name. The receiver may be nil.
func (m *member) all(name string) []*member {
	if m == nil {
		return nil
	}
	var found []*member
	for _, inner := range m.members {
		if inner.name == name {
			found = append(found, inner)
		}
	}
	return found
}

// place returns the member's node, with the comments of all members within it that have no node of
// their own. It is therefore called after those that do have one are decoded.
func (m *member) place() ir.Node {
	m.placed = true
	for _, inner := range m.members {
		if !inner.placed {
			addAbove(&m.Node, allLines(inner.place().Comments))
		}
	}
	return m.Node
}

// unwrap returns a block's members, and hands its comments to the first and last of them.
func (m *member) unwrap() []*member {
	if len(m.members) == 0 {
		return nil
	}
	m.placed = true
	first, last := m.members[0], m.members[len(m.members)-1]
	first.Spaced = m.Spaced
	if c := m.Comments; c != nil {
		own := commentsOf(&first.Node)
		if len(own.Detached) > 0 && len(c.Above) > 0 {
			own.Detached = slices.Concat(c.Detached, [][]string{c.Above}, own.Detached)
		} else {
			own.Detached, own.Above = slices.Concat(c.Detached, own.Detached), slices.Concat(c.Above, own.Above)
		}
		if below := allLines(&ir.Comments{Beside: c.Beside, Below: c.Below}); len(below) > 0 {
			commentsOf(&last.Node).Below = append(commentsOf(&last.Node).Below, below...)
		}
	}
	return m.members
}
