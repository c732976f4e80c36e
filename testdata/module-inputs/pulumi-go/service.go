package main

import (
	"fmt"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/ec2"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/lb"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/sqs"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/ssm"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"module-inputs-stack/internal/tf"
)

// ServiceArgs are the arguments of NewService.
type ServiceArgs struct {
	Name      string
	Vpc       VpcArgs
	SubnetIds []pulumi.StringInput
	Listeners tf.Optional[any]
	Queues    map[string]QueueArgs
	Tags      map[string]pulumi.StringInput
	Password  pulumi.StringInput
}

// Service is the component for the module in service.
type Service struct {
	pulumi.ResourceState

	GroupId pulumi.StringOutput
	Secret  pulumi.StringPtrOutput
	Summary Summary
}

// NewService creates the component and all that is in it.
func NewService(ctx *pulumi.Context, componentName string, args ServiceArgs, opts ...pulumi.ResourceOption) (_ *Service, err error) {
	defer tf.Catch(&err)

	component := &Service{}
	if err := ctx.RegisterComponentResource("module-inputs:index:Service", componentName, component, opts...); err != nil {
		return nil, err
	}

	name := args.Name
	vpc := args.Vpc
	subnetIds := args.SubnetIds
	listeners := tf.If[any](args.Listeners.Given, args.Listeners.Value, map[string]any{})
	queues := tf.Convert[map[string]Queue](tf.Or(args.Queues, map[string]QueueArgs{}))
	tags := tf.Or(args.Tags, map[string]pulumi.StringInput{"Managed": pulumi.String("yes")})

	var password pulumi.StringInput
	if args.Password != nil {
		password = tf.Secret[pulumi.StringOutput](args.Password)
	}

	var passwordCheckValue pulumi.BoolOutput
	if password == nil {
		passwordCheckValue = pulumi.Bool(true).ToBoolOutput()
	} else {
		passwordCheckValue = tf.Apply[pulumi.BoolOutput](password, func(passwordValue *string) bool {
			return tf.Length(passwordValue) > 3
		})
	}
	passwordCheck := tf.Ensure(passwordCheckValue, "The password is too short.")

	region := aws.GetRegionOutput(ctx, aws.GetRegionOutputArgs{}, pulumi.Parent(component), tf.LookUpAfter(tf.Inherited(opts)))

	securityGroupIngress := ec2.SecurityGroupIngressArray{}
	for _, ingress := range tf.Entries(listeners) {
		securityGroupIngress = append(securityGroupIngress, ec2.SecurityGroupIngressArgs{
			FromPort:   tf.Arg[pulumi.IntInput](tf.Convert[*float64](tf.At(ingress, "port"))),
			ToPort:     tf.Arg[pulumi.IntInput](tf.Convert[*float64](tf.At(ingress, "port"))),
			Protocol:   pulumi.String("tcp"),
			CidrBlocks: pulumi.StringArray{vpc.CidrBlock},
		})
	}
	securityGroup, err := ec2.NewSecurityGroup(ctx, componentName+"-this", &ec2.SecurityGroupArgs{
		Name:        pulumi.String(name),
		VpcId:       vpc.Id,
		Tags:        pulumi.StringMap(tf.Merge(tags, map[string]pulumi.StringInput{"Region": region.Region()})),
		Ingress:     tf.If[ec2.SecurityGroupIngressArrayInput](len(securityGroupIngress) > 0, securityGroupIngress, nil),
		Description: pulumi.String("Managed by Terraform"),
	}, pulumi.Parent(component))
	if err != nil {
		return nil, err
	}

	listenerSettings := map[string]any{}
	for listenerName, listener := range tf.Entries(listeners) {
		if tf.Convert[bool](tf.TryOr[any](func() any { return tf.At(listener, "enabled") }, true)) {
			tf.Put(listenerSettings, tf.ToString(listenerName), listener)
		}
	}

	lbListeners := map[string]*lb.Listener{}
	for key, settings := range tf.Sorted(listenerSettings) {
		defaultActions := lb.ListenerDefaultActionArray{}
		for _, defaultAction := range tf.Entries(tf.TryOr[any](func() any { return tf.At(settings, "rules") }, []any{map[string]any{}})) {
			defaultActions = append(defaultActions, lb.ListenerDefaultActionArgs{
				Type: pulumi.String("forward"),
				TargetGroupArn: tf.Apply[pulumi.StringPtrOutput](defaultAction, func(defaultActionValue any) *string {
					return tf.TryOr(func() *string {
						return new(strings.ToUpper(tf.ToString(tf.At(defaultActionValue, "topic"))))
					}, nil)
				}),
			})
		}
		listener, err := lb.NewListener(ctx, componentName+"-this-"+key, &lb.ListenerArgs{
			LoadBalancerArn: pulumi.String("arn:" + name),
			Port:            tf.IntPtr(tf.Convert[*float64](tf.At(settings, "port"))),
			CertificateArn: tf.Apply[pulumi.StringPtrOutput](tf.TryOr[any](func() any {
				return tf.At(settings, "certificate")
			}, nil), func(certificate any) *string { return tf.Convert[*string](certificate) }),
			DefaultActions: defaultActions,
		}, pulumi.Parent(component))
		if err != nil {
			return nil, err
		}
		lbListeners[key] = listener
	}

	for key, queue := range tf.Sorted(queues) {
		_, err = sqs.NewQueue(ctx, componentName+"-this-"+key, &sqs.QueueArgs{
			Name:           pulumi.String(name + "-" + key),
			KmsMasterKeyId: queue.Key,
			DelaySeconds:   pulumi.Int(tf.Int(queue.Delay)),
			FifoQueue:      pulumi.Bool(queue.Fifo),
		}, pulumi.Parent(component))
		if err != nil {
			return nil, err
		}
	}

	networkInterfaces := []*ec2.NetworkInterface{}
	for index := range len(subnetIds) {
		networkInterface, err := ec2.NewNetworkInterface(ctx, fmt.Sprintf("%s-this-%d", componentName, index), &ec2.NetworkInterfaceArgs{
			SubnetId: subnetIds[index],
			Tags:     pulumi.StringMap{"Name": pulumi.String(name)},
		}, pulumi.Parent(component))
		if err != nil {
			return nil, err
		}
		networkInterfaces = append(networkInterfaces, networkInterface)
	}

	if password != nil {
		_, err = ssm.NewParameter(ctx, componentName+"-password", &ssm.ParameterArgs{
			Name:  pulumi.String("/" + name + "/password"),
			Type:  pulumi.String("SecureString"),
			Value: password,
		}, pulumi.Parent(component), tf.DependsOn(passwordCheck))
		if err != nil {
			return nil, err
		}
	}

	component.GroupId = securityGroup.ID().ToStringOutput()
	component.Secret = tf.Secret[pulumi.StringPtrOutput](tf.WaitFor[pulumi.StringPtrOutput](password, passwordCheck))

	component.Summary = Summary{
		Listeners:  tf.Keys(lbListeners),
		Queues:     queues,
		Tags:       tags,
		Interfaces: len(networkInterfaces),
	}

	return component, ctx.RegisterResourceOutputs(component, pulumi.Map{
		"group_id": component.GroupId,
		"secret":   component.Secret,
		"summary":  tf.Any(component.Summary),
	})
}

type VpcArgs struct {
	CidrBlock pulumi.StringInput  `pulumi:"cidr_block"`
	Id        pulumi.StringOutput `pulumi:"id"`
}

type QueueArgs struct {
	Delay *float64              `pulumi:"delay" optional:"true"`
	Fifo  *bool                 `pulumi:"fifo" optional:"true"`
	Key   pulumi.StringPtrInput `pulumi:"key" optional:"true"`
}

type Summary struct {
	Listeners  []string                      `pulumi:"listeners"`
	Queues     map[string]Queue              `pulumi:"queues"`
	Tags       map[string]pulumi.StringInput `pulumi:"tags"`
	Interfaces int                           `pulumi:"interfaces"`
}

type Queue struct {
	Delay float64               `pulumi:"delay" default:"0"`
	Fifo  bool                  `pulumi:"fifo" default:"false"`
	Key   pulumi.StringPtrInput `pulumi:"key" optional:"true"`
}
