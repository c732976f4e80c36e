package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-division-modulo-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// Division is real, % takes the dividend's sign, and whole results print without ".0".
	a := tf.ConfigOr(ctx, "a", float64(-7))

	b := tf.ConfigOr(ctx, "b", 2.0)

	ctx.Export("quotient", pulumi.Float64(tf.Divide(a, b)))
	ctx.Export("remainder", pulumi.Float64(tf.Modulo(a, b)))
	ctx.Export("remainder_negative_divisor", pulumi.Float64(tf.Modulo(tf.Abs(a), -b)))
	ctx.Export("remainder_of_fraction", pulumi.Float64(tf.Modulo(tf.Abs(a)+0.5, b)))
	ctx.Export("floor", pulumi.Int(tf.Floor[int](tf.Divide(a, b))))
	ctx.Export("ceil", pulumi.Int(tf.Ceil[int](tf.Divide(a, b))))
	ctx.Export("whole_in_text", pulumi.String("disk-"+tf.ToString(b*8/4)))
	ctx.Export("fraction_in_text", pulumi.String("ratio-"+tf.ToString(tf.Divide(a, b))))
	ctx.Export("power_in_text", pulumi.String("n-"+tf.ToString(tf.Pow(b, 20))))
	ctx.Export("computed_index", pulumi.String([]string{"a", "b", "c", "d", "e"}[tf.Int(b*2/2)]))

	return nil
}
