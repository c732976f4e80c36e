package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"main-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	names := tf.ConfigOr(ctx, "names", []string{"beta", "alpha"})

	groupFirst24Dae09E, err := NewLabel(ctx, "Group_First_24DAE09E", LabelArgs{
		Shout: tf.Given[any](false),
		Text:  tf.Element(names, 0),
	})
	if err != nil {
		return err
	}

	groupEach7C4B8D59 := map[string]*Label{}
	for _, key := range tf.ToSet[string](names) {
		instance, err := NewLabel(ctx, "Group_Each_7C4B8D59-"+key, LabelArgs{Shout: tf.Given[any](true), Text: key}, pulumi.DependsOn([]pulumi.Resource{groupFirst24Dae09E}))
		if err != nil {
			return err
		}
		groupEach7C4B8D59[key] = instance
	}

	groupAllA52607C1 := map[string]any{}
	for key, item := range tf.Sorted(groupEach7C4B8D59) {
		groupAllA52607C1[key] = map[string]any{"label": item.Label}
	}
	ctx.Export("Group_All_A52607C1", tf.Any(groupAllA52607C1))

	ctx.Export("first-label", tf.Secret[pulumi.StringOutput](groupFirst24Dae09E.Label))

	return nil
}
