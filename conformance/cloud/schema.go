package cloud

import (
	"encoding/json"
	"os"
	"strings"
	"sync"
	"testing"

	tfjson "github.com/hashicorp/terraform-json"
	"github.com/stretchr/testify/require"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/conformance/tools"
)

// Provider is a real provider's schema. Its types are decoded as they are needed.
type Provider struct {
	Settings    *tfjson.Schema             `json:"provider"`
	Resources   map[string]json.RawMessage `json:"resource_schemas"`
	DataSources map[string]json.RawMessage `json:"data_source_schemas"`
}

var schemas struct {
	sync.Mutex
	Providers map[string]Provider `json:"provider_schemas"`
}

// Providers returns the installed providers' schemas by full source address.
func Providers(t testing.TB) map[string]Provider {
	t.Helper()
	schemas.Lock()
	defer schemas.Unlock()
	if schemas.Providers == nil {
		data, err := os.ReadFile(tools.Path(t, "terraform", "schema.json"))
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(data, &schemas))
	}
	return schemas.Providers
}

// Block returns the schema of a resource type or a data source. It is nil if there is none.
func (p Provider) Block(typ string, data bool) *tfjson.SchemaBlock {
	raw := p.Resources[typ]
	if data {
		raw = p.DataSources[typ]
	}
	var schema tfjson.Schema
	if json.Unmarshal(raw, &schema) != nil {
		return nil
	}
	return schema.Block
}

// Kind is the sort of value that a Shape describes.
type Kind string

// The kinds.
const (
	KindString Kind = "string"
	KindNumber Kind = "number"
	KindBool   Kind = "bool"
	KindAny    Kind = "any"
	KindList   Kind = "list"
	KindSet    Kind = "set"
	KindMap    Kind = "map"
	KindObject Kind = "object"
)

// Shape describes a value of a provider's schema, whether it is written as a block or an attribute.
type Shape struct {
	Kind     Kind
	Elem     *Shape
	Fields   map[string]*Shape
	Computed bool
	Block    bool
}

// ShapeOf returns the shape of a block's body.
func ShapeOf(block *tfjson.SchemaBlock) *Shape {
	s := shapeOfAttributes(block.Attributes)
	for name, nested := range block.NestedBlocks {
		s.Fields[name] = nest(nested.NestingMode, ShapeOf(nested.Block))
		s.Fields[name].Block = true
	}
	return s
}

func shapeOfAttributes(attributes map[string]*tfjson.SchemaAttribute) *Shape {
	s := &Shape{Kind: KindObject, Fields: map[string]*Shape{}}
	for name, a := range attributes {
		if nested := a.AttributeNestedType; nested != nil {
			s.Fields[name] = nest(nested.NestingMode, shapeOfAttributes(nested.Attributes))
		} else {
			s.Fields[name] = shapeOfType(a.AttributeType, a.Computed && !a.Optional)
		}
		s.Fields[name].Computed = a.Computed
	}
	return s
}

func nest(mode tfjson.SchemaNestingMode, object *Shape) *Shape {
	if mode == tfjson.SchemaNestingModeSingle || mode == tfjson.SchemaNestingModeGroup {
		return object
	}
	return &Shape{Kind: Kind(mode), Elem: object}
}

func shapeOfType(t cty.Type, computed bool) *Shape {
	s := &Shape{Kind: KindAny, Computed: computed}
	switch {
	case t.IsPrimitiveType():
		s.Kind = Kind(t.FriendlyName())
	case t.IsCollectionType():
		kind, _, _ := strings.Cut(t.FriendlyName(), " ")
		s.Kind, s.Elem = Kind(kind), shapeOfType(t.ElementType(), computed)
	case t.IsObjectType():
		s.Kind, s.Fields = KindObject, map[string]*Shape{}
		for name, field := range t.AttributeTypes() {
			s.Fields[name] = shapeOfType(field, computed)
		}
	}
	return s
}
