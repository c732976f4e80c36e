package main

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-type-coercion-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// Strings, numbers and bools convert implicitly in operators, branches and typed variables.
	sizeText := tf.ConfigOr(ctx, "size_text", "5")

	flagText := tf.ConfigOr(ctx, "flag_text", "false")
	labels := tf.ConfigOr(ctx, "labels", tf.Convert[map[string]string](map[string]any{"replicas": 3, "public": true}))
	enabled := tf.ConfigOr(ctx, "enabled", true)

	ctx.Export("sum", pulumi.Float64(tf.Convert[float64](sizeText)+1))
	ctx.Export("product", pulumi.Float64(tf.Convert[float64](sizeText)*2))
	ctx.Export("compared_as_numbers", pulumi.Bool(tf.Convert[float64](sizeText) < 10))
	ctx.Export("branch_on_text", pulumi.String(tf.If(tf.Convert[bool](flagText), "on", "off")))
	ctx.Export("branches_unify_to_string", pulumi.String(tf.If(enabled, "1", "none")))
	ctx.Export("bool_in_template", pulumi.String(fmt.Sprintf("enabled=%t", enabled)))
	ctx.Export("lone_interpolation_keeps_type", pulumi.Bool(enabled))
	ctx.Export("labels", pulumi.ToStringMap(labels))
	ctx.Export("mixed_list", tf.Any(tf.ToList[any]([]any{enabled, 2, sizeText})))
	ctx.Export("index_by_text", pulumi.Int(tf.Range(100, 120)[tf.Int(tf.Convert[float64](sizeText))]))

	return nil
}
