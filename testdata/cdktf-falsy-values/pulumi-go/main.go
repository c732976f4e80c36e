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

	enabled := tf.ConfigOr(ctx, "enabled", false)
	retries := tf.ConfigOr(ctx, "retries", 0.0)
	suffix := tf.ConfigOr(ctx, "suffix", "")
	zones := tf.ConfigOr(ctx, "zones", []string{})
	blank := ""
	off := false
	zero := 0

	ctx.Export("constants", tf.Any([]any{off, zero, blank}))
	ctx.Export("inputs", tf.Any([]any{enabled, retries, suffix, zones}))

	ctx.Export("nested", tf.Any(map[string]any{
		"count": 0,
		"flag":  false,
		"given": suffix,
		"list":  []any{},
		"text":  "",
	}))

	return nil
}
