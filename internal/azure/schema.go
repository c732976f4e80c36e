package azure

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

// Schema is a declared type of a template, with the definitions that it refers to.
type Schema struct {
	module *ir.Module
	// layers are the declaration and what its $ref leads to, in that order.
	layers []*ir.Object
}

// SchemaOf reads a declaration of a template. Anything but an object declares nothing.
func SchemaOf(module *ir.Module, declared ir.Expr) Schema {
	s := Schema{module: module}
	for layer, _ := declared.(*ir.Object); layer != nil && !slices.Contains(s.layers, layer); {
		s.layers = append(s.layers, layer)
		pointer, ok := ir.TextOf(layer.Member("$ref"))
		if layer = nil; ok {
			layer = module.Deployment.Header
			for step := range strings.SplitSeq(strings.TrimPrefix(pointer, "#/"), "/") {
				layer, _ = layer.Member(strings.NewReplacer("~1", "/", "~0", "~").Replace(step)).(*ir.Object)
			}
		}
	}
	return s
}

// Member finds a constraint, such as "maxLength". It returns nil if there is none.
func (s Schema) Member(name string) ir.Expr {
	for _, layer := range s.layers {
		if found := layer.Member(name); found != nil {
			return found
		}
	}
	return nil
}

// Within reads a declaration that stands inside this one.
func (s Schema) Within(declared ir.Expr) Schema { return SchemaOf(s.module, declared) }

// Properties lists the declared members of an object.
func (s Schema) Properties() []*ir.Item {
	if properties, ok := s.Member("properties").(*ir.Object); ok {
		return properties.Items
	}
	return nil
}

func (s Schema) typeName() string {
	name, _ := ir.TextOf(s.Member("type"))
	return strings.ToLower(name)
}

// Kind is the type's name in lower case, less any "secure". It is empty where any value will do.
func (s Schema) Kind() string { return strings.TrimPrefix(s.typeName(), "secure") }

// Type is the IR's type. Arrays and objects have none, since converting to one would change their members.
func (s Schema) Type() cty.Type {
	switch s.Kind() {
	case "string":
		return cty.String
	case "int":
		return cty.Number
	case "bool":
		return cty.Bool
	}
	return cty.DynamicPseudoType
}

// Nullable reports whether the value may be null or left out.
func (s Schema) Nullable() bool {
	nullable, ok := s.Member("nullable").(*ir.Literal)
	return ok && nullable.Value.RawEquals(cty.True)
}

// Secret reports whether the type, or any part of it, is a secure one.
func (s Schema) Secret() bool { return s.secret(map[*ir.Object]bool{}) }

func (s Schema) secret(seen map[*ir.Object]bool) bool {
	found := false
	for _, layer := range s.layers {
		ir.Walk(layer, func(e ir.Expr) bool {
			object, ok := e.(*ir.Object)
			if !ok || seen[object] {
				return !ok
			}
			seen[object] = true
			inner := s.Within(object)
			found = found || strings.HasPrefix(inner.typeName(), "secure") || inner.secret(seen)
			return true
		})
	}
	return found
}
