"""The component Names."""

from typing import Any, TypedDict

import pulumi
import pulumi_azure_native as azure_native

import terraform as tf


class NamesArgs(TypedDict):
    # The resource group to deploy into, spelled as Azure spells it.
    resource_group_name: str
    zone: Any
    outer_name: Any


class Names(pulumi.ComponentResource):
    def __init__(
        self,
        resource_name: str,
        args: NamesArgs,
        opts: pulumi.ResourceOptions | None = None,
    ) -> None:
        super().__init__("arm-nested-deployments:index:Names", resource_name, None, opts)

        resource_group_name = args["resource_group_name"]
        zone = args["zone"]
        outer_name = args["outer_name"]

        azure_native.privatedns.PrivateZone(
            f"{resource_name}-private_dns_zone",
            private_zone_name=tf.tostring(zone),
            resource_group_name=resource_group_name,
            location="global",
            tags={"usedBy": tf.tostring(outer_name)},
            opts=pulumi.ResourceOptions(parent=self),
        )

        self.register_outputs({})
