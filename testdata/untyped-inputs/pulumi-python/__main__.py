"""The Pulumi program of the project untyped-inputs."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, TypedDict, cast

import pulumi
import pulumi_aws as aws
import pulumi_azure as azure

import terraform as tf


class Identity(TypedDict):
    identity_ids: NotRequired[Sequence[str] | None]
    type: str


def kubernetes_cluster_identity_attributes(value: Any) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "identity_ids": tf.toset(value.identity_ids),
        "principal_id": cast(str, value.principal_id),
        "tenant_id": cast(str, value.tenant_id),
        "type": value.type,
    }


def instance_capacity_reservation_specification_capacity_reservation_target_attributes(
    value: Any,
) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "capacity_reservation_id": value.capacity_reservation_id,
        "capacity_reservation_resource_group_arn": value.capacity_reservation_resource_group_arn,
    }


def instance_capacity_reservation_specification_attributes(value: Any) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "capacity_reservation_preference": value.capacity_reservation_preference,
        "capacity_reservation_target": [
            instance_capacity_reservation_specification_capacity_reservation_target_attributes(item)
            for item in tf.to_list(value.capacity_reservation_target)
        ],
    }


def instance_cpu_options_attributes(value: Any) -> Mapping[str, Any]:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "amd_sev_snp": cast(str, value.amd_sev_snp),
        "core_count": cast(int, value.core_count),
        "nested_virtualization": cast(str, value.nested_virtualization),
        "threads_per_core": cast(int, value.threads_per_core),
    }


def instance_credit_specification_attributes(value: Any) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {"cpu_credits": value.cpu_credits}


def instance_ebs_block_device_attributes(value: Any) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "delete_on_termination": value.delete_on_termination,
        "device_name": value.device_name,
        "encrypted": cast(bool, value.encrypted),
        "iops": cast(int, value.iops),
        "kms_key_id": cast(str, value.kms_key_id),
        "snapshot_id": cast(str, value.snapshot_id),
        "tags": value.tags,
        "tags_all": cast(Mapping[str, str], value.tags_all),
        "throughput": cast(int, value.throughput),
        "volume_id": cast(str, value.volume_id),
        "volume_size": cast(int, value.volume_size),
        "volume_type": cast(str, value.volume_type),
    }


def instance_enclave_options_attributes(value: Any) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {"enabled": cast(bool, value.enabled)}


def instance_ephemeral_block_device_attributes(value: Any) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "device_name": value.device_name,
        "no_device": value.no_device,
        "virtual_name": value.virtual_name,
    }


def instance_instance_market_options_spot_options_attributes(value: Any) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "instance_interruption_behavior": cast(str, value.instance_interruption_behavior),
        "max_price": cast(str, value.max_price),
        "spot_instance_type": cast(str, value.spot_instance_type),
        "valid_until": cast(str, value.valid_until),
    }


def instance_instance_market_options_attributes(value: Any) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "market_type": cast(str, value.market_type),
        "spot_options": [
            instance_instance_market_options_spot_options_attributes(option)
            for option in tf.to_list(cast(Any, value.spot_options))
        ],
    }


def instance_launch_template_attributes(value: Any) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {"id": cast(str, value.id), "name": cast(str, value.name), "version": value.version}


def instance_maintenance_options_attributes(value: Any) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {"auto_recovery": cast(str, value.auto_recovery)}


def instance_metadata_options_attributes(value: Any) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "http_endpoint": value.http_endpoint,
        "http_protocol_ipv6": value.http_protocol_ipv6,
        "http_put_response_hop_limit": cast(int, value.http_put_response_hop_limit),
        "http_tokens": cast(str, value.http_tokens),
        "instance_metadata_tags": cast(str, value.instance_metadata_tags),
    }


def instance_network_interface_attributes(value: Any) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "delete_on_termination": value.delete_on_termination,
        "device_index": value.device_index,
        "network_card_index": value.network_card_index,
        "network_interface_id": value.network_interface_id,
    }


def instance_primary_network_interface_attributes(value: Any) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "delete_on_termination": cast(bool, value.delete_on_termination),
        "network_interface_id": value.network_interface_id,
    }


def instance_private_dns_name_options_attributes(value: Any) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "enable_resource_name_dns_a_record": cast(bool, value.enable_resource_name_dns_a_record),
        "enable_resource_name_dns_aaaa_record": cast(
            bool, value.enable_resource_name_dns_aaaa_record
        ),
        "hostname_type": cast(str, value.hostname_type),
    }


def instance_root_block_device_attributes(value: Any) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "delete_on_termination": value.delete_on_termination,
        "device_name": cast(str, value.device_name),
        "encrypted": cast(bool, value.encrypted),
        "iops": cast(int, value.iops),
        "kms_key_id": cast(str, value.kms_key_id),
        "tags": value.tags,
        "tags_all": cast(Mapping[str, str], value.tags_all),
        "throughput": cast(int, value.throughput),
        "volume_id": cast(str, value.volume_id),
        "volume_size": cast(int, value.volume_size),
        "volume_type": cast(str, value.volume_type),
    }


def instance_secondary_network_interface_attributes(value: Any) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "delete_on_termination": value.delete_on_termination,
        "device_index": value.device_index,
        "interface_type": value.interface_type,
        "mac_address": cast(str, value.mac_address),
        "network_card_index": value.network_card_index,
        "private_ip_address_count": value.private_ip_address_count,
        "private_ip_addresses": cast(Sequence[str], value.private_ip_addresses),
        "secondary_interface_id": cast(str, value.secondary_interface_id),
        "secondary_network_id": cast(str, value.secondary_network_id),
        "secondary_subnet_id": value.secondary_subnet_id,
        "source_dest_check": cast(bool, value.source_dest_check),
        "status": cast(str, value.status),
    }


def instance_attributes(value: aws.ec2.Instance) -> Mapping[str, pulumi.Input[Any]]:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "ami": value.ami,
        "arn": value.arn,
        "associate_public_ip_address": value.associate_public_ip_address,
        "availability_zone": value.availability_zone,
        "capacity_reservation_specification": value.capacity_reservation_specification.apply(
            lambda capacity_reservation_specification: [
                instance_capacity_reservation_specification_attributes(item)
                for item in tf.to_list(capacity_reservation_specification)
            ]
        ),
        "cpu_options": value.cpu_options.apply(
            lambda cpu_options: [
                instance_cpu_options_attributes(option) for option in tf.to_list(cpu_options)
            ]
        ),
        "credit_specification": value.credit_specification.apply(
            lambda credit_specification: [
                instance_credit_specification_attributes(item)
                for item in tf.to_list(credit_specification)
            ]
        ),
        "disable_api_stop": value.disable_api_stop,
        "disable_api_termination": value.disable_api_termination,
        "ebs_block_device": value.ebs_block_devices.apply(
            lambda ebs_block_device: tf.toset(
                [instance_ebs_block_device_attributes(item) for item in ebs_block_device]
            )
        ),
        "ebs_optimized": value.ebs_optimized,
        "enable_primary_ipv6": value.enable_primary_ipv6,
        "enclave_options": value.enclave_options.apply(
            lambda enclave_options: [
                instance_enclave_options_attributes(option)
                for option in tf.to_list(enclave_options)
            ]
        ),
        "ephemeral_block_device": value.ephemeral_block_devices.apply(
            lambda ephemeral_block_device: tf.toset(
                [
                    instance_ephemeral_block_device_attributes(item)
                    for item in ephemeral_block_device
                ]
            )
        ),
        "force_destroy": value.force_destroy,
        "get_password_data": value.get_password_data,
        "hibernation": value.hibernation,
        "host_id": value.host_id,
        "host_resource_group_arn": value.host_resource_group_arn,
        "iam_instance_profile": value.iam_instance_profile,
        "id": value.id,
        "instance_initiated_shutdown_behavior": value.instance_initiated_shutdown_behavior,
        "instance_lifecycle": value.instance_lifecycle,
        "instance_market_options": value.instance_market_options.apply(
            lambda instance_market_options: [
                instance_instance_market_options_attributes(option)
                for option in tf.to_list(instance_market_options)
            ]
        ),
        "instance_state": value.instance_state,
        "instance_type": value.instance_type,
        "ipv6_address_count": value.ipv6_address_count,
        "ipv6_addresses": value.ipv6_addresses,
        "key_name": value.key_name,
        "launch_template": value.launch_template.apply(
            lambda launch_template: [
                instance_launch_template_attributes(item) for item in tf.to_list(launch_template)
            ]
        ),
        "maintenance_options": value.maintenance_options.apply(
            lambda maintenance_options: [
                instance_maintenance_options_attributes(option)
                for option in tf.to_list(maintenance_options)
            ]
        ),
        "metadata_options": value.metadata_options.apply(
            lambda metadata_options: [
                instance_metadata_options_attributes(option)
                for option in tf.to_list(metadata_options)
            ]
        ),
        "monitoring": value.monitoring,
        "network_interface": value.network_interfaces.apply(
            lambda network_interface: tf.toset(
                [instance_network_interface_attributes(item) for item in network_interface]
            )
        ),
        "outpost_arn": value.outpost_arn,
        "password_data": value.password_data,
        "placement_group": value.placement_group,
        "placement_group_id": value.placement_group_id,
        "placement_partition_number": value.placement_partition_number,
        "primary_network_interface": value.primary_network_interface.apply(
            lambda primary_network_interface: [
                instance_primary_network_interface_attributes(item)
                for item in tf.to_list(primary_network_interface)
            ]
        ),
        "primary_network_interface_id": value.primary_network_interface_id,
        "private_dns": value.private_dns,
        "private_dns_name_options": value.private_dns_name_options.apply(
            lambda private_dns_name_options: [
                instance_private_dns_name_options_attributes(option)
                for option in tf.to_list(private_dns_name_options)
            ]
        ),
        "private_ip": value.private_ip,
        "public_dns": value.public_dns,
        "public_ip": value.public_ip,
        "region": value.region,
        "root_block_device": value.root_block_device.apply(
            lambda root_block_device: [
                instance_root_block_device_attributes(item)
                for item in tf.to_list(root_block_device)
            ]
        ),
        "secondary_network_interface": value.secondary_network_interfaces.apply(
            lambda secondary_network_interface: tf.toset(
                [
                    instance_secondary_network_interface_attributes(item)
                    for item in secondary_network_interface
                ]
            )
        ),
        "secondary_private_ips": value.secondary_private_ips.apply(tf.toset),
        "security_groups": value.security_groups.apply(tf.toset),
        "source_dest_check": value.source_dest_check,
        "spot_instance_request_id": value.spot_instance_request_id,
        "subnet_id": value.subnet_id,
        "tags": value.tags,
        "tags_all": value.tags_all,
        "tenancy": value.tenancy,
        "user_data": value.user_data,
        "user_data_base64": value.user_data_base64,
        "user_data_replace_on_change": value.user_data_replace_on_change,
        "volume_tags": value.volume_tags,
        "vpc_security_group_ids": value.vpc_security_group_ids.apply(tf.toset),
    }


def eip_attributes(value: aws.ec2.Eip) -> Mapping[str, pulumi.Input[Any]]:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "address": value.address,
        "allocation_id": value.allocation_id,
        "arn": value.arn,
        "associate_with_private_ip": value.associate_with_private_ip,
        "association_id": value.association_id,
        "carrier_ip": value.carrier_ip,
        "customer_owned_ip": value.customer_owned_ip,
        "customer_owned_ipv4_pool": value.customer_owned_ipv4_pool,
        "domain": value.domain,
        "id": value.id,
        "instance": value.instance,
        "ipam_pool_id": value.ipam_pool_id,
        "network_border_group": value.network_border_group,
        "network_interface": value.network_interface,
        "private_dns": value.private_dns,
        "private_ip": value.private_ip,
        "ptr_record": value.ptr_record,
        "public_dns": value.public_dns,
        "public_ip": value.public_ip,
        "public_ipv4_pool": value.public_ipv4_pool,
        "region": value.region,
        "tags": value.tags,
        "tags_all": value.tags_all,
    }


config = pulumi.Config()

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

# Inputs without types, old index syntax, and blocks that an SDK has as one object.
rules = tf.default(
    tf.parse_any(config.get("rules")),
    [
        {
            "from_port": 1,
            "to_port": "2",
            "protocol": "tcp",
            "cidr_blocks": ["a"],
            "description": "",
            "ipv6_cidr_blocks": [],
            "prefix_list_ids": [],
            "security_groups": [],
            "self": False,
        },
    ],
)
tags = tf.default(tf.parse_any(config.get("tags")), {"a": 1})
n = config.get("n", "2")
ami = tf.default(tf.parse_any(config.get("ami")), {"us": "ami-1"})
region = config.get("region", "west")
identity: Identity | None = tf.convert(
    config.get_object("identity"),
    tf.object_of({"identity_ids": tf.optional(tf.list_of(tf.STRING)), "type": tf.STRING}),
)
labels: Mapping[str, Any] = tf.convert(config.get_object("labels", {}), tf.map_of(tf.ANY))

a_security_group = aws.ec2.SecurityGroup(
    "a",
    ingress=tf.one(
        [
            [
                {
                    "cidr_blocks": tf.convert(
                        tf.lookup(item, "cidr_blocks", None), tf.list_of(tf.STRING)
                    ),
                    "description": tf.tostring(tf.lookup(item, "description", None)),
                    "from_port": tf.tonumber(tf.lookup(item, "from_port", None)),
                    "ipv6_cidr_blocks": tf.convert(
                        tf.lookup(item, "ipv6_cidr_blocks", None), tf.list_of(tf.STRING)
                    ),
                    "prefix_list_ids": tf.convert(
                        tf.lookup(item, "prefix_list_ids", None), tf.list_of(tf.STRING)
                    ),
                    "protocol": tf.tostring(tf.lookup(item, "protocol", None)),
                    "security_groups": tf.convert(
                        tf.lookup(item, "security_groups", None), tf.list_of(tf.STRING)
                    ),
                    "self": tf.tobool(tf.lookup(item, "self", None)),
                    "to_port": tf.tonumber(tf.lookup(item, "to_port", None)),
                }
                if item is not None
                else None
                for item in value
            ]
            if value is not None
            else None
            for value in [tf.convert(rules, tf.list_of(tf.ANY))]
        ]
    ),
    tags=tf.convert(tags, tf.map_of(tf.STRING)),
    description="Managed by Terraform",
)

web_instances = [
    aws.ec2.Instance(
        f"web-{index}",
        ami=tf.tostring(tf.at(ami, "us")),
        tags={
            **(tf.convert(tags, tf.map_of(tf.STRING)) or {}),
            **tf.convert(labels, tf.map_of(tf.STRING)),
            "Name": f"{region}-{tf.format('%03d', index + 1)}",
        },
        root_block_device={"volume_size": 8},
        ebs_block_devices=[{"device_name": "d"}],
    )
    for index in tf.indexes(tf.tonumber(n))
]

e_eip_count = len([instance.id for instance in web_instances])

e_eips = [
    aws.ec2.Eip(
        f"e-{index}",
        instance=tf.element([instance.id for instance in web_instances], index),
    )
    for index in tf.indexes(e_eip_count)
]

s_snapshot = aws.ebs.Snapshot(
    "s",
    volume_id=web_instances[0].root_block_device.apply(
        lambda root_block_device: cast(str, root_block_device.volume_id)
    ),
)

k_kubernetes_cluster = azure.containerservice.KubernetesCluster(
    "k",
    name="k",
    location="l",
    resource_group_name="r",
    default_node_pool={"name": "p"},
    identity=tf.one(
        [
            {"type": identity2["type"], "identity_ids": identity2.get("identity_ids")}
            for identity2 in tf.to_list(identity)
        ]
    ),
)

pulumi.export(
    "kube",
    k_kubernetes_cluster.kube_configs.apply(lambda kube_config: cast(str, kube_config[0].host)),
)
pulumi.export(
    "kubelet",
    k_kubernetes_cluster.kubelet_identity.apply(
        lambda kubelet_identity: tf.try_(
            lambda: cast(str, kubelet_identity.object_id), otherwise=None
        )
    ),
)
pulumi.export(
    "identity",
    k_kubernetes_cluster.identity.apply(
        lambda k_kubernetes_cluster_identity: tf.one(
            [
                kubernetes_cluster_identity_attributes(value) if value is not None else None
                for value in [
                    tf.try_(lambda: tf.not_null(k_kubernetes_cluster_identity), otherwise=None),
                ]
            ]
        )
    ),
)
pulumi.export(
    "pool",
    k_kubernetes_cluster.default_node_pool.apply(
        lambda default_node_pool: [item.name for item in tf.to_list(default_node_pool)]
    ),
)
pulumi.export(
    "disks",
    [
        instance.root_block_device.apply(
            lambda root_block_device: cast(str, root_block_device.volume_id)
        )
        for instance in web_instances
    ],
)
pulumi.export(
    "disks2",
    tf.output(
        [
            instance.ebs_block_devices.apply(
                lambda ebs_block_device: [item.device_name for item in ebs_block_device]
            )
            for instance in web_instances
        ]
    ).apply(tf.flatten),
)
pulumi.export(
    "byname",
    tf.output([{"id": instance.id, "tags": instance.tags} for instance in web_instances]).apply(
        lambda web_instances_value: tf.unique_keys(
            (tf.not_null(i.get("tags"))["Name"], i["id"]) for i in web_instances_value
        )
    ),
)
pulumi.export(
    "either",
    tf.one(
        [
            instance_attributes(value) if value is not None else None
            for value in [web_instances[0] if tf.tonumber(n) > 1 else None]
        ]
    ),
)
pulumi.export("ids", tf.coalescelist([eip.id for eip in e_eips], [""])[0])
pulumi.export("whole", tf.at([{**eip_attributes(e), "x": 1} for e in e_eips], 0, "x"))
