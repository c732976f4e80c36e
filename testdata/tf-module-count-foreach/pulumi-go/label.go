package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-module-count-foreach-stack/internal/tf"
)

// LabelArgs are the arguments of NewLabel.
type LabelArgs struct {
	BaseName   string
	Multiplier tf.Optional[any]
}

// Label is the component for the module in label.
type Label struct {
	pulumi.ResourceState

	FullName string
}

// NewLabel creates the component and all that is in it.
func NewLabel(ctx *pulumi.Context, componentName string, args LabelArgs, opts ...pulumi.ResourceOption) (_ *Label, err error) {
	defer tf.Catch(&err)

	component := &Label{}
	if err := ctx.RegisterComponentResource("tf-module-count-foreach:index:Label", componentName, component, opts...); err != nil {
		return nil, err
	}

	baseName := args.BaseName
	multiplier := tf.If[any](args.Multiplier.Given, args.Multiplier.Value, 5)

	component.FullName = baseName + "-" + tf.ToString(tf.Convert[float64](multiplier)*10)

	return component, ctx.RegisterResourceOutputs(component, pulumi.Map{"full_name": pulumi.String(component.FullName)})
}
