package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-null-vs-falsy-stack/internal/tf"
)

// ChildArgs are the arguments of NewChild.
type ChildArgs struct {
	Strict  *string
	Relaxed tf.Optional[*string]
	Omitted any
}

// Child is the component for the module in child.
type Child struct {
	pulumi.ResourceState

	Seen []any
}

// NewChild creates the component and all that is in it.
func NewChild(ctx *pulumi.Context, componentName string, args ChildArgs, opts ...pulumi.ResourceOption) (_ *Child, err error) {
	component := &Child{}
	if err := ctx.RegisterComponentResource("tf-null-vs-falsy:index:Child", componentName, component, opts...); err != nil {
		return nil, err
	}

	strict := tf.ValueOr(args.Strict, "strict-default")
	relaxed := tf.If(args.Relaxed.Given, args.Relaxed.Value, new("relaxed-default"))
	omitted := tf.Or[any](args.Omitted, "omitted-default")

	component.Seen = []any{strict, relaxed, omitted}

	return component, ctx.RegisterResourceOutputs(component, pulumi.Map{"seen": tf.Any(component.Seen)})
}
