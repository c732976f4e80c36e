package main

import (
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/kms"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/sns"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"module-inputs-stack/internal/tf"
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

	// Values keep their types, defaults and dependencies on their way in and out of modules.
	password := tf.Config[pulumi.StringInput](ctx, "password")

	availabilityZones, err := aws.GetAvailabilityZones(ctx, &aws.GetAvailabilityZonesArgs{})
	if err != nil {
		return err
	}

	sharedKey, err := kms.NewKey(ctx, "shared", nil)
	if err != nil {
		return err
	}

	alertsTopic, err := sns.NewTopic(ctx, "alerts", &sns.TopicArgs{Name: pulumi.String("alerts")})
	if err != nil {
		return err
	}

	network, err := NewNetwork(ctx, "network", NetworkArgs{Name: "alerts", Zones: availabilityZones.Names}, pulumi.DependsOn([]pulumi.Resource{alertsTopic}))
	if err != nil {
		return err
	}

	serviceSettings := map[string]any{"api": 8080, "admin": "9090"}

	service := map[string]*Service{}
	for key, settings := range tf.Sorted(serviceSettings) {
		instance, err := NewService(ctx, "service-"+key, ServiceArgs{
			Name:      key,
			Vpc:       VpcArgs{CidrBlock: network.Vpc.CidrBlock, Id: network.Vpc.ID().ToStringOutput()},
			SubnetIds: tf.As[[]pulumi.StringInput](network.SubnetIds),
			Password:  password,
			Listeners: tf.Given[any](map[string]any{
				"http": map[string]any{"port": settings, "enabled": true},
				"https": map[string]any{
					"port":        443,
					"certificate": sharedKey.Arn,
					"enabled":     key == "api",
					"rules":       []any{map[string]any{"topic": alertsTopic.Arn}},
				},
			}),
			Queues: map[string]QueueArgs{"plain": {}, "encrypted": {Key: sharedKey.ID(), Delay: new(5.0)}},
			Tags:   map[string]pulumi.StringInput{"Service": pulumi.String(key), "Topic": alertsTopic.ID()},
		})
		if err != nil {
			return err
		}
		service[key] = instance
	}

	worker, err := NewService(ctx, "worker", ServiceArgs{
		Name:      "worker",
		Vpc:       VpcArgs{Id: tf.Get(service, "api").GroupId, CidrBlock: pulumi.String("10.9.0.0/16")},
		SubnetIds: []pulumi.StringInput{},
		Tags:      nil,
	}, pulumi.DependsOn([]pulumi.Resource{network}))
	if err != nil {
		return err
	}

	services := map[string]any{}
	for name, service2 := range tf.Sorted(service) {
		services[name] = service2.Summary
	}
	ctx.Export("services", tf.Any(services))

	ctx.Export("worker", tf.Any(worker.Summary))
	ctx.Export("first_subnet", network.Subnets[0].CidrBlock)

	open := map[string]OpenItem{}
	for key, item := range tf.Sorted(service) {
		open[key] = OpenItem{GroupId: item.GroupId}
	}
	ctx.Export("open", tf.Apply[pulumi.StringArrayOutput](open, func(serviceValue map[string]ServiceItem) []string {
		openList := []string{}
		for name, service2 := range tf.Sorted(serviceValue) {
			if service2.GroupId != "" {
				openList = append(openList, name)
			}
		}
		return openList
	}))

	ctx.Export("secret", tf.Secret[pulumi.StringPtrOutput](tf.Get(service, "api").Secret))

	return tf.AwaitChecks()
}

type OpenItem struct {
	GroupId pulumi.StringOutput `pulumi:"group_id"`
}

type ServiceItem struct {
	GroupId string `pulumi:"group_id"`
}
