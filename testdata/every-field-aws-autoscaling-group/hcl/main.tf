# Every argument, each with a value of its own. The values are not ones that AWS accepts together.
variable "name" {
  type    = string
  default = "web"
}

resource "aws_autoscaling_group" "all" {
  availability_zones               = ["${var.name}-availability-zones-b", "${var.name}-availability-zones-a"]
  capacity_rebalance               = false
  context                          = "${var.name}-context"
  default_cooldown                 = 6
  default_instance_warmup          = 7
  desired_capacity                 = 8
  desired_capacity_type            = "${var.name}-desired-capacity-type"
  enabled_metrics                  = ["${var.name}-enabled-metrics-b", "${var.name}-enabled-metrics-a"]
  force_delete                     = true
  force_delete_warm_pool           = false
  health_check_grace_period        = 15
  health_check_type                = "${var.name}-health-check-type"
  ignore_failed_scaling_activities = true
  launch_configuration             = "${var.name}-launch-configuration"
  load_balancers                   = ["${var.name}-load-balancers-b", "${var.name}-load-balancers-a"]
  max_instance_lifetime            = 22
  max_size                         = 23
  metrics_granularity              = "${var.name}-metrics-granularity"
  min_elb_capacity                 = 25
  min_size                         = 26
  name                             = "${var.name}-name"
  name_prefix                      = "${var.name}-name-prefix"
  placement_group                  = "${var.name}-placement-group"
  protect_from_scale_in            = false
  region                           = "${var.name}-region"
  service_linked_role_arn          = "${var.name}-service-linked-role-arn"
  suspended_processes              = ["${var.name}-suspended-processes-b", "${var.name}-suspended-processes-a"]
  target_group_arns                = ["${var.name}-target-group-arns-b", "${var.name}-target-group-arns-a"]
  termination_policies             = ["${var.name}-termination-policies-b", "${var.name}-termination-policies-a"]
  vpc_zone_identifier              = ["${var.name}-vpc-zone-identifier-b", "${var.name}-vpc-zone-identifier-a"]
  wait_for_capacity_timeout        = "${var.name}-wait-for-capacity-timeout"
  wait_for_elb_capacity            = 46

  availability_zone_distribution {
    capacity_distribution_strategy = "${var.name}-capacity-distribution-strategy"
  }

  capacity_reservation_specification {
    capacity_reservation_preference = "${var.name}-capacity-reservation-preference"

    capacity_reservation_target {
      capacity_reservation_ids = ["${var.name}-capacity-reservation-ids-b", "${var.name}-capacity-reservation-ids-a"]
      capacity_reservation_resource_group_arns = [
        "${var.name}-capacity-reservation-resource-group-arns-b",
        "${var.name}-capacity-reservation-resource-group-arns-a",
      ]
    }
  }

  initial_lifecycle_hook {
    default_result          = "${var.name}-default-result"
    heartbeat_timeout       = 56
    lifecycle_transition    = "${var.name}-lifecycle-transition"
    name                    = "${var.name}-name"
    notification_metadata   = "${var.name}-notification-metadata"
    notification_target_arn = "${var.name}-notification-target-arn"
    role_arn                = "${var.name}-role-arn"
  }

  initial_lifecycle_hook {
    default_result          = "${var.name}-default-result"
    heartbeat_timeout       = 63
    lifecycle_transition    = "${var.name}-lifecycle-transition"
    name                    = "${var.name}-name"
    notification_metadata   = "${var.name}-notification-metadata"
    notification_target_arn = "${var.name}-notification-target-arn"
    role_arn                = "${var.name}-role-arn"
  }

  instance_maintenance_policy {
    max_healthy_percentage = 69
    min_healthy_percentage = 70
  }

  instance_refresh {
    strategy = "${var.name}-strategy"
    triggers = ["${var.name}-triggers-b", "${var.name}-triggers-a"]

    preferences {
      auto_rollback                = true
      checkpoint_delay             = "${var.name}-checkpoint-delay"
      checkpoint_percentages       = [78, 79]
      instance_warmup              = "${var.name}-instance-warmup"
      max_healthy_percentage       = 81
      min_healthy_percentage       = 82
      scale_in_protected_instances = "${var.name}-scale-in-protected-instances"
      skip_matching                = false
      standby_instances            = "${var.name}-standby-instances"

      alarm_specification {
        alarms = ["${var.name}-alarms-b", "${var.name}-alarms-a"]
      }
    }
  }

  launch_template {
    name    = "${var.name}-name"
    version = "${var.name}-version"
  }

  mixed_instances_policy {
    instances_distribution {
      on_demand_allocation_strategy            = "${var.name}-on-demand-allocation-strategy"
      on_demand_base_capacity                  = 92
      on_demand_percentage_above_base_capacity = 93
      spot_allocation_strategy                 = "${var.name}-spot-allocation-strategy"
      spot_instance_pools                      = 95
      spot_max_price                           = "${var.name}-spot-max-price"
    }

    launch_template {
      launch_template_specification {
        launch_template_id   = "${var.name}-launch-template-id"
        launch_template_name = "${var.name}-launch-template-name"
        version              = "${var.name}-version"
      }

      override {
        instance_type     = "${var.name}-instance-type"
        weighted_capacity = "${var.name}-weighted-capacity"

        instance_requirements {
          accelerator_manufacturers = [
            "${var.name}-accelerator-manufacturers-b",
            "${var.name}-accelerator-manufacturers-a",
          ]
          accelerator_names                                       = ["${var.name}-accelerator-names-b", "${var.name}-accelerator-names-a"]
          accelerator_types                                       = ["${var.name}-accelerator-types-b", "${var.name}-accelerator-types-a"]
          allowed_instance_types                                  = ["${var.name}-allowed-instance-types-b", "${var.name}-allowed-instance-types-a"]
          bare_metal                                              = "${var.name}-bare-metal"
          burstable_performance                                   = "${var.name}-burstable-performance"
          cpu_manufacturers                                       = ["${var.name}-cpu-manufacturers-b", "${var.name}-cpu-manufacturers-a"]
          excluded_instance_types                                 = ["${var.name}-excluded-instance-types-b", "${var.name}-excluded-instance-types-a"]
          instance_generations                                    = ["${var.name}-instance-generations-b", "${var.name}-instance-generations-a"]
          local_storage                                           = "${var.name}-local-storage"
          local_storage_types                                     = ["${var.name}-local-storage-types-b", "${var.name}-local-storage-types-a"]
          max_spot_price_as_percentage_of_optimal_on_demand_price = 129
          on_demand_max_price_percentage_over_lowest_price        = 130
          require_hibernate_support                               = true
          spot_max_price_percentage_over_lowest_price             = 132

          accelerator_count {
            max = 133
            min = 134
          }

          accelerator_total_memory_mib {
            max = 135
            min = 136
          }

          baseline_ebs_bandwidth_mbps {
            max = 137
            min = 138
          }

          memory_gib_per_vcpu {
            max = 139
            min = 140
          }

          memory_mib {
            max = 141
            min = 142
          }

          network_bandwidth_gbps {
            max = 143
            min = 144
          }

          network_interface_count {
            max = 145
            min = 146
          }

          total_local_storage_gb {
            max = 147
            min = 148
          }

          vcpu_count {
            max = 149
            min = 150
          }
        }

        launch_template_specification {
          launch_template_id   = "${var.name}-launch-template-id"
          launch_template_name = "${var.name}-launch-template-name"
          version              = "${var.name}-version"
        }
      }
    }
  }

  tag {
    key                 = "${var.name}-key"
    propagate_at_launch = true
    value               = "${var.name}-value"
  }

  tag {
    key                 = "${var.name}-key"
    propagate_at_launch = false
    value               = "${var.name}-value"
  }

  timeouts {
    update = "20m"
    delete = "15m"
  }

  traffic_source {
    identifier = "${var.name}-identifier"
    type       = "${var.name}-type"
  }

  traffic_source {
    identifier = "${var.name}-identifier"
    type       = "${var.name}-type"
  }

  warm_pool {
    max_group_prepared_capacity = 164
    min_size                    = 165
    pool_state                  = "${var.name}-pool-state"

    instance_reuse_policy {
      reuse_on_scale_in = true
    }
  }
}

output "arn" {
  value = aws_autoscaling_group.all.arn
}
