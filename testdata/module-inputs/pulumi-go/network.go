package main

import (
	"fmt"

	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"module-inputs-stack/internal/tf"
)

// NetworkArgs are the arguments of NewNetwork.
type NetworkArgs struct {
	// What to call the network.
	Name  string
	Zones []string
}

// Network is the component for the module in network.
type Network struct {
	pulumi.ResourceState

	Vpc       *ec2.Vpc
	Subnets   []*ec2.Subnet
	SubnetIds []pulumi.StringOutput
}

// NewNetwork creates the component and all that is in it.
func NewNetwork(ctx *pulumi.Context, componentName string, args NetworkArgs, opts ...pulumi.ResourceOption) (_ *Network, err error) {
	defer tf.Catch(&err)

	component := &Network{}
	if err := ctx.RegisterComponentResource("module-inputs:index:Network", componentName, component, opts...); err != nil {
		return nil, err
	}

	name := args.Name
	zones := args.Zones

	vpc, err := ec2.NewVpc(ctx, componentName+"-this", &ec2.VpcArgs{
		CidrBlock: pulumi.String("10.1.0.0/16"),
		Tags:      pulumi.StringMap{"Name": pulumi.String(name)},
	}, pulumi.Parent(component))
	if err != nil {
		return nil, err
	}

	subnetCount := tf.If(name == "", 0, len(zones))

	subnets := []*ec2.Subnet{}
	for index := range tf.Count(subnetCount) {
		subnet, err := ec2.NewSubnet(ctx, fmt.Sprintf("%s-this-%d", componentName, index), &ec2.SubnetArgs{
			VpcId:            vpc.ID(),
			AvailabilityZone: pulumi.String(zones[index]),
			CidrBlock: tf.Apply[pulumi.StringOutput](vpc.CidrBlock, func(cidrBlock string) string {
				return tf.CIDRSubnet(cidrBlock, 8, float64(index))
			}),
		}, pulumi.Parent(component))
		if err != nil {
			return nil, err
		}
		subnets = append(subnets, subnet)
	}

	component.Vpc = vpc
	component.Subnets = subnets

	subnetIds := []pulumi.StringOutput{}
	for _, subnet := range subnets {
		subnetIds = append(subnetIds, subnet.ID().ToStringOutput())
	}
	component.SubnetIds = subnetIds

	return component, ctx.RegisterResourceOutputs(component, pulumi.Map{
		"vpc":        tf.Any(component.Vpc),
		"subnets":    tf.Any(component.Subnets),
		"subnet_ids": tf.Any(component.SubnetIds),
	})
}
