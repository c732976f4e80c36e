package terraform

import (
	"fmt"
	"slices"
	"strings"
)

// shape is what the language allows in one kind of block.
type shape struct {
	name      string
	labels    []string
	arguments []string
	blocks    []*shape
	// open is set where other members may stand too: those of a provider's schema, or names that the author picks.
	open bool
	// once is set where the enclosing block may have only one.
	once bool
}

func conditionShape(name string) *shape {
	return &shape{name: name, arguments: []string{"condition", "error_message"}}
}

var (
	preconditionShape  = conditionShape("precondition")
	postconditionShape = conditionShape("postcondition")
	// escapeShape holds arguments that are named like meta-arguments.
	escapeShape      = &shape{name: "_", open: true, once: true}
	contentShape     = &shape{name: "content", open: true, once: true}
	dynamicShape     = &shape{name: "dynamic", labels: []string{"type"}, arguments: []string{"for_each", "iterator", "labels"}, blocks: []*shape{contentShape}}
	connectionShape  = &shape{name: "connection", open: true, once: true}
	provisionerShape = &shape{
		name: "provisioner", labels: []string{"type"}, open: true,
		arguments: []string{"when", "on_failure"}, blocks: []*shape{connectionShape, escapeShape},
	}
	typeAndName       = []string{"type", "name"}
	justName          = []string{"name"}
	resourceArguments = []string{"count", "for_each", "provider", "depends_on"}
	readOnlyBlocks    = []*shape{
		{name: "lifecycle", once: true, blocks: []*shape{preconditionShape, postconditionShape}}, escapeShape, dynamicShape,
	}

	resourceShape = &shape{name: "resource", labels: typeAndName, open: true, arguments: resourceArguments, blocks: []*shape{
		{
			name: "lifecycle", once: true,
			arguments: []string{"create_before_destroy", "prevent_destroy", "ignore_changes", "replace_triggered_by"},
			blocks: []*shape{
				preconditionShape, postconditionShape,
				{name: "action_trigger", arguments: []string{"events", "actions", "condition"}},
			},
		},
		connectionShape, provisionerShape, escapeShape, dynamicShape,
	}}
	dataShape      = &shape{name: "data", labels: typeAndName, open: true, arguments: resourceArguments, blocks: readOnlyBlocks}
	ephemeralShape = &shape{name: "ephemeral", labels: typeAndName, open: true, arguments: resourceArguments, blocks: readOnlyBlocks}
	moduleShape    = &shape{
		name: "module", labels: justName, open: true, blocks: []*shape{escapeShape},
		arguments: []string{"source", "version", "count", "for_each", "providers", "depends_on", "ignore_nested_deprecations"},
	}
	providerShape = &shape{
		name: "provider", labels: justName, open: true,
		arguments: []string{"alias", "version"}, blocks: []*shape{escapeShape, dynamicShape},
	}
	workspacesShape = &shape{name: "workspaces", open: true}

	fileShape = &shape{blocks: []*shape{
		resourceShape, dataShape, ephemeralShape, moduleShape, providerShape,
		{
			name: "variable", labels: justName, blocks: []*shape{conditionShape("validation")},
			arguments: []string{"description", "type", "default", "nullable", "sensitive", "ephemeral", "deprecated", "const"},
		},
		{
			name: "output", labels: justName, blocks: []*shape{preconditionShape},
			arguments: []string{"description", "value", "type", "sensitive", "ephemeral", "deprecated", "depends_on"},
		},
		{name: "locals", open: true},
		{name: "terraform", arguments: []string{"required_version", "language"}, blocks: []*shape{
			{name: "required_providers", open: true},
			{name: "backend", labels: []string{"type"}, open: true, blocks: []*shape{workspacesShape, {name: "exec", open: true}}},
			{name: "cloud", open: true, blocks: []*shape{workspacesShape}},
			{name: "provider_meta", labels: []string{"provider"}, open: true},
		}},
		{name: "check", labels: justName, blocks: []*shape{dataShape, conditionShape("assert")}},
		{name: "moved", arguments: []string{"from", "to"}},
		{name: "import", arguments: []string{"to", "id", "identity", "for_each", "provider"}},
		{name: "removed", arguments: []string{"from"}, blocks: []*shape{
			{name: "lifecycle", once: true, arguments: []string{"destroy"}}, connectionShape, provisionerShape,
		}},
		{
			name: "action", labels: typeAndName, arguments: []string{"count", "for_each", "provider"},
			blocks: []*shape{{name: "config", open: true, once: true}},
		},
	}}
	// nestedShape is that of any block in a provider's schema.
	nestedShape = &shape{open: true, blocks: []*shape{dynamicShape}}
)

func (s *shape) block(name string) *shape {
	for _, b := range s.blocks {
		if b.name == name {
			return b
		}
	}
	return nil
}

func (s *shape) names() []string {
	names := slices.Clone(s.arguments)
	for _, b := range s.blocks {
		names = append(names, b.name)
	}
	return names
}

// conform turns the JSON properties that the language has as blocks into blocks, at any depth.
// It reports and removes the members that the shape does not allow.
func (r *report) conform(m *member, s *shape) {
	given := m.members
	m.members = make([]*member, 0, len(given))
	for _, inner := range given {
		nested, isArgument := s.block(inner.name), slices.Contains(s.arguments, inner.name)
		switch {
		case nested != nil && inner.isBlock():
			r.addBlock(m, inner, nested)
		case nested != nil && inner.file.json:
			blocks, ok := inner.asBlocks(len(nested.labels))
			if !ok {
				r.notBlocks(inner, len(nested.labels))
			}
			for _, block := range blocks {
				r.addBlock(m, block, nested)
			}
		case nested != nil && !s.open:
			r.fail(inner.head, fmt.Sprintf("%q is a block, not an argument", inner.name), "Remove the equals sign.")
		case isArgument && inner.isBlock():
			r.notArgument(inner)
		case isArgument && inner.file.json && m.get(inner.name) != nil:
			r.duplicate(inner.head, fmt.Sprintf("the argument %q", inner.name), m.get(inner.name).head)
		case isArgument || s.open:
			m.members = append(m.members, inner)
		case s.name == "":
			r.unknown(inner.head, fmt.Sprintf("%q is not a type of top-level block", inner.name), inner.name, s.names())
		default:
			r.unknown(inner.head, fmt.Sprintf("%q is not allowed in this %s block", inner.name, s.name), inner.name, s.names())
		}
	}
}

func (r *report) addBlock(parent, block *member, s *shape) {
	switch {
	case len(block.labels) != len(s.labels) && len(s.labels) == 0:
		r.fail(block.head, fmt.Sprintf("a %s block takes no labels", s.name), "")
	case len(block.labels) != len(s.labels):
		r.fail(block.head, fmt.Sprintf("this %s block has the wrong number of labels", s.name),
			fmt.Sprintf(`Write %s "%s" { ... }.`, s.name, strings.ToUpper(strings.Join(s.labels, `" "`))))
	case s.once && parent.block(s.name) != nil:
		r.duplicate(block.head, "a "+s.name+" block", parent.block(s.name).head)
	default:
		r.conform(block, s)
		parent.members = append(parent.members, block)
	}
}

// block returns the first block with the given name, or nil.
func (m *member) block(name string) *member {
	for _, inner := range m.members {
		if inner.name == name && inner.isBlock() {
			return inner
		}
	}
	return nil
}

func (r *report) notArgument(m *member) {
	r.fail(m.head, fmt.Sprintf("%q is an argument, not a block", m.name), fmt.Sprintf("Write %s = ...", m.name))
}

// onlyArguments reports and removes the blocks among members.
func (r *report) onlyArguments(members []*member) []*member {
	return slices.DeleteFunc(members, func(m *member) bool {
		if m.isBlock() {
			r.notArgument(m)
		}
		return m.isBlock()
	})
}

// required returns a member that a block must have, or nil after reporting it.
func (r *report) required(block *member, name string) *member {
	found := block.get(name)
	if found == nil {
		r.fail(block.head, fmt.Sprintf("this %s block has no %q", block.name, name), "Add it.")
	}
	return found
}

// payload returns the members of a block that are not the language's own, with those of its escaping block.
func (s *shape) payload(block *member) []*member {
	members := make([]*member, 0, len(block.members))
	for _, m := range block.members {
		switch {
		case m.isBlock() && m.name == escapeShape.name:
			members = append(members, m.unwrap()...)
		case m.isBlock() && m.name != dynamicShape.name && s.block(m.name) != nil:
		case !slices.Contains(s.arguments, m.name):
			members = append(members, m)
		}
	}
	return members
}
