import * as pulumi from "@pulumi/pulumi";
import * as aws from "@pulumi/aws";
import { deleteBeforeReplacing } from "./helpers";

const config = new pulumi.Config();

// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
deleteBeforeReplacing();

// Every argument, each with a value of its own. The values are not ones that AWS accepts together.
const name = config.get("name") ?? "web";

const autoscalingGroup = new aws.autoscaling.Group("all", {
    availabilityZones: [`${name}-availability-zones-b`, `${name}-availability-zones-a`],
    capacityRebalance: false,
    context: `${name}-context`,
    defaultCooldown: 6,
    defaultInstanceWarmup: 7,
    desiredCapacity: 8,
    desiredCapacityType: `${name}-desired-capacity-type`,
    enabledMetrics: [
        `${name}-enabled-metrics-b`,
        `${name}-enabled-metrics-a`,
    ] as string[] as aws.types.enums.autoscaling.Metric[],
    forceDelete: true,
    forceDeleteWarmPool: false,
    healthCheckGracePeriod: 15,
    healthCheckType: `${name}-health-check-type`,
    ignoreFailedScalingActivities: true,
    launchConfiguration: `${name}-launch-configuration`,
    loadBalancers: [`${name}-load-balancers-b`, `${name}-load-balancers-a`],
    maxInstanceLifetime: 22,
    maxSize: 23,
    metricsGranularity: `${name}-metrics-granularity`,
    minElbCapacity: 25,
    minSize: 26,
    name: `${name}-name`,
    namePrefix: `${name}-name-prefix`,
    placementGroup: `${name}-placement-group`,
    protectFromScaleIn: false,
    region: `${name}-region`,
    serviceLinkedRoleArn: `${name}-service-linked-role-arn`,
    suspendedProcesses: [`${name}-suspended-processes-b`, `${name}-suspended-processes-a`],
    targetGroupArns: [`${name}-target-group-arns-b`, `${name}-target-group-arns-a`],
    terminationPolicies: [`${name}-termination-policies-b`, `${name}-termination-policies-a`],
    vpcZoneIdentifiers: [`${name}-vpc-zone-identifier-b`, `${name}-vpc-zone-identifier-a`],
    waitForCapacityTimeout: `${name}-wait-for-capacity-timeout`,
    waitForElbCapacity: 46,
    availabilityZoneDistribution: { capacityDistributionStrategy: `${name}-capacity-distribution-strategy` },
    capacityReservationSpecification: {
        capacityReservationPreference: `${name}-capacity-reservation-preference`,
        capacityReservationTarget: {
            capacityReservationIds: [`${name}-capacity-reservation-ids-b`, `${name}-capacity-reservation-ids-a`],
            capacityReservationResourceGroupArns: [
                `${name}-capacity-reservation-resource-group-arns-b`,
                `${name}-capacity-reservation-resource-group-arns-a`,
            ],
        },
    },
    initialLifecycleHooks: [
        {
            defaultResult: `${name}-default-result`,
            heartbeatTimeout: 56,
            lifecycleTransition: `${name}-lifecycle-transition`,
            name: `${name}-name`,
            notificationMetadata: `${name}-notification-metadata`,
            notificationTargetArn: `${name}-notification-target-arn`,
            roleArn: `${name}-role-arn`,
        },
        {
            defaultResult: `${name}-default-result`,
            heartbeatTimeout: 63,
            lifecycleTransition: `${name}-lifecycle-transition`,
            name: `${name}-name`,
            notificationMetadata: `${name}-notification-metadata`,
            notificationTargetArn: `${name}-notification-target-arn`,
            roleArn: `${name}-role-arn`,
        },
    ],
    instanceMaintenancePolicy: { maxHealthyPercentage: 69, minHealthyPercentage: 70 },
    instanceRefresh: {
        strategy: `${name}-strategy`,
        triggers: [`${name}-triggers-b`, `${name}-triggers-a`],
        preferences: {
            autoRollback: true,
            checkpointDelay: `${name}-checkpoint-delay`,
            checkpointPercentages: [78, 79],
            instanceWarmup: `${name}-instance-warmup`,
            maxHealthyPercentage: 81,
            minHealthyPercentage: 82,
            scaleInProtectedInstances: `${name}-scale-in-protected-instances`,
            skipMatching: false,
            standbyInstances: `${name}-standby-instances`,
            alarmSpecification: { alarms: [`${name}-alarms-b`, `${name}-alarms-a`] },
        },
    },
    launchTemplate: { name: `${name}-name`, version: `${name}-version` },
    mixedInstancesPolicy: {
        instancesDistribution: {
            onDemandAllocationStrategy: `${name}-on-demand-allocation-strategy`,
            onDemandBaseCapacity: 92,
            onDemandPercentageAboveBaseCapacity: 93,
            spotAllocationStrategy: `${name}-spot-allocation-strategy`,
            spotInstancePools: 95,
            spotMaxPrice: `${name}-spot-max-price`,
        },
        launchTemplate: {
            launchTemplateSpecification: {
                launchTemplateId: `${name}-launch-template-id`,
                launchTemplateName: `${name}-launch-template-name`,
                version: `${name}-version`,
            },
            overrides: [{
                instanceType: `${name}-instance-type`,
                weightedCapacity: `${name}-weighted-capacity`,
                instanceRequirements: {
                    acceleratorManufacturers: [
                        `${name}-accelerator-manufacturers-b`,
                        `${name}-accelerator-manufacturers-a`,
                    ],
                    acceleratorNames: [`${name}-accelerator-names-b`, `${name}-accelerator-names-a`],
                    acceleratorTypes: [`${name}-accelerator-types-b`, `${name}-accelerator-types-a`],
                    allowedInstanceTypes: [`${name}-allowed-instance-types-b`, `${name}-allowed-instance-types-a`],
                    bareMetal: `${name}-bare-metal`,
                    burstablePerformance: `${name}-burstable-performance`,
                    cpuManufacturers: [`${name}-cpu-manufacturers-b`, `${name}-cpu-manufacturers-a`],
                    excludedInstanceTypes: [`${name}-excluded-instance-types-b`, `${name}-excluded-instance-types-a`],
                    instanceGenerations: [`${name}-instance-generations-b`, `${name}-instance-generations-a`],
                    localStorage: `${name}-local-storage`,
                    localStorageTypes: [`${name}-local-storage-types-b`, `${name}-local-storage-types-a`],
                    maxSpotPriceAsPercentageOfOptimalOnDemandPrice: 129,
                    onDemandMaxPricePercentageOverLowestPrice: 130,
                    requireHibernateSupport: true,
                    spotMaxPricePercentageOverLowestPrice: 132,
                    acceleratorCount: { max: 133, min: 134 },
                    acceleratorTotalMemoryMib: { max: 135, min: 136 },
                    baselineEbsBandwidthMbps: { max: 137, min: 138 },
                    memoryGibPerVcpu: { max: 139, min: 140 },
                    memoryMib: { max: 141, min: 142 },
                    networkBandwidthGbps: { max: 143, min: 144 },
                    networkInterfaceCount: { max: 145, min: 146 },
                    totalLocalStorageGb: { max: 147, min: 148 },
                    vcpuCount: { max: 149, min: 150 },
                },
                launchTemplateSpecification: {
                    launchTemplateId: `${name}-launch-template-id`,
                    launchTemplateName: `${name}-launch-template-name`,
                    version: `${name}-version`,
                },
            }],
        },
    },
    tags: [
        {
            key: `${name}-key`,
            propagateAtLaunch: true,
            value: `${name}-value`,
        },
        {
            key: `${name}-key`,
            propagateAtLaunch: false,
            value: `${name}-value`,
        },
    ],
    trafficSources: [
        { identifier: `${name}-identifier`, type: `${name}-type` },
        { identifier: `${name}-identifier`, type: `${name}-type` },
    ],
    warmPool: {
        maxGroupPreparedCapacity: 164,
        minSize: 165,
        poolState: `${name}-pool-state`,
        instanceReusePolicy: { reuseOnScaleIn: true },
    },
}, { customTimeouts: { update: "20m", delete: "15m" } });

export const arn = autoscalingGroup.arn;
