package catalog

import "github.com/zclconf/go-cty/cty"

// Default is a default value that a major version changed.
type Default struct {
	Path  []string
	Value cty.Value
	Major int
}

// ChangedDefaults lists old defaults.
func (p *Provider) ChangedDefaults(typ string, fromMajor int) []Default { return nil }

// Removal explains a removal.
func (p *Provider) Removal(kind Kind, typ string, path []string) string { return "" }
