package main

import (
	"fmt"
	"strings"

	authorization "github.com/pulumi/pulumi-azure-native-sdk/authorization/v3"
	network "github.com/pulumi/pulumi-azure-native-sdk/network/v3"
	resources "github.com/pulumi/pulumi-azure-native-sdk/resources/v3"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"arm-symbolic-names-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// The resource group to deploy into, spelled as Azure spells it.
	resourceGroupName := tf.RequireConfig[string](ctx, "resourceGroupName")

	subnets := tf.Or[any](tf.LooseConfig[any](ctx, "subnets"), []any{
		map[string]any{"name": "Front", "wanted": true},
		map[string]any{"name": "Spare", "wanted": false},
		map[string]any{"name": "Back", "wanted": true},
	})

	owner := tf.Config[*string](ctx, "owner")
	newGroup := tf.ConfigOr(ctx, "newGroup", true)

	clientConfig, err := authorization.GetClientConfig(ctx)
	if err != nil {
		return err
	}

	resourceGroupId := fmt.Sprintf("/subscriptions/%s/resourceGroups/%s", clientConfig.SubscriptionId, resourceGroupName)

	var rules *network.NetworkSecurityGroup
	if newGroup {
		rules, err = network.NewNetworkSecurityGroup(ctx, "rules", &network.NetworkSecurityGroupArgs{
			NetworkSecurityGroupName: pulumi.String("rules"),
			ResourceGroupName:        pulumi.String(resourceGroupName),
			Location:                 pulumi.String("westeurope"),
		})
		if err != nil {
			return err
		}
	}

	hub := resources.LookupResourceOutput(ctx, resources.LookupResourceOutputArgs{
		ResourceName:              pulumi.String("hub"),
		ResourceGroupName:         pulumi.String("network"),
		ResourceProviderNamespace: pulumi.String("Microsoft.Network"),
		ParentResourcePath:        pulumi.String(""),
		ResourceType:              pulumi.String("virtualNetworks"),
		ApiVersion:                pulumi.String("2023-09-01"),
	})

	spoke, err := resources.NewResource(ctx, "spoke", &resources.ResourceArgs{
		ResourceName:              pulumi.String("spoke"),
		ResourceGroupName:         pulumi.String(resourceGroupName),
		ResourceProviderNamespace: pulumi.String("Microsoft.Network"),
		ParentResourcePath:        pulumi.String(""),
		ResourceType:              pulumi.String("virtualNetworks"),
		ApiVersion:                pulumi.String("2023-09-01"),
		Location:                  pulumi.String("westeurope"),
		Tags:                      pulumi.StringMap{"owner": pulumi.String(tf.ValueOr(owner, "nobody"))},
		Properties: tf.Any(map[string]any{
			"addressSpace": map[string]any{"addressPrefixes": []string{"10.1.0.0/16"}},
			"dhcpOptions": tf.Apply[pulumi.AnyOutput](hub.Properties(), func(properties any) any {
				return tf.At(properties, "dhcpOptions")
			}),
		}),
	})
	if err != nil {
		return err
	}

	subnetsSettings := map[string]int{}
	for _, index := range tf.Range(tf.Length(subnets)) {
		if tf.Convert[bool](tf.At(subnets, index, "wanted")) {
			tf.Put(subnetsSettings, tf.ToString(index), index)
		}
	}

	for key, settings := range tf.Sorted(subnetsSettings) {
		_, err = network.NewSubnet(ctx, "subnets-"+key, &network.SubnetArgs{
			SubnetName:         pulumi.String(strings.ToLower("snet-" + tf.ToString(tf.At(subnets, settings, "name")))),
			VirtualNetworkName: spoke.Name,
			ResourceGroupName:  pulumi.String(resourceGroupName),
			AddressPrefix:      pulumi.String(tf.CIDRSubnet("10.1.0.0/16", 8, float64(settings))),
			NetworkSecurityGroup: &network.NetworkSecurityGroupTypeArgs{
				Id: pulumi.String(resourceGroupId + "/providers/Microsoft.Network/networkSecurityGroups/rules"),
			},
		}, tf.DependsOn(rules))
		if err != nil {
			return err
		}
	}

	names := pulumi.StringArray{}
	namesList := []any{}
	for _, s := range tf.Entries(subnets) {
		if tf.Convert[bool](tf.At(s, "wanted")) {
			namesList = append(namesList, s)
		}
	}
	for _, s := range namesList {
		names = append(names, pulumi.String(strings.ToLower("snet-"+tf.ToString(tf.At(s, "name")))))
	}
	ctx.Export("names", names)

	var rulesGuid pulumi.StringInput
	if newGroup {
		rulesGuid = rules.ResourceGuid
	}
	ctx.Export("rulesGuid", rulesGuid)

	return nil
}
