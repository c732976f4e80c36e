package ir

import (
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

// Convert fills in the defaults of optional attributes, and gives the value the input's type.
func (d *Input) Convert(value cty.Value) (cty.Value, error) {
	if d.TypeDefaults != nil && !value.IsNull() {
		value = d.TypeDefaults.Apply(value)
	}
	return convert.Convert(value, d.Type)
}
