import * as pulumi from "@pulumi/pulumi";
import * as aws from "@pulumi/aws";
import * as azure from "@pulumi/azure";
import {
    at,
    coalescelist,
    convert,
    deleteBeforeReplacing,
    element,
    flatten,
    format,
    fromEntries,
    indexes,
    lookup,
    one,
    parseAny,
    toList,
    tobool,
    tonumber,
    toset,
    tostring,
    types,
} from "./helpers";

const config = new pulumi.Config();

// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
deleteBeforeReplacing();

// Inputs without types, old index syntax, and blocks that an SDK has as one object.
const rules = parseAny(config.get("rules")) ?? [{
    from_port: 1,
    to_port: "2",
    protocol: "tcp",
    cidr_blocks: ["a"],
    description: "",
    ipv6_cidr_blocks: [],
    prefix_list_ids: [],
    security_groups: [],
    self: false,
}];
const tags = parseAny(config.get("tags")) ?? { a: 1 };
const n = config.get("n") ?? "2";
const ami = parseAny(config.get("ami")) ?? { us: "ami-1" };
const region = config.get("region") ?? "west";
const identity = convert(config.getObject("identity"), types.optional(types.object({
    identity_ids: types.optional(types.list(types.string)),
    type: types.string,
})));
const labels = convert(config.getObject("labels") ?? {}, types.map(types.any));

const aSecurityGroup = new aws.ec2.SecurityGroup("a", {
    ingress: one([convert(rules, types.optional(types.list(types.any)))].map((value) =>
        value != null
            ? value.map((item) => item != null ? {
                cidrBlocks: convert(lookup(item, "cidr_blocks", undefined), types.optional(types.list(types.string))),
                description: tostring(lookup(item, "description", undefined)),
                fromPort: tonumber(lookup(item, "from_port", undefined))!,
                ipv6CidrBlocks: convert(
                    lookup(item, "ipv6_cidr_blocks", undefined),
                    types.optional(types.list(types.string)),
                ),
                prefixListIds: convert(
                    lookup(item, "prefix_list_ids", undefined),
                    types.optional(types.list(types.string)),
                ),
                protocol: tostring(lookup(item, "protocol", undefined))!,
                securityGroups: convert(
                    lookup(item, "security_groups", undefined),
                    types.optional(types.list(types.string)),
                ),
                self: tobool(lookup(item, "self", undefined)),
                toPort: tonumber(lookup(item, "to_port", undefined))!,
            } : undefined)
            : undefined)) as aws.types.input.ec2.SecurityGroupIngress[] | undefined,
    tags: convert(tags, types.optional(types.map(types.string))),
    description: "Managed by Terraform",
});

const webInstances = indexes(tonumber(n)).map((index) => new aws.ec2.Instance(`web-${index}`, {
    ami: tostring(at(ami, "us")),
    tags: {
        ...convert(tags, types.optional(types.map(types.string))),
        ...convert(labels, types.map(types.string)),
        Name: `${region}-${format("%03d", index + 1)}`,
    },
    rootBlockDevice: { volumeSize: 8 },
    ebsBlockDevices: [{ deviceName: "d" }],
}));

const eEipCount = webInstances.map((instance) => instance.id).length;

const eEips = indexes(eEipCount).map((index) => new aws.ec2.Eip(`e-${index}`, {
    instance: element(webInstances.map((instance) => instance.id), index),
}));

const sSnapshot = new aws.ebs.Snapshot("s", {
    volumeId: webInstances[0].rootBlockDevice.apply((rootBlockDevice) => rootBlockDevice.volumeId),
});

const kKubernetesCluster = new azure.containerservice.KubernetesCluster("k", {
    name: "k",
    location: "l",
    resourceGroupName: "r",
    defaultNodePool: { name: "p" },
    identity: one(toList(identity).map((identity2) => ({ type: identity2.type, identityIds: identity2.identity_ids }))),
});

export const kube = kKubernetesCluster.kubeConfigs.apply((kubeConfig) => kubeConfig[0].host);
export const kubelet = kKubernetesCluster.kubeletIdentity.apply((kubeletIdentity) => kubeletIdentity?.objectId);
const identityOutput = kKubernetesCluster.identity.apply((kKubernetesClusterIdentity) => one([
    kKubernetesClusterIdentity,
].map((value) => value != null ? kubernetesClusterIdentityAttributes(value) : undefined)));
export { identityOutput as identity };
export const pool = kKubernetesCluster.defaultNodePool.apply((defaultNodePool) => toList(defaultNodePool).map((item) => item.name));
export const disks = webInstances.map((instance) => instance.rootBlockDevice.apply((rootBlockDevice) => rootBlockDevice.volumeId));
export const disks2 = pulumi.output(webInstances.map((instance) => instance.ebsBlockDevices.apply((ebsBlockDevice) => ebsBlockDevice.map((item) => item.deviceName)))).apply((webInstancesValue) => flatten<string>(webInstancesValue));
export const byname = pulumi.output(webInstances.map((instance) => ({
    id: instance.id,
    tags: instance.tags,
}))).apply((webInstancesValue) => fromEntries(webInstancesValue.map((i) => [at(i.tags!, "Name"), i.id])));
export const either = one([tonumber(n) > 1 ? at(webInstances, 0) : undefined].map((value) =>
    value != null ? instanceAttributes(value) : undefined));
export const ids = at(coalescelist(eEips.map((eip) => eip.id), [""]), 0);
export const whole = at(at(eEips.map((e) => ({ ...eipAttributes(e), x: 1 } as any)), 0), "x");

/** Gives the attributes under the names that Terraform has for them. */
function kubernetesClusterIdentityAttributes(value: azure.types.output.containerservice.KubernetesClusterIdentity): Record<string, any> {
    return {
        identity_ids: toset(value.identityIds),
        principal_id: value.principalId,
        tenant_id: value.tenantId,
        type: value.type,
    };
}

/** Gives the attributes under the names that Terraform has for them. */
function instanceCapacityReservationSpecificationCapacityReservationTargetAttributes(value: aws.types.output.ec2.InstanceCapacityReservationSpecificationCapacityReservationTarget): Record<string, any> {
    return {
        capacity_reservation_id: value.capacityReservationId,
        capacity_reservation_resource_group_arn: value.capacityReservationResourceGroupArn,
    };
}

/** Gives the attributes under the names that Terraform has for them. */
function instanceCapacityReservationSpecificationAttributes(value: aws.types.output.ec2.InstanceCapacityReservationSpecification): Record<string, any> {
    return {
        capacity_reservation_preference: value.capacityReservationPreference,
        capacity_reservation_target: toList(value.capacityReservationTarget).map((item) => instanceCapacityReservationSpecificationCapacityReservationTargetAttributes(item)),
    };
}

/** Gives the attributes under the names that Terraform has for them. */
function instanceCpuOptionsAttributes(value: aws.types.output.ec2.InstanceCpuOptions): Record<string, any> {
    return {
        amd_sev_snp: value.amdSevSnp,
        core_count: value.coreCount,
        nested_virtualization: value.nestedVirtualization,
        threads_per_core: value.threadsPerCore,
    };
}

/** Gives the attributes under the names that Terraform has for them. */
function instanceCreditSpecificationAttributes(value: aws.types.output.ec2.InstanceCreditSpecification): Record<string, any> {
    return { cpu_credits: value.cpuCredits };
}

/** Gives the attributes under the names that Terraform has for them. */
function instanceEbsBlockDeviceAttributes(value: aws.types.output.ec2.InstanceEbsBlockDevice): Record<string, any> {
    return {
        delete_on_termination: value.deleteOnTermination,
        device_name: value.deviceName,
        encrypted: value.encrypted,
        iops: value.iops,
        kms_key_id: value.kmsKeyId,
        snapshot_id: value.snapshotId,
        tags: value.tags,
        tags_all: value.tagsAll,
        throughput: value.throughput,
        volume_id: value.volumeId,
        volume_size: value.volumeSize,
        volume_type: value.volumeType,
    };
}

/** Gives the attributes under the names that Terraform has for them. */
function instanceEnclaveOptionsAttributes(value: aws.types.output.ec2.InstanceEnclaveOptions): Record<string, any> {
    return { enabled: value.enabled };
}

/** Gives the attributes under the names that Terraform has for them. */
function instanceEphemeralBlockDeviceAttributes(value: aws.types.output.ec2.InstanceEphemeralBlockDevice): Record<string, any> {
    return { device_name: value.deviceName, no_device: value.noDevice, virtual_name: value.virtualName };
}

/** Gives the attributes under the names that Terraform has for them. */
function instanceInstanceMarketOptionsSpotOptionsAttributes(value: aws.types.output.ec2.InstanceInstanceMarketOptionsSpotOptions): Record<string, any> {
    return {
        instance_interruption_behavior: value.instanceInterruptionBehavior,
        max_price: value.maxPrice,
        spot_instance_type: value.spotInstanceType,
        valid_until: value.validUntil,
    };
}

/** Gives the attributes under the names that Terraform has for them. */
function instanceInstanceMarketOptionsAttributes(value: aws.types.output.ec2.InstanceInstanceMarketOptions): Record<string, any> {
    return {
        market_type: value.marketType,
        spot_options: toList(value.spotOptions).map((option) => instanceInstanceMarketOptionsSpotOptionsAttributes(option)),
    };
}

/** Gives the attributes under the names that Terraform has for them. */
function instanceLaunchTemplateAttributes(value: aws.types.output.ec2.InstanceLaunchTemplate): Record<string, any> {
    return { id: value.id, name: value.name, version: value.version };
}

/** Gives the attributes under the names that Terraform has for them. */
function instanceMaintenanceOptionsAttributes(value: aws.types.output.ec2.InstanceMaintenanceOptions): Record<string, any> {
    return { auto_recovery: value.autoRecovery };
}

/** Gives the attributes under the names that Terraform has for them. */
function instanceMetadataOptionsAttributes(value: aws.types.output.ec2.InstanceMetadataOptions): Record<string, any> {
    return {
        http_endpoint: value.httpEndpoint,
        http_protocol_ipv6: value.httpProtocolIpv6,
        http_put_response_hop_limit: value.httpPutResponseHopLimit,
        http_tokens: value.httpTokens,
        instance_metadata_tags: value.instanceMetadataTags,
    };
}

/** Gives the attributes under the names that Terraform has for them. */
function instanceNetworkInterfaceAttributes(value: aws.types.output.ec2.InstanceNetworkInterface): Record<string, any> {
    return {
        delete_on_termination: value.deleteOnTermination,
        device_index: value.deviceIndex,
        network_card_index: value.networkCardIndex,
        network_interface_id: value.networkInterfaceId,
    };
}

/** Gives the attributes under the names that Terraform has for them. */
function instancePrimaryNetworkInterfaceAttributes(value: aws.types.output.ec2.InstancePrimaryNetworkInterface): Record<string, any> {
    return { delete_on_termination: value.deleteOnTermination, network_interface_id: value.networkInterfaceId };
}

/** Gives the attributes under the names that Terraform has for them. */
function instancePrivateDnsNameOptionsAttributes(value: aws.types.output.ec2.InstancePrivateDnsNameOptions): Record<string, any> {
    return {
        enable_resource_name_dns_a_record: value.enableResourceNameDnsARecord,
        enable_resource_name_dns_aaaa_record: value.enableResourceNameDnsAaaaRecord,
        hostname_type: value.hostnameType,
    };
}

/** Gives the attributes under the names that Terraform has for them. */
function instanceRootBlockDeviceAttributes(value: aws.types.output.ec2.InstanceRootBlockDevice): Record<string, any> {
    return {
        delete_on_termination: value.deleteOnTermination,
        device_name: value.deviceName,
        encrypted: value.encrypted,
        iops: value.iops,
        kms_key_id: value.kmsKeyId,
        tags: value.tags,
        tags_all: value.tagsAll,
        throughput: value.throughput,
        volume_id: value.volumeId,
        volume_size: value.volumeSize,
        volume_type: value.volumeType,
    };
}

/** Gives the attributes under the names that Terraform has for them. */
function instanceSecondaryNetworkInterfaceAttributes(value: aws.types.output.ec2.InstanceSecondaryNetworkInterface): Record<string, any> {
    return {
        delete_on_termination: value.deleteOnTermination,
        device_index: value.deviceIndex,
        interface_type: value.interfaceType,
        mac_address: value.macAddress,
        network_card_index: value.networkCardIndex,
        private_ip_address_count: value.privateIpAddressCount,
        private_ip_addresses: value.privateIpAddresses,
        secondary_interface_id: value.secondaryInterfaceId,
        secondary_network_id: value.secondaryNetworkId,
        secondary_subnet_id: value.secondarySubnetId,
        source_dest_check: value.sourceDestCheck,
        status: value.status,
    };
}

/** Gives the attributes under the names that Terraform has for them. */
function instanceAttributes(value: aws.ec2.Instance): Record<string, any> {
    return {
        ami: value.ami,
        arn: value.arn,
        associate_public_ip_address: value.associatePublicIpAddress,
        availability_zone: value.availabilityZone,
        capacity_reservation_specification: value.capacityReservationSpecification.apply((capacityReservationSpecification) => toList(capacityReservationSpecification).map((item) => instanceCapacityReservationSpecificationAttributes(item))),
        cpu_options: value.cpuOptions.apply((cpuOptions) => toList(cpuOptions).map((option) => instanceCpuOptionsAttributes(option))),
        credit_specification: value.creditSpecification.apply((creditSpecification) => toList(creditSpecification).map((item) => instanceCreditSpecificationAttributes(item))),
        disable_api_stop: value.disableApiStop,
        disable_api_termination: value.disableApiTermination,
        ebs_block_device: value.ebsBlockDevices.apply((ebsBlockDevice) => toset(ebsBlockDevice.map((item) => instanceEbsBlockDeviceAttributes(item)))),
        ebs_optimized: value.ebsOptimized,
        enable_primary_ipv6: value.enablePrimaryIpv6,
        enclave_options: value.enclaveOptions.apply((enclaveOptions) => toList(enclaveOptions).map((option) => instanceEnclaveOptionsAttributes(option))),
        ephemeral_block_device: value.ephemeralBlockDevices.apply((ephemeralBlockDevice) => toset(ephemeralBlockDevice.map((item) => instanceEphemeralBlockDeviceAttributes(item)))),
        force_destroy: value.forceDestroy,
        get_password_data: value.getPasswordData,
        hibernation: value.hibernation,
        host_id: value.hostId,
        host_resource_group_arn: value.hostResourceGroupArn,
        iam_instance_profile: value.iamInstanceProfile,
        id: value.id,
        instance_initiated_shutdown_behavior: value.instanceInitiatedShutdownBehavior,
        instance_lifecycle: value.instanceLifecycle,
        instance_market_options: value.instanceMarketOptions.apply((instanceMarketOptions) => toList(instanceMarketOptions).map((option) => instanceInstanceMarketOptionsAttributes(option))),
        instance_state: value.instanceState,
        instance_type: value.instanceType,
        ipv6_address_count: value.ipv6AddressCount,
        ipv6_addresses: value.ipv6Addresses,
        key_name: value.keyName,
        launch_template: value.launchTemplate.apply((launchTemplate) => toList(launchTemplate).map((item) => instanceLaunchTemplateAttributes(item))),
        maintenance_options: value.maintenanceOptions.apply((maintenanceOptions) => toList(maintenanceOptions).map((option) => instanceMaintenanceOptionsAttributes(option))),
        metadata_options: value.metadataOptions.apply((metadataOptions) => toList(metadataOptions).map((option) => instanceMetadataOptionsAttributes(option))),
        monitoring: value.monitoring,
        network_interface: value.networkInterfaces.apply((networkInterface) => toset(networkInterface.map((item) => instanceNetworkInterfaceAttributes(item)))),
        outpost_arn: value.outpostArn,
        password_data: value.passwordData,
        placement_group: value.placementGroup,
        placement_group_id: value.placementGroupId,
        placement_partition_number: value.placementPartitionNumber,
        primary_network_interface: value.primaryNetworkInterface.apply((primaryNetworkInterface) => toList(primaryNetworkInterface).map((item) => instancePrimaryNetworkInterfaceAttributes(item))),
        primary_network_interface_id: value.primaryNetworkInterfaceId,
        private_dns: value.privateDns,
        private_dns_name_options: value.privateDnsNameOptions.apply((privateDnsNameOptions) => toList(privateDnsNameOptions).map((option) => instancePrivateDnsNameOptionsAttributes(option))),
        private_ip: value.privateIp,
        public_dns: value.publicDns,
        public_ip: value.publicIp,
        region: value.region,
        root_block_device: value.rootBlockDevice.apply((rootBlockDevice) => toList(rootBlockDevice).map((item) => instanceRootBlockDeviceAttributes(item))),
        secondary_network_interface: value.secondaryNetworkInterfaces.apply((secondaryNetworkInterface) => toset(secondaryNetworkInterface.map((item) => instanceSecondaryNetworkInterfaceAttributes(item)))),
        secondary_private_ips: value.secondaryPrivateIps.apply((secondaryPrivateIps) => toset(secondaryPrivateIps)),
        security_groups: value.securityGroups.apply((securityGroups) => toset(securityGroups)),
        source_dest_check: value.sourceDestCheck,
        spot_instance_request_id: value.spotInstanceRequestId,
        subnet_id: value.subnetId,
        tags: value.tags,
        tags_all: value.tagsAll,
        tenancy: value.tenancy,
        user_data: value.userData,
        user_data_base64: value.userDataBase64,
        user_data_replace_on_change: value.userDataReplaceOnChange,
        volume_tags: value.volumeTags,
        vpc_security_group_ids: value.vpcSecurityGroupIds.apply((vpcSecurityGroupIds) => toset(vpcSecurityGroupIds)),
    };
}

/** Gives the attributes under the names that Terraform has for them. */
function eipAttributes(value: aws.ec2.Eip): Record<string, any> {
    return {
        address: value.address,
        allocation_id: value.allocationId,
        arn: value.arn,
        associate_with_private_ip: value.associateWithPrivateIp,
        association_id: value.associationId,
        carrier_ip: value.carrierIp,
        customer_owned_ip: value.customerOwnedIp,
        customer_owned_ipv4_pool: value.customerOwnedIpv4Pool,
        domain: value.domain,
        id: value.id,
        instance: value.instance,
        ipam_pool_id: value.ipamPoolId,
        network_border_group: value.networkBorderGroup,
        network_interface: value.networkInterface,
        private_dns: value.privateDns,
        private_ip: value.privateIp,
        ptr_record: value.ptrRecord,
        public_dns: value.publicDns,
        public_ip: value.publicIp,
        public_ipv4_pool: value.publicIpv4Pool,
        region: value.region,
        tags: value.tags,
        tags_all: value.tagsAll,
    };
}
