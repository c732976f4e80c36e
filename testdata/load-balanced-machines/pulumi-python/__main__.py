"""The Pulumi program of the project load-balanced-machines."""

from collections.abc import Mapping

import pulumi
import pulumi_azure as azure

import terraform as tf

config = pulumi.Config()

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

name = config.get("name", "sample")

resource_group = azure.core.ResourceGroup("main", name=f"{name}-rg", location="West Europe")

virtual_network = azure.network.VirtualNetwork(
    "main",
    name=f"{name}-net",
    resource_group_name=resource_group.name,
    location=resource_group.location,
    address_spaces=["10.0.0.0/16"],
)

subnet = azure.network.Subnet(
    "main",
    name="web",
    resource_group_name=resource_group.name,
    virtual_network_name=virtual_network.name,
    address_prefixes=["10.0.1.0/24"],
)

public_ip = azure.network.PublicIp(
    "main",
    name=f"{name}-ip",
    resource_group_name=resource_group.name,
    location=resource_group.location,
    allocation_method="Static",
)

network_security_group = azure.network.NetworkSecurityGroup(
    "main",
    name=f"{name}-nsg",
    resource_group_name=resource_group.name,
    location=resource_group.location,
)

allow_network_security_rule_settings: Mapping[str, int] = {"http": 80, "https": 443}

allow_network_security_rules = {
    key: azure.network.NetworkSecurityRule(
        f"allow-{key}",
        name=key,
        resource_group_name=resource_group.name,
        network_security_group_name=network_security_group.name,
        priority=100 + settings,
        direction="Inbound",
        access="Allow",
        protocol="Tcp",
        source_port_range="*",
        destination_port_range=tf.tostring(settings),
        source_address_prefix="Internet",
        destination_address_prefix="*",
    )
    for key, settings in allow_network_security_rule_settings.items()
}

subnet_network_security_group_association = azure.network.SubnetNetworkSecurityGroupAssociation(
    "main",
    subnet_id=subnet.id,
    network_security_group_id=network_security_group.id,
)

load_balancer = azure.lb.LoadBalancer(
    "main",
    name=f"{name}-lb",
    resource_group_name=resource_group.name,
    location=resource_group.location,
    frontend_ip_configurations=[{"name": "public", "public_ip_address_id": public_ip.id}],
)

backend_address_pool = azure.lb.BackendAddressPool(
    "main",
    name="web",
    loadbalancer_id=load_balancer.id,
)

probe = azure.lb.Probe("main", name="http", loadbalancer_id=load_balancer.id, port=80)

lb_rule = azure.lb.Rule(
    "main",
    name="http",
    loadbalancer_id=load_balancer.id,
    protocol="Tcp",
    frontend_port=80,
    backend_port=80,
    frontend_ip_configuration_name="public",
    backend_address_pool_ids=[backend_address_pool.id],
    probe_id=probe.id,
)

web_network_interfaces = [
    azure.network.NetworkInterface(
        f"web-{index}",
        name=f"{name}-nic-{index}",
        resource_group_name=resource_group.name,
        location=resource_group.location,
        ip_configurations=[
            {
                "name": "internal",
                "subnet_id": subnet.id,
                "private_ip_address_allocation": "Dynamic",
            },
        ],
    )
    for index in range(2)
]

web_network_interface_backend_address_pool_associations = [
    azure.network.NetworkInterfaceBackendAddressPoolAssociation(
        f"web-{index}",
        network_interface_id=web_network_interfaces[index].id,
        ip_configuration_name="internal",
        backend_address_pool_id=backend_address_pool.id,
    )
    for index in range(2)
]

web_linux_virtual_machines = [
    azure.compute.LinuxVirtualMachine(
        f"web-{index}",
        name=f"{name}-vm-{index}",
        resource_group_name=resource_group.name,
        location=resource_group.location,
        size="Standard_B2s",
        zone=tf.tostring(index + 1),
        admin_username="operator",
        admin_password="Example-Passw0rd!",
        disable_password_authentication=False,
        network_interface_ids=[web_network_interfaces[index].id],
        os_disk={"caching": "ReadWrite", "storage_account_type": "StandardSSD_LRS"},
        source_image_reference={
            "publisher": "Canonical",
            "offer": "ubuntu-24_04-lts",
            "sku": "server",
            "version": "latest",
        },
    )
    for index in range(2)
]
