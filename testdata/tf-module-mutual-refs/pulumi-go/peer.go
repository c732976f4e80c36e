package main

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// PeerArgs are the arguments of NewPeer.
type PeerArgs struct {
	Name   string
	PeerId pulumi.StringInput
}

// Peer is the component for the module in peer.
type Peer struct {
	pulumi.ResourceState

	Id   string
	Link pulumi.StringOutput
}

// NewPeer creates the component and all that is in it.
func NewPeer(ctx *pulumi.Context, componentName string, args PeerArgs, opts ...pulumi.ResourceOption) (_ *Peer, err error) {
	component := &Peer{}
	if err := ctx.RegisterComponentResource("tf-module-mutual-refs:index:Peer", componentName, component, opts...); err != nil {
		return nil, err
	}

	name := args.Name
	peerId := args.PeerId

	component.Id = strings.ToUpper(name)
	component.Link = pulumi.Sprintf("%s -> %s", name, peerId)

	return component, ctx.RegisterResourceOutputs(component, pulumi.Map{
		"id":   pulumi.String(component.Id),
		"link": component.Link,
	})
}
