package main

import (
	"fmt"

	authorization "github.com/pulumi/pulumi-azure-native-sdk/authorization/v3"
	storage "github.com/pulumi/pulumi-azure-native-sdk/storage/v3"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"arm-nested-deployments-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// The resource group to deploy into, spelled as Azure spells it.
	resourceGroupName := tf.RequireConfig[string](ctx, "resourceGroupName")

	teams := tf.Or[any](tf.LooseConfig[any](ctx, "teams"), []string{"red", "blue"})
	sharedGroup := tf.ConfigOr(ctx, "sharedGroup", "shared")
	locked := tf.ConfigOr(ctx, "locked", true)
	zone := "internal.example"

	storageAccount, err := storage.NewStorageAccount(ctx, "storage_account", &storage.StorageAccountArgs{
		AccountName:       pulumi.String("files"),
		ResourceGroupName: pulumi.String(resourceGroupName),
		Location:          pulumi.String("westeurope"),
		Kind:              pulumi.String("StorageV2"),
		Sku:               storage.SkuArgs{Name: pulumi.String("Standard_LRS")},
	})
	if err != nil {
		return err
	}

	_, err = storage.NewBlobServiceProperties(ctx, "blob_service", &storage.BlobServicePropertiesArgs{
		BlobServicesName:    pulumi.String("default"),
		AccountName:         storageAccount.Name,
		ResourceGroupName:   pulumi.String(resourceGroupName),
		IsVersioningEnabled: pulumi.Bool(true),
	})
	if err != nil {
		return err
	}

	if locked {
		_, err = authorization.NewManagementLockByScope(ctx, "lock", &authorization.ManagementLockByScopeArgs{
			LockName: pulumi.String("keep"),
			Scope:    storageAccount.ID(),
			Level:    pulumi.String("CanNotDelete"),
		})
		if err != nil {
			return err
		}
	}

	team := []*Team{}
	for index := range tf.Count(tf.Length(teams)) {
		instance, err := NewTeam(ctx, fmt.Sprintf("team-%d", index), TeamArgs{
			Team:              tf.Convert[*string](tf.At(teams, index)),
			ResourceGroupName: resourceGroupName,
		}, pulumi.DependsOn([]pulumi.Resource{storageAccount}))
		if err != nil {
			return err
		}
		team = append(team, instance)
	}

	_, err = NewNames(ctx, "names", NamesArgs{
		Zone:              zone,
		OuterName:         resourceGroupName,
		ResourceGroupName: sharedGroup,
	})
	if err != nil {
		return err
	}

	storageAccountKeys := storage.ListStorageAccountKeysOutput(ctx, storage.ListStorageAccountKeysOutputArgs{
		AccountName:       pulumi.String("files"),
		ResourceGroupName: pulumi.String(resourceGroupName),
	}, pulumi.DependsOn([]pulumi.Resource{storageAccount}))

	ctx.Export("firstShelf", pulumi.String(team[0].First))

	ctx.Export("key", tf.Secret[pulumi.StringOutput](tf.Apply[pulumi.StringOutput](storageAccountKeys.Keys(), func(keys []storage.StorageAccountKeyResponse) string {
		return keys[0].Value
	})))

	return nil
}
