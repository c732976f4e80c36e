package terraform

import (
	"fmt"
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// override applies a top-level block or a local of an override file.
func (m *module) override(over *member) {
	address := m.addressOf(over)
	base := m.declared[address]
	switch {
	case address == "" || over.name == "check" && over.isBlock():
		m.fail(over.head, fmt.Sprintf("a %s block cannot stand in an override file", over.name), "Move it to an ordinary file.")
	case base == nil && over.isBlock() && over.name == "provider" && over.get("alias") == nil:
		m.declare(over)
	case base == nil:
		m.unknown(over.head, fmt.Sprintf("there is no %s to override", address), address, m.addresses())
	case !over.isBlock():
		addAbove(&over.Node, allLines(base.member.Comments))
		over.Spaced = base.member.Spaced
		base.member = over
	default:
		if given := base.member.get("default"); given != nil && over.name == "variable" && over.get("type") != nil {
			given.formerTypes = append(given.formerTypes, base.member.all("type")...)
		}
		m.merge(base.member, over)
	}
}

// overrideKey is the same for members that replace each other.
func overrideKey(m *member) string {
	if m.isBlock() && m.name == "cloud" {
		return "backend"
	}
	return m.blockType()
}

// merge replaces each member of base that over has too, in its place. Only lifecycle is merged argument by argument.
func (m *module) merge(base, over *member) {
	addAbove(&base.Node, allLines(over.Comments))
	replacements := map[string][]*member{}
	var keys []string
	for _, inner := range over.members {
		list, isList := inner.value.(*hclsyntax.TupleConsExpr)
		switch {
		case isList && len(list.Exprs) == 0 && (inner.name == "depends_on" || inner.name == "ignore_changes"):
			// Terraform takes these for unset.
		case inner.name == "depends_on", inner.isBlock() && slices.Contains([]string{"validation", "precondition", "postcondition"}, inner.name) && over.name != "resource":
			m.fail(inner.head, inner.name+" cannot be overridden", "Change it in the original block.")
		case inner.name == "replace_triggered_by" && over.name == "lifecycle":
			m.note(inner.head, "Terraform ignores replace_triggered_by in an override file, and so does the conversion", "")
		case inner.name == "lifecycle" && inner.isBlock():
			if base.block("lifecycle") == nil {
				base.members = append(base.members, &member{file: inner.file, name: inner.name, head: inner.head})
			}
			m.merge(base.block("lifecycle"), inner)
		default:
			key := overrideKey(inner)
			keys = append(keys, key)
			replacements[key] = append(replacements[key], inner)
		}
	}
	var merged []*member
	replace := func(key string) {
		merged = append(merged, replacements[key]...)
		replacements[key] = nil
	}
	for _, inner := range base.members {
		if _, replaced := replacements[overrideKey(inner)]; replaced {
			replace(overrideKey(inner))
		} else {
			merged = append(merged, inner)
		}
	}
	for _, key := range keys {
		replace(key)
	}
	base.members = merged
}
