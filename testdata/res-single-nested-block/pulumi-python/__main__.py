"""The Pulumi program of the project res-single-nested-block."""

from typing import cast

import pulumi
import pulumi_azure as azure

import terraform as tf

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

resource_group = azure.core.ResourceGroup("main", name="rg-sample", location="westeurope")

storage_account = azure.storage.Account(
    "main",
    name="samplestore001",
    resource_group_name=resource_group.name,
    location=resource_group.location,
    account_tier="Standard",
    account_replication_type="LRS",
    identity={"type": "SystemAssigned"},
    blob_properties={"delete_retention_policy": {"days": 7}},
)

pulumi.export(
    "principal",
    storage_account.identity.apply(lambda identity: cast(str, tf.not_null(identity).principal_id)),
)
pulumi.export(
    "days",
    storage_account.blob_properties.apply(
        lambda blob_properties: tf.not_null(blob_properties.delete_retention_policy).days
    ),
)
