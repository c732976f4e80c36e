package main

import (
	"fmt"

	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/compute"
	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/core"
	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/network"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"linux-scale-set-rich-stack/internal/tf"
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

	name := tf.ConfigOr(ctx, "name", "sample")

	adminPassword := tf.RequireConfig[pulumi.StringOutput](ctx, "admin_password")

	resourceGroup, err := core.NewResourceGroup(ctx, "main", &core.ResourceGroupArgs{
		Name:     pulumi.String(name + "-rg"),
		Location: pulumi.String("West Europe"),
	})
	if err != nil {
		return err
	}

	virtualNetwork, err := network.NewVirtualNetwork(ctx, "main", &network.VirtualNetworkArgs{
		Name:              pulumi.String(name + "-net"),
		ResourceGroupName: resourceGroup.Name,
		Location:          resourceGroup.Location,
		AddressSpaces:     pulumi.StringArray{pulumi.String("10.0.0.0/16")},
	})
	if err != nil {
		return err
	}

	tierSubnets := []*network.Subnet{}
	for index := range 2 {
		subnet, err := network.NewSubnet(ctx, fmt.Sprintf("tier-%d", index), &network.SubnetArgs{
			Name:               pulumi.String(fmt.Sprintf("tier-%d", index)),
			ResourceGroupName:  resourceGroup.Name,
			VirtualNetworkName: virtualNetwork.Name,
			AddressPrefixes:    pulumi.StringArray{pulumi.String(tf.CIDRSubnet("10.0.0.0/16", 8, float64(index)))},
		})
		if err != nil {
			return err
		}
		tierSubnets = append(tierSubnets, subnet)
	}

	linuxVirtualMachineScaleSetNetworkInterfaces := compute.LinuxVirtualMachineScaleSetNetworkInterfaceArray{}
	for index, networkInterface := range tierSubnets {
		linuxVirtualMachineScaleSetNetworkInterfaces = append(linuxVirtualMachineScaleSetNetworkInterfaces, compute.LinuxVirtualMachineScaleSetNetworkInterfaceArgs{
			Name:       pulumi.String(fmt.Sprintf("nic-%d", index)),
			Primary:    pulumi.Bool(index == 0),
			DnsServers: pulumi.StringArray{pulumi.String("10.0.0.4")},
			IpConfigurations: compute.LinuxVirtualMachineScaleSetNetworkInterfaceIpConfigurationArray{
				compute.LinuxVirtualMachineScaleSetNetworkInterfaceIpConfigurationArgs{
					Name:     pulumi.String("internal"),
					Primary:  pulumi.Bool(true),
					SubnetId: networkInterface.ID(),
				},
			},
		})
	}
	linuxVirtualMachineScaleSet, err := compute.NewLinuxVirtualMachineScaleSet(ctx, "main", &compute.LinuxVirtualMachineScaleSetArgs{
		Name:                          pulumi.String(name + "-web"),
		ResourceGroupName:             resourceGroup.Name,
		Location:                      resourceGroup.Location,
		Sku:                           pulumi.String("Standard_D2s_v3"),
		Instances:                     pulumi.Int(3),
		AdminUsername:                 pulumi.String("operator"),
		AdminPassword:                 adminPassword,
		DisablePasswordAuthentication: pulumi.Bool(false),
		ComputerNamePrefix:            pulumi.String("web"),
		CustomData:                    pulumi.String(tf.Base64Encode("#cloud-config\nhostname: " + name + "\n")),
		DoNotRunExtensionsOnOverprovisionedMachines: pulumi.Bool(true),
		EncryptionAtHostEnabled:                     pulumi.Bool(true),
		Overprovision:                               pulumi.Bool(false),
		PlatformFaultDomainCount:                    pulumi.Int(1),
		SinglePlacementGroup:                        pulumi.Bool(false),
		UpgradeMode:                                 pulumi.String("Manual"),
		Zones:                                       pulumi.StringArray{pulumi.String("1"), pulumi.String("2")},
		ZoneBalance:                                 pulumi.Bool(true),
		Tags:                                        pulumi.StringMap{"Cost_Center": pulumi.String("42")},

		AdditionalCapabilities: &compute.LinuxVirtualMachineScaleSetAdditionalCapabilitiesArgs{
			UltraSsdEnabled: pulumi.Bool(true),
		},
		BootDiagnostics: &compute.LinuxVirtualMachineScaleSetBootDiagnosticsArgs{
			StorageAccountUri: pulumi.String("https://" + name + "logs.blob.core.windows.net/"),
		},
		SourceImageReference: &compute.LinuxVirtualMachineScaleSetSourceImageReferenceArgs{
			Publisher: pulumi.String("Canonical"),
			Offer:     pulumi.String("ubuntu-24_04-lts"),
			Sku:       pulumi.String("server"),
			Version:   pulumi.String("latest"),
		},
		Plan: &compute.LinuxVirtualMachineScaleSetPlanArgs{
			Name:      pulumi.String("plan"),
			Publisher: pulumi.String("publisher"),
			Product:   pulumi.String("product"),
		},
		OsDisk: compute.LinuxVirtualMachineScaleSetOsDiskArgs{
			Caching:            pulumi.String("ReadOnly"),
			StorageAccountType: pulumi.String("Standard_LRS"),
			DiskSizeGb:         pulumi.Int(30),
			DiffDiskSettings: &compute.LinuxVirtualMachineScaleSetOsDiskDiffDiskSettingsArgs{
				Option: pulumi.String("Local"),
			},
		},
		DataDisks: compute.LinuxVirtualMachineScaleSetDataDiskArray{
			compute.LinuxVirtualMachineScaleSetDataDiskArgs{
				Lun:                pulumi.Int(1),
				Caching:            pulumi.String("None"),
				DiskSizeGb:         pulumi.Int(64),
				StorageAccountType: pulumi.String("Premium_LRS"),
			},
		},
		Extensions: compute.LinuxVirtualMachineScaleSetExtensionArray{
			compute.LinuxVirtualMachineScaleSetExtensionArgs{
				Name:               pulumi.String("setup"),
				Publisher:          pulumi.String("Microsoft.Azure.Extensions"),
				Type:               pulumi.String("CustomScript"),
				TypeHandlerVersion: pulumi.String("2.1"),
				Settings:           pulumi.String(tf.JSONEncode(map[string]any{"commandToExecute": "echo [" + name + "]"})),
			},
		},
		TerminationNotification: &compute.LinuxVirtualMachineScaleSetTerminationNotificationArgs{
			Enabled: pulumi.Bool(true),
			Timeout: pulumi.String("PT10M"),
		},
		NetworkInterfaces: linuxVirtualMachineScaleSetNetworkInterfaces,
	})
	if err != nil {
		return err
	}

	ctx.Export("id", linuxVirtualMachineScaleSet.ID())

	return nil
}
