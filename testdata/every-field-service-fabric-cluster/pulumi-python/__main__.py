"""The Pulumi program of the project every-field-service-fabric-cluster."""

import pulumi
import pulumi_azure as azure

import terraform as tf

config = pulumi.Config()

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

name = config.get("name", "sample")

resource_group = azure.core.ResourceGroup("main", name=f"{name}-rg", location="West Europe")

cluster = azure.servicefabric.Cluster(
    "main",
    name=f"{name}-fabric",
    resource_group_name=resource_group.name,
    location=resource_group.location,
    reliability_level="Silver",
    upgrade_mode="Manual",
    cluster_code_version="10.1.1951.9590",
    vm_image="Windows",
    management_endpoint=f"https://{name}.example.com:19080",
    add_on_features=["DnsService", "RepairManager"],
    service_fabric_zonal_upgrade_mode="Hierarchical",
    vmss_zonal_upgrade_mode="Parallel",
    tags={"Cost_Center": "42"},
    azure_active_directory={
        "tenant_id": "00000000-0000-0000-0000-000000000001",
        "cluster_application_id": "00000000-0000-0000-0000-000000000002",
        "client_application_id": "00000000-0000-0000-0000-000000000003",
    },
    certificate={
        "thumbprint": "1111111111111111111111111111111111111111",
        "thumbprint_secondary": "2222222222222222222222222222222222222222",
        "x509_store_name": "My",
    },
    reverse_proxy_certificate={
        "thumbprint": "2222222222222222222222222222222222222222",
        "thumbprint_secondary": "1111111111111111111111111111111111111111",
        "x509_store_name": "Root",
    },
    client_certificate_thumbprints=[
        {"thumbprint": "1111111111111111111111111111111111111111", "is_admin": True},
    ],
    client_certificate_common_names=[
        {
            "common_name": "client.example.com",
            "issuer_thumbprint": "2222222222222222222222222222222222222222",
            "is_admin": False,
        },
    ],
    diagnostics_config={
        "storage_account_name": f"{name}logs",
        "protected_account_key_name": "StorageAccountKey1",
        "blob_endpoint": f"https://{name}logs.blob.core.windows.net/",
        "queue_endpoint": f"https://{name}logs.queue.core.windows.net/",
        "table_endpoint": f"https://{name}logs.table.core.windows.net/",
    },
    fabric_settings=[
        {
            "name": "Security",
            "parameters": {
                "ClusterProtectionLevel": "EncryptAndSign",
                "AdminClientIdentities": "admins",
            },
        },
    ],
    upgrade_policy={
        "force_restart_enabled": True,
        "health_check_retry_timeout": "00:40:00",
        "health_check_stable_duration": "00:02:00",
        "health_check_wait_duration": "00:00:45",
        "upgrade_domain_timeout": "01:30:00",
        "upgrade_replica_set_check_timeout": "00:10:00",
        "upgrade_timeout": "10:00:00",
        "health_policy": {
            "max_unhealthy_applications_percent": 5,
            "max_unhealthy_nodes_percent": 10,
        },
        "delta_health_policy": {
            "max_delta_unhealthy_applications_percent": 15,
            "max_delta_unhealthy_nodes_percent": 20,
            "max_upgrade_domain_delta_unhealthy_nodes_percent": 25,
        },
    },
    node_types=[
        {
            "name": key,
            "instance_count": node_type,
            "is_primary": key == "front",
            "is_stateless": key == "back",
            "multiple_availability_zones": True,
            "durability_level": "Silver",
            "client_endpoint_port": 19000,
            "http_endpoint_port": 19080,
            "reverse_proxy_endpoint_port": 19081,
            "capacities": {"Memory_MB": "4096"},
            "placement_properties": {"HasSSD": "true"},
            "application_ports": {"start_port": 20000, "end_port": 30000},
            "ephemeral_ports": {"start_port": 49152, "end_port": 65534},
        }
        for key, node_type in sorted({"front": 5, "back": 3}.items())
    ],
)
