package main

import (
	"fmt"

	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/compute"
	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/core"
	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/lb"
	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/network"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"load-balanced-machines-stack/internal/tf"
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

	subnet, err := network.NewSubnet(ctx, "main", &network.SubnetArgs{
		Name:               pulumi.String("web"),
		ResourceGroupName:  resourceGroup.Name,
		VirtualNetworkName: virtualNetwork.Name,
		AddressPrefixes:    pulumi.StringArray{pulumi.String("10.0.1.0/24")},
	})
	if err != nil {
		return err
	}

	publicIp, err := network.NewPublicIp(ctx, "main", &network.PublicIpArgs{
		Name:              pulumi.String(name + "-ip"),
		ResourceGroupName: resourceGroup.Name,
		Location:          resourceGroup.Location,
		AllocationMethod:  pulumi.String("Static"),
	})
	if err != nil {
		return err
	}

	networkSecurityGroup, err := network.NewNetworkSecurityGroup(ctx, "main", &network.NetworkSecurityGroupArgs{
		Name:              pulumi.String(name + "-nsg"),
		ResourceGroupName: resourceGroup.Name,
		Location:          resourceGroup.Location,
	})
	if err != nil {
		return err
	}

	allowNetworkSecurityRuleSettings := map[string]int{"http": 80, "https": 443}

	for key, settings := range tf.Sorted(allowNetworkSecurityRuleSettings) {
		_, err = network.NewNetworkSecurityRule(ctx, "allow-"+key, &network.NetworkSecurityRuleArgs{
			Name:                     pulumi.String(key),
			ResourceGroupName:        resourceGroup.Name,
			NetworkSecurityGroupName: networkSecurityGroup.Name,
			Priority:                 pulumi.Int(100 + settings),
			Direction:                pulumi.String("Inbound"),
			Access:                   pulumi.String("Allow"),
			Protocol:                 pulumi.String("Tcp"),
			SourcePortRange:          pulumi.String("*"),
			DestinationPortRange:     pulumi.String(tf.ToString(settings)),
			SourceAddressPrefix:      pulumi.String("Internet"),
			DestinationAddressPrefix: pulumi.String("*"),
		})
		if err != nil {
			return err
		}
	}

	_, err = network.NewSubnetNetworkSecurityGroupAssociation(ctx, "main", &network.SubnetNetworkSecurityGroupAssociationArgs{
		SubnetId:               subnet.ID(),
		NetworkSecurityGroupId: networkSecurityGroup.ID(),
	})
	if err != nil {
		return err
	}

	loadBalancer, err := lb.NewLoadBalancer(ctx, "main", &lb.LoadBalancerArgs{
		Name:              pulumi.String(name + "-lb"),
		ResourceGroupName: resourceGroup.Name,
		Location:          resourceGroup.Location,
		FrontendIpConfigurations: lb.LoadBalancerFrontendIpConfigurationArray{
			lb.LoadBalancerFrontendIpConfigurationArgs{
				Name:              pulumi.String("public"),
				PublicIpAddressId: publicIp.ID(),
			},
		},
	})
	if err != nil {
		return err
	}

	backendAddressPool, err := lb.NewBackendAddressPool(ctx, "main", &lb.BackendAddressPoolArgs{
		Name:           pulumi.String("web"),
		LoadbalancerId: loadBalancer.ID(),
	})
	if err != nil {
		return err
	}

	probe, err := lb.NewProbe(ctx, "main", &lb.ProbeArgs{
		Name:           pulumi.String("http"),
		LoadbalancerId: loadBalancer.ID(),
		Port:           pulumi.Int(80),
	})
	if err != nil {
		return err
	}

	_, err = lb.NewRule(ctx, "main", &lb.RuleArgs{
		Name:                        pulumi.String("http"),
		LoadbalancerId:              loadBalancer.ID(),
		Protocol:                    pulumi.String("Tcp"),
		FrontendPort:                pulumi.Int(80),
		BackendPort:                 pulumi.Int(80),
		FrontendIpConfigurationName: pulumi.String("public"),
		BackendAddressPoolIds:       pulumi.StringArray{backendAddressPool.ID()},
		ProbeId:                     probe.ID(),
	})
	if err != nil {
		return err
	}

	webNetworkInterfaces := []*network.NetworkInterface{}
	for index := range 2 {
		networkInterface, err := network.NewNetworkInterface(ctx, fmt.Sprintf("web-%d", index), &network.NetworkInterfaceArgs{
			Name:              pulumi.String(fmt.Sprintf("%s-nic-%d", name, index)),
			ResourceGroupName: resourceGroup.Name,
			Location:          resourceGroup.Location,
			IpConfigurations: network.NetworkInterfaceIpConfigurationArray{
				network.NetworkInterfaceIpConfigurationArgs{
					Name:                       pulumi.String("internal"),
					SubnetId:                   subnet.ID(),
					PrivateIpAddressAllocation: pulumi.String("Dynamic"),
				},
			},
		})
		if err != nil {
			return err
		}
		webNetworkInterfaces = append(webNetworkInterfaces, networkInterface)
	}

	for index := range 2 {
		_, err = network.NewNetworkInterfaceBackendAddressPoolAssociation(ctx, fmt.Sprintf("web-%d", index), &network.NetworkInterfaceBackendAddressPoolAssociationArgs{
			NetworkInterfaceId:   webNetworkInterfaces[index].ID(),
			IpConfigurationName:  pulumi.String("internal"),
			BackendAddressPoolId: backendAddressPool.ID(),
		})
		if err != nil {
			return err
		}
	}

	for index := range 2 {
		_, err = compute.NewLinuxVirtualMachine(ctx, fmt.Sprintf("web-%d", index), &compute.LinuxVirtualMachineArgs{
			Name:                          pulumi.String(fmt.Sprintf("%s-vm-%d", name, index)),
			ResourceGroupName:             resourceGroup.Name,
			Location:                      resourceGroup.Location,
			Size:                          pulumi.String("Standard_B2s"),
			Zone:                          pulumi.String(tf.ToString(index + 1)),
			AdminUsername:                 pulumi.String("operator"),
			AdminPassword:                 pulumi.String("Example-Passw0rd!"),
			DisablePasswordAuthentication: pulumi.Bool(false),
			NetworkInterfaceIds:           pulumi.StringArray{webNetworkInterfaces[index].ID()},
			OsDisk: compute.LinuxVirtualMachineOsDiskArgs{
				Caching:            pulumi.String("ReadWrite"),
				StorageAccountType: pulumi.String("StandardSSD_LRS"),
			},
			SourceImageReference: &compute.LinuxVirtualMachineSourceImageReferenceArgs{
				Publisher: pulumi.String("Canonical"),
				Offer:     pulumi.String("ubuntu-24_04-lts"),
				Sku:       pulumi.String("server"),
				Version:   pulumi.String("latest"),
			},
		})
		if err != nil {
			return err
		}
	}

	return nil
}
