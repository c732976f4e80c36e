package main

import (
	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/core"
	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/servicefabric"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"every-field-service-fabric-cluster-stack/internal/tf"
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

	clusterNodeTypes := servicefabric.ClusterNodeTypeArray{}
	for key, nodeType := range tf.Sorted(map[string]int{"front": 5, "back": 3}) {
		clusterNodeTypes = append(clusterNodeTypes, servicefabric.ClusterNodeTypeArgs{
			Name:                      pulumi.String(key),
			InstanceCount:             pulumi.Int(nodeType),
			IsPrimary:                 pulumi.Bool(key == "front"),
			IsStateless:               pulumi.Bool(key == "back"),
			MultipleAvailabilityZones: pulumi.Bool(true),
			DurabilityLevel:           pulumi.String("Silver"),
			ClientEndpointPort:        pulumi.Int(19000),
			HttpEndpointPort:          pulumi.Int(19080),
			ReverseProxyEndpointPort:  pulumi.Int(19081),
			Capacities:                pulumi.StringMap{"Memory_MB": pulumi.String("4096")},
			PlacementProperties:       pulumi.StringMap{"HasSSD": pulumi.String("true")},
			ApplicationPorts: &servicefabric.ClusterNodeTypeApplicationPortsArgs{
				StartPort: pulumi.Int(20000),
				EndPort:   pulumi.Int(30000),
			},
			EphemeralPorts: &servicefabric.ClusterNodeTypeEphemeralPortsArgs{
				StartPort: pulumi.Int(49152),
				EndPort:   pulumi.Int(65534),
			},
		})
	}
	_, err = servicefabric.NewCluster(ctx, "main", &servicefabric.ClusterArgs{
		Name:                          pulumi.String(name + "-fabric"),
		ResourceGroupName:             resourceGroup.Name,
		Location:                      resourceGroup.Location,
		ReliabilityLevel:              pulumi.String("Silver"),
		UpgradeMode:                   pulumi.String("Manual"),
		ClusterCodeVersion:            pulumi.String("10.1.1951.9590"),
		VmImage:                       pulumi.String("Windows"),
		ManagementEndpoint:            pulumi.String("https://" + name + ".example.com:19080"),
		AddOnFeatures:                 pulumi.StringArray{pulumi.String("DnsService"), pulumi.String("RepairManager")},
		ServiceFabricZonalUpgradeMode: pulumi.String("Hierarchical"),
		VmssZonalUpgradeMode:          pulumi.String("Parallel"),
		Tags:                          pulumi.StringMap{"Cost_Center": pulumi.String("42")},

		AzureActiveDirectory: &servicefabric.ClusterAzureActiveDirectoryArgs{
			TenantId:             pulumi.String("00000000-0000-0000-0000-000000000001"),
			ClusterApplicationId: pulumi.String("00000000-0000-0000-0000-000000000002"),
			ClientApplicationId:  pulumi.String("00000000-0000-0000-0000-000000000003"),
		},
		Certificate: &servicefabric.ClusterCertificateArgs{
			Thumbprint:          pulumi.String("1111111111111111111111111111111111111111"),
			ThumbprintSecondary: pulumi.String("2222222222222222222222222222222222222222"),
			X509StoreName:       pulumi.String("My"),
		},
		ReverseProxyCertificate: &servicefabric.ClusterReverseProxyCertificateArgs{
			Thumbprint:          pulumi.String("2222222222222222222222222222222222222222"),
			ThumbprintSecondary: pulumi.String("1111111111111111111111111111111111111111"),
			X509StoreName:       pulumi.String("Root"),
		},
		ClientCertificateThumbprints: servicefabric.ClusterClientCertificateThumbprintArray{
			servicefabric.ClusterClientCertificateThumbprintArgs{
				Thumbprint: pulumi.String("1111111111111111111111111111111111111111"),
				IsAdmin:    pulumi.Bool(true),
			},
		},
		ClientCertificateCommonNames: servicefabric.ClusterClientCertificateCommonNameArray{
			servicefabric.ClusterClientCertificateCommonNameArgs{
				CommonName:       pulumi.String("client.example.com"),
				IssuerThumbprint: pulumi.String("2222222222222222222222222222222222222222"),
				IsAdmin:          pulumi.Bool(false),
			},
		},
		DiagnosticsConfig: &servicefabric.ClusterDiagnosticsConfigArgs{
			StorageAccountName:      pulumi.String(name + "logs"),
			ProtectedAccountKeyName: pulumi.String("StorageAccountKey1"),
			BlobEndpoint:            pulumi.String("https://" + name + "logs.blob.core.windows.net/"),
			QueueEndpoint:           pulumi.String("https://" + name + "logs.queue.core.windows.net/"),
			TableEndpoint:           pulumi.String("https://" + name + "logs.table.core.windows.net/"),
		},
		FabricSettings: servicefabric.ClusterFabricSettingArray{
			servicefabric.ClusterFabricSettingArgs{
				Name: pulumi.String("Security"),
				Parameters: pulumi.StringMap{
					"ClusterProtectionLevel": pulumi.String("EncryptAndSign"),
					"AdminClientIdentities":  pulumi.String("admins"),
				},
			},
		},
		UpgradePolicy: &servicefabric.ClusterUpgradePolicyArgs{
			ForceRestartEnabled:           pulumi.Bool(true),
			HealthCheckRetryTimeout:       pulumi.String("00:40:00"),
			HealthCheckStableDuration:     pulumi.String("00:02:00"),
			HealthCheckWaitDuration:       pulumi.String("00:00:45"),
			UpgradeDomainTimeout:          pulumi.String("01:30:00"),
			UpgradeReplicaSetCheckTimeout: pulumi.String("00:10:00"),
			UpgradeTimeout:                pulumi.String("10:00:00"),
			HealthPolicy: &servicefabric.ClusterUpgradePolicyHealthPolicyArgs{
				MaxUnhealthyApplicationsPercent: pulumi.Int(5),
				MaxUnhealthyNodesPercent:        pulumi.Int(10),
			},
			DeltaHealthPolicy: &servicefabric.ClusterUpgradePolicyDeltaHealthPolicyArgs{
				MaxDeltaUnhealthyApplicationsPercent:       pulumi.Int(15),
				MaxDeltaUnhealthyNodesPercent:              pulumi.Int(20),
				MaxUpgradeDomainDeltaUnhealthyNodesPercent: pulumi.Int(25),
			},
		},
		NodeTypes: clusterNodeTypes,
	})
	if err != nil {
		return err
	}

	return nil
}
