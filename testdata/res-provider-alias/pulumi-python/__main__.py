"""The Pulumi program of the project res-provider-alias."""

import pulumi
import pulumi_aws as aws

import terraform as tf

config = pulumi.Config()

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

primary_region = config.get("primary_region", "eu-west-1")
backup_region = config.get("backup_region", "eu-north-1")

aws_provider = aws.Provider(
    "aws",
    region=primary_region,
    default_tags={"tags": {"managed_by": "sample"}},
)

aws_backup_provider = aws.Provider("aws-backup", region=backup_region)

backup_region_resource = aws.get_region_output(
    opts=pulumi.InvokeOutputOptions(provider=aws_backup_provider),
)

primary_topic = aws.sns.Topic(
    "primary",
    name="alerts",
    tags={"mirror_region": backup_region_resource.region},
    opts=pulumi.ResourceOptions(provider=aws_provider),
)

backup_topic = aws.sns.Topic(
    "backup",
    name="alerts",
    opts=pulumi.ResourceOptions(provider=aws_backup_provider),
)
