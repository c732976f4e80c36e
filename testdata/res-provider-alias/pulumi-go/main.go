package main

import (
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/sns"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"res-provider-alias-stack/internal/tf"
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

	primaryRegion := tf.ConfigOr(ctx, "primary_region", "eu-west-1")
	backupRegion := tf.ConfigOr(ctx, "backup_region", "eu-north-1")

	awsProvider, err := aws.NewProvider(ctx, "aws", &aws.ProviderArgs{
		Region:      pulumi.String(primaryRegion),
		DefaultTags: &aws.ProviderDefaultTagsArgs{Tags: pulumi.StringMap{"managed_by": pulumi.String("sample")}},
	})
	if err != nil {
		return err
	}

	awsBackupProvider, err := aws.NewProvider(ctx, "aws-backup", &aws.ProviderArgs{Region: pulumi.String(backupRegion)})
	if err != nil {
		return err
	}

	backupRegionResource := aws.GetRegionOutput(ctx, aws.GetRegionOutputArgs{}, pulumi.Provider(awsBackupProvider))

	_, err = sns.NewTopic(ctx, "primary", &sns.TopicArgs{
		Name: pulumi.String("alerts"),
		Tags: pulumi.StringMap{"mirror_region": backupRegionResource.Region()},
	}, pulumi.Provider(awsProvider))
	if err != nil {
		return err
	}

	_, err = sns.NewTopic(ctx, "backup", &sns.TopicArgs{Name: pulumi.String("alerts")}, pulumi.Provider(awsBackupProvider))
	if err != nil {
		return err
	}

	return nil
}
