package main

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"main-stack/internal/tf"
)

// LabelArgs are the arguments of NewLabel.
type LabelArgs struct {
	Text  string
	Shout tf.Optional[any]
}

// Label is the component for the module in label.
type Label struct {
	pulumi.ResourceState

	Label string
}

// NewLabel creates the component and all that is in it.
func NewLabel(ctx *pulumi.Context, componentName string, args LabelArgs, opts ...pulumi.ResourceOption) (_ *Label, err error) {
	defer tf.Catch(&err)

	component := &Label{}
	if err := ctx.RegisterComponentResource("main:index:Label", componentName, component, opts...); err != nil {
		return nil, err
	}

	text := args.Text
	shout := tf.If[any](args.Shout.Given, args.Shout.Value, true)

	component.Label = tf.If(tf.Convert[bool](shout), strings.ToUpper(text), text)

	return component, ctx.RegisterResourceOutputs(component, pulumi.Map{"label": pulumi.String(component.Label)})
}
