"""The Pulumi program of the project every-field-aws-autoscaling-group."""

import pulumi
import pulumi_aws as aws

import terraform as tf

config = pulumi.Config()

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

# Every argument, each with a value of its own. The values are not ones that AWS accepts together.
name = config.get("name", "web")

autoscaling_group = aws.autoscaling.Group(
    "all",
    availability_zones=[f"{name}-availability-zones-b", f"{name}-availability-zones-a"],
    capacity_rebalance=False,
    context=f"{name}-context",
    default_cooldown=6,
    default_instance_warmup=7,
    desired_capacity=8,
    desired_capacity_type=f"{name}-desired-capacity-type",
    enabled_metrics=tf.to_enum(
        aws.autoscaling.Metric, [f"{name}-enabled-metrics-b", f"{name}-enabled-metrics-a"]
    ),
    force_delete=True,
    force_delete_warm_pool=False,
    health_check_grace_period=15,
    health_check_type=f"{name}-health-check-type",
    ignore_failed_scaling_activities=True,
    launch_configuration=f"{name}-launch-configuration",
    load_balancers=[f"{name}-load-balancers-b", f"{name}-load-balancers-a"],
    max_instance_lifetime=22,
    max_size=23,
    metrics_granularity=f"{name}-metrics-granularity",
    min_elb_capacity=25,
    min_size=26,
    name=f"{name}-name",
    name_prefix=f"{name}-name-prefix",
    placement_group=f"{name}-placement-group",
    protect_from_scale_in=False,
    region=f"{name}-region",
    service_linked_role_arn=f"{name}-service-linked-role-arn",
    suspended_processes=[f"{name}-suspended-processes-b", f"{name}-suspended-processes-a"],
    target_group_arns=[f"{name}-target-group-arns-b", f"{name}-target-group-arns-a"],
    termination_policies=[f"{name}-termination-policies-b", f"{name}-termination-policies-a"],
    vpc_zone_identifiers=[f"{name}-vpc-zone-identifier-b", f"{name}-vpc-zone-identifier-a"],
    wait_for_capacity_timeout=f"{name}-wait-for-capacity-timeout",
    wait_for_elb_capacity=46,
    availability_zone_distribution={
        "capacity_distribution_strategy": f"{name}-capacity-distribution-strategy",
    },
    capacity_reservation_specification={
        "capacity_reservation_preference": f"{name}-capacity-reservation-preference",
        "capacity_reservation_target": {
            "capacity_reservation_ids": [
                f"{name}-capacity-reservation-ids-b",
                f"{name}-capacity-reservation-ids-a",
            ],
            "capacity_reservation_resource_group_arns": [
                f"{name}-capacity-reservation-resource-group-arns-b",
                f"{name}-capacity-reservation-resource-group-arns-a",
            ],
        },
    },
    initial_lifecycle_hooks=[
        {
            "default_result": f"{name}-default-result",
            "heartbeat_timeout": 56,
            "lifecycle_transition": f"{name}-lifecycle-transition",
            "name": f"{name}-name",
            "notification_metadata": f"{name}-notification-metadata",
            "notification_target_arn": f"{name}-notification-target-arn",
            "role_arn": f"{name}-role-arn",
        },
        {
            "default_result": f"{name}-default-result",
            "heartbeat_timeout": 63,
            "lifecycle_transition": f"{name}-lifecycle-transition",
            "name": f"{name}-name",
            "notification_metadata": f"{name}-notification-metadata",
            "notification_target_arn": f"{name}-notification-target-arn",
            "role_arn": f"{name}-role-arn",
        },
    ],
    instance_maintenance_policy={"max_healthy_percentage": 69, "min_healthy_percentage": 70},
    instance_refresh={
        "strategy": f"{name}-strategy",
        "triggers": [f"{name}-triggers-b", f"{name}-triggers-a"],
        "preferences": {
            "auto_rollback": True,
            "checkpoint_delay": f"{name}-checkpoint-delay",
            "checkpoint_percentages": [78, 79],
            "instance_warmup": f"{name}-instance-warmup",
            "max_healthy_percentage": 81,
            "min_healthy_percentage": 82,
            "scale_in_protected_instances": f"{name}-scale-in-protected-instances",
            "skip_matching": False,
            "standby_instances": f"{name}-standby-instances",
            "alarm_specification": {"alarms": [f"{name}-alarms-b", f"{name}-alarms-a"]},
        },
    },
    launch_template={"name": f"{name}-name", "version": f"{name}-version"},
    mixed_instances_policy={
        "instances_distribution": {
            "on_demand_allocation_strategy": f"{name}-on-demand-allocation-strategy",
            "on_demand_base_capacity": 92,
            "on_demand_percentage_above_base_capacity": 93,
            "spot_allocation_strategy": f"{name}-spot-allocation-strategy",
            "spot_instance_pools": 95,
            "spot_max_price": f"{name}-spot-max-price",
        },
        "launch_template": {
            "launch_template_specification": {
                "launch_template_id": f"{name}-launch-template-id",
                "launch_template_name": f"{name}-launch-template-name",
                "version": f"{name}-version",
            },
            "overrides": [
                {
                    "instance_type": f"{name}-instance-type",
                    "weighted_capacity": f"{name}-weighted-capacity",
                    "instance_requirements": {
                        "accelerator_manufacturers": [
                            f"{name}-accelerator-manufacturers-b",
                            f"{name}-accelerator-manufacturers-a",
                        ],
                        "accelerator_names": [
                            f"{name}-accelerator-names-b",
                            f"{name}-accelerator-names-a",
                        ],
                        "accelerator_types": [
                            f"{name}-accelerator-types-b",
                            f"{name}-accelerator-types-a",
                        ],
                        "allowed_instance_types": [
                            f"{name}-allowed-instance-types-b",
                            f"{name}-allowed-instance-types-a",
                        ],
                        "bare_metal": f"{name}-bare-metal",
                        "burstable_performance": f"{name}-burstable-performance",
                        "cpu_manufacturers": [
                            f"{name}-cpu-manufacturers-b",
                            f"{name}-cpu-manufacturers-a",
                        ],
                        "excluded_instance_types": [
                            f"{name}-excluded-instance-types-b",
                            f"{name}-excluded-instance-types-a",
                        ],
                        "instance_generations": [
                            f"{name}-instance-generations-b",
                            f"{name}-instance-generations-a",
                        ],
                        "local_storage": f"{name}-local-storage",
                        "local_storage_types": [
                            f"{name}-local-storage-types-b",
                            f"{name}-local-storage-types-a",
                        ],
                        "max_spot_price_as_percentage_of_optimal_on_demand_price": 129,
                        "on_demand_max_price_percentage_over_lowest_price": 130,
                        "require_hibernate_support": True,
                        "spot_max_price_percentage_over_lowest_price": 132,
                        "accelerator_count": {"max": 133, "min": 134},
                        "accelerator_total_memory_mib": {"max": 135, "min": 136},
                        "baseline_ebs_bandwidth_mbps": {"max": 137, "min": 138},
                        "memory_gib_per_vcpu": {"max": 139, "min": 140},
                        "memory_mib": {"max": 141, "min": 142},
                        "network_bandwidth_gbps": {"max": 143, "min": 144},
                        "network_interface_count": {"max": 145, "min": 146},
                        "total_local_storage_gb": {"max": 147, "min": 148},
                        "vcpu_count": {"max": 149, "min": 150},
                    },
                    "launch_template_specification": {
                        "launch_template_id": f"{name}-launch-template-id",
                        "launch_template_name": f"{name}-launch-template-name",
                        "version": f"{name}-version",
                    },
                },
            ],
        },
    },
    tags=[
        {"key": f"{name}-key", "propagate_at_launch": True, "value": f"{name}-value"},
        {"key": f"{name}-key", "propagate_at_launch": False, "value": f"{name}-value"},
    ],
    traffic_sources=[
        {"identifier": f"{name}-identifier", "type": f"{name}-type"},
        {"identifier": f"{name}-identifier", "type": f"{name}-type"},
    ],
    warm_pool={
        "max_group_prepared_capacity": 164,
        "min_size": 165,
        "pool_state": f"{name}-pool-state",
        "instance_reuse_policy": {"reuse_on_scale_in": True},
    },
    opts=pulumi.ResourceOptions(custom_timeouts=pulumi.CustomTimeouts(update="20m", delete="15m")),
)

pulumi.export("arn", autoscaling_group.arn)
