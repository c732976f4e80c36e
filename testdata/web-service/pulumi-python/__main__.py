"""The Pulumi program of the project web-service."""

from collections.abc import Mapping, Sequence
from typing import TypedDict, cast

import pulumi
import pulumi_aws as aws

import terraform as tf
from components.network import Network


class BootVars(TypedDict):
    name: str


class Capacity(TypedDict):
    max: float
    min: float


def render_boot(vars: BootVars) -> str:
    """Renders the template that was templates/boot.sh.tftpl."""
    return f"""#!/bin/sh
dnf install -y nginx
echo "{vars["name"]}" > /usr/share/nginx/html/index.html
systemctl enable --now nginx
"""


config = pulumi.Config()

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

# The first part of every name.
service = config.get("service", "shop")
# Either dev or prod.
environment = config.get("environment", "dev")
if environment not in ["dev", "prod"]:
    raise pulumi.RunError("The environment must be dev or prod.")
region = config.get("region", "eu-west-1")
instance_type = config.get("instance_type", "t3.micro")
# How many machines to run.
capacity: Capacity = tf.convert(
    config.get_object("capacity", {"min": 1}),
    tf.object_of({"max": tf.optional(tf.NUMBER, 4), "min": tf.NUMBER}),
)
# The TCP ports that are open to the world.
ports: Sequence[float] = tf.convert(config.get_object("ports", [80, 443]), tf.list_of(tf.NUMBER))
tags: Mapping[str, str] = tf.convert(config.get_object("tags", {}), tf.map_of(tf.STRING))

aws_provider = aws.Provider(
    "aws",
    region=region,
    default_tags={"tags": {"ManagedBy": "platform-team"}},
)

name = f"{service}-{environment}"
local_tags: Mapping[str, str] = {**tags, "Environment": environment}

network = Network(
    "network",
    {"name": name, "cidr_block": "10.20.0.0/16", "zone_count": 2, "tags": local_tags},
    opts=pulumi.ResourceOptions(providers=[aws_provider]),
)

linux_ami = aws.ec2.get_ami_output(
    most_recent=True,
    owners=["amazon"],
    filters=[{"name": "name", "values": ["al2023-ami-2023.*-x86_64"]}],
    opts=pulumi.InvokeOutputOptions(provider=aws_provider),
)

web_security_group = aws.ec2.SecurityGroup(
    "web",
    name_prefix=f"{name}-",
    description="Web traffic",
    vpc_id=network.vpc_id,
    tags=local_tags,
    ingress=tf.non_empty(
        [
            {
                "from_port": cast(int, ingress),
                "to_port": cast(int, ingress),
                "protocol": "tcp",
                "cidr_blocks": ["0.0.0.0/0"],
            }
            for ingress in ports
        ]
    ),
    egress=[{"from_port": 0, "to_port": 0, "protocol": "-1", "cidr_blocks": ["0.0.0.0/0"]}],
    opts=pulumi.ResourceOptions(provider=aws_provider, delete_before_replace=False),
)

web_launch_template = aws.ec2.LaunchTemplate(
    "web",
    name_prefix=f"{name}-",
    image_id=linux_ami.id,
    instance_type=instance_type,
    vpc_security_group_ids=[web_security_group.id],
    user_data=tf.base64encode(render_boot({"name": name})),
    metadata_options={"http_tokens": "required"},
    opts=pulumi.ResourceOptions(provider=aws_provider),
)

# Scaling policies own this number after the first deployment.
web_group = aws.autoscaling.Group(
    "web",
    name=name,
    min_size=cast(int | None, capacity["min"]),
    max_size=cast(int | None, capacity["max"]),
    desired_capacity=cast(int | None, capacity["min"]),
    vpc_zone_identifiers=network.subnet_ids,
    launch_template={"id": web_launch_template.id, "version": "$Latest"},
    opts=pulumi.ResourceOptions(provider=aws_provider, ignore_changes=["desiredCapacity"]),
)

# Uploads must outlive the machines.
uploads_bucket = aws.s3.Bucket(
    "uploads",
    bucket_prefix=f"{name}-uploads-",
    tags=local_tags,
    opts=pulumi.ResourceOptions(provider=aws_provider, protect=True),
)

# The name of the auto scaling group.
pulumi.export("group_name", web_group.name)

pulumi.export("uploads_bucket", uploads_bucket.bucket)
