"""The Pulumi program of the project azure-storage."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict, cast

import pulumi
import pulumi_azure as azure
import pulumi_random as random

import terraform as tf


class Container(TypedDict):
    expire_after_days: NotRequired[float | None]


config = pulumi.Config()

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

# Lower-case letters and digits.
name = config.require("name")
location = config.get("location", "westeurope")
# The containers, and after how many days their blobs are deleted.
containers: Mapping[str, Container] = tf.convert(
    config.require_object("containers"),
    tf.map_of(tf.object_of({"expire_after_days": tf.optional(tf.NUMBER)})),
)

resource_group = azure.core.ResourceGroup("main", name=f"rg-{name}", location=location)

# The names of storage accounts are global.
suffix_random_string = random.RandomString("suffix", length=6, upper=False, special=False)

storage_account = azure.storage.Account(
    "main",
    name=pulumi.Output.concat(name, suffix_random_string.result),
    resource_group_name=resource_group.name,
    location=resource_group.location,
    account_tier="Standard",
    account_replication_type="ZRS",
    allow_nested_items_to_be_public=False,
    blob_properties={"versioning_enabled": True},
)

storage_containers = {
    key: azure.storage.Container(f"this-{key}", name=key, storage_account_id=storage_account.id)
    for key in containers
}

expiry_management_policy = azure.storage.ManagementPolicy(
    "expiry",
    storage_account_id=storage_account.id,
    rules=[
        {
            "name": f"expire-{key}",
            "enabled": True,
            "filters": {"blob_types": ["blockBlob"], "prefix_matches": [f"{key}/"]},
            "actions": {
                "base_blob": {
                    "delete_after_days_since_modification_greater_than": cast(int | None, rule),
                },
            },
        }
        for key, rule in sorted(
            {
                container_name: container.get("expire_after_days")
                for container_name, container in containers.items()
                if container.get("expire_after_days") is not None
            }.items()
        )
    ],
)

pulumi.export(
    "container_ids",
    {container_name: container.id for container_name, container in storage_containers.items()},
)

pulumi.export("connection_string", tf.secret(storage_account.primary_connection_string))
