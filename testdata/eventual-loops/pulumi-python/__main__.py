"""The Pulumi program of the project eventual-loops."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

import pulumi
import pulumi_aws as aws

import terraform as tf


class Tier(TypedDict):
    bits: float
    public: bool


def subnet_attributes(value: aws.ec2.Subnet) -> Mapping[str, pulumi.Input[Any]]:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "arn": value.arn,
        "assign_ipv6_address_on_creation": value.assign_ipv6_address_on_creation,
        "availability_zone": value.availability_zone,
        "availability_zone_id": value.availability_zone_id,
        "cidr_block": value.cidr_block,
        "customer_owned_ipv4_pool": value.customer_owned_ipv4_pool,
        "enable_dns64": value.enable_dns64,
        "enable_lni_at_device_index": value.enable_lni_at_device_index,
        "enable_resource_name_dns_a_record_on_launch": value.enable_resource_name_dns_a_record_on_launch,
        "enable_resource_name_dns_aaaa_record_on_launch": value.enable_resource_name_dns_aaaa_record_on_launch,
        "id": value.id,
        "ipv4_ipam_pool_id": value.ipv4_ipam_pool_id,
        "ipv4_netmask_length": value.ipv4_netmask_length,
        "ipv6_cidr_block": value.ipv6_cidr_block,
        "ipv6_cidr_block_association_id": value.ipv6_cidr_block_association_id,
        "ipv6_ipam_pool_id": value.ipv6_ipam_pool_id,
        "ipv6_native": value.ipv6_native,
        "ipv6_netmask_length": value.ipv6_netmask_length,
        "map_customer_owned_ip_on_launch": value.map_customer_owned_ip_on_launch,
        "map_public_ip_on_launch": value.map_public_ip_on_launch,
        "outpost_arn": value.outpost_arn,
        "owner_id": value.owner_id,
        "private_dns_hostname_type_on_launch": value.private_dns_hostname_type_on_launch,
        "region": value.region,
        "tags": value.tags,
        "tags_all": value.tags_all,
        "vpc_id": value.vpc_id,
    }


config = pulumi.Config()

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

# Loops that are driven by look-ups, by other resources and by their attributes.
tiers: Mapping[str, Tier] = tf.convert(
    config.get_object("tiers", {"web": {"bits": 1, "public": True}, "db": {"bits": 2}}),
    tf.map_of(tf.object_of({"bits": tf.NUMBER, "public": tf.optional(tf.BOOL, False)})),
)

availability_zones = aws.get_availability_zones()

shared_subnets = aws.ec2.get_subnets(
    filters=[{"name": "availability-zone", "values": [availability_zones.names[0]]}],
)

zones: Sequence[str] = tf.slice(availability_zones.names, 0, 2)

vpc = aws.ec2.Vpc("main", cidr_block="10.4.0.0/16", tags={"Name": "main"})

zonal_subnets = [
    aws.ec2.Subnet(
        f"zonal-{index}",
        vpc_id=vpc.id,
        availability_zone=zones[index],
        cidr_block=f"10.4.{index + 100}.0/24",
    )
    for index in range(len(zones))
]

tier_subnets = {
    key: aws.ec2.Subnet(
        f"tier-{key}",
        vpc_id=vpc.id,
        cidr_block=tf.cidrsubnet("10.4.0.0/16", 8, tier["bits"]),
        map_public_ip_on_launch=tier["public"],
    )
    for key, tier in tiers.items()
}

tier_route_tables = {
    key: aws.ec2.RouteTable(
        f"tier-{key}",
        vpc_id=subnet.vpc_id,
        tags={"Name": key, "Subnet": subnet.id},
    )
    for key, subnet in tier_subnets.items()
}

public_route_table_association_settings: Mapping[str, aws.ec2.Subnet] = {
    name: subnet for name, subnet in tier_subnets.items() if tiers[name]["public"]
}

public_route_table_associations = {
    key: aws.ec2.RouteTableAssociation(
        f"public-{key}",
        subnet_id=settings.id,
        route_table_id=tier_route_tables[key].id,
        opts=pulumi.ResourceOptions(depends_on=tf.dependencies(tier_subnets)),
    )
    for key, settings in public_route_table_association_settings.items()
}

by_range_tag_keys: Sequence[str] = tf.toset(
    [f"10.4.{index + 100}.0/24" for index, _ in enumerate(zonal_subnets)]
)

by_range_tags = {
    key: aws.ec2.Tag(
        f"by_range-{key}",
        resource_id=vpc.id,
        key=key,
        value="zonal",
        opts=pulumi.ResourceOptions(depends_on=tf.dependencies(zonal_subnets)),
    )
    for key in by_range_tag_keys
}

shared_tags = {
    key: aws.ec2.Tag(f"shared-{key}", resource_id=key, key="Shared", value="yes")
    for key in tf.toset(shared_subnets.ids)
}

large_flow_log = (
    aws.ec2.FlowLog("large", vpc_id=vpc.id, opts=pulumi.ResourceOptions(depends_on=[vpc]))
    if tf.tonumber(tf.split("/", "10.4.0.0/16")[1]) <= 16
    else None
)

each_subnets = {key: aws.ec2.get_subnet(id=key) for key in tf.toset(shared_subnets.ids)}

per_zone_network_interface_settings: Mapping[str, str] = tf.unique_keys(
    (subnet.availability_zone, id) for id, subnet in sorted(each_subnets.items())
)

per_zone_network_interfaces = {
    key: aws.ec2.NetworkInterface(f"per_zone-{key}", subnet_id=settings)
    for key, settings in per_zone_network_interface_settings.items()
}

pulumi.export(
    "by_id",
    tf.output(
        [
            {"availability_zone": subnet.availability_zone, "id": subnet.id}
            for subnet in zonal_subnets
        ]
    ).apply(
        lambda zonal_subnets_value: tf.unique_keys(
            (subnet["id"], subnet["availability_zone"]) for subnet in zonal_subnets_value
        )
    ),
)
pulumi.export(
    "private",
    tf.output(
        {
            key: {"id": subnet.id, "map_public_ip_on_launch": subnet.map_public_ip_on_launch}
            for key, subnet in tier_subnets.items()
        }
    ).apply(
        lambda tier_subnets_value: [
            subnet["id"]
            for _, subnet in sorted(tier_subnets_value.items())
            if not tf.not_null(subnet.get("map_public_ip_on_launch"))
        ]
    ),
)
pulumi.export(
    "private_whole",
    tf.output({key: subnet_attributes(subnet) for key, subnet in tier_subnets.items()}).apply(
        lambda tier_subnets_value: tf.at(
            [
                subnet
                for _, subnet in sorted(tier_subnets_value.items())
                if not tf.not_null(tf.tobool(subnet["map_public_ip_on_launch"]))
            ],
            0,
        )["cidr_block"]
    ),
)
pulumi.export(
    "grouped",
    tf.output(
        [{"cidr_block": subnet.cidr_block, "vpc_id": subnet.vpc_id} for subnet in zonal_subnets]
    ).apply(
        lambda zonal_subnets_value: tf.grouped(
            (subnet["vpc_id"], subnet["cidr_block"]) for subnet in zonal_subnets_value
        )
    ),
)
pulumi.export(
    "listing",
    tf.output([{"id": subnet.id} for subnet in zonal_subnets]).apply(
        lambda zonal_subnets_value: "".join(f"{subnet['id']};" for subnet in zonal_subnets_value)
    ),
)
pulumi.export(
    "all_ids",
    tf.flatten(
        [
            [subnet.id for subnet in zonal_subnets],
            [subnet.id for subnet in tf.values(tier_subnets)],
            [vpc.id],
        ]
    ),
)
pulumi.export(
    "zipped",
    tf.output([subnet.availability_zone for subnet in zonal_subnets]).apply(
        lambda availability_zones2: tf.output(
            tf.zipmap(availability_zones2, [subnet.id for subnet in zonal_subnets])
        )
    ),
)
pulumi.export(
    "joined",
    tf.apply(
        [[subnet.id for subnet in zonal_subnets], vpc.id],
        lambda ids, id: ",".join(tf.sort([*ids, id])),
    ),
)
pulumi.export("flow_log", large_flow_log.id if large_flow_log is not None else None)
pulumi.export("interfaces", sorted(per_zone_network_interfaces))
