"""The component Network."""

from collections.abc import Sequence
from typing import TypedDict

import pulumi
import pulumi_aws as aws

import terraform as tf


class NetworkArgs(TypedDict):
    # What to call the network.
    name: str
    zones: Sequence[str]


class Network(pulumi.ComponentResource):
    vpc: aws.ec2.Vpc
    subnets: Sequence[aws.ec2.Subnet]
    subnet_ids: Sequence[pulumi.Output[str]]

    def __init__(
        self,
        resource_name: str,
        args: NetworkArgs,
        opts: pulumi.ResourceOptions | None = None,
    ) -> None:
        super().__init__("module-inputs:index:Network", resource_name, None, opts)

        name = args["name"]
        zones = args["zones"]

        vpc = aws.ec2.Vpc(
            f"{resource_name}-this",
            cidr_block="10.1.0.0/16",
            tags={"Name": name},
            opts=pulumi.ResourceOptions(parent=self),
        )

        subnet_count = 0 if name == "" else len(zones)

        subnets = [
            aws.ec2.Subnet(
                f"{resource_name}-this-{index}",
                vpc_id=vpc.id,
                availability_zone=zones[index],
                cidr_block=vpc.cidr_block.apply(
                    lambda cidr_block, index=index: tf.cidrsubnet(cidr_block, 8, index)
                ),
                opts=pulumi.ResourceOptions(parent=self),
            )
            for index in tf.indexes(subnet_count)
        ]

        self.vpc = vpc
        self.subnets = subnets
        self.subnet_ids = [subnet.id for subnet in subnets]
        self.register_outputs(
            {"vpc": self.vpc, "subnets": self.subnets, "subnet_ids": self.subnet_ids}
        )
