"""The component Network."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

import pulumi
import pulumi_aws as aws

import terraform as tf


class NetworkArgs(TypedDict):
    name: str

    # The addresses of the whole network.
    cidr_block: str

    # How many availability zones to span.
    zone_count: float

    tags: NotRequired[Mapping[str, str] | None]


class Network(pulumi.ComponentResource):
    vpc_id: pulumi.Output[str]
    subnet_ids: Sequence[pulumi.Output[str]]

    def __init__(
        self,
        resource_name: str,
        args: NetworkArgs,
        opts: pulumi.ResourceOptions | None = None,
    ) -> None:
        super().__init__("web-service:index:Network", resource_name, None, opts)

        name = args["name"]
        cidr_block = args["cidr_block"]
        zone_count = args["zone_count"]
        tags: Mapping[str, str] = args.get("tags") or {}

        availability_zones = aws.get_availability_zones_output(
            state="available",
            opts=pulumi.InvokeOutputOptions(parent=self),
        )

        vpc = aws.ec2.Vpc(
            f"{resource_name}-main",
            cidr_block=cidr_block,
            tags={**tags, "Name": name},
            opts=pulumi.ResourceOptions(parent=self, delete_before_replace=False),
        )

        internet_gateway = aws.ec2.InternetGateway(
            f"{resource_name}-main",
            vpc_id=vpc.id,
            opts=pulumi.ResourceOptions(parent=self),
        )

        aws.ec2.Route(
            f"{resource_name}-internet",
            route_table_id=vpc.main_route_table_id,
            destination_cidr_block="0.0.0.0/0",
            gateway_id=internet_gateway.id,
            opts=pulumi.ResourceOptions(parent=self),
        )

        # One subnet in each zone.
        public_subnets = [
            aws.ec2.Subnet(
                f"{resource_name}-public-{index}",
                vpc_id=vpc.id,
                availability_zone=availability_zones.names.apply(
                    lambda names, index=index: names[index]
                ),
                cidr_block=tf.cidrsubnet(cidr_block, 8, index),
                map_public_ip_on_launch=True,
                tags={**tags, "Name": f"{name}-{index}"},
                opts=pulumi.ResourceOptions(parent=self),
            )
            for index in tf.indexes(zone_count)
        ]

        self.vpc_id = vpc.id
        self.subnet_ids = [subnet.id for subnet in public_subnets]
        self.register_outputs({"vpc_id": self.vpc_id, "subnet_ids": self.subnet_ids})
