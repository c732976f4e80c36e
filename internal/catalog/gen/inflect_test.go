package main

import (
	"testing"

	"github.com/pulumi/inflector"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stretchr/testify/assert"
)

// The catalog has its own inflection to spare each process the library's start-up, so the two must agree.
func TestInflectionAgreesWithTheBridge(t *testing.T) {
	seen := map[string]bool{}
	var check func(*catalog.Block)
	check = func(b *catalog.Block) {
		for _, f := range b.Fields {
			if !seen[f.Name] {
				seen[f.Name] = true
				assert.Equal(t, inflector.Pluralize(f.Name), catalog.Plural(f.Name))
				assert.Equal(t, inflector.Singularize(f.Pulumi), catalog.Singular(f.Pulumi))
			}
			if nested := f.Nested(); nested != nil {
				check(nested)
			}
		}
	}
	for _, p := range catalog.Builtin().Providers() {
		for _, kind := range []catalog.Kind{catalog.Resource, catalog.DataSource} {
			for _, name := range p.TypeNames(kind) {
				check(p.Type(kind, name).Body)
			}
		}
	}
	assert.Greater(t, len(seen), 10_000)
}
