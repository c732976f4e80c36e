package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-module-mutual-refs-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// Two modules may feed each other when no single value depends on itself.
	prefix := tf.ConfigOr(ctx, "prefix", "demo")

	backPeerId := tf.Defer[pulumi.StringOutput]()
	defer backPeerId.Close(&err)

	back, err := NewPeer(ctx, "back", PeerArgs{Name: prefix + "-back", PeerId: backPeerId.Output})
	if err != nil {
		return err
	}

	front, err := NewPeer(ctx, "front", PeerArgs{Name: prefix + "-front", PeerId: pulumi.String(back.Id)})
	if err != nil {
		return err
	}

	backPeerId.Resolve(pulumi.String(front.Id).ToStringOutput())

	ctx.Export("links", pulumi.StringArray{front.Link, back.Link})

	return nil
}
