package main

import (
	"fmt"
	"strings"

	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/ec2"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"eventual-loops-stack/internal/tf"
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

	// Loops that are driven by look-ups, by other resources and by their attributes.
	tiers := tf.ConfigOr(ctx, "tiers", tf.Convert[map[string]Tier](map[string]any{
		"web": map[string]any{"bits": 1, "public": true},
		"db":  map[string]any{"bits": 2},
	}))

	availabilityZones, err := aws.GetAvailabilityZones(ctx, &aws.GetAvailabilityZonesArgs{})
	if err != nil {
		return err
	}

	sharedSubnets, err := ec2.GetSubnets(ctx, &ec2.GetSubnetsArgs{
		Filters: []ec2.GetSubnetsFilter{{Name: "availability-zone", Values: []string{availabilityZones.Names[0]}}},
	})
	if err != nil {
		return err
	}

	zones := tf.Slice(availabilityZones.Names, 0, 2)

	vpc, err := ec2.NewVpc(ctx, "main", &ec2.VpcArgs{
		CidrBlock: pulumi.String("10.4.0.0/16"),
		Tags:      pulumi.StringMap{"Name": pulumi.String("main")},
	})
	if err != nil {
		return err
	}

	zonalSubnets := []*ec2.Subnet{}
	for index := range len(zones) {
		subnet, err := ec2.NewSubnet(ctx, fmt.Sprintf("zonal-%d", index), &ec2.SubnetArgs{
			VpcId:            vpc.ID(),
			AvailabilityZone: pulumi.String(zones[index]),
			CidrBlock:        pulumi.String(fmt.Sprintf("10.4.%d.0/24", index+100)),
		})
		if err != nil {
			return err
		}
		zonalSubnets = append(zonalSubnets, subnet)
	}

	tierSubnets := map[string]*ec2.Subnet{}
	for key, tier := range tf.Sorted(tiers) {
		subnet, err := ec2.NewSubnet(ctx, "tier-"+key, &ec2.SubnetArgs{
			VpcId:               vpc.ID(),
			CidrBlock:           pulumi.String(tf.CIDRSubnet("10.4.0.0/16", 8, tier.Bits)),
			MapPublicIpOnLaunch: pulumi.Bool(tier.Public),
		})
		if err != nil {
			return err
		}
		tierSubnets[key] = subnet
	}

	tierRouteTables := map[string]*ec2.RouteTable{}
	for key, subnet := range tf.Sorted(tierSubnets) {
		routeTable, err := ec2.NewRouteTable(ctx, "tier-"+key, &ec2.RouteTableArgs{
			VpcId: subnet.VpcId,
			Tags:  pulumi.StringMap{"Name": pulumi.String(key), "Subnet": subnet.ID()},
		})
		if err != nil {
			return err
		}
		tierRouteTables[key] = routeTable
	}

	publicRouteTableAssociationSettings := map[string]*ec2.Subnet{}
	for name, subnet := range tf.Sorted(tierSubnets) {
		if tf.Get(tiers, name).Public {
			publicRouteTableAssociationSettings[name] = subnet
		}
	}

	for key, settings := range tf.Sorted(publicRouteTableAssociationSettings) {
		_, err = ec2.NewRouteTableAssociation(ctx, "public-"+key, &ec2.RouteTableAssociationArgs{
			SubnetId:     settings.ID(),
			RouteTableId: tf.Get(tierRouteTables, key).ID(),
		}, tf.DependsOn(tierSubnets))
		if err != nil {
			return err
		}
	}

	byRangeTagKeysList := []string{}
	for index := range zonalSubnets {
		byRangeTagKeysList = append(byRangeTagKeysList, fmt.Sprintf("10.4.%d.0/24", index+100))
	}
	byRangeTagKeys := tf.ToSet[string](byRangeTagKeysList)

	for _, key := range byRangeTagKeys {
		_, err = ec2.NewTag(ctx, "by_range-"+key, &ec2.TagArgs{
			ResourceId: vpc.ID(),
			Key:        pulumi.String(key),
			Value:      pulumi.String("zonal"),
		}, tf.DependsOn(zonalSubnets))
		if err != nil {
			return err
		}
	}

	for _, key := range tf.ToSet[string](sharedSubnets.Ids) {
		_, err = ec2.NewTag(ctx, "shared-"+key, &ec2.TagArgs{
			ResourceId: pulumi.String(key),
			Key:        pulumi.String("Shared"),
			Value:      pulumi.String("yes"),
		})
		if err != nil {
			return err
		}
	}

	var largeFlowLog *ec2.FlowLog
	if tf.Convert[float64](strings.Split("10.4.0.0/16", "/")[1]) <= 16 {
		largeFlowLog, err = ec2.NewFlowLog(ctx, "large", &ec2.FlowLogArgs{VpcId: vpc.ID()}, pulumi.DependsOn([]pulumi.Resource{vpc}))
		if err != nil {
			return err
		}
	}

	eachSubnets := map[string]ec2.LookupSubnetResult{}
	for _, key := range tf.ToSet[string](sharedSubnets.Ids) {
		result, err := ec2.LookupSubnet(ctx, &ec2.LookupSubnetArgs{Id: new(key)})
		if err != nil {
			return err
		}
		eachSubnets[key] = *result
	}

	perZoneNetworkInterfaceSettings := map[string]string{}
	for id, subnet := range tf.Sorted(eachSubnets) {
		tf.Put(perZoneNetworkInterfaceSettings, subnet.AvailabilityZone, id)
	}

	perZoneNetworkInterfaces := map[string]*ec2.NetworkInterface{}
	for key, settings := range tf.Sorted(perZoneNetworkInterfaceSettings) {
		networkInterface, err := ec2.NewNetworkInterface(ctx, "per_zone-"+key, &ec2.NetworkInterfaceArgs{SubnetId: pulumi.String(settings)})
		if err != nil {
			return err
		}
		perZoneNetworkInterfaces[key] = networkInterface
	}

	byId := []ByIdItem{}
	for _, subnet := range zonalSubnets {
		byId = append(byId, ByIdItem{AvailabilityZone: subnet.AvailabilityZone, Id: subnet.ID().ToStringOutput()})
	}
	ctx.Export("by_id", tf.Apply[pulumi.StringMapOutput](byId, func(zonalSubnetsValue []ZonalSubnetsItem) map[string]string {
		byIdMap := map[string]string{}
		for _, subnet := range zonalSubnetsValue {
			tf.Put(byIdMap, subnet.Id, subnet.AvailabilityZone)
		}
		return byIdMap
	}))

	private := map[string]PrivateItem{}
	for key, subnet := range tf.Sorted(tierSubnets) {
		private[key] = PrivateItem{Id: subnet.ID().ToStringOutput(), MapPublicIpOnLaunch: subnet.MapPublicIpOnLaunch}
	}
	ctx.Export("private", tf.Apply[pulumi.StringArrayOutput](private, func(tierSubnetsValue map[string]TierSubnetsItem) []string {
		privateList := []string{}
		for _, subnet := range tf.Sorted(tierSubnetsValue) {
			if !tf.Value(subnet.MapPublicIpOnLaunch) {
				privateList = append(privateList, subnet.Id)
			}
		}
		return privateList
	}))

	privateWhole := map[string]map[string]any{}
	for key, subnet := range tf.Sorted(tierSubnets) {
		privateWhole[key] = subnetAttributes(subnet)
	}
	ctx.Export("private_whole", tf.Apply[pulumi.AnyOutput](privateWhole, func(tierSubnetsValue map[string]map[string]any) any {
		privateWholeList := []map[string]any{}
		for _, subnet := range tf.Sorted(tierSubnetsValue) {
			if !tf.Convert[bool](tf.Get(subnet, "map_public_ip_on_launch")) {
				privateWholeList = append(privateWholeList, subnet)
			}
		}
		return tf.Get(privateWholeList[0], "cidr_block")
	}))

	grouped := []GroupedItem{}
	for _, subnet := range zonalSubnets {
		grouped = append(grouped, GroupedItem{CidrBlock: subnet.CidrBlock, VpcId: subnet.VpcId})
	}
	ctx.Export("grouped", tf.Apply[pulumi.StringArrayMapOutput](grouped, func(zonalSubnetsValue []ZonalSubnetsItem2) map[string][]string {
		groupedMap := map[string][]string{}
		for _, subnet := range zonalSubnetsValue {
			group := subnet.VpcId
			groupedMap[group] = append(groupedMap[group], subnet.CidrBlock)
		}
		return groupedMap
	}))

	listing := []ListingItem{}
	for _, subnet := range zonalSubnets {
		listing = append(listing, ListingItem{Id: subnet.ID().ToStringOutput()})
	}
	ctx.Export("listing", tf.Apply[pulumi.StringOutput](listing, func(zonalSubnetsValue []ZonalSubnetsItem3) string {
		var listingValue strings.Builder
		for _, subnet := range zonalSubnetsValue {
			listingValue.WriteString(subnet.Id + ";")
		}
		return listingValue.String()
	}))

	allIds := []pulumi.StringOutput{}
	for _, subnet := range zonalSubnets {
		allIds = append(allIds, subnet.ID().ToStringOutput())
	}
	allIdsList := []pulumi.StringOutput{}
	for _, subnet := range tf.Values(tierSubnets) {
		allIdsList = append(allIdsList, subnet.ID().ToStringOutput())
	}
	ctx.Export("all_ids", pulumi.ToStringArrayOutput(tf.Flatten[pulumi.StringOutput]([][]pulumi.StringOutput{
		allIds,
		allIdsList,
		{vpc.ID().ToStringOutput()},
	})))

	zipped := []pulumi.StringOutput{}
	for _, subnet := range zonalSubnets {
		zipped = append(zipped, subnet.AvailabilityZone)
	}
	ctx.Export("zipped", tf.Apply[pulumi.StringMapOutput](zipped, func(availabilityZones2 []string) pulumi.StringMapOutput {
		zippedList := []pulumi.StringOutput{}
		for _, subnet := range zonalSubnets {
			zippedList = append(zippedList, subnet.ID().ToStringOutput())
		}
		return pulumi.ToStringMapOutput(tf.ZipMap(availabilityZones2, zippedList))
	}))

	joined := []pulumi.StringOutput{}
	for _, subnet := range zonalSubnets {
		joined = append(joined, subnet.ID().ToStringOutput())
	}
	ctx.Export("joined", tf.ApplyAll[pulumi.StringOutput]([]any{joined, vpc.ID()}, func(ids []string, id string) string {
		return strings.Join(tf.Sort(tf.Concat(ids, []string{id})), ",")
	}))

	var flowLog pulumi.StringInput
	if largeFlowLog != nil {
		flowLog = largeFlowLog.ID()
	}
	ctx.Export("flow_log", flowLog)

	ctx.Export("interfaces", pulumi.ToStringArray(tf.Keys(perZoneNetworkInterfaces)))

	return nil
}

// subnetAttributes: Gives the attributes under the names that Terraform has for them.
func subnetAttributes(value *ec2.Subnet) map[string]any {
	return map[string]any{
		"arn":                             value.Arn,
		"assign_ipv6_address_on_creation": value.AssignIpv6AddressOnCreation,
		"availability_zone":               value.AvailabilityZone,
		"availability_zone_id":            value.AvailabilityZoneId,
		"cidr_block":                      value.CidrBlock,
		"customer_owned_ipv4_pool":        value.CustomerOwnedIpv4Pool,
		"enable_dns64":                    value.EnableDns64,
		"enable_lni_at_device_index":      value.EnableLniAtDeviceIndex,
		"enable_resource_name_dns_a_record_on_launch":    value.EnableResourceNameDnsARecordOnLaunch,
		"enable_resource_name_dns_aaaa_record_on_launch": value.EnableResourceNameDnsAaaaRecordOnLaunch,
		"id":                                  value.ID(),
		"ipv4_ipam_pool_id":                   value.Ipv4IpamPoolId,
		"ipv4_netmask_length":                 value.Ipv4NetmaskLength,
		"ipv6_cidr_block":                     value.Ipv6CidrBlock,
		"ipv6_cidr_block_association_id":      value.Ipv6CidrBlockAssociationId,
		"ipv6_ipam_pool_id":                   value.Ipv6IpamPoolId,
		"ipv6_native":                         value.Ipv6Native,
		"ipv6_netmask_length":                 value.Ipv6NetmaskLength,
		"map_customer_owned_ip_on_launch":     value.MapCustomerOwnedIpOnLaunch,
		"map_public_ip_on_launch":             value.MapPublicIpOnLaunch,
		"outpost_arn":                         value.OutpostArn,
		"owner_id":                            value.OwnerId,
		"private_dns_hostname_type_on_launch": value.PrivateDnsHostnameTypeOnLaunch,
		"region":                              value.Region,
		"tags":                                value.Tags,
		"tags_all":                            value.TagsAll,
		"vpc_id":                              value.VpcId,
	}
}

type Tier struct {
	Bits   float64 `pulumi:"bits"`
	Public bool    `pulumi:"public" default:"false"`
}

type ByIdItem struct {
	AvailabilityZone pulumi.StringOutput `pulumi:"availability_zone"`
	Id               pulumi.StringOutput `pulumi:"id"`
}

type ZonalSubnetsItem struct {
	AvailabilityZone string `pulumi:"availability_zone"`
	Id               string `pulumi:"id"`
}

type PrivateItem struct {
	Id                  pulumi.StringOutput  `pulumi:"id"`
	MapPublicIpOnLaunch pulumi.BoolPtrOutput `pulumi:"map_public_ip_on_launch"`
}

type TierSubnetsItem struct {
	Id                  string `pulumi:"id"`
	MapPublicIpOnLaunch *bool  `pulumi:"map_public_ip_on_launch"`
}

type GroupedItem struct {
	CidrBlock pulumi.StringOutput `pulumi:"cidr_block"`
	VpcId     pulumi.StringOutput `pulumi:"vpc_id"`
}

type ZonalSubnetsItem2 struct {
	CidrBlock string `pulumi:"cidr_block"`
	VpcId     string `pulumi:"vpc_id"`
}

type ListingItem struct {
	Id pulumi.StringOutput `pulumi:"id"`
}

type ZonalSubnetsItem3 struct {
	Id string `pulumi:"id"`
}
