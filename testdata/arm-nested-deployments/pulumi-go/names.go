package main

import (
	privatedns "github.com/pulumi/pulumi-azure-native-sdk/privatedns/v3"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"arm-nested-deployments-stack/internal/tf"
)

// NamesArgs are the arguments of NewNames.
type NamesArgs struct {
	// The resource group to deploy into, spelled as Azure spells it.
	ResourceGroupName string
	Zone              any
	OuterName         any
}

// Names is the component for the module in modules/names.
type Names struct {
	pulumi.ResourceState
}

// NewNames creates the component and all that is in it.
func NewNames(ctx *pulumi.Context, componentName string, args NamesArgs, opts ...pulumi.ResourceOption) (_ *Names, err error) {
	defer tf.Catch(&err)

	component := &Names{}
	if err := ctx.RegisterComponentResource("arm-nested-deployments:index:Names", componentName, component, opts...); err != nil {
		return nil, err
	}

	resourceGroupName := args.ResourceGroupName
	zone := args.Zone
	outerName := args.OuterName

	_, err = privatedns.NewPrivateZone(ctx, componentName+"-private_dns_zone", &privatedns.PrivateZoneArgs{
		PrivateZoneName:   pulumi.StringPtrFromPtr(tf.Convert[*string](zone)),
		ResourceGroupName: pulumi.String(resourceGroupName),
		Location:          pulumi.String("global"),
		Tags:              tf.Arg[pulumi.StringMapInput](map[string]any{"usedBy": tf.Convert[*string](outerName)}),
	}, pulumi.Parent(component))
	if err != nil {
		return nil, err
	}

	return component, ctx.RegisterResourceOutputs(component, pulumi.Map{})
}
