package catalog

import "github.com/zclconf/go-cty/cty"

// Catalog is a set of providers.
type Catalog struct{}

// Provider is a Terraform provider and its Pulumi package.
type Provider struct {
	Source, Version string
	Package         Package
}

// Default is a default value that a major version changed.
type Default struct {
	Path  []string
	Value cty.Value
	Major int
}

// Builtin returns the embedded catalog.
func Builtin() *Catalog { return &Catalog{} }

// WithSchema adds providers.
func (c *Catalog) WithSchema(json []byte) (*Catalog, error) { return c, nil }

// Provider finds a provider.
func (c *Catalog) Provider(source string) *Provider { return nil }

// Type finds a type.
func (p *Provider) Type(kind Kind, name string) *Type { return nil }

// TypeNames lists the types.
func (p *Provider) TypeNames(kind Kind) []string { return nil }

// Settings is the provider block.
func (p *Provider) Settings() *Type { return nil }

// Field finds a field.
func (b *Block) Field(name string) *Field { return nil }

// Nested is the shape of the field's objects.
func (f *Field) Nested() *Block { return nil }

// ChangedDefaults lists old defaults.
func (p *Provider) ChangedDefaults(typ string, fromMajor int) []Default { return nil }

// Removal explains a removal.
func (p *Provider) Removal(kind Kind, typ string, path []string) string { return "" }
