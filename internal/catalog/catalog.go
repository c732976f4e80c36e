package catalog

import (
	_ "embed"
	"slices"
	"sort"
	"strings"
	"sync"
)

//go:generate go -C gen run . -out ../catalog.bin

//go:embed catalog.bin
var embedded string

// Catalog is a set of providers. It is safe for concurrent use.
type Catalog struct {
	providers []*Provider
}

// Provider is a Terraform provider and the Pulumi package that stands for it.
type Provider struct {
	Source  string // "hashicorp/aws"
	Version string // empty for a provider from WithSchema, since a schema does not state it
	Package Package

	tables
	decoded sync.Map // the offset of a type's record → *Type
}

var builtin = sync.OnceValue(func() *Catalog { return &Catalog{providers: openProviders(embedded)} })

// Builtin returns the embedded catalog. It decodes a type only when asked for it.
func Builtin() *Catalog { return builtin() }

// WithSchema returns a catalog that also has the providers in the output of
// `terraform providers schema -json` that c lacks, named as Pulumi's terraform-provider package names them.
func (c *Catalog) WithSchema(json []byte) (*Catalog, error) {
	schemas, err := ParseSchemas(json, func(source string) bool { return c.Provider(source) == nil })
	if err != nil {
		return nil, err
	}
	for _, schema := range schemas {
		schema.Bridge()
	}
	return &Catalog{providers: slices.Concat(c.providers, openProviders(string(Encode(schemas))))}, nil
}

// Providers lists the catalog's providers.
func (c *Catalog) Providers() []*Provider { return slices.Clone(c.providers) }

// Provider finds a provider by its source address, in any case and with or without a registry host.
// It returns nil if the catalog lacks it.
func (c *Catalog) Provider(source string) *Provider {
	source = shortSource(source)
	for _, p := range c.providers {
		if p.Source == source {
			return p
		}
	}
	return nil
}

// shortSource reduces an address to "namespace/type", with the namespace that Terraform implies for a bare type.
func shortSource(source string) string {
	parts := strings.Split(strings.ToLower(source), "/")
	if len(parts) == 1 {
		return "hashicorp/" + parts[0]
	}
	return strings.Join(parts[len(parts)-2:], "/")
}

// Type returns a type by Terraform's name, or nil. Asking again returns the same pointer.
func (p *Provider) Type(kind Kind, name string) *Type {
	index := p.index[kind]
	i, found := sort.Find(index.len(), func(i int) int { return strings.Compare(name, p.typeName(index.at(i))) })
	if !found {
		return nil
	}
	return p.typeAt(index.at(i))
}

// TypeNames lists the provider's types of one kind, sorted.
func (p *Provider) TypeNames(kind Kind) []string {
	names := make([]string, p.index[kind].len())
	for i := range names {
		names[i] = p.typeName(p.index[kind].at(i))
	}
	return names
}

// Settings returns the type of the provider block.
func (p *Provider) Settings() *Type { return p.typeAt(0) }

func (p *Provider) typeAt(offset int) *Type {
	t, ok := p.decoded.Load(offset)
	if !ok {
		t, _ = p.decoded.LoadOrStore(offset, p.decodeType(offset))
	}
	return t.(*Type)
}
