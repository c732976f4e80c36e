package main

import (
	authorization "github.com/pulumi/pulumi-azure-native-sdk/authorization/v3"
	resources "github.com/pulumi/pulumi-azure-native-sdk/resources/v3"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"arm-subscription-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	stage := tf.ConfigOr(ctx, "stage", "dev")
	group := "app-" + stage

	resourceGroup, err := resources.NewResourceGroup(ctx, "resource_group", &resources.ResourceGroupArgs{
		ResourceGroupName: pulumi.String(group),
		Location:          pulumi.String("westeurope"),
	})
	if err != nil {
		return err
	}

	clientConfig, err := authorization.GetClientConfig(ctx)
	if err != nil {
		return err
	}

	_, err = NewIdentity(ctx, "identity", IdentityArgs{
		SubscriptionId:        clientConfig.SubscriptionId,
		ResourceGroupName:     group,
		ResourceGroupLocation: "westeurope",
	}, pulumi.DependsOn([]pulumi.Resource{resourceGroup}))
	if err != nil {
		return err
	}

	return nil
}
