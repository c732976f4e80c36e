package main

import (
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/dynamodb"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"res-plural-names-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
	if err := tf.DeleteBeforeReplacing(ctx); err != nil {
		return err
	}

	eventsTableAttributes := dynamodb.TableAttributeArray{}
	for _, attribute := range []string{"event_id", "seq", "kind"} {
		eventsTableAttributes = append(eventsTableAttributes, dynamodb.TableAttributeArgs{
			Name: pulumi.String(attribute),
			Type: pulumi.String("S"),
		})
	}
	eventsTable, err := dynamodb.NewTable(ctx, "events", &dynamodb.TableArgs{
		Name:        pulumi.String("events"),
		BillingMode: pulumi.String("PAY_PER_REQUEST"),
		HashKey:     pulumi.String("event_id"),
		RangeKey:    pulumi.String("seq"),
		Attributes:  eventsTableAttributes,
		LocalSecondaryIndexes: dynamodb.TableLocalSecondaryIndexArray{
			dynamodb.TableLocalSecondaryIndexArgs{
				Name:           pulumi.String("by_kind"),
				RangeKey:       pulumi.String("kind"),
				ProjectionType: pulumi.String("KEYS_ONLY"),
			},
		},
	})
	if err != nil {
		return err
	}

	_, err = ec2.NewSecurityGroup(ctx, "web", &ec2.SecurityGroupArgs{
		Name:   pulumi.String("web"),
		Egress: ec2.SecurityGroupEgressArray{},
		Ingress: ec2.SecurityGroupIngressArray{
			ec2.SecurityGroupIngressArgs{
				FromPort:   pulumi.Int(443),
				ToPort:     pulumi.Int(443),
				Protocol:   pulumi.String("tcp"),
				CidrBlocks: pulumi.StringArray{pulumi.String("10.0.0.0/8")},
			},
		},
		Description: pulumi.String("Managed by Terraform"),
	})
	if err != nil {
		return err
	}

	ctx.Export("attribute_names", eventsTable.Attributes.ApplyT(func(attribute []dynamodb.TableAttribute) []string {
		attributeNames := []string{}
		for _, item := range attribute {
			attributeNames = append(attributeNames, item.Name)
		}
		return attributeNames
	}).(pulumi.StringArrayOutput))

	return nil
}
