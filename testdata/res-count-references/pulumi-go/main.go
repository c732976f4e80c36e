package main

import (
	"fmt"

	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"res-count-references-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
	if err := tf.DeleteBeforeReplacing(ctx); err != nil {
		return err
	}

	subnetCount := tf.ConfigOr(ctx, "subnet_count", 3.0)
	public := tf.ConfigOr(ctx, "public", false)

	availabilityZones := aws.GetAvailabilityZonesOutput(ctx, aws.GetAvailabilityZonesOutputArgs{})

	vpc, err := ec2.NewVpc(ctx, "this", &ec2.VpcArgs{CidrBlock: pulumi.String("10.8.0.0/16")})
	if err != nil {
		return err
	}

	subnets := []*ec2.Subnet{}
	for index := range tf.Count(subnetCount) {
		subnet, err := ec2.NewSubnet(ctx, fmt.Sprintf("this-%d", index), &ec2.SubnetArgs{
			VpcId: vpc.ID(),
			CidrBlock: tf.Apply[pulumi.StringOutput](vpc.CidrBlock, func(cidrBlock string) string {
				return tf.CIDRSubnet(cidrBlock, 8, float64(index))
			}),
			AvailabilityZone: tf.Apply[pulumi.StringOutput](availabilityZones.Names(), func(names []string) string {
				return tf.Element(names, index)
			}),
		})
		if err != nil {
			return err
		}
		subnets = append(subnets, subnet)
	}

	var internetGateway *ec2.InternetGateway
	if public {
		internetGateway, err = ec2.NewInternetGateway(ctx, "this", &ec2.InternetGatewayArgs{VpcId: vpc.ID()})
		if err != nil {
			return err
		}
	}

	readBackSubnets := []ec2.LookupSubnetResultOutput{}
	for index := range len(subnets) {
		readBackSubnets = append(readBackSubnets, ec2.LookupSubnetOutput(ctx, ec2.LookupSubnetOutputArgs{Id: subnets[index].ID()}))
	}

	subnetIds := pulumi.StringArray{}
	for _, subnet := range subnets {
		subnetIds = append(subnetIds, subnet.ID())
	}
	ctx.Export("subnet_ids", subnetIds)

	ctx.Export("last_arn", readBackSubnets[tf.Int(subnetCount-1)].Arn())

	var gateway pulumi.StringInput
	if internetGateway != nil {
		gateway = internetGateway.ID()
	}
	ctx.Export("gateway", gateway)

	ctx.Export("gateway_or_blank", tf.TryOr[pulumi.StringInput](func() pulumi.StringInput {
		return internetGateway.ID()
	}, pulumi.String("")))

	return nil
}
