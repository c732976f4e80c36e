"""The component Identity."""

from typing import TypedDict

import pulumi
import pulumi_azure_native as azure_native

import terraform as tf


class IdentityArgs(TypedDict):
    # The subscription to deploy into.
    subscription_id: str
    # The resource group to deploy into, spelled as Azure spells it.
    resource_group_name: str
    # The location of the resource group.
    resource_group_location: str


class Identity(pulumi.ComponentResource):
    def __init__(
        self,
        resource_name: str,
        args: IdentityArgs,
        opts: pulumi.ResourceOptions | None = None,
    ) -> None:
        super().__init__("arm-subscription:index:Identity", resource_name, None, opts)

        subscription_id = args["subscription_id"]
        resource_group_name = args["resource_group_name"]
        resource_group_location = args["resource_group_location"]
        resource_group_id = f"/subscriptions/{subscription_id}/resourceGroups/{resource_group_name}"

        user_assigned_identity = azure_native.managedidentity.UserAssignedIdentity(
            f"{resource_name}-user_assigned_identity",
            resource_name_="app",
            resource_group_name=resource_group_name,
            location=resource_group_location,
            opts=pulumi.ResourceOptions(parent=self),
        )

        azure_native.authorization.RoleAssignment(
            f"{resource_name}-role_assignment",
            role_assignment_name=tf.uuidv5(
                "11fb06fb-712d-4ddd-98c7-e71bbd588830",
                f"{resource_group_id}-{resource_group_id}/providers/Microsoft.ManagedIdentity/userAssignedIdentities/app",
            ),
            scope=resource_group_id,
            principal_id=user_assigned_identity.principal_id,
            role_definition_id=f"/subscriptions/{subscription_id}/providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7",
            opts=pulumi.ResourceOptions(parent=self),
        )

        self.register_outputs({})
