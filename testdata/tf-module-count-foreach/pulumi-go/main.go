package main

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-module-count-foreach-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// A counted module is a list (maybe empty) and a for_each module is a map in key order.
	replicas := tf.ConfigOr(ctx, "replicas", 2.0)

	withExtra := tf.ConfigOr(ctx, "with_extra", false)
	sites := tf.ConfigOr(ctx, "sites", map[string]float64{"west_b": 2, "east.a": 1})

	counted := []*Label{}
	for index := range tf.Count(replicas) {
		instance, err := NewLabel(ctx, fmt.Sprintf("counted-%d", index), LabelArgs{
			BaseName:   fmt.Sprintf("r%d", index),
			Multiplier: tf.Given[any](index + 1),
		})
		if err != nil {
			return err
		}
		counted = append(counted, instance)
	}

	keyed := map[string]*Label{}
	for key, site := range tf.Sorted(sites) {
		instance, err := NewLabel(ctx, "keyed-"+key, LabelArgs{BaseName: key, Multiplier: tf.Given[any](site)})
		if err != nil {
			return err
		}
		keyed[key] = instance
	}

	var extra *Label
	if withExtra {
		extra, err = NewLabel(ctx, "extra", LabelArgs{BaseName: counted[0].FullName})
		if err != nil {
			return err
		}
	}

	countedValue := pulumi.StringArray{}
	for _, item := range counted {
		countedValue = append(countedValue, pulumi.String(item.FullName))
	}
	ctx.Export("counted", countedValue)

	keyedWhole := map[string]any{}
	for key, item := range tf.Sorted(keyed) {
		keyedWhole[key] = map[string]any{"full_name": item.FullName}
	}
	ctx.Export("keyed_whole", tf.Any(keyedWhole))

	keyedValues := pulumi.StringArray{}
	for _, item := range tf.Values(keyed) {
		keyedValues = append(keyedValues, pulumi.String(item.FullName))
	}
	ctx.Export("keyed_values", keyedValues)

	ctx.Export("extra", pulumi.String(tf.TryOr(func() string { return extra.FullName }, "absent")))

	return nil
}
