package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/autoscaling"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/ec2"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/s3"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"web-service-stack/internal/tf"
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

	// The first part of every name.
	service := tf.ConfigOr(ctx, "service", "shop")

	// Either dev or prod.
	environment := tf.ConfigOr(ctx, "environment", "dev")

	if !slices.Contains([]string{"dev", "prod"}, environment) {
		return errors.New("The environment must be dev or prod.")
	}

	region := tf.ConfigOr(ctx, "region", "eu-west-1")

	instanceType := tf.ConfigOr(ctx, "instance_type", "t3.micro")

	// How many machines to run.
	capacity := tf.ConfigOr(ctx, "capacity", tf.Convert[Capacity](map[string]any{"min": 1}))

	// The TCP ports that are open to the world.
	ports := tf.ConfigOr(ctx, "ports", []float64{80, 443})

	tags := tf.ConfigOr(ctx, "tags", map[string]string{})

	awsProvider, err := aws.NewProvider(ctx, "aws", &aws.ProviderArgs{
		Region: pulumi.String(region),

		DefaultTags: &aws.ProviderDefaultTagsArgs{Tags: pulumi.StringMap{"ManagedBy": pulumi.String("platform-team")}},
	})
	if err != nil {
		return err
	}

	name := service + "-" + environment
	localTags := tf.Merge(tags, map[string]string{"Environment": environment})

	network, err := NewNetwork(ctx, "network", NetworkArgs{
		Name:      name,
		CidrBlock: "10.20.0.0/16",
		ZoneCount: 2,
		Tags:      localTags,
	}, pulumi.Providers(awsProvider))
	if err != nil {
		return err
	}

	linuxAmi := ec2.LookupAmiOutput(ctx, ec2.LookupAmiOutputArgs{
		MostRecent: pulumi.Bool(true),
		Owners:     pulumi.StringArray{pulumi.String("amazon")},

		Filters: ec2.GetAmiFilterArray{
			ec2.GetAmiFilterArgs{
				Name:   pulumi.String("name"),
				Values: pulumi.StringArray{pulumi.String("al2023-ami-2023.*-x86_64")},
			},
		},
	}, pulumi.Provider(awsProvider))

	webSecurityGroupIngress := ec2.SecurityGroupIngressArray{}
	for _, ingress := range ports {
		webSecurityGroupIngress = append(webSecurityGroupIngress, ec2.SecurityGroupIngressArgs{
			FromPort:   pulumi.Int(tf.Int(ingress)),
			ToPort:     pulumi.Int(tf.Int(ingress)),
			Protocol:   pulumi.String("tcp"),
			CidrBlocks: pulumi.StringArray{pulumi.String("0.0.0.0/0")},
		})
	}
	webSecurityGroup, err := ec2.NewSecurityGroup(ctx, "web", &ec2.SecurityGroupArgs{
		NamePrefix:  pulumi.String(name + "-"),
		Description: pulumi.String("Web traffic"),
		VpcId:       network.VpcId,
		Tags:        pulumi.ToStringMap(localTags),

		Ingress: tf.If[ec2.SecurityGroupIngressArrayInput](len(webSecurityGroupIngress) > 0, webSecurityGroupIngress, nil),

		Egress: ec2.SecurityGroupEgressArray{
			ec2.SecurityGroupEgressArgs{
				FromPort:   pulumi.Int(0),
				ToPort:     pulumi.Int(0),
				Protocol:   pulumi.String("-1"),
				CidrBlocks: pulumi.StringArray{pulumi.String("0.0.0.0/0")},
			},
		},
	}, pulumi.Provider(awsProvider), pulumi.DeleteBeforeReplace(false))
	if err != nil {
		return err
	}

	webLaunchTemplate, err := ec2.NewLaunchTemplate(ctx, "web", &ec2.LaunchTemplateArgs{
		NamePrefix:          pulumi.String(name + "-"),
		ImageId:             linuxAmi.Id(),
		InstanceType:        pulumi.String(instanceType),
		VpcSecurityGroupIds: pulumi.StringArray{webSecurityGroup.ID()},
		UserData:            pulumi.String(tf.Base64Encode(renderBoot(BootVars{Name: name}))),

		MetadataOptions: &ec2.LaunchTemplateMetadataOptionsArgs{HttpTokens: pulumi.String("required")},
	}, pulumi.Provider(awsProvider))
	if err != nil {
		return err
	}

	// Scaling policies own this number after the first deployment.
	webGroup, err := autoscaling.NewGroup(ctx, "web", &autoscaling.GroupArgs{
		Name:               pulumi.String(name),
		MinSize:            pulumi.Int(tf.Int(capacity.Min)),
		MaxSize:            pulumi.Int(tf.Int(capacity.Max)),
		DesiredCapacity:    pulumi.Int(tf.Int(capacity.Min)),
		VpcZoneIdentifiers: pulumi.ToStringArrayOutput(network.SubnetIds),

		LaunchTemplate: &autoscaling.GroupLaunchTemplateArgs{
			Id:      webLaunchTemplate.ID(),
			Version: pulumi.String("$Latest"),
		},
	}, pulumi.Provider(awsProvider), pulumi.IgnoreChanges([]string{"desiredCapacity"}))
	if err != nil {
		return err
	}

	// Uploads must outlive the machines.
	uploadsBucket, err := s3.NewBucket(ctx, "uploads", &s3.BucketArgs{
		BucketPrefix: pulumi.String(name + "-uploads-"),
		Tags:         pulumi.ToStringMap(localTags),
	}, pulumi.Provider(awsProvider), pulumi.Protect(true))
	if err != nil {
		return err
	}

	// The name of the auto scaling group.
	ctx.Export("group_name", webGroup.Name)

	ctx.Export("uploads_bucket", uploadsBucket.Bucket)

	return nil
}

// renderBoot: Renders the template that was templates/boot.sh.tftpl.
func renderBoot(vars BootVars) string {
	return fmt.Sprintf(`#!/bin/sh
dnf install -y nginx
echo "%s" > /usr/share/nginx/html/index.html
systemctl enable --now nginx
`, vars.Name)
}

type Capacity struct {
	Max float64 `pulumi:"max" default:"4"`
	Min float64 `pulumi:"min"`
}

type BootVars struct {
	Name string `pulumi:"name"`
}
