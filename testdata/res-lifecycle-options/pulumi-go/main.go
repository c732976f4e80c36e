package main

import (
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/eks"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/sqs"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"res-lifecycle-options-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
	if err := tf.DeleteBeforeReplacing(ctx); err != nil {
		return err
	}

	poolNodeGroup, err := eks.NewNodeGroup(ctx, "pool", &eks.NodeGroupArgs{
		ClusterName: pulumi.String("sample"),
		NodeRoleArn: pulumi.String("arn:aws:iam::111111111111:role/sample"),
		SubnetIds:   pulumi.StringArray{pulumi.String("subnet-0a"), pulumi.String("subnet-0b")},
		Tags:        pulumi.StringMap{"last_scaled": pulumi.String("never")},

		ScalingConfig: eks.NodeGroupScalingConfigArgs{
			DesiredSize: pulumi.Int(1),
			MinSize:     pulumi.Int(1),
			MaxSize:     pulumi.Int(4),
		},
	}, pulumi.DeleteBeforeReplace(false), pulumi.IgnoreChanges([]string{"scalingConfig.desiredSize", "tags.last_scaled"}), pulumi.Timeouts(&pulumi.CustomTimeouts{Create: "45m"}))
	if err != nil {
		return err
	}

	_, err = sqs.NewQueue(ctx, "jobs", &sqs.QueueArgs{Name: pulumi.String("jobs")}, pulumi.DependsOn([]pulumi.Resource{poolNodeGroup}), pulumi.Protect(true), pulumi.IgnoreChanges([]string{"*"}))
	if err != nil {
		return err
	}

	return nil
}
