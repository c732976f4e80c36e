package terraform

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

// splitSettings adds the members of a terraform block to settings, and those of its required_providers to requirements.
func (m *module) splitSettings(b, settings, requirements *member) {
	if settings.file == nil {
		settings.Node, settings.file = b.Node, b.file
	} else {
		addAbove(&settings.Node, allLines(b.Comments))
	}
	for _, inner := range b.members {
		if inner.name == "required_providers" {
			requirements.members = append(requirements.members, m.onlyArguments(inner.unwrap())...)
		} else {
			settings.members = append(settings.members, inner)
		}
	}
}

func (m *module) addSettings(b *member) { m.splitSettings(b, &m.settings, &m.requirements) }

func (m *module) overrideSettings(b *member) {
	var settings, requirements member
	m.splitSettings(b, &settings, &requirements)
	if m.settings.file == nil {
		m.settings.Range, m.settings.file = b.Range, b.file
	}
	m.merge(&m.settings, &settings)
	m.merge(&m.requirements, &requirements)
}

func (m *module) decodeSettings() {
	s := &scope{parser: m.parser, module: m, constant: true}
	for _, requirement := range m.requirements.members {
		s.decodeRequirement(requirement)
	}
	var kept []*member
	var version, backend *member
	for _, setting := range m.settings.members {
		switch {
		case setting.name == "language":
			m.note(setting.head, "language is left out: it has only one value, which is the default", "")
			continue
		case setting.name == "required_version" && version != nil:
			both := cty.StringVal(bothConstraints(m.text(version), m.text(setting)))
			version.value = &hclsyntax.LiteralValueExpr{Val: both, SrcRange: version.value.Range()}
			continue
		case setting.name == "required_version":
			version = setting
		case overrideKey(setting) == "backend" && backend != nil:
			m.duplicate(setting.head, "a backend", backend.head)
		case overrideKey(setting) == "backend":
			backend = setting
		}
		kept = append(kept, setting)
	}
	if len(kept) == 0 && m.settings.Comments == nil {
		return
	}
	m.result.Settings = s.body(&m.settings, kept, nil)
	m.result.Settings.Comments = m.settings.place().Comments
	if len(kept) == 0 && len(m.result.Requirements) > 0 {
		// The block held only required_providers, so its comments go with them.
		first := &m.result.Requirements[0].Node
		first.Comments = &ir.Comments{Above: append(allLines(m.result.Settings.Comments), allLines(first.Comments)...)}
		m.result.Settings = nil
	}
}
