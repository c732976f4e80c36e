package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	authorization "github.com/pulumi/pulumi-azure-native-sdk/authorization/v3"
	compute "github.com/pulumi/pulumi-azure-native-sdk/compute/v3"
	network "github.com/pulumi/pulumi-azure-native-sdk/network/v3"
	resources "github.com/pulumi/pulumi-azure-native-sdk/resources/v3"
	storage "github.com/pulumi/pulumi-azure-native-sdk/storage/v3"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"arm-web-servers-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// The resource group to deploy into, spelled as Azure spells it.
	resourceGroupName := tf.RequireConfig[string](ctx, "resourceGroupName")

	// What the names start with.
	prefix := tf.ConfigOr(ctx, "prefix", "web")

	if tf.Length(prefix) > 8 {
		return errors.New("The length of prefix must be at most 8.")
	}

	serverCount := tf.ConfigOr(ctx, "serverCount", 2.0)

	if serverCount < 1 {
		return errors.New("The value of serverCount must be at least 1.")
	}

	size := tf.ConfigOr(ctx, "size", "Standard_B2s")

	if !slices.Contains([]string{"standard_b2s", "standard_d2s_v5"}, strings.ToLower(size)) {
		return errors.New("The value of size must be one of the allowed values.")
	}

	adminPassword := tf.RequireConfig[pulumi.StringOutput](ctx, "adminPassword")
	location := tf.Config[*string](ctx, "location")

	clientConfig, err := authorization.GetClientConfig(ctx)
	if err != nil {
		return err
	}

	resourceGroupId := fmt.Sprintf("/subscriptions/%s/resourceGroups/%s", clientConfig.SubscriptionId, resourceGroupName)

	resourceGroup, err := resources.LookupResourceGroup(ctx, &resources.LookupResourceGroupArgs{
		ResourceGroupName: resourceGroupName,
	})
	if err != nil {
		return err
	}

	localLocation := tf.ValueOr(location, resourceGroup.Location)

	// The name of a storage account must be unique in all of Azure.
	storageName := "logs" + tf.UniqueString(resourceGroupId)

	networkName := prefix + "-net"

	// Holds what the servers print as they start.
	storageAccount, err := storage.NewStorageAccount(ctx, "storage_account", &storage.StorageAccountArgs{
		AccountName:       pulumi.String(storageName),
		ResourceGroupName: pulumi.String(resourceGroupName),
		Location:          pulumi.String(localLocation),
		Kind:              pulumi.String("StorageV2"),
		Sku:               storage.SkuArgs{Name: pulumi.String("Standard_LRS")},
	})
	if err != nil {
		return err
	}

	virtualNetwork, err := network.NewVirtualNetwork(ctx, "virtual_network", &network.VirtualNetworkArgs{
		VirtualNetworkName: pulumi.String(networkName),
		ResourceGroupName:  pulumi.String(resourceGroupName),
		Location:           pulumi.String(localLocation),
		AddressSpace:       &network.AddressSpaceArgs{AddressPrefixes: pulumi.StringArray{pulumi.String("10.0.0.0/16")}},
		Subnets: network.SubnetTypeArray{
			network.SubnetTypeArgs{
				Name:          pulumi.String("servers"),
				AddressPrefix: pulumi.String("10.0.0.0/24"),
			},
		},
	})
	if err != nil {
		return err
	}

	networkInterfaces := []*network.NetworkInterface{}
	for index := range tf.Count(serverCount) {
		networkInterface, err := network.NewNetworkInterface(ctx, fmt.Sprintf("network_interface-%d", index), &network.NetworkInterfaceArgs{
			NetworkInterfaceName: pulumi.String(fmt.Sprintf("%s-nic-%d", prefix, index+1)),
			ResourceGroupName:    pulumi.String(resourceGroupName),
			Location:             pulumi.String(localLocation),
			IpConfigurations: network.NetworkInterfaceIPConfigurationArray{
				network.NetworkInterfaceIPConfigurationArgs{
					Name:   pulumi.String("main"),
					Subnet: &network.SubnetTypeArgs{Id: pulumi.Sprintf("%s/subnets/servers", virtualNetwork.ID())},
				},
			},
		})
		if err != nil {
			return err
		}
		networkInterfaces = append(networkInterfaces, networkInterface)
	}

	for index := range tf.Count(serverCount) {
		dataDisks := compute.DataDiskArray{}
		for _, index2 := range tf.Range(2) {
			dataDisks = append(dataDisks, compute.DataDiskArgs{
				Lun:          pulumi.Int(index2),
				CreateOption: pulumi.String("Empty"),
				DiskSizeGB:   pulumi.Int(64),
			})
		}
		_, err = compute.NewVirtualMachine(ctx, fmt.Sprintf("virtual_machine-%d", index), &compute.VirtualMachineArgs{
			VmName:            pulumi.String(fmt.Sprintf("%s-%d", prefix, index+1)),
			ResourceGroupName: pulumi.String(resourceGroupName),
			Location:          pulumi.String(localLocation),
			Identity:          &compute.VirtualMachineIdentityArgs{Type: compute.ResourceIdentityType("SystemAssigned")},
			HardwareProfile:   &compute.HardwareProfileArgs{VmSize: pulumi.String(size)},
			OsProfile: &compute.OSProfileArgs{
				ComputerName:  pulumi.String(fmt.Sprintf("%s%d", prefix, index+1)),
				AdminUsername: pulumi.String("deploy"),
				AdminPassword: adminPassword,
			},
			StorageProfile: &compute.StorageProfileArgs{
				ImageReference: &compute.ImageReferenceArgs{
					Publisher: pulumi.String("Canonical"),
					Offer:     pulumi.String("ubuntu-24_04-lts"),
					Sku:       pulumi.String("server"),
					Version:   pulumi.String("latest"),
				},
				DataDisks: dataDisks,
			},
			NetworkProfile: &compute.NetworkProfileArgs{
				NetworkInterfaces: compute.NetworkInterfaceReferenceArray{
					compute.NetworkInterfaceReferenceArgs{Id: networkInterfaces[index].ID()},
				},
			},
			DiagnosticsProfile: &compute.DiagnosticsProfileArgs{
				BootDiagnostics: &compute.BootDiagnosticsArgs{
					Enabled:    pulumi.Bool(true),
					StorageUri: storageAccount.PrimaryEndpoints.Blob(),
				},
			},
		})
		if err != nil {
			return err
		}
	}

	ctx.Export("storageName", pulumi.String(storageName))

	return nil
}
