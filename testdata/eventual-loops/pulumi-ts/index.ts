import * as pulumi from "@pulumi/pulumi";
import * as aws from "@pulumi/aws";
import {
    at,
    awaitValues,
    cidrsubnet,
    convert,
    deleteBeforeReplacing,
    entries,
    flatten,
    fromEntries,
    groupEntries,
    indexes,
    instances,
    keys,
    mapValues,
    notNull,
    slice,
    sort,
    tobool,
    tonumber,
    toset,
    types,
    values,
    zipmap,
} from "./helpers";

const config = new pulumi.Config();

export = async () => {
    // Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
    deleteBeforeReplacing();

    // Loops that are driven by look-ups, by other resources and by their attributes.
    const tiers = convert(config.getObject("tiers") ?? {
        web: { bits: 1, public: true },
        db: { bits: 2 },
    }, types.map(types.object({ bits: types.number, public: types.optional(types.bool, false) })));

    const availabilityZones = await aws.getAvailabilityZones({});

    const sharedSubnets = await aws.ec2.getSubnets({
        filters: [{ name: "availability-zone", values: [at(availabilityZones.names, 0)] }],
    });

    const zones = slice(availabilityZones.names, 0, 2);

    const vpc = new aws.ec2.Vpc("main", {
        cidrBlock: "10.4.0.0/16",
        tags: { Name: "main" },
    });

    const zonalSubnets = indexes(zones.length).map((index) => new aws.ec2.Subnet(`zonal-${index}`, {
        vpcId: vpc.id,
        availabilityZone: at(zones, index),
        cidrBlock: `10.4.${index + 100}.0/24`,
    }));

    const tierSubnets = mapValues(tiers, (tier, key) => new aws.ec2.Subnet(`tier-${key}`, {
        vpcId: vpc.id,
        cidrBlock: cidrsubnet("10.4.0.0/16", 8, tier.bits),
        mapPublicIpOnLaunch: tier.public,
    }));

    const tierRouteTables = mapValues(tierSubnets, (subnet, key) => new aws.ec2.RouteTable(`tier-${key}`, {
        vpcId: subnet.vpcId,
        tags: { Name: key, Subnet: subnet.id },
    }));

    const publicRouteTableAssociationSettings = fromEntries(entries(tierSubnets).filter(([name, subnet]) => at(tiers, name).public));

    const publicRouteTableAssociations = mapValues(publicRouteTableAssociationSettings, (settings, key) => new aws.ec2.RouteTableAssociation(`public-${key}`, {
        subnetId: settings.id,
        routeTableId: at(tierRouteTables, key).id,
    }, { dependsOn: [...Object.values(tierSubnets)] }));

    const byRangeTagKeys = toset(zonalSubnets.map((subnet, index) => `10.4.${index + 100}.0/24`));

    const byRangeTags = mapValues(instances(byRangeTagKeys), (key) => new aws.ec2.Tag(`by_range-${key}`, {
        resourceId: vpc.id,
        key,
        value: "zonal",
    }, { dependsOn: zonalSubnets }));

    const sharedTags = mapValues(instances(toset(sharedSubnets.ids)), (key) => new aws.ec2.Tag(`shared-${key}`, {
        resourceId: key,
        key: "Shared",
        value: "yes",
    }));

    const largeFlowLog = tonumber(at("10.4.0.0/16".split("/"), 1)) <= 16
        ? new aws.ec2.FlowLog("large", {
            vpcId: vpc.id,
        }, { dependsOn: [vpc] })
        : undefined;

    const eachSubnets = await awaitValues(mapValues(instances(toset(sharedSubnets.ids)), (key) => aws.ec2.getSubnet({
        id: key,
    })));

    const perZoneNetworkInterfaceSettings = fromEntries(entries(eachSubnets).map(([id, subnet]) => [
        subnet.availabilityZone,
        id,
    ]));

    const perZoneNetworkInterfaces = mapValues(perZoneNetworkInterfaceSettings, (settings, key) => new aws.ec2.NetworkInterface(`per_zone-${key}`, {
        subnetId: settings,
    }));

    return {
        by_id: pulumi.output(zonalSubnets.map((subnet) => ({
            availability_zone: subnet.availabilityZone,
            id: subnet.id,
        }))).apply((zonalSubnetsValue) => fromEntries(zonalSubnetsValue.map((subnet) => [
            subnet.id,
            subnet.availability_zone,
        ]))),
        private: pulumi.output(mapValues(tierSubnets, (subnet) => ({
            id: subnet.id,
            map_public_ip_on_launch: subnet.mapPublicIpOnLaunch,
        }))).apply((tierSubnetsValue) => values(tierSubnetsValue)
            .filter((subnet) => !notNull(subnet.map_public_ip_on_launch))
            .map((subnet) => subnet.id)),
        private_whole: pulumi.output(mapValues(tierSubnets, (subnet) => subnetAttributes(subnet))).apply((tierSubnetsValue) => at(
            at(values(tierSubnetsValue).filter((subnet) => !notNull(tobool(at(subnet, "map_public_ip_on_launch")))), 0),
            "cidr_block",
        )),
        grouped: pulumi.output(zonalSubnets.map((subnet) => ({
            cidr_block: subnet.cidrBlock,
            vpc_id: subnet.vpcId,
        }))).apply((zonalSubnetsValue) => groupEntries(zonalSubnetsValue.map((subnet) => [
            subnet.vpc_id,
            subnet.cidr_block,
        ]))),
        listing: pulumi.output(zonalSubnets.map((subnet) => ({
            id: subnet.id,
        }))).apply((zonalSubnetsValue) => zonalSubnetsValue.map((subnet) => `${subnet.id};`).join("")),
        all_ids: flatten<pulumi.Output<string>>([
            zonalSubnets.map((subnet) => subnet.id),
            values(tierSubnets).map((subnet) => subnet.id),
            [vpc.id],
        ]),
        zipped: pulumi.output(zonalSubnets.map((subnet) => subnet.availabilityZone)).apply((availabilityZones2) => pulumi.output(zipmap(
            availabilityZones2,
            zonalSubnets.map((subnet) => subnet.id),
        ))),
        joined: pulumi.all([zonalSubnets.map((subnet) => subnet.id), vpc.id]).apply(([ids, id]) => sort([
            ...ids,
            id,
        ]).join(",")),
        flow_log: largeFlowLog?.id,
        interfaces: keys(perZoneNetworkInterfaces),
    };
};

/** Gives the attributes under the names that Terraform has for them. */
function subnetAttributes(value: aws.ec2.Subnet): Record<string, any> {
    return {
        arn: value.arn,
        assign_ipv6_address_on_creation: value.assignIpv6AddressOnCreation,
        availability_zone: value.availabilityZone,
        availability_zone_id: value.availabilityZoneId,
        cidr_block: value.cidrBlock,
        customer_owned_ipv4_pool: value.customerOwnedIpv4Pool,
        enable_dns64: value.enableDns64,
        enable_lni_at_device_index: value.enableLniAtDeviceIndex,
        enable_resource_name_dns_a_record_on_launch: value.enableResourceNameDnsARecordOnLaunch,
        enable_resource_name_dns_aaaa_record_on_launch: value.enableResourceNameDnsAaaaRecordOnLaunch,
        id: value.id,
        ipv4_ipam_pool_id: value.ipv4IpamPoolId,
        ipv4_netmask_length: value.ipv4NetmaskLength,
        ipv6_cidr_block: value.ipv6CidrBlock,
        ipv6_cidr_block_association_id: value.ipv6CidrBlockAssociationId,
        ipv6_ipam_pool_id: value.ipv6IpamPoolId,
        ipv6_native: value.ipv6Native,
        ipv6_netmask_length: value.ipv6NetmaskLength,
        map_customer_owned_ip_on_launch: value.mapCustomerOwnedIpOnLaunch,
        map_public_ip_on_launch: value.mapPublicIpOnLaunch,
        outpost_arn: value.outpostArn,
        owner_id: value.ownerId,
        private_dns_hostname_type_on_launch: value.privateDnsHostnameTypeOnLaunch,
        region: value.region,
        tags: value.tags,
        tags_all: value.tagsAll,
        vpc_id: value.vpcId,
    };
}
