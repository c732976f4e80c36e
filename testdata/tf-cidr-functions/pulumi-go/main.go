package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-cidr-functions-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// CIDR maths masks host bits, counts back from the end, aligns subnets and handles IPv6.
	v4 := tf.ConfigOr(ctx, "v4", "192.168.37.9/16")

	v6 := tf.ConfigOr(ctx, "v6", "fd00:12:3400::/48")
	slot := tf.ConfigOr(ctx, "slot", 10.0)

	ctx.Export("subnet", pulumi.String(tf.CIDRSubnet(v4, 8, slot)))
	ctx.Export("host", pulumi.String(tf.CIDRHost(v4, slot*30)))
	ctx.Export("host_from_end", pulumi.String(tf.CIDRHost(v4, -2)))
	ctx.Export("netmask", pulumi.String(tf.CIDRNetmask(v4)))
	ctx.Export("aligned_subnets", pulumi.ToStringArray(tf.CIDRSubnets(v4, 8, 4, 8, 2)))
	ctx.Export("subnet_v6", pulumi.String(tf.CIDRSubnet(v6, 16, slot)))
	ctx.Export("host_v6", pulumi.String(tf.CIDRHost(v6, slot*4294967296)))
	ctx.Export("slot_fits", pulumi.Bool(tf.Can(func() any { return tf.CIDRSubnet(v4, 2, slot) })))

	return nil
}
