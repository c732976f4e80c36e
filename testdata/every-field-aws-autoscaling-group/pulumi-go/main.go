package main

import (
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/autoscaling"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"every-field-aws-autoscaling-group-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
	if err := tf.DeleteBeforeReplacing(ctx); err != nil {
		return err
	}

	// Every argument, each with a value of its own. The values are not ones that AWS accepts together.
	name := tf.ConfigOr(ctx, "name", "web")

	autoscalingGroup, err := autoscaling.NewGroup(ctx, "all", &autoscaling.GroupArgs{
		AvailabilityZones: pulumi.StringArray{
			pulumi.String(name + "-availability-zones-b"),
			pulumi.String(name + "-availability-zones-a"),
		},
		CapacityRebalance:     pulumi.Bool(false),
		Context:               pulumi.String(name + "-context"),
		DefaultCooldown:       pulumi.Int(6),
		DefaultInstanceWarmup: pulumi.Int(7),
		DesiredCapacity:       pulumi.Int(8),
		DesiredCapacityType:   pulumi.String(name + "-desired-capacity-type"),
		EnabledMetrics: autoscaling.MetricArray{
			autoscaling.Metric(name + "-enabled-metrics-b"),
			autoscaling.Metric(name + "-enabled-metrics-a"),
		},
		ForceDelete:                   pulumi.Bool(true),
		ForceDeleteWarmPool:           pulumi.Bool(false),
		HealthCheckGracePeriod:        pulumi.Int(15),
		HealthCheckType:               pulumi.String(name + "-health-check-type"),
		IgnoreFailedScalingActivities: pulumi.Bool(true),
		LaunchConfiguration:           pulumi.String(name + "-launch-configuration"),
		LoadBalancers: pulumi.StringArray{
			pulumi.String(name + "-load-balancers-b"),
			pulumi.String(name + "-load-balancers-a"),
		},
		MaxInstanceLifetime:  pulumi.Int(22),
		MaxSize:              pulumi.Int(23),
		MetricsGranularity:   pulumi.String(name + "-metrics-granularity"),
		MinElbCapacity:       pulumi.Int(25),
		MinSize:              pulumi.Int(26),
		Name:                 pulumi.String(name + "-name"),
		NamePrefix:           pulumi.String(name + "-name-prefix"),
		PlacementGroup:       pulumi.String(name + "-placement-group"),
		ProtectFromScaleIn:   pulumi.Bool(false),
		Region:               pulumi.String(name + "-region"),
		ServiceLinkedRoleArn: pulumi.String(name + "-service-linked-role-arn"),
		SuspendedProcesses: pulumi.StringArray{
			pulumi.String(name + "-suspended-processes-b"),
			pulumi.String(name + "-suspended-processes-a"),
		},
		TargetGroupArns: pulumi.StringArray{
			pulumi.String(name + "-target-group-arns-b"),
			pulumi.String(name + "-target-group-arns-a"),
		},
		TerminationPolicies: pulumi.StringArray{
			pulumi.String(name + "-termination-policies-b"),
			pulumi.String(name + "-termination-policies-a"),
		},
		VpcZoneIdentifiers: pulumi.StringArray{
			pulumi.String(name + "-vpc-zone-identifier-b"),
			pulumi.String(name + "-vpc-zone-identifier-a"),
		},
		WaitForCapacityTimeout: pulumi.String(name + "-wait-for-capacity-timeout"),
		WaitForElbCapacity:     pulumi.Int(46),
		AvailabilityZoneDistribution: &autoscaling.GroupAvailabilityZoneDistributionArgs{
			CapacityDistributionStrategy: pulumi.String(name + "-capacity-distribution-strategy"),
		},
		CapacityReservationSpecification: &autoscaling.GroupCapacityReservationSpecificationArgs{
			CapacityReservationPreference: pulumi.String(name + "-capacity-reservation-preference"),
			CapacityReservationTarget: &autoscaling.GroupCapacityReservationSpecificationCapacityReservationTargetArgs{
				CapacityReservationIds: pulumi.StringArray{
					pulumi.String(name + "-capacity-reservation-ids-b"),
					pulumi.String(name + "-capacity-reservation-ids-a"),
				},
				CapacityReservationResourceGroupArns: pulumi.StringArray{
					pulumi.String(name + "-capacity-reservation-resource-group-arns-b"),
					pulumi.String(name + "-capacity-reservation-resource-group-arns-a"),
				},
			},
		},
		InitialLifecycleHooks: autoscaling.GroupInitialLifecycleHookArray{
			autoscaling.GroupInitialLifecycleHookArgs{
				DefaultResult:         pulumi.String(name + "-default-result"),
				HeartbeatTimeout:      pulumi.Int(56),
				LifecycleTransition:   pulumi.String(name + "-lifecycle-transition"),
				Name:                  pulumi.String(name + "-name"),
				NotificationMetadata:  pulumi.String(name + "-notification-metadata"),
				NotificationTargetArn: pulumi.String(name + "-notification-target-arn"),
				RoleArn:               pulumi.String(name + "-role-arn"),
			},
			autoscaling.GroupInitialLifecycleHookArgs{
				DefaultResult:         pulumi.String(name + "-default-result"),
				HeartbeatTimeout:      pulumi.Int(63),
				LifecycleTransition:   pulumi.String(name + "-lifecycle-transition"),
				Name:                  pulumi.String(name + "-name"),
				NotificationMetadata:  pulumi.String(name + "-notification-metadata"),
				NotificationTargetArn: pulumi.String(name + "-notification-target-arn"),
				RoleArn:               pulumi.String(name + "-role-arn"),
			},
		},
		InstanceMaintenancePolicy: &autoscaling.GroupInstanceMaintenancePolicyArgs{
			MaxHealthyPercentage: pulumi.Int(69),
			MinHealthyPercentage: pulumi.Int(70),
		},
		InstanceRefresh: &autoscaling.GroupInstanceRefreshArgs{
			Strategy: pulumi.String(name + "-strategy"),
			Triggers: pulumi.StringArray{pulumi.String(name + "-triggers-b"), pulumi.String(name + "-triggers-a")},
			Preferences: &autoscaling.GroupInstanceRefreshPreferencesArgs{
				AutoRollback:              pulumi.Bool(true),
				CheckpointDelay:           pulumi.String(name + "-checkpoint-delay"),
				CheckpointPercentages:     pulumi.IntArray{pulumi.Int(78), pulumi.Int(79)},
				InstanceWarmup:            pulumi.String(name + "-instance-warmup"),
				MaxHealthyPercentage:      pulumi.Int(81),
				MinHealthyPercentage:      pulumi.Int(82),
				ScaleInProtectedInstances: pulumi.String(name + "-scale-in-protected-instances"),
				SkipMatching:              pulumi.Bool(false),
				StandbyInstances:          pulumi.String(name + "-standby-instances"),
				AlarmSpecification: &autoscaling.GroupInstanceRefreshPreferencesAlarmSpecificationArgs{
					Alarms: pulumi.StringArray{pulumi.String(name + "-alarms-b"), pulumi.String(name + "-alarms-a")},
				},
			},
		},
		LaunchTemplate: &autoscaling.GroupLaunchTemplateArgs{
			Name:    pulumi.String(name + "-name"),
			Version: pulumi.String(name + "-version"),
		},
		MixedInstancesPolicy: &autoscaling.GroupMixedInstancesPolicyArgs{
			InstancesDistribution: &autoscaling.GroupMixedInstancesPolicyInstancesDistributionArgs{
				OnDemandAllocationStrategy:          pulumi.String(name + "-on-demand-allocation-strategy"),
				OnDemandBaseCapacity:                pulumi.Int(92),
				OnDemandPercentageAboveBaseCapacity: pulumi.Int(93),
				SpotAllocationStrategy:              pulumi.String(name + "-spot-allocation-strategy"),
				SpotInstancePools:                   pulumi.Int(95),
				SpotMaxPrice:                        pulumi.String(name + "-spot-max-price"),
			},
			LaunchTemplate: autoscaling.GroupMixedInstancesPolicyLaunchTemplateArgs{
				LaunchTemplateSpecification: autoscaling.GroupMixedInstancesPolicyLaunchTemplateLaunchTemplateSpecificationArgs{
					LaunchTemplateId:   pulumi.String(name + "-launch-template-id"),
					LaunchTemplateName: pulumi.String(name + "-launch-template-name"),
					Version:            pulumi.String(name + "-version"),
				},
				Overrides: autoscaling.GroupMixedInstancesPolicyLaunchTemplateOverrideArray{
					autoscaling.GroupMixedInstancesPolicyLaunchTemplateOverrideArgs{
						InstanceType:     pulumi.String(name + "-instance-type"),
						WeightedCapacity: pulumi.String(name + "-weighted-capacity"),
						InstanceRequirements: &autoscaling.GroupMixedInstancesPolicyLaunchTemplateOverrideInstanceRequirementsArgs{
							AcceleratorManufacturers: pulumi.StringArray{
								pulumi.String(name + "-accelerator-manufacturers-b"),
								pulumi.String(name + "-accelerator-manufacturers-a"),
							},
							AcceleratorNames: pulumi.StringArray{
								pulumi.String(name + "-accelerator-names-b"),
								pulumi.String(name + "-accelerator-names-a"),
							},
							AcceleratorTypes: pulumi.StringArray{
								pulumi.String(name + "-accelerator-types-b"),
								pulumi.String(name + "-accelerator-types-a"),
							},
							AllowedInstanceTypes: pulumi.StringArray{
								pulumi.String(name + "-allowed-instance-types-b"),
								pulumi.String(name + "-allowed-instance-types-a"),
							},
							BareMetal:            pulumi.String(name + "-bare-metal"),
							BurstablePerformance: pulumi.String(name + "-burstable-performance"),
							CpuManufacturers: pulumi.StringArray{
								pulumi.String(name + "-cpu-manufacturers-b"),
								pulumi.String(name + "-cpu-manufacturers-a"),
							},
							ExcludedInstanceTypes: pulumi.StringArray{
								pulumi.String(name + "-excluded-instance-types-b"),
								pulumi.String(name + "-excluded-instance-types-a"),
							},
							InstanceGenerations: pulumi.StringArray{
								pulumi.String(name + "-instance-generations-b"),
								pulumi.String(name + "-instance-generations-a"),
							},
							LocalStorage: pulumi.String(name + "-local-storage"),
							LocalStorageTypes: pulumi.StringArray{
								pulumi.String(name + "-local-storage-types-b"),
								pulumi.String(name + "-local-storage-types-a"),
							},
							MaxSpotPriceAsPercentageOfOptimalOnDemandPrice: pulumi.Int(129),
							OnDemandMaxPricePercentageOverLowestPrice:      pulumi.Int(130),
							RequireHibernateSupport:                        pulumi.Bool(true),
							SpotMaxPricePercentageOverLowestPrice:          pulumi.Int(132),
							AcceleratorCount: &autoscaling.GroupMixedInstancesPolicyLaunchTemplateOverrideInstanceRequirementsAcceleratorCountArgs{
								Max: pulumi.Int(133),
								Min: pulumi.Int(134),
							},
							AcceleratorTotalMemoryMib: &autoscaling.GroupMixedInstancesPolicyLaunchTemplateOverrideInstanceRequirementsAcceleratorTotalMemoryMibArgs{
								Max: pulumi.Int(135),
								Min: pulumi.Int(136),
							},
							BaselineEbsBandwidthMbps: &autoscaling.GroupMixedInstancesPolicyLaunchTemplateOverrideInstanceRequirementsBaselineEbsBandwidthMbpsArgs{
								Max: pulumi.Int(137),
								Min: pulumi.Int(138),
							},
							MemoryGibPerVcpu: &autoscaling.GroupMixedInstancesPolicyLaunchTemplateOverrideInstanceRequirementsMemoryGibPerVcpuArgs{
								Max: pulumi.Float64(139),
								Min: pulumi.Float64(140),
							},
							MemoryMib: &autoscaling.GroupMixedInstancesPolicyLaunchTemplateOverrideInstanceRequirementsMemoryMibArgs{
								Max: pulumi.Int(141),
								Min: pulumi.Int(142),
							},
							NetworkBandwidthGbps: &autoscaling.GroupMixedInstancesPolicyLaunchTemplateOverrideInstanceRequirementsNetworkBandwidthGbpsArgs{
								Max: pulumi.Float64(143),
								Min: pulumi.Float64(144),
							},
							NetworkInterfaceCount: &autoscaling.GroupMixedInstancesPolicyLaunchTemplateOverrideInstanceRequirementsNetworkInterfaceCountArgs{
								Max: pulumi.Int(145),
								Min: pulumi.Int(146),
							},
							TotalLocalStorageGb: &autoscaling.GroupMixedInstancesPolicyLaunchTemplateOverrideInstanceRequirementsTotalLocalStorageGbArgs{
								Max: pulumi.Float64(147),
								Min: pulumi.Float64(148),
							},
							VcpuCount: &autoscaling.GroupMixedInstancesPolicyLaunchTemplateOverrideInstanceRequirementsVcpuCountArgs{
								Max: pulumi.Int(149),
								Min: pulumi.Int(150),
							},
						},
						LaunchTemplateSpecification: &autoscaling.GroupMixedInstancesPolicyLaunchTemplateOverrideLaunchTemplateSpecificationArgs{
							LaunchTemplateId:   pulumi.String(name + "-launch-template-id"),
							LaunchTemplateName: pulumi.String(name + "-launch-template-name"),
							Version:            pulumi.String(name + "-version"),
						},
					},
				},
			},
		},
		Tags: autoscaling.GroupTagArray{
			autoscaling.GroupTagArgs{
				Key:               pulumi.String(name + "-key"),
				PropagateAtLaunch: pulumi.Bool(true),
				Value:             pulumi.String(name + "-value"),
			},
			autoscaling.GroupTagArgs{
				Key:               pulumi.String(name + "-key"),
				PropagateAtLaunch: pulumi.Bool(false),
				Value:             pulumi.String(name + "-value"),
			},
		},
		TrafficSources: autoscaling.GroupTrafficSourceArray{
			autoscaling.GroupTrafficSourceArgs{
				Identifier: pulumi.String(name + "-identifier"),
				Type:       pulumi.String(name + "-type"),
			},
			autoscaling.GroupTrafficSourceArgs{
				Identifier: pulumi.String(name + "-identifier"),
				Type:       pulumi.String(name + "-type"),
			},
		},
		WarmPool: &autoscaling.GroupWarmPoolArgs{
			MaxGroupPreparedCapacity: pulumi.Int(164),
			MinSize:                  pulumi.Int(165),
			PoolState:                pulumi.String(name + "-pool-state"),
			InstanceReusePolicy:      &autoscaling.GroupWarmPoolInstanceReusePolicyArgs{ReuseOnScaleIn: pulumi.Bool(true)},
		},
	}, pulumi.Timeouts(&pulumi.CustomTimeouts{Update: "20m", Delete: "15m"}))
	if err != nil {
		return err
	}

	ctx.Export("arn", autoscalingGroup.Arn)

	return nil
}
