package main

import (
	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/core"
	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/storage"
	"github.com/pulumi/pulumi-random/sdk/v4/go/random"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"azure-storage-stack/internal/tf"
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

	// Lower-case letters and digits.
	name := tf.RequireConfig[string](ctx, "name")

	location := tf.ConfigOr(ctx, "location", "westeurope")

	// The containers, and after how many days their blobs are deleted.
	containers := tf.RequireConfig[map[string]Container](ctx, "containers")

	resourceGroup, err := core.NewResourceGroup(ctx, "main", &core.ResourceGroupArgs{
		Name:     pulumi.String("rg-" + name),
		Location: pulumi.String(location),
	})
	if err != nil {
		return err
	}

	// The names of storage accounts are global.
	suffixRandomString, err := random.NewRandomString(ctx, "suffix", &random.RandomStringArgs{
		Length:  pulumi.Int(6),
		Upper:   pulumi.Bool(false),
		Special: pulumi.Bool(false),
	})
	if err != nil {
		return err
	}

	storageAccount, err := storage.NewAccount(ctx, "main", &storage.AccountArgs{
		Name:                       pulumi.Sprintf("%s%s", name, suffixRandomString.Result),
		ResourceGroupName:          resourceGroup.Name,
		Location:                   resourceGroup.Location,
		AccountTier:                pulumi.String("Standard"),
		AccountReplicationType:     pulumi.String("ZRS"),
		AllowNestedItemsToBePublic: pulumi.Bool(false),

		BlobProperties: &storage.AccountBlobPropertiesArgs{VersioningEnabled: pulumi.Bool(true)},
	})
	if err != nil {
		return err
	}

	storageContainers := map[string]*storage.Container{}
	for key := range tf.Sorted(containers) {
		resource, err := storage.NewContainer(ctx, "this-"+key, &storage.ContainerArgs{
			Name:             pulumi.String(key),
			StorageAccountId: storageAccount.ID(),
		})
		if err != nil {
			return err
		}
		storageContainers[key] = resource
	}

	expiryManagementPolicyRules := storage.ManagementPolicyRuleArray{}
	expiryManagementPolicyRules2 := map[string]*float64{}
	for containerName, container := range tf.Sorted(containers) {
		if container.ExpireAfterDays != nil {
			expiryManagementPolicyRules2[containerName] = container.ExpireAfterDays
		}
	}
	for key, rule := range tf.Sorted(expiryManagementPolicyRules2) {
		expiryManagementPolicyRules = append(expiryManagementPolicyRules, storage.ManagementPolicyRuleArgs{
			Name:    pulumi.String("expire-" + key),
			Enabled: pulumi.Bool(true),

			Filters: storage.ManagementPolicyRuleFiltersArgs{
				BlobTypes:     pulumi.StringArray{pulumi.String("blockBlob")},
				PrefixMatches: pulumi.StringArray{pulumi.String(key + "/")},
			},

			Actions: storage.ManagementPolicyRuleActionsArgs{
				BaseBlob: &storage.ManagementPolicyRuleActionsBaseBlobArgs{
					DeleteAfterDaysSinceModificationGreaterThan: tf.IntPtr(rule),
				},
			},
		})
	}
	_, err = storage.NewManagementPolicy(ctx, "expiry", &storage.ManagementPolicyArgs{
		StorageAccountId: storageAccount.ID(),

		Rules: expiryManagementPolicyRules,
	})
	if err != nil {
		return err
	}

	containerIds := pulumi.StringMap{}
	for containerName, container := range tf.Sorted(storageContainers) {
		containerIds[containerName] = container.ID()
	}
	ctx.Export("container_ids", containerIds)

	ctx.Export("connection_string", tf.Secret[pulumi.StringOutput](storageAccount.PrimaryConnectionString))

	return nil
}

type Container struct {
	ExpireAfterDays *float64 `pulumi:"expire_after_days" optional:"true"`
}
