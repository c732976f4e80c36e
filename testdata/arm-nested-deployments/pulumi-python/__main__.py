"""The Pulumi program of the project arm-nested-deployments."""

import pulumi
import pulumi_azure_native as azure_native

import terraform as tf
from components.names import Names
from components.team import Team

config = pulumi.Config()

# The resource group to deploy into, spelled as Azure spells it.
resource_group_name = config.require("resourceGroupName")
teams = tf.default(tf.parse_any(config.get("teams")), ["red", "blue"])
shared_group = config.get("sharedGroup", "shared")
locked = config.get_bool("locked", True)
zone = "internal.example"

storage_account = azure_native.storage.StorageAccount(
    "storage_account",
    account_name="files",
    resource_group_name=resource_group_name,
    location="westeurope",
    kind="StorageV2",
    sku={"name": "Standard_LRS"},
)

blob_service = azure_native.storage.BlobServiceProperties(
    "blob_service",
    blob_services_name="default",
    account_name=storage_account.name,
    resource_group_name=resource_group_name,
    is_versioning_enabled=True,
)

lock = (
    azure_native.authorization.ManagementLockByScope(
        "lock",
        lock_name="keep",
        scope=storage_account.id,
        level="CanNotDelete",
    )
    if locked
    else None
)

team = [
    Team(
        f"team-{index}",
        {"team": tf.tostring(tf.at(teams, index)), "resource_group_name": resource_group_name},
        opts=pulumi.ResourceOptions(depends_on=[storage_account]),
    )
    for index in range(tf.length(teams))
]

names = Names(
    "names",
    {"zone": zone, "outer_name": resource_group_name, "resource_group_name": shared_group},
)

storage_account_keys = azure_native.storage.list_storage_account_keys_output(
    account_name="files",
    resource_group_name=resource_group_name,
    opts=pulumi.InvokeOutputOptions(depends_on=[storage_account]),
)

pulumi.export("firstShelf", team[0].first)
pulumi.export("key", tf.secret(storage_account_keys.keys.apply(lambda keys: keys[0].value)))
