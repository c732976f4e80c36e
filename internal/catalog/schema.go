package catalog

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

type jsonProvider struct {
	Provider    jsonType            `json:"provider"`
	Resources   map[string]jsonType `json:"resource_schemas"`
	DataSources map[string]jsonType `json:"data_source_schemas"`
	Ephemerals  map[string]jsonType `json:"ephemeral_resource_schemas"`
}

type jsonType struct {
	Block jsonBlock `json:"block"`
}

type jsonBlock struct {
	Attributes map[string]jsonAttribute   `json:"attributes"`
	BlockTypes map[string]jsonNestedBlock `json:"block_types"`
	Deprecated bool                       `json:"deprecated"`
}

type jsonNestedBlock struct {
	NestingMode string    `json:"nesting_mode"`
	Block       jsonBlock `json:"block"`
	MinItems    int       `json:"min_items"`
	MaxItems    int       `json:"max_items"`
}

type jsonAttribute struct {
	Type       json.RawMessage `json:"type"`
	NestedType *struct {
		NestingMode string                   `json:"nesting_mode"`
		Attributes  map[string]jsonAttribute `json:"attributes"`
	} `json:"nested_type"`
	Required, Optional, Computed, Sensitive, Deprecated bool

	WriteOnly bool `json:"write_only"`
}

// ParseSchemas reads the wanted providers from the output of `terraform providers schema -json`.
// They have Terraform's facts only, and none of Pulumi's.
func ParseSchemas(data []byte, wanted func(source string) bool) ([]*Schema, error) {
	var document struct {
		FormatVersion string                     `json:"format_version"`
		Providers     map[string]json.RawMessage `json:"provider_schemas"`
	}
	const expected = "not the output of `terraform providers schema -json`"
	if err := json.Unmarshal(data, &document); err != nil {
		return nil, fmt.Errorf("%s: %w", expected, err)
	}
	if document.FormatVersion == "" {
		return nil, errors.New(expected + ": it has no format_version")
	}
	if document.Providers == nil {
		return nil, errors.New("it has no provider_schemas: run `terraform init` and then `terraform providers schema -json`")
	}
	var schemas []*Schema
	for _, address := range sortedKeys(document.Providers) {
		if !wanted(shortSource(address)) {
			continue
		}
		schema, err := parseProvider(shortSource(address), document.Providers[address])
		if err != nil {
			return nil, fmt.Errorf("provider %s: %w", address, err)
		}
		schemas = append(schemas, schema)
	}
	return schemas, nil
}

func parseProvider(source string, data []byte) (*Schema, error) {
	var provider jsonProvider
	if err := json.Unmarshal(data, &provider); err != nil {
		return nil, err
	}
	settings, err := provider.Provider.parse()
	if err != nil {
		return nil, err
	}
	_, name, _ := strings.Cut(source, "/")
	schema := &Schema{Source: source, Settings: &Type{Name: name, Body: settings}}
	for kind, types := range [kinds]map[string]jsonType{provider.Resources, provider.DataSources, provider.Ephemerals} {
		for _, name := range sortedKeys(types) {
			body, err := types[name].parse()
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			schema.Types[kind] = append(schema.Types[kind], &Type{Name: name, Body: body})
		}
	}
	return schema, nil
}

func (j jsonType) parse() (*Block, error) {
	body, err := j.Block.parse()
	if err == nil && !body.fitsLegacySDK() {
		body.eachField(func(f *Field) { f.AsBlocks = false })
	}
	return body, err
}

// fitsLegacySDK is Terraform's test for whether a type's attributes may be written as blocks:
// it has no attribute that the older plugin SDK could not have declared.
func (b *Block) fitsLegacySDK() bool {
	return !slices.ContainsFunc(b.Fields, func(f *Field) bool {
		switch {
		case f.IsBlock:
			return !f.Nested().fitsLegacySDK()
		case f.Nesting != NestNone:
			return !f.AsBlocks
		case f.Type.IsCollectionType() && f.Type.ElementType().IsCollectionType():
			return !f.Type.ElementType().ElementType().IsPrimitiveType()
		}
		return f.Type.IsTupleType()
	})
}

// eachField visits the fields at every depth, each before those nested in it.
func (b *Block) eachField(visit func(*Field)) {
	for _, f := range b.Fields {
		visit(f)
		if nested := f.Nested(); nested != nil {
			nested.eachField(visit)
		}
	}
}

func (j jsonBlock) parse() (*Block, error) {
	b := &Block{}
	for _, name := range sortedKeys(j.Attributes) {
		f := &Field{Name: name}
		if err := j.Attributes[name].fill(f); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		b.Fields = append(b.Fields, f)
	}
	for _, name := range sortedKeys(j.BlockTypes) {
		nested := j.BlockTypes[name]
		f := &Field{Name: name, IsBlock: true, Required: nested.MinItems > 0, Optional: nested.MinItems <= 0}
		if err := f.nest(nested.NestingMode, nested.Block); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		f.MaxOne, f.Deprecated = nested.MaxItems == 1 && f.IsSequence(), nested.Block.Deprecated
		b.Fields = append(b.Fields, f)
	}
	b.sortFields()
	return b, nil
}

func (b *Block) sortFields() {
	slices.SortStableFunc(b.Fields, func(x, y *Field) int { return strings.Compare(x.Name, y.Name) })
}

func (j jsonAttribute) fill(f *Field) error {
	f.Required, f.Optional, f.Computed = j.Required, j.Optional, j.Computed
	f.Sensitive, f.WriteOnly, f.Deprecated = j.Sensitive, j.WriteOnly, j.Deprecated
	if j.NestedType != nil {
		return f.nest(j.NestedType.NestingMode, jsonBlock{Attributes: j.NestedType.Attributes})
	}
	t, err := parseType(j.Type)
	if err != nil {
		return err
	}
	f.setType(t)
	return nil
}

func parseType(data json.RawMessage) (t cty.Type, err error) {
	if data == nil {
		return t, errors.New("the attribute has no type")
	}
	// cty panics on an optional attribute that the object type does not declare.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("invalid type: %v", cause)
		}
	}()
	err = t.UnmarshalJSON(data)
	return t, err
}

func (f *Field) nest(mode string, body jsonBlock) error {
	switch mode {
	case "single", "group":
		f.Nesting = NestSingle
	case "list":
		f.Nesting = NestList
	case "set":
		f.Nesting = NestSet
	case "map":
		f.Nesting = NestMap
	default:
		return fmt.Errorf("unknown nesting_mode %q", mode)
	}
	nested, err := body.parse()
	f.SetNested(nested)
	return err
}

// setType gives an attribute its type, or a nested shape if the type holds objects.
func (f *Field) setType(t cty.Type) {
	var layers []Nesting
	element := t
	for ; element.IsCollectionType(); element = element.ElementType() {
		switch {
		case element.IsListType():
			layers = append(layers, NestList)
		case element.IsSetType():
			layers = append(layers, NestSet)
		default:
			layers = append(layers, NestMap)
		}
	}
	if !element.IsObjectType() {
		f.Type = t
		return
	}
	f.Nesting = NestSingle
	if len(layers) > 0 {
		f.Nesting, f.Inner = layers[0], append([]Nesting(nil), layers[1:]...)
	}
	f.AsBlocks = f.IsSequence() && f.Inner == nil
	nested := &Block{}
	for _, name := range sortedKeys(element.AttributeTypes()) {
		// A type does not say which attributes are needed, and block syntax may leave any of them out.
		child := &Field{Name: name, Optional: f.Required || f.Optional, Computed: f.Computed}
		child.setType(element.AttributeType(name))
		nested.Fields = append(nested.Fields, child)
	}
	f.SetNested(nested)
}

// Walk visits each type, the provider block as a Resource among them, and then each block nested in it.
func (s *Schema) Walk(visitType func(*Type, Kind), visitBlock func(*Block)) {
	visit := func(t *Type, kind Kind) {
		visitType(t, kind)
		t.Body.eachField(func(f *Field) {
			if nested := f.Nested(); nested != nil {
				visitBlock(nested)
			}
		})
	}
	visit(s.Settings, Resource)
	for kind, types := range s.Types {
		for _, t := range types {
			visit(t, Kind(kind))
		}
	}
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
