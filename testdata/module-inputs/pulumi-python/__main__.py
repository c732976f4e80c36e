"""The Pulumi program of the project module-inputs."""

from collections.abc import Mapping
from typing import Any

import pulumi
import pulumi_aws as aws

import terraform as tf
from components.network import Network
from components.service import Service

config = pulumi.Config()

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

# Values keep their types, defaults and dependencies on their way in and out of modules.
password = config.get_secret("password")

availability_zones = aws.get_availability_zones()

shared_key = aws.kms.Key("shared")

alerts_topic = aws.sns.Topic("alerts", name="alerts")

network = Network(
    "network",
    {"name": "alerts", "zones": availability_zones.names},
    opts=pulumi.ResourceOptions(depends_on=[alerts_topic]),
)

service_settings: Mapping[str, Any] = {"api": 8080, "admin": "9090"}

service = {
    key: Service(
        f"service-{key}",
        {
            "name": key,
            "vpc": {"cidr_block": network.vpc.cidr_block, "id": network.vpc.id},
            "subnet_ids": network.subnet_ids,
            "password": password,
            "listeners": {
                "http": {"port": settings, "enabled": True},
                "https": {
                    "port": 443,
                    "certificate": shared_key.arn,
                    "enabled": key == "api",
                    "rules": [{"topic": alerts_topic.arn}],
                },
            },
            "queues": {"plain": {}, "encrypted": {"key": shared_key.id, "delay": 5}},
            "tags": {"Service": key, "Topic": alerts_topic.id},
        },
    )
    for key, settings in service_settings.items()
}

worker = Service(
    "worker",
    {
        "name": "worker",
        "vpc": {"id": service["api"].group_id, "cidr_block": "10.9.0.0/16"},
        "subnet_ids": [],
        "tags": None,
    },
    opts=pulumi.ResourceOptions(depends_on=[network]),
)

pulumi.export("services", {name: service2.summary for name, service2 in service.items()})
pulumi.export("worker", worker.summary)
pulumi.export("first_subnet", network.subnets[0].cidr_block)
pulumi.export(
    "open",
    tf.output({key: {"group_id": item.group_id} for key, item in service.items()}).apply(
        lambda service_value: [
            name for name, service2 in sorted(service_value.items()) if service2["group_id"] != ""
        ]
    ),
)
pulumi.export("secret", tf.secret(service["api"].secret))
