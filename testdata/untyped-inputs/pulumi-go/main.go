package main

import (
	"fmt"

	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/ebs"
	"github.com/pulumi/pulumi-aws/sdk/v7/go/aws/ec2"
	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/containerservice"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"untyped-inputs-stack/internal/tf"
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

	// Inputs without types, old index syntax, and blocks that an SDK has as one object.
	rules := tf.Or[any](tf.LooseConfig[any](ctx, "rules"), []any{
		map[string]any{
			"from_port":        1,
			"to_port":          "2",
			"protocol":         "tcp",
			"cidr_blocks":      []string{"a"},
			"description":      "",
			"ipv6_cidr_blocks": []any{},
			"prefix_list_ids":  []any{},
			"security_groups":  []any{},
			"self":             false,
		},
	})

	tags := tf.Or[any](tf.LooseConfig[any](ctx, "tags"), map[string]any{"a": 1})
	n := tf.ConfigOr(ctx, "n", "2")
	ami := tf.Or[any](tf.LooseConfig[any](ctx, "ami"), map[string]any{"us": "ami-1"})
	region := tf.ConfigOr(ctx, "region", "west")
	identity := tf.Config[*Identity](ctx, "identity")
	labels := tf.ConfigOr(ctx, "labels", map[string]any{})

	aSecurityGroupIngress := [][]ec2.SecurityGroupIngressInput{}
	for _, value := range [][]any{tf.Convert[[]any](rules)} {
		var ingress []ec2.SecurityGroupIngressInput
		if value != nil {
			aSecurityGroupIngress2 := []ec2.SecurityGroupIngressInput{}
			for _, item := range value {
				var aSecurityGroupIngress3 ec2.SecurityGroupIngressInput
				if !tf.IsNull(item) {
					aSecurityGroupIngress3 = ec2.SecurityGroupIngressArgs{
						CidrBlocks:     tf.Arg[pulumi.StringArrayInput](tf.Lookup[any](item, "cidr_blocks", nil)),
						Description:    pulumi.StringPtrFromPtr(tf.Convert[*string](tf.Lookup[any](item, "description", nil))),
						FromPort:       tf.Arg[pulumi.IntInput](tf.Convert[*float64](tf.Lookup[any](item, "from_port", nil))),
						Ipv6CidrBlocks: tf.Arg[pulumi.StringArrayInput](tf.Lookup[any](item, "ipv6_cidr_blocks", nil)),
						PrefixListIds:  tf.Arg[pulumi.StringArrayInput](tf.Lookup[any](item, "prefix_list_ids", nil)),
						Protocol:       tf.Arg[pulumi.StringInput](tf.Convert[*string](tf.Lookup[any](item, "protocol", nil))),
						SecurityGroups: tf.Arg[pulumi.StringArrayInput](tf.Lookup[any](item, "security_groups", nil)),
						Self:           pulumi.BoolPtrFromPtr(tf.Convert[*bool](tf.Lookup[any](item, "self", nil))),
						ToPort:         tf.Arg[pulumi.IntInput](tf.Convert[*float64](tf.Lookup[any](item, "to_port", nil))),
					}
				}
				aSecurityGroupIngress2 = append(aSecurityGroupIngress2, aSecurityGroupIngress3)
			}
			ingress = aSecurityGroupIngress2
		}
		aSecurityGroupIngress = append(aSecurityGroupIngress, ingress)
	}
	_, err = ec2.NewSecurityGroup(ctx, "a", &ec2.SecurityGroupArgs{
		Ingress:     tf.One[ec2.SecurityGroupIngressArrayInput](aSecurityGroupIngress),
		Tags:        tf.Arg[pulumi.StringMapInput](tags),
		Description: pulumi.String("Managed by Terraform"),
	})
	if err != nil {
		return err
	}

	webInstances := []*ec2.Instance{}
	for index := range tf.Count(tf.Convert[float64](n)) {
		instance, err := ec2.NewInstance(ctx, fmt.Sprintf("web-%d", index), &ec2.InstanceArgs{
			Ami: pulumi.StringPtrFromPtr(tf.Convert[*string](tf.At(ami, "us"))),
			Tags: tf.Arg[pulumi.StringMapInput](tf.Merge(
				tf.As[map[string]any](tf.Convert[map[string]string](tags)),
				tf.As[map[string]any](tf.Convert[map[string]string](labels)),
				map[string]any{"Name": region + "-" + tf.Format("%03d", index+1)},
			)),
			RootBlockDevice: &ec2.InstanceRootBlockDeviceArgs{VolumeSize: pulumi.Int(8)},
			EbsBlockDevices: ec2.InstanceEbsBlockDeviceArray{
				ec2.InstanceEbsBlockDeviceArgs{DeviceName: pulumi.String("d")},
			},
		})
		if err != nil {
			return err
		}
		webInstances = append(webInstances, instance)
	}

	eEipCountList := []pulumi.StringOutput{}
	for _, instance := range webInstances {
		eEipCountList = append(eEipCountList, instance.ID().ToStringOutput())
	}
	eEipCount := len(eEipCountList)

	eEips := []*ec2.Eip{}
	for index := range tf.Count(eEipCount) {
		instance := []pulumi.StringOutput{}
		for _, instance2 := range webInstances {
			instance = append(instance, instance2.ID().ToStringOutput())
		}
		eip, err := ec2.NewEip(ctx, fmt.Sprintf("e-%d", index), &ec2.EipArgs{Instance: tf.Element(instance, index)})
		if err != nil {
			return err
		}
		eEips = append(eEips, eip)
	}

	_, err = ebs.NewSnapshot(ctx, "s", &ebs.SnapshotArgs{
		VolumeId: webInstances[0].RootBlockDevice.ApplyT(func(rootBlockDevice ec2.InstanceRootBlockDevice) string {
			return *rootBlockDevice.VolumeId
		}).(pulumi.StringOutput),
	})
	if err != nil {
		return err
	}

	kKubernetesClusterIdentity := []containerservice.KubernetesClusterIdentityInput{}
	for _, identity2 := range tf.Splat[Identity](identity) {
		kKubernetesClusterIdentity = append(kKubernetesClusterIdentity, containerservice.KubernetesClusterIdentityArgs{
			Type:        pulumi.String(identity2.Type),
			IdentityIds: tf.Arg[pulumi.StringArrayInput](identity2.IdentityIds),
		})
	}
	kKubernetesCluster, err := containerservice.NewKubernetesCluster(ctx, "k", &containerservice.KubernetesClusterArgs{
		Name:              pulumi.String("k"),
		Location:          pulumi.String("l"),
		ResourceGroupName: pulumi.String("r"),
		DefaultNodePool:   containerservice.KubernetesClusterDefaultNodePoolArgs{Name: pulumi.String("p")},
		Identity:          tf.One[containerservice.KubernetesClusterIdentityPtrInput](kKubernetesClusterIdentity),
	})
	if err != nil {
		return err
	}

	ctx.Export("kube", tf.Apply[pulumi.StringOutput](kKubernetesCluster.KubeConfigs, func(kubeConfig []containerservice.KubernetesClusterKubeConfig) string {
		return *kubeConfig[0].Host
	}))

	ctx.Export("kubelet", kKubernetesCluster.KubeletIdentity.ApplyT(func(kubeletIdentity containerservice.KubernetesClusterKubeletIdentity) *string {
		return tf.TryOr(func() *string { return kubeletIdentity.ObjectId }, nil)
	}).(pulumi.StringPtrOutput))

	ctx.Export("identity", tf.Apply[pulumi.MapOutput](kKubernetesCluster.Identity, func(kKubernetesClusterIdentity2 *containerservice.KubernetesClusterIdentity) map[string]any {
		identityList := []map[string]any{}
		for _, value := range []*containerservice.KubernetesClusterIdentity{
			tf.TryOr(func() *containerservice.KubernetesClusterIdentity {
				return new(tf.Value(kKubernetesClusterIdentity2))
			}, nil),
		} {
			var identityMap map[string]any
			if value != nil {
				identityMap = kubernetesClusterIdentityAttributes(*value)
			}
			identityList = append(identityList, identityMap)
		}
		return tf.One[map[string]any](identityList)
	}))

	ctx.Export("pool", kKubernetesCluster.DefaultNodePool.ApplyT(func(defaultNodePool containerservice.KubernetesClusterDefaultNodePool) []string {
		pool := []string{}
		for _, item := range tf.Blocks(defaultNodePool) {
			pool = append(pool, item.Name)
		}
		return pool
	}).(pulumi.StringArrayOutput))

	disks := pulumi.StringArray{}
	for _, instance := range webInstances {
		disks = append(disks, instance.RootBlockDevice.ApplyT(func(rootBlockDevice ec2.InstanceRootBlockDevice) string {
			return *rootBlockDevice.VolumeId
		}).(pulumi.StringOutput))
	}
	ctx.Export("disks", disks)

	disks2 := []pulumi.StringArrayOutput{}
	for _, instance := range webInstances {
		disks2 = append(disks2, instance.EbsBlockDevices.ApplyT(func(ebsBlockDevice []ec2.InstanceEbsBlockDevice) []string {
			disks2List := []string{}
			for _, item := range ebsBlockDevice {
				disks2List = append(disks2List, item.DeviceName)
			}
			return disks2List
		}).(pulumi.StringArrayOutput))
	}
	ctx.Export("disks2", tf.Apply[pulumi.StringArrayOutput](disks2, func(webInstancesValue [][]string) []string {
		return tf.Flatten[string](webInstancesValue)
	}))

	byname := []BynameItem{}
	for _, instance := range webInstances {
		byname = append(byname, BynameItem{Id: instance.ID().ToStringOutput(), Tags: instance.Tags})
	}
	ctx.Export("byname", tf.Apply[pulumi.StringMapOutput](byname, func(webInstancesValue []WebInstancesItem) map[string]string {
		bynameMap := map[string]string{}
		for _, i := range webInstancesValue {
			tf.Put(bynameMap, tf.Get(i.Tags, "Name"), i.Id)
		}
		return bynameMap
	}))

	either := []map[string]any{}
	var eitherValue *ec2.Instance
	if tf.Convert[float64](n) > 1 {
		eitherValue = webInstances[0]
	}
	for _, value := range []*ec2.Instance{eitherValue} {
		var eitherMap map[string]any
		if value != nil {
			eitherMap = instanceAttributes(value)
		}
		either = append(either, eitherMap)
	}
	ctx.Export("either", tf.Any(tf.One[map[string]any](either)))

	ids := []pulumi.StringInput{}
	for _, eip := range eEips {
		ids = append(ids, eip.ID())
	}
	ctx.Export("ids", tf.CoalesceList(ids, []pulumi.StringInput{pulumi.String("")})[0])

	whole := []any{}
	for _, e := range eEips {
		whole = append(whole, tf.Merge(eipAttributes(e), map[string]any{"x": 1}))
	}
	ctx.Export("whole", tf.Any(tf.At(whole[0], "x")))

	return nil
}

// kubernetesClusterIdentityAttributes: Gives the attributes under the names that Terraform has for them.
func kubernetesClusterIdentityAttributes(value containerservice.KubernetesClusterIdentity) map[string]any {
	return map[string]any{
		"identity_ids": tf.ToSet[string](value.IdentityIds),
		"principal_id": value.PrincipalId,
		"tenant_id":    value.TenantId,
		"type":         value.Type,
	}
}

// instanceCapacityReservationSpecificationCapacityReservationTargetAttributes: Gives the attributes under the names that Terraform has for them.
func instanceCapacityReservationSpecificationCapacityReservationTargetAttributes(value ec2.InstanceCapacityReservationSpecificationCapacityReservationTarget) map[string]any {
	return map[string]any{
		"capacity_reservation_id":                 value.CapacityReservationId,
		"capacity_reservation_resource_group_arn": value.CapacityReservationResourceGroupArn,
	}
}

// instanceCapacityReservationSpecificationAttributes: Gives the attributes under the names that Terraform has for them.
func instanceCapacityReservationSpecificationAttributes(value ec2.InstanceCapacityReservationSpecification) map[string]any {
	capacityReservationTarget := []map[string]any{}
	for _, item := range tf.Splat[ec2.InstanceCapacityReservationSpecificationCapacityReservationTarget](value.CapacityReservationTarget) {
		capacityReservationTarget = append(
			capacityReservationTarget,
			instanceCapacityReservationSpecificationCapacityReservationTargetAttributes(item),
		)
	}
	return map[string]any{
		"capacity_reservation_preference": value.CapacityReservationPreference,
		"capacity_reservation_target":     capacityReservationTarget,
	}
}

// instanceCpuOptionsAttributes: Gives the attributes under the names that Terraform has for them.
func instanceCpuOptionsAttributes(value ec2.InstanceCpuOptions) map[string]any {
	return map[string]any{
		"amd_sev_snp":           value.AmdSevSnp,
		"core_count":            value.CoreCount,
		"nested_virtualization": value.NestedVirtualization,
		"threads_per_core":      value.ThreadsPerCore,
	}
}

// instanceCreditSpecificationAttributes: Gives the attributes under the names that Terraform has for them.
func instanceCreditSpecificationAttributes(value ec2.InstanceCreditSpecification) map[string]any {
	return map[string]any{"cpu_credits": value.CpuCredits}
}

// instanceEbsBlockDeviceAttributes: Gives the attributes under the names that Terraform has for them.
func instanceEbsBlockDeviceAttributes(value ec2.InstanceEbsBlockDevice) map[string]any {
	return map[string]any{
		"delete_on_termination": value.DeleteOnTermination,
		"device_name":           value.DeviceName,
		"encrypted":             value.Encrypted,
		"iops":                  value.Iops,
		"kms_key_id":            value.KmsKeyId,
		"snapshot_id":           value.SnapshotId,
		"tags":                  value.Tags,
		"tags_all":              value.TagsAll,
		"throughput":            value.Throughput,
		"volume_id":             value.VolumeId,
		"volume_size":           value.VolumeSize,
		"volume_type":           value.VolumeType,
	}
}

// instanceEnclaveOptionsAttributes: Gives the attributes under the names that Terraform has for them.
func instanceEnclaveOptionsAttributes(value ec2.InstanceEnclaveOptions) map[string]any {
	return map[string]any{"enabled": value.Enabled}
}

// instanceEphemeralBlockDeviceAttributes: Gives the attributes under the names that Terraform has for them.
func instanceEphemeralBlockDeviceAttributes(value ec2.InstanceEphemeralBlockDevice) map[string]any {
	return map[string]any{
		"device_name":  value.DeviceName,
		"no_device":    value.NoDevice,
		"virtual_name": value.VirtualName,
	}
}

// instanceInstanceMarketOptionsSpotOptionsAttributes: Gives the attributes under the names that Terraform has for them.
func instanceInstanceMarketOptionsSpotOptionsAttributes(value ec2.InstanceInstanceMarketOptionsSpotOptions) map[string]any {
	return map[string]any{
		"instance_interruption_behavior": value.InstanceInterruptionBehavior,
		"max_price":                      value.MaxPrice,
		"spot_instance_type":             value.SpotInstanceType,
		"valid_until":                    value.ValidUntil,
	}
}

// instanceInstanceMarketOptionsAttributes: Gives the attributes under the names that Terraform has for them.
func instanceInstanceMarketOptionsAttributes(value ec2.InstanceInstanceMarketOptions) map[string]any {
	spotOptions := []map[string]any{}
	for _, option := range tf.Splat[ec2.InstanceInstanceMarketOptionsSpotOptions](value.SpotOptions) {
		spotOptions = append(spotOptions, instanceInstanceMarketOptionsSpotOptionsAttributes(option))
	}
	return map[string]any{"market_type": value.MarketType, "spot_options": spotOptions}
}

// instanceLaunchTemplateAttributes: Gives the attributes under the names that Terraform has for them.
func instanceLaunchTemplateAttributes(value ec2.InstanceLaunchTemplate) map[string]any {
	return map[string]any{
		"id":      value.Id,
		"name":    value.Name,
		"version": value.Version,
	}
}

// instanceMaintenanceOptionsAttributes: Gives the attributes under the names that Terraform has for them.
func instanceMaintenanceOptionsAttributes(value ec2.InstanceMaintenanceOptions) map[string]any {
	return map[string]any{"auto_recovery": value.AutoRecovery}
}

// instanceMetadataOptionsAttributes: Gives the attributes under the names that Terraform has for them.
func instanceMetadataOptionsAttributes(value ec2.InstanceMetadataOptions) map[string]any {
	return map[string]any{
		"http_endpoint":               value.HttpEndpoint,
		"http_protocol_ipv6":          value.HttpProtocolIpv6,
		"http_put_response_hop_limit": value.HttpPutResponseHopLimit,
		"http_tokens":                 value.HttpTokens,
		"instance_metadata_tags":      value.InstanceMetadataTags,
	}
}

// instanceNetworkInterfaceAttributes: Gives the attributes under the names that Terraform has for them.
func instanceNetworkInterfaceAttributes(value ec2.InstanceNetworkInterface) map[string]any {
	return map[string]any{
		"delete_on_termination": value.DeleteOnTermination,
		"device_index":          value.DeviceIndex,
		"network_card_index":    value.NetworkCardIndex,
		"network_interface_id":  value.NetworkInterfaceId,
	}
}

// instancePrimaryNetworkInterfaceAttributes: Gives the attributes under the names that Terraform has for them.
func instancePrimaryNetworkInterfaceAttributes(value ec2.InstancePrimaryNetworkInterface) map[string]any {
	return map[string]any{
		"delete_on_termination": value.DeleteOnTermination,
		"network_interface_id":  value.NetworkInterfaceId,
	}
}

// instancePrivateDnsNameOptionsAttributes: Gives the attributes under the names that Terraform has for them.
func instancePrivateDnsNameOptionsAttributes(value ec2.InstancePrivateDnsNameOptions) map[string]any {
	return map[string]any{
		"enable_resource_name_dns_a_record":    value.EnableResourceNameDnsARecord,
		"enable_resource_name_dns_aaaa_record": value.EnableResourceNameDnsAaaaRecord,
		"hostname_type":                        value.HostnameType,
	}
}

// instanceRootBlockDeviceAttributes: Gives the attributes under the names that Terraform has for them.
func instanceRootBlockDeviceAttributes(value ec2.InstanceRootBlockDevice) map[string]any {
	return map[string]any{
		"delete_on_termination": value.DeleteOnTermination,
		"device_name":           value.DeviceName,
		"encrypted":             value.Encrypted,
		"iops":                  value.Iops,
		"kms_key_id":            value.KmsKeyId,
		"tags":                  value.Tags,
		"tags_all":              value.TagsAll,
		"throughput":            value.Throughput,
		"volume_id":             value.VolumeId,
		"volume_size":           value.VolumeSize,
		"volume_type":           value.VolumeType,
	}
}

// instanceSecondaryNetworkInterfaceAttributes: Gives the attributes under the names that Terraform has for them.
func instanceSecondaryNetworkInterfaceAttributes(value ec2.InstanceSecondaryNetworkInterface) map[string]any {
	return map[string]any{
		"delete_on_termination":    value.DeleteOnTermination,
		"device_index":             value.DeviceIndex,
		"interface_type":           value.InterfaceType,
		"mac_address":              value.MacAddress,
		"network_card_index":       value.NetworkCardIndex,
		"private_ip_address_count": value.PrivateIpAddressCount,
		"private_ip_addresses":     value.PrivateIpAddresses,
		"secondary_interface_id":   value.SecondaryInterfaceId,
		"secondary_network_id":     value.SecondaryNetworkId,
		"secondary_subnet_id":      value.SecondarySubnetId,
		"source_dest_check":        value.SourceDestCheck,
		"status":                   value.Status,
	}
}

// instanceAttributes: Gives the attributes under the names that Terraform has for them.
func instanceAttributes(value *ec2.Instance) map[string]any {
	return map[string]any{
		"ami":                         value.Ami,
		"arn":                         value.Arn,
		"associate_public_ip_address": value.AssociatePublicIpAddress,
		"availability_zone":           value.AvailabilityZone,
		"capacity_reservation_specification": tf.Apply[pulumi.MapArrayOutput](value.CapacityReservationSpecification, func(capacityReservationSpecification ec2.InstanceCapacityReservationSpecification) []map[string]any {
			textCapacityReservationSpecification := []map[string]any{}
			for _, item := range tf.Blocks(capacityReservationSpecification) {
				textCapacityReservationSpecification = append(
					textCapacityReservationSpecification,
					instanceCapacityReservationSpecificationAttributes(item),
				)
			}
			return textCapacityReservationSpecification
		}),
		"cpu_options": tf.Apply[pulumi.MapArrayOutput](value.CpuOptions, func(cpuOptions ec2.InstanceCpuOptions) []map[string]any {
			textCpuOptions := []map[string]any{}
			for _, option := range tf.Blocks(cpuOptions) {
				textCpuOptions = append(textCpuOptions, instanceCpuOptionsAttributes(option))
			}
			return textCpuOptions
		}),
		"credit_specification": tf.Apply[pulumi.MapArrayOutput](value.CreditSpecification, func(creditSpecification *ec2.InstanceCreditSpecification) []map[string]any {
			textCreditSpecification := []map[string]any{}
			for _, item := range tf.Splat[ec2.InstanceCreditSpecification](creditSpecification) {
				textCreditSpecification = append(textCreditSpecification, instanceCreditSpecificationAttributes(item))
			}
			return textCreditSpecification
		}),
		"disable_api_stop":        value.DisableApiStop,
		"disable_api_termination": value.DisableApiTermination,
		"ebs_block_device": tf.Apply[pulumi.MapArrayOutput](value.EbsBlockDevices, func(ebsBlockDevice []ec2.InstanceEbsBlockDevice) tf.Set[map[string]any] {
			textEbsBlockDevice := []map[string]any{}
			for _, item := range ebsBlockDevice {
				textEbsBlockDevice = append(textEbsBlockDevice, instanceEbsBlockDeviceAttributes(item))
			}
			return tf.ToSet[map[string]any](textEbsBlockDevice)
		}),
		"ebs_optimized":       value.EbsOptimized,
		"enable_primary_ipv6": value.EnablePrimaryIpv6,
		"enclave_options": tf.Apply[pulumi.MapArrayOutput](value.EnclaveOptions, func(enclaveOptions ec2.InstanceEnclaveOptions) []map[string]any {
			textEnclaveOptions := []map[string]any{}
			for _, option := range tf.Blocks(enclaveOptions) {
				textEnclaveOptions = append(textEnclaveOptions, instanceEnclaveOptionsAttributes(option))
			}
			return textEnclaveOptions
		}),
		"ephemeral_block_device": tf.Apply[pulumi.MapArrayOutput](value.EphemeralBlockDevices, func(ephemeralBlockDevice []ec2.InstanceEphemeralBlockDevice) tf.Set[map[string]any] {
			textEphemeralBlockDevice := []map[string]any{}
			for _, item := range ephemeralBlockDevice {
				textEphemeralBlockDevice = append(textEphemeralBlockDevice, instanceEphemeralBlockDeviceAttributes(item))
			}
			return tf.ToSet[map[string]any](textEphemeralBlockDevice)
		}),
		"force_destroy":                        value.ForceDestroy,
		"get_password_data":                    value.GetPasswordData,
		"hibernation":                          value.Hibernation,
		"host_id":                              value.HostId,
		"host_resource_group_arn":              value.HostResourceGroupArn,
		"iam_instance_profile":                 value.IamInstanceProfile,
		"id":                                   value.ID(),
		"instance_initiated_shutdown_behavior": value.InstanceInitiatedShutdownBehavior,
		"instance_lifecycle":                   value.InstanceLifecycle,
		"instance_market_options": tf.Apply[pulumi.MapArrayOutput](value.InstanceMarketOptions, func(instanceMarketOptions ec2.InstanceInstanceMarketOptions) []map[string]any {
			textInstanceMarketOptions := []map[string]any{}
			for _, option := range tf.Blocks(instanceMarketOptions) {
				textInstanceMarketOptions = append(textInstanceMarketOptions, instanceInstanceMarketOptionsAttributes(option))
			}
			return textInstanceMarketOptions
		}),
		"instance_state":     value.InstanceState,
		"instance_type":      value.InstanceType,
		"ipv6_address_count": value.Ipv6AddressCount,
		"ipv6_addresses":     value.Ipv6Addresses,
		"key_name":           value.KeyName,
		"launch_template": tf.Apply[pulumi.MapArrayOutput](value.LaunchTemplate, func(launchTemplate *ec2.InstanceLaunchTemplate) []map[string]any {
			textLaunchTemplate := []map[string]any{}
			for _, item := range tf.Splat[ec2.InstanceLaunchTemplate](launchTemplate) {
				textLaunchTemplate = append(textLaunchTemplate, instanceLaunchTemplateAttributes(item))
			}
			return textLaunchTemplate
		}),
		"maintenance_options": tf.Apply[pulumi.MapArrayOutput](value.MaintenanceOptions, func(maintenanceOptions ec2.InstanceMaintenanceOptions) []map[string]any {
			textMaintenanceOptions := []map[string]any{}
			for _, option := range tf.Blocks(maintenanceOptions) {
				textMaintenanceOptions = append(textMaintenanceOptions, instanceMaintenanceOptionsAttributes(option))
			}
			return textMaintenanceOptions
		}),
		"metadata_options": tf.Apply[pulumi.MapArrayOutput](value.MetadataOptions, func(metadataOptions ec2.InstanceMetadataOptions) []map[string]any {
			textMetadataOptions := []map[string]any{}
			for _, option := range tf.Blocks(metadataOptions) {
				textMetadataOptions = append(textMetadataOptions, instanceMetadataOptionsAttributes(option))
			}
			return textMetadataOptions
		}),
		"monitoring": value.Monitoring,
		"network_interface": tf.Apply[pulumi.MapArrayOutput](value.NetworkInterfaces, func(networkInterface []ec2.InstanceNetworkInterface) tf.Set[map[string]any] {
			textNetworkInterface := []map[string]any{}
			for _, item := range networkInterface {
				textNetworkInterface = append(textNetworkInterface, instanceNetworkInterfaceAttributes(item))
			}
			return tf.ToSet[map[string]any](textNetworkInterface)
		}),
		"outpost_arn":                value.OutpostArn,
		"password_data":              value.PasswordData,
		"placement_group":            value.PlacementGroup,
		"placement_group_id":         value.PlacementGroupId,
		"placement_partition_number": value.PlacementPartitionNumber,
		"primary_network_interface": tf.Apply[pulumi.MapArrayOutput](value.PrimaryNetworkInterface, func(primaryNetworkInterface ec2.InstancePrimaryNetworkInterface) []map[string]any {
			textPrimaryNetworkInterface := []map[string]any{}
			for _, item := range tf.Blocks(primaryNetworkInterface) {
				textPrimaryNetworkInterface = append(textPrimaryNetworkInterface, instancePrimaryNetworkInterfaceAttributes(item))
			}
			return textPrimaryNetworkInterface
		}),
		"primary_network_interface_id": value.PrimaryNetworkInterfaceId,
		"private_dns":                  value.PrivateDns,
		"private_dns_name_options": tf.Apply[pulumi.MapArrayOutput](value.PrivateDnsNameOptions, func(privateDnsNameOptions ec2.InstancePrivateDnsNameOptions) []map[string]any {
			textPrivateDnsNameOptions := []map[string]any{}
			for _, option := range tf.Blocks(privateDnsNameOptions) {
				textPrivateDnsNameOptions = append(textPrivateDnsNameOptions, instancePrivateDnsNameOptionsAttributes(option))
			}
			return textPrivateDnsNameOptions
		}),
		"private_ip": value.PrivateIp,
		"public_dns": value.PublicDns,
		"public_ip":  value.PublicIp,
		"region":     value.Region,
		"root_block_device": tf.Apply[pulumi.MapArrayOutput](value.RootBlockDevice, func(rootBlockDevice ec2.InstanceRootBlockDevice) []map[string]any {
			textRootBlockDevice := []map[string]any{}
			for _, item := range tf.Blocks(rootBlockDevice) {
				textRootBlockDevice = append(textRootBlockDevice, instanceRootBlockDeviceAttributes(item))
			}
			return textRootBlockDevice
		}),
		"secondary_network_interface": tf.Apply[pulumi.MapArrayOutput](value.SecondaryNetworkInterfaces, func(secondaryNetworkInterface []ec2.InstanceSecondaryNetworkInterface) tf.Set[map[string]any] {
			textSecondaryNetworkInterface := []map[string]any{}
			for _, item := range secondaryNetworkInterface {
				textSecondaryNetworkInterface = append(textSecondaryNetworkInterface, instanceSecondaryNetworkInterfaceAttributes(item))
			}
			return tf.ToSet[map[string]any](textSecondaryNetworkInterface)
		}),
		"secondary_private_ips": tf.Apply[pulumi.StringArrayOutput](value.SecondaryPrivateIps, func(secondaryPrivateIps []string) tf.Set[string] {
			return tf.ToSet[string](secondaryPrivateIps)
		}),
		"security_groups": tf.Apply[pulumi.StringArrayOutput](value.SecurityGroups, func(securityGroups []string) tf.Set[string] {
			return tf.ToSet[string](securityGroups)
		}),
		"source_dest_check":           value.SourceDestCheck,
		"spot_instance_request_id":    value.SpotInstanceRequestId,
		"subnet_id":                   value.SubnetId,
		"tags":                        value.Tags,
		"tags_all":                    value.TagsAll,
		"tenancy":                     value.Tenancy,
		"user_data":                   value.UserData,
		"user_data_base64":            value.UserDataBase64,
		"user_data_replace_on_change": value.UserDataReplaceOnChange,
		"volume_tags":                 value.VolumeTags,
		"vpc_security_group_ids": tf.Apply[pulumi.StringArrayOutput](value.VpcSecurityGroupIds, func(vpcSecurityGroupIds []string) tf.Set[string] {
			return tf.ToSet[string](vpcSecurityGroupIds)
		}),
	}
}

// eipAttributes: Gives the attributes under the names that Terraform has for them.
func eipAttributes(value *ec2.Eip) map[string]any {
	return map[string]any{
		"address":                   value.Address,
		"allocation_id":             value.AllocationId,
		"arn":                       value.Arn,
		"associate_with_private_ip": value.AssociateWithPrivateIp,
		"association_id":            value.AssociationId,
		"carrier_ip":                value.CarrierIp,
		"customer_owned_ip":         value.CustomerOwnedIp,
		"customer_owned_ipv4_pool":  value.CustomerOwnedIpv4Pool,
		"domain":                    value.Domain,
		"id":                        value.ID(),
		"instance":                  value.Instance,
		"ipam_pool_id":              value.IpamPoolId,
		"network_border_group":      value.NetworkBorderGroup,
		"network_interface":         value.NetworkInterface,
		"private_dns":               value.PrivateDns,
		"private_ip":                value.PrivateIp,
		"ptr_record":                value.PtrRecord,
		"public_dns":                value.PublicDns,
		"public_ip":                 value.PublicIp,
		"public_ipv4_pool":          value.PublicIpv4Pool,
		"region":                    value.Region,
		"tags":                      value.Tags,
		"tags_all":                  value.TagsAll,
	}
}

type Identity struct {
	IdentityIds []string `pulumi:"identity_ids" optional:"true"`
	Type        string   `pulumi:"type"`
}

type BynameItem struct {
	Id   pulumi.StringOutput    `pulumi:"id"`
	Tags pulumi.StringMapOutput `pulumi:"tags"`
}

type WebInstancesItem struct {
	Id   string            `pulumi:"id"`
	Tags map[string]string `pulumi:"tags"`
}
