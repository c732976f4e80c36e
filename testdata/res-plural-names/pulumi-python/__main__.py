"""The Pulumi program of the project res-plural-names."""

import pulumi
import pulumi_aws as aws

import terraform as tf

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

events_table = aws.dynamodb.Table(
    "events",
    name="events",
    billing_mode="PAY_PER_REQUEST",
    hash_key="event_id",
    range_key="seq",
    attributes=[{"name": attribute, "type": "S"} for attribute in ["event_id", "seq", "kind"]],
    local_secondary_indexes=[
        {"name": "by_kind", "range_key": "kind", "projection_type": "KEYS_ONLY"},
    ],
)

web_security_group = aws.ec2.SecurityGroup(
    "web",
    name="web",
    egress=[],
    ingress=[{"from_port": 443, "to_port": 443, "protocol": "tcp", "cidr_blocks": ["10.0.0.0/8"]}],
    description="Managed by Terraform",
)

pulumi.export(
    "attribute_names",
    events_table.attributes.apply(lambda attribute: [item.name for item in attribute]),
)
