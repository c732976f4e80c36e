"""The Pulumi program of the project arm-subscription."""

import pulumi
import pulumi_azure_native as azure_native

from components.identity import Identity

config = pulumi.Config()

stage = config.get("stage", "dev")
group = f"app-{stage}"

resource_group = azure_native.resources.ResourceGroup(
    "resource_group",
    resource_group_name=group,
    location="westeurope",
)

client_config = azure_native.authorization.get_client_config()

identity = Identity(
    "identity",
    {
        "subscription_id": client_config.subscription_id,
        "resource_group_name": group,
        "resource_group_location": "westeurope",
    },
    opts=pulumi.ResourceOptions(depends_on=[resource_group]),
)
