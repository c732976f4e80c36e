"""The component Team."""

from typing import NotRequired, TypedDict

import pulumi
import pulumi_azure_native as azure_native

import terraform as tf


class TeamArgs(TypedDict):
    # The resource group to deploy into, spelled as Azure spells it.
    resource_group_name: str
    team: str | None
    shelves: NotRequired[float | None]


class Team(pulumi.ComponentResource):
    first: str

    def __init__(
        self,
        resource_name: str,
        args: TeamArgs,
        opts: pulumi.ResourceOptions | None = None,
    ) -> None:
        super().__init__("arm-nested-deployments:index:Team", resource_name, None, opts)

        resource_group_name = args["resource_group_name"]
        team = tf.not_null(args["team"])
        shelves: float = tf.default(args.get("shelves"), 2)

        for index in tf.indexes(shelves):
            azure_native.storage.BlobContainer(
                f"{resource_name}-container-{index}",
                container_name=f"{team}-{index}",
                account_name="files",
                resource_group_name=resource_group_name,
                public_access=tf.to_enum(azure_native.storage.PublicAccess, "None"),
                opts=pulumi.ResourceOptions(parent=self),
            )

        self.first = f"{team}-0"
        self.register_outputs({"first": self.first})
