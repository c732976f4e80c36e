"""The Pulumi program of the project linux-scale-set-rich."""

import pulumi
import pulumi_azure as azure

import terraform as tf

config = pulumi.Config()

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

name = config.get("name", "sample")
admin_password = config.require_secret("admin_password")

resource_group = azure.core.ResourceGroup("main", name=f"{name}-rg", location="West Europe")

virtual_network = azure.network.VirtualNetwork(
    "main",
    name=f"{name}-net",
    resource_group_name=resource_group.name,
    location=resource_group.location,
    address_spaces=["10.0.0.0/16"],
)

tier_subnets = [
    azure.network.Subnet(
        f"tier-{index}",
        name=f"tier-{index}",
        resource_group_name=resource_group.name,
        virtual_network_name=virtual_network.name,
        address_prefixes=[tf.cidrsubnet("10.0.0.0/16", 8, index)],
    )
    for index in range(2)
]

linux_virtual_machine_scale_set = azure.compute.LinuxVirtualMachineScaleSet(
    "main",
    name=f"{name}-web",
    resource_group_name=resource_group.name,
    location=resource_group.location,
    sku="Standard_D2s_v3",
    instances=3,
    admin_username="operator",
    admin_password=admin_password,
    disable_password_authentication=False,
    computer_name_prefix="web",
    custom_data=tf.base64encode(
        f"""#cloud-config
hostname: {name}
"""
    ),
    do_not_run_extensions_on_overprovisioned_machines=True,
    encryption_at_host_enabled=True,
    overprovision=False,
    platform_fault_domain_count=1,
    single_placement_group=False,
    upgrade_mode="Manual",
    zones=["1", "2"],
    zone_balance=True,
    tags={"Cost_Center": "42"},
    additional_capabilities={"ultra_ssd_enabled": True},
    boot_diagnostics={"storage_account_uri": f"https://{name}logs.blob.core.windows.net/"},
    source_image_reference={
        "publisher": "Canonical",
        "offer": "ubuntu-24_04-lts",
        "sku": "server",
        "version": "latest",
    },
    plan={"name": "plan", "publisher": "publisher", "product": "product"},
    os_disk={
        "caching": "ReadOnly",
        "storage_account_type": "Standard_LRS",
        "disk_size_gb": 30,
        "diff_disk_settings": {"option": "Local"},
    },
    data_disks=[
        {"lun": 1, "caching": "None", "disk_size_gb": 64, "storage_account_type": "Premium_LRS"},
    ],
    extensions=[
        {
            "name": "setup",
            "publisher": "Microsoft.Azure.Extensions",
            "type": "CustomScript",
            "type_handler_version": "2.1",
            "settings": tf.jsonencode({"commandToExecute": f"echo [{name}]"}),
        },
    ],
    termination_notification={"enabled": True, "timeout": "PT10M"},
    network_interfaces=[
        {
            "name": f"nic-{index}",
            "primary": index == 0,
            "dns_servers": ["10.0.0.4"],
            "ip_configurations": [
                {"name": "internal", "primary": True, "subnet_id": network_interface.id},
            ],
        }
        for index, network_interface in enumerate(tier_subnets)
    ],
)

pulumi.export("id", linux_virtual_machine_scale_set.id)
