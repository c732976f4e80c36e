"""The Pulumi program of the project arm-symbolic-names."""

from collections.abc import Mapping
from typing import cast

import pulumi
import pulumi_azure_native as azure_native

import terraform as tf

config = pulumi.Config()

# The resource group to deploy into, spelled as Azure spells it.
resource_group_name = config.require("resourceGroupName")
subnets = tf.default(
    tf.parse_any(config.get("subnets")),
    [
        {"name": "Front", "wanted": True},
        {"name": "Spare", "wanted": False},
        {"name": "Back", "wanted": True},
    ],
)
owner = config.get("owner")
new_group = config.get_bool("newGroup", True)

client_config = azure_native.authorization.get_client_config()

resource_group_id = (
    f"/subscriptions/{client_config.subscription_id}/resourceGroups/{resource_group_name}"
)

rules = (
    azure_native.network.NetworkSecurityGroup(
        "rules",
        network_security_group_name="rules",
        resource_group_name=resource_group_name,
        location="westeurope",
    )
    if new_group
    else None
)

hub = azure_native.resources.get_resource_output(
    resource_name="hub",
    resource_group_name="network",
    resource_provider_namespace="Microsoft.Network",
    parent_resource_path="",
    resource_type="virtualNetworks",
    api_version="2023-09-01",
)

spoke = azure_native.resources.Resource(
    "spoke",
    resource_name_="spoke",
    resource_group_name=resource_group_name,
    resource_provider_namespace="Microsoft.Network",
    parent_resource_path="",
    resource_type="virtualNetworks",
    api_version="2023-09-01",
    location="westeurope",
    tags={"owner": cast(str, owner if owner is not None else "nobody")},
    properties={
        "addressSpace": {"addressPrefixes": ["10.1.0.0/16"]},
        "dhcpOptions": hub.properties.apply(lambda properties: tf.at(properties, "dhcpOptions")),
    },
)

subnets_settings: Mapping[str, int] = tf.unique_keys(
    (tf.tostring(index), index)
    for index in tf.range_(tf.length(subnets))
    if tf.not_null(tf.tobool(tf.at(subnets, index, "wanted")))
)

subnets_resources = {
    key: azure_native.network.Subnet(
        f"subnets-{key}",
        subnet_name=tf.lower(f"snet-{tf.not_null(tf.tostring(tf.at(subnets, settings, 'name')))}"),
        virtual_network_name=spoke.name,
        resource_group_name=resource_group_name,
        address_prefix=tf.cidrsubnet("10.1.0.0/16", 8, settings),
        network_security_group={
            "id": f"{resource_group_id}/providers/Microsoft.Network/networkSecurityGroups/rules",
        },
        opts=pulumi.ResourceOptions(depends_on=tf.dependencies(rules)),
    )
    for key, settings in subnets_settings.items()
}

pulumi.export(
    "names",
    [
        tf.lower(f"snet-{tf.not_null(tf.tostring(tf.at(s, 'name')))}")
        for s in [s for s in tf.elements(subnets) if tf.not_null(tf.tobool(tf.at(s, "wanted")))]
    ],
)
pulumi.export("rulesGuid", tf.not_null(rules).resource_guid if new_group else None)
