package main

import (
	"errors"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"main-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	limits := tf.ConfigOr(ctx, "limits", tf.Convert[Limits](map[string]any{"max_size": 3}))

	if limits.MaxSize < 1 {
		return errors.New("max_size must be positive.")
	}

	// Expands ${name} "later"
	pattern := tf.ConfigOr(ctx, "pattern", "${name}-%{n}")

	ctx.Export("limits_out", tf.Any(limits))
	ctx.Export("pattern_out", pulumi.String(pattern))

	return nil
}

type Limits struct {
	MaxSize float64 `pulumi:"max_size"`
	Tier    string  `pulumi:"tier" default:"basic"`
}
