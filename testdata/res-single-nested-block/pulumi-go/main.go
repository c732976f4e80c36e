package main

import (
	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/core"
	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/storage"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"res-single-nested-block-stack/internal/tf"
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

	resourceGroup, err := core.NewResourceGroup(ctx, "main", &core.ResourceGroupArgs{
		Name:     pulumi.String("rg-sample"),
		Location: pulumi.String("westeurope"),
	})
	if err != nil {
		return err
	}

	storageAccount, err := storage.NewAccount(ctx, "main", &storage.AccountArgs{
		Name:                   pulumi.String("samplestore001"),
		ResourceGroupName:      resourceGroup.Name,
		Location:               resourceGroup.Location,
		AccountTier:            pulumi.String("Standard"),
		AccountReplicationType: pulumi.String("LRS"),

		Identity: &storage.AccountIdentityArgs{Type: pulumi.String("SystemAssigned")},
		BlobProperties: &storage.AccountBlobPropertiesArgs{
			DeleteRetentionPolicy: &storage.AccountBlobPropertiesDeleteRetentionPolicyArgs{Days: pulumi.Int(7)},
		},
	})
	if err != nil {
		return err
	}

	ctx.Export("principal", tf.Apply[pulumi.StringOutput](storageAccount.Identity, func(identity *storage.AccountIdentity) string {
		return *identity.PrincipalId
	}))

	ctx.Export("days", tf.Apply[pulumi.IntPtrOutput](storageAccount.BlobProperties, func(blobProperties storage.AccountBlobProperties) *int {
		return blobProperties.DeleteRetentionPolicy.Days
	}))

	return nil
}
