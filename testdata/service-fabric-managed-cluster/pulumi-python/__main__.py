"""The Pulumi program of the project service-fabric-managed-cluster."""

import pulumi
import pulumi_azure as azure

import terraform as tf

config = pulumi.Config()

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

name = config.get("name", "sample")

resource_group = azure.core.ResourceGroup("main", name=f"{name}-rg", location="West Europe")

managed_cluster = azure.servicefabric.ManagedCluster(
    "main",
    name=f"{name}-managed",
    resource_group_name=resource_group.name,
    location=resource_group.location,
    sku="Standard",
    dns_name=f"{name}-dns",
    dns_service_enabled=True,
    backup_service_enabled=True,
    upgrade_wave="Wave1",
    client_connection_port=19000,
    http_gateway_port=19080,
    username="operator",
    password="Example-Passw0rd!",
    authentication={
        "certificates": [
            {"thumbprint": "1111111111111111111111111111111111111111", "type": "AdminClient"},
        ],
    },
    custom_fabric_settings=[
        {"section": "ClusterManager", "parameter": "EnableDefaultServicesUpgrade", "value": "true"},
    ],
    lb_rules=[
        {
            "frontend_port": 80,
            "backend_port": 8080,
            "protocol": "tcp",
            "probe_protocol": "http",
            "probe_request_path": "/health",
        },
    ],
    node_types=[
        {
            "name": "front",
            "primary": True,
            "vm_size": "Standard_D2s_v3",
            "vm_instance_count": 5,
            "data_disk_size_gb": 128,
            "application_port_range": "20000-30000",
            "ephemeral_port_range": "49152-65534",
            "vm_image_publisher": "MicrosoftWindowsServer",
            "vm_image_offer": "WindowsServer",
            "vm_image_sku": "2022-Datacenter",
            "vm_image_version": "latest",
        },
    ],
)
