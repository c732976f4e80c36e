package terraform

import (
	tfjson "github.com/hashicorp/terraform-json"
	tf "github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/zclconf/go-cty/cty"
)

var blockNesting = map[tfjson.SchemaNestingMode]tf.SchemaNestedBlockNestingMode{
	tfjson.SchemaNestingModeSingle: tf.SchemaNestedBlockNestingModeSingle,
	tfjson.SchemaNestingModeList:   tf.SchemaNestedBlockNestingModeList,
	tfjson.SchemaNestingModeSet:    tf.SchemaNestedBlockNestingModeSet,
	tfjson.SchemaNestingModeMap:    tf.SchemaNestedBlockNestingModeMap,
	tfjson.SchemaNestingModeGroup:  tf.SchemaNestedBlockNestingModeGroup,
}

var objectNesting = map[tfjson.SchemaNestingMode]tf.SchemaObjectNestingMode{
	tfjson.SchemaNestingModeSingle: tf.SchemaObjectNestingModeSingle,
	tfjson.SchemaNestingModeList:   tf.SchemaObjectNestingModeList,
	tfjson.SchemaNestingModeSet:    tf.SchemaObjectNestingModeSet,
	tfjson.SchemaNestingModeMap:    tf.SchemaObjectNestingModeMap,
}

// protocolBlock turns a schema as Terraform prints it into the one that a provider sends.
func protocolBlock(block *tfjson.SchemaBlock) *tf.SchemaBlock {
	out := &tf.SchemaBlock{Attributes: protocolAttributes(block.Attributes)}
	for name, nested := range block.NestedBlocks {
		out.BlockTypes = append(out.BlockTypes, &tf.SchemaNestedBlock{
			TypeName: name,
			Block:    protocolBlock(nested.Block),
			Nesting:  blockNesting[nested.NestingMode],
			MinItems: int64(nested.MinItems),
			MaxItems: int64(nested.MaxItems),
		})
	}
	return out
}

func protocolAttributes(attributes map[string]*tfjson.SchemaAttribute) (out []*tf.SchemaAttribute) {
	for name, a := range attributes {
		p := &tf.SchemaAttribute{Name: name, Required: a.Required, Optional: a.Optional, Computed: a.Computed}
		if nested := a.AttributeNestedType; nested != nil {
			p.NestedType = &tf.SchemaObject{Attributes: protocolAttributes(nested.Attributes), Nesting: objectNesting[nested.NestingMode]}
		} else {
			p.Type = protocolType(a.AttributeType)
		}
		out = append(out, p)
	}
	return out
}

func protocolType(t cty.Type) tftypes.Type {
	switch {
	case t == cty.String:
		return tftypes.String
	case t == cty.Number:
		return tftypes.Number
	case t == cty.Bool:
		return tftypes.Bool
	case t.IsListType():
		return tftypes.List{ElementType: protocolType(t.ElementType())}
	case t.IsSetType():
		return tftypes.Set{ElementType: protocolType(t.ElementType())}
	case t.IsMapType():
		return tftypes.Map{ElementType: protocolType(t.ElementType())}
	case t.IsObjectType():
		attributes := map[string]tftypes.Type{}
		for name, attribute := range t.AttributeTypes() {
			attributes[name] = protocolType(attribute)
		}
		return tftypes.Object{AttributeTypes: attributes}
	}
	return tftypes.DynamicPseudoType
}
