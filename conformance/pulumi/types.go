package pulumi

import (
	"maps"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/conformance/cloud"
	"github.com/stackferry/stackferry/internal/catalog"
)

// types finds the Terraform type behind a token. Pulumi's names come from the catalog: a wrong one
// cannot hide, since the SDK would not compile with it, or would not send it.
type types struct {
	providers map[string]cloud.Provider
	words     map[string]bool
	found     map[string]*terraformType
}

type terraformType struct {
	name  string
	shape *cloud.Shape
	names *catalog.Block
}

func newTypes(providers map[string]cloud.Provider, words map[string]bool) *types {
	return &types{providers: providers, words: words, found: map[string]*terraformType{}}
}

// behind returns nil for a token that stands for no Terraform type.
func (ts *types) behind(token string, kind catalog.Kind) *terraformType {
	if _, searched := ts.found[token]; !searched {
		ts.found[token] = ts.search(token, kind)
	}
	return ts.found[token]
}

func (ts *types) search(token string, kind catalog.Kind) *terraformType {
	for source, schema := range ts.providers {
		provider := catalog.Builtin().Provider(strings.TrimPrefix(source, "registry.terraform.io/"))
		if provider == nil || !strings.HasPrefix(token, provider.Package.Name+":") {
			continue
		}
		// Some types share a token, so those that the source names come first.
		for _, name := range slices.Concat(slices.Sorted(maps.Keys(ts.words)), provider.TypeNames(kind)) {
			if typ := provider.Type(kind, name); typ != nil && typ.Token == token {
				return &terraformType{name, cloud.ShapeOf(schema.Block(name, kind == catalog.DataSource)), typ.Body}
			}
		}
	}
	return nil
}

// toTerraform respells an object's inputs. A key that matches no attribute is kept, and marked.
func toTerraform(s *cloud.Shape, names *catalog.Block, inputs cloud.Object) cloud.Object {
	out := cloud.Object{}
	for key, value := range inputs {
		out["?"+key] = value
	}
	for name, shape := range s.Fields {
		field := fieldOf(names, name)
		value := inputs[field.Pulumi]
		if field.Single && value != nil {
			value = []any{value}
		}
		out[name] = respell(shape, field.Nested(), value, toTerraform)
		delete(out, "?"+field.Pulumi)
	}
	return out
}

// toPulumi respells an object's state.
func toPulumi(s *cloud.Shape, names *catalog.Block, state cloud.Object) cloud.Object {
	out := cloud.Object{}
	for name, shape := range s.Fields {
		field := fieldOf(names, name)
		value := respell(shape, field.Nested(), inSetOrder(shape, state[name]), toPulumi)
		if list, ok := value.([]any); ok && field.Single {
			value = append(list, nil)[0]
		}
		if value = asSDKType(field, value); value != nil {
			out[field.Pulumi] = value
		}
	}
	return out
}

// fieldOf gives a field that the SDK lacks, such as a resource's id, its Terraform name.
func fieldOf(names *catalog.Block, name string) *catalog.Field {
	if names != nil {
		if field := names.Field(name); field != nil && field.Pulumi != "" {
			return field
		}
	}
	return &catalog.Field{Name: name, Pulumi: name}
}

// respell applies convert to the objects within a value.
func respell(s *cloud.Shape, names *catalog.Block, v any, convert func(*cloud.Shape, *catalog.Block, cloud.Object) cloud.Object) any {
	element := func(item any) any { return respell(s.Elem, names, item, convert) }
	switch v := v.(type) {
	case cloud.Object:
		if s.Kind == cloud.KindObject {
			return convert(s, names, v)
		}
		if s.Kind == cloud.KindString { // a policy document, which Pulumi also takes as an object
			return cloud.JSON(v)
		}
		if s.Elem != nil {
			return mapObject(v, element)
		}
	case []any:
		if s.Elem != nil {
			return mapList(v, element)
		}
	}
	return v
}

// inSetOrder orders a set's elements as Terraform does.
func inSetOrder(s *cloud.Shape, v any) any {
	list, ok := v.([]any)
	if !ok || s.Kind != cloud.KindSet {
		return v
	}
	list = slices.Clone(list)
	slices.SortFunc(list, func(a, b any) int { return strings.Compare(cloud.Text(a), cloud.Text(b)) })
	return list
}

// asSDKType converts a primitive that the SDK types differently, as the real provider does.
func asSDKType(field *catalog.Field, v any) any {
	if field.SDKType == cty.NilType || !field.SDKType.IsPrimitiveType() {
		return v
	}
	return cloud.Canonical(&cloud.Shape{Kind: cloud.Kind(field.SDKType.FriendlyName())}, v)
}
