package main

import (
	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/core"
	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/servicefabric"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"service-fabric-managed-cluster-stack/internal/tf"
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

	_, err = servicefabric.NewManagedCluster(ctx, "main", &servicefabric.ManagedClusterArgs{
		Name:                 pulumi.String(name + "-managed"),
		ResourceGroupName:    resourceGroup.Name,
		Location:             resourceGroup.Location,
		Sku:                  pulumi.String("Standard"),
		DnsName:              pulumi.String(name + "-dns"),
		DnsServiceEnabled:    pulumi.Bool(true),
		BackupServiceEnabled: pulumi.Bool(true),
		UpgradeWave:          pulumi.String("Wave1"),
		ClientConnectionPort: pulumi.Int(19000),
		HttpGatewayPort:      pulumi.Int(19080),
		Username:             pulumi.String("operator"),
		Password:             pulumi.String("Example-Passw0rd!"),

		Authentication: &servicefabric.ManagedClusterAuthenticationArgs{
			Certificates: servicefabric.ManagedClusterAuthenticationCertificateArray{
				servicefabric.ManagedClusterAuthenticationCertificateArgs{
					Thumbprint: pulumi.String("1111111111111111111111111111111111111111"),
					Type:       pulumi.String("AdminClient"),
				},
			},
		},
		CustomFabricSettings: servicefabric.ManagedClusterCustomFabricSettingArray{
			servicefabric.ManagedClusterCustomFabricSettingArgs{
				Section:   pulumi.String("ClusterManager"),
				Parameter: pulumi.String("EnableDefaultServicesUpgrade"),
				Value:     pulumi.String("true"),
			},
		},
		LbRules: servicefabric.ManagedClusterLbRuleArray{
			servicefabric.ManagedClusterLbRuleArgs{
				FrontendPort:     pulumi.Int(80),
				BackendPort:      pulumi.Int(8080),
				Protocol:         pulumi.String("tcp"),
				ProbeProtocol:    pulumi.String("http"),
				ProbeRequestPath: pulumi.String("/health"),
			},
		},
		NodeTypes: servicefabric.ManagedClusterNodeTypeArray{
			servicefabric.ManagedClusterNodeTypeArgs{
				Name:                 pulumi.String("front"),
				Primary:              pulumi.Bool(true),
				VmSize:               pulumi.String("Standard_D2s_v3"),
				VmInstanceCount:      pulumi.Int(5),
				DataDiskSizeGb:       pulumi.Int(128),
				ApplicationPortRange: pulumi.String("20000-30000"),
				EphemeralPortRange:   pulumi.String("49152-65534"),
				VmImagePublisher:     pulumi.String("MicrosoftWindowsServer"),
				VmImageOffer:         pulumi.String("WindowsServer"),
				VmImageSku:           pulumi.String("2022-Datacenter"),
				VmImageVersion:       pulumi.String("latest"),
			},
		},
	})
	if err != nil {
		return err
	}

	return nil
}
