package main

import (
	"fmt"

	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"web-service-stack/internal/tf"
)

// NetworkArgs are the arguments of NewNetwork.
type NetworkArgs struct {
	Name string
	// The addresses of the whole network.
	CidrBlock string
	// How many availability zones to span.
	ZoneCount float64
	Tags      map[string]string
}

// Network is the component for the module in modules/network.
type Network struct {
	pulumi.ResourceState

	VpcId     pulumi.StringOutput
	SubnetIds []pulumi.StringOutput
}

// NewNetwork creates the component and all that is in it.
func NewNetwork(ctx *pulumi.Context, componentName string, args NetworkArgs, opts ...pulumi.ResourceOption) (_ *Network, err error) {
	defer tf.Catch(&err)

	component := &Network{}
	if err := ctx.RegisterComponentResource("web-service:index:Network", componentName, component, opts...); err != nil {
		return nil, err
	}

	name := args.Name
	cidrBlock := args.CidrBlock
	zoneCount := args.ZoneCount
	tags := tf.Or(args.Tags, map[string]string{})

	availabilityZones := aws.GetAvailabilityZonesOutput(ctx, aws.GetAvailabilityZonesOutputArgs{
		State: pulumi.String("available"),
	}, pulumi.Parent(component))

	vpc, err := ec2.NewVpc(ctx, componentName+"-main", &ec2.VpcArgs{
		CidrBlock: pulumi.String(cidrBlock),
		Tags:      pulumi.ToStringMap(tf.Merge(tags, map[string]string{"Name": name})),
	}, pulumi.Parent(component), pulumi.DeleteBeforeReplace(false))
	if err != nil {
		return nil, err
	}

	internetGateway, err := ec2.NewInternetGateway(ctx, componentName+"-main", &ec2.InternetGatewayArgs{VpcId: vpc.ID()}, pulumi.Parent(component))
	if err != nil {
		return nil, err
	}

	_, err = ec2.NewRoute(ctx, componentName+"-internet", &ec2.RouteArgs{
		RouteTableId:         vpc.MainRouteTableId,
		DestinationCidrBlock: pulumi.String("0.0.0.0/0"),
		GatewayId:            internetGateway.ID(),
	}, pulumi.Parent(component))
	if err != nil {
		return nil, err
	}

	// One subnet in each zone.
	publicSubnets := []*ec2.Subnet{}
	for index := range tf.Count(zoneCount) {
		subnet, err := ec2.NewSubnet(ctx, fmt.Sprintf("%s-public-%d", componentName, index), &ec2.SubnetArgs{
			VpcId:               vpc.ID(),
			AvailabilityZone:    tf.Apply[pulumi.StringOutput](availabilityZones.Names(), func(names []string) string { return names[index] }),
			CidrBlock:           pulumi.String(tf.CIDRSubnet(cidrBlock, 8, float64(index))),
			MapPublicIpOnLaunch: pulumi.Bool(true),
			Tags:                pulumi.ToStringMap(tf.Merge(tags, map[string]string{"Name": fmt.Sprintf("%s-%d", name, index)})),
		}, pulumi.Parent(component))
		if err != nil {
			return nil, err
		}
		publicSubnets = append(publicSubnets, subnet)
	}

	component.VpcId = vpc.ID().ToStringOutput()

	subnetIds := []pulumi.StringOutput{}
	for _, subnet := range publicSubnets {
		subnetIds = append(subnetIds, subnet.ID().ToStringOutput())
	}
	component.SubnetIds = subnetIds

	return component, ctx.RegisterResourceOutputs(component, pulumi.Map{
		"vpc_id":     component.VpcId,
		"subnet_ids": tf.Any(component.SubnetIds),
	})
}
