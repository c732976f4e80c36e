"""The Pulumi program of the project arm-web-servers."""

import pulumi
import pulumi_azure_native as azure_native

import terraform as tf

config = pulumi.Config()

# The resource group to deploy into, spelled as Azure spells it.
resource_group_name = config.require("resourceGroupName")
# What the names start with.
prefix = config.get("prefix", "web")
if tf.length(prefix) > 8:
    raise pulumi.RunError("The length of prefix must be at most 8.")
server_count = config.get_float("serverCount", 2)
if server_count < 1:
    raise pulumi.RunError("The value of serverCount must be at least 1.")
size = config.get("size", "Standard_B2s")
if tf.lower(size) not in ["standard_b2s", "standard_d2s_v5"]:
    raise pulumi.RunError("The value of size must be one of the allowed values.")
admin_password = config.require_secret("adminPassword")
location = config.get("location")

client_config = azure_native.authorization.get_client_config()

resource_group_id = (
    f"/subscriptions/{client_config.subscription_id}/resourceGroups/{resource_group_name}"
)

resource_group = azure_native.resources.get_resource_group(resource_group_name=resource_group_name)

local_location = location if location is not None else resource_group.location
# The name of a storage account must be unique in all of Azure.
storage_name = f"logs{tf.unique_string(resource_group_id)}"
network_name = f"{prefix}-net"

# Holds what the servers print as they start.
storage_account = azure_native.storage.StorageAccount(
    "storage_account",
    account_name=storage_name,
    resource_group_name=resource_group_name,
    location=local_location,
    kind="StorageV2",
    sku={"name": "Standard_LRS"},
)

virtual_network = azure_native.network.VirtualNetwork(
    "virtual_network",
    virtual_network_name=network_name,
    resource_group_name=resource_group_name,
    location=local_location,
    address_space={"address_prefixes": ["10.0.0.0/16"]},
    subnets=[{"name": "servers", "address_prefix": "10.0.0.0/24"}],
)

network_interfaces = [
    azure_native.network.NetworkInterface(
        f"network_interface-{index}",
        network_interface_name=f"{prefix}-nic-{index + 1}",
        resource_group_name=resource_group_name,
        location=local_location,
        ip_configurations=[
            {
                "name": "main",
                "subnet": {"id": pulumi.Output.concat(virtual_network.id, "/subnets/servers")},
            },
        ],
    )
    for index in tf.indexes(server_count)
]

virtual_machines = [
    azure_native.compute.VirtualMachine(
        f"virtual_machine-{index}",
        vm_name=f"{prefix}-{index + 1}",
        resource_group_name=resource_group_name,
        location=local_location,
        identity={"type": tf.to_enum(azure_native.compute.ResourceIdentityType, "SystemAssigned")},
        hardware_profile={"vm_size": size},
        os_profile={
            "computer_name": f"{prefix}{index + 1}",
            "admin_username": "deploy",
            "admin_password": admin_password,
        },
        storage_profile={
            "image_reference": {
                "publisher": "Canonical",
                "offer": "ubuntu-24_04-lts",
                "sku": "server",
                "version": "latest",
            },
            "data_disks": [
                {"lun": index2, "create_option": "Empty", "disk_size_gb": 64}
                for index2 in tf.range_(2)
            ],
        },
        network_profile={"network_interfaces": [{"id": network_interfaces[index].id}]},
        diagnostics_profile={
            "boot_diagnostics": {
                "enabled": True,
                "storage_uri": storage_account.primary_endpoints.blob,
            },
        },
    )
    for index in tf.indexes(server_count)
]

pulumi.export("storageName", storage_name)
