package main

import (
	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/core"
	"github.com/pulumi/pulumi-azure/sdk/v6/go/azure/servicefabric"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"service-fabric-cluster-common-names-stack/internal/tf"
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

	_, err = servicefabric.NewCluster(ctx, "main", &servicefabric.ClusterArgs{
		Name:               pulumi.String(name + "-fabric"),
		ResourceGroupName:  resourceGroup.Name,
		Location:           resourceGroup.Location,
		ReliabilityLevel:   pulumi.String("Bronze"),
		UpgradeMode:        pulumi.String("Automatic"),
		VmImage:            pulumi.String("Linux"),
		ManagementEndpoint: pulumi.String("https://" + name + ".example.com:19080"),

		CertificateCommonNames: &servicefabric.ClusterCertificateCommonNamesArgs{
			X509StoreName: pulumi.String("My"),
			CommonNames: servicefabric.ClusterCertificateCommonNamesCommonNameArray{
				servicefabric.ClusterCertificateCommonNamesCommonNameArgs{
					CertificateCommonName:       pulumi.String("cluster.example.com"),
					CertificateIssuerThumbprint: pulumi.String("1111111111111111111111111111111111111111"),
				},
			},
		},
		ReverseProxyCertificateCommonNames: &servicefabric.ClusterReverseProxyCertificateCommonNamesArgs{
			X509StoreName: pulumi.String("My"),
			CommonNames: servicefabric.ClusterReverseProxyCertificateCommonNamesCommonNameArray{
				servicefabric.ClusterReverseProxyCertificateCommonNamesCommonNameArgs{
					CertificateCommonName:       pulumi.String("proxy.example.com"),
					CertificateIssuerThumbprint: pulumi.String("2222222222222222222222222222222222222222"),
				},
			},
		},
		UpgradePolicy: &servicefabric.ClusterUpgradePolicyArgs{},
		NodeTypes: servicefabric.ClusterNodeTypeArray{
			servicefabric.ClusterNodeTypeArgs{
				Name:               pulumi.String("only"),
				InstanceCount:      pulumi.Int(3),
				IsPrimary:          pulumi.Bool(true),
				ClientEndpointPort: pulumi.Int(19000),
				HttpEndpointPort:   pulumi.Int(19080),
			},
		},
	})
	if err != nil {
		return err
	}

	return nil
}
