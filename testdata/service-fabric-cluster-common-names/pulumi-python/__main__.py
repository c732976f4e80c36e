"""The Pulumi program of the project service-fabric-cluster-common-names."""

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
    reliability_level="Bronze",
    upgrade_mode="Automatic",
    vm_image="Linux",
    management_endpoint=f"https://{name}.example.com:19080",
    certificate_common_names={
        "x509_store_name": "My",
        "common_names": [
            {
                "certificate_common_name": "cluster.example.com",
                "certificate_issuer_thumbprint": "1111111111111111111111111111111111111111",
            },
        ],
    },
    reverse_proxy_certificate_common_names={
        "x509_store_name": "My",
        "common_names": [
            {
                "certificate_common_name": "proxy.example.com",
                "certificate_issuer_thumbprint": "2222222222222222222222222222222222222222",
            },
        ],
    },
    upgrade_policy={},
    node_types=[
        {
            "name": "only",
            "instance_count": 3,
            "is_primary": True,
            "client_endpoint_port": 19000,
            "http_endpoint_port": 19080,
        },
    ],
)
