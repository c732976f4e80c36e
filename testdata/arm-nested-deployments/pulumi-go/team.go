package main

import (
	"fmt"

	storage "github.com/pulumi/pulumi-azure-native-sdk/storage/v3"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"arm-nested-deployments-stack/internal/tf"
)

// TeamArgs are the arguments of NewTeam.
type TeamArgs struct {
	// The resource group to deploy into, spelled as Azure spells it.
	ResourceGroupName string
	Team              *string
	Shelves           *float64
}

// Team is the component for the module in modules/team.
type Team struct {
	pulumi.ResourceState

	First string
}

// NewTeam creates the component and all that is in it.
func NewTeam(ctx *pulumi.Context, componentName string, args TeamArgs, opts ...pulumi.ResourceOption) (_ *Team, err error) {
	defer tf.Catch(&err)

	component := &Team{}
	if err := ctx.RegisterComponentResource("arm-nested-deployments:index:Team", componentName, component, opts...); err != nil {
		return nil, err
	}

	resourceGroupName := args.ResourceGroupName
	team := tf.Value(args.Team)
	shelves := tf.ValueOr(args.Shelves, 2)

	for index := range tf.Count(shelves) {
		_, err = storage.NewBlobContainer(ctx, fmt.Sprintf("%s-container-%d", componentName, index), &storage.BlobContainerArgs{
			ContainerName:     pulumi.String(fmt.Sprintf("%s-%d", team, index)),
			AccountName:       pulumi.String("files"),
			ResourceGroupName: pulumi.String(resourceGroupName),
			PublicAccess:      storage.PublicAccess("None"),
		}, pulumi.Parent(component))
		if err != nil {
			return nil, err
		}
	}

	component.First = team + "-0"

	return component, ctx.RegisterResourceOutputs(component, pulumi.Map{"first": pulumi.String(component.First)})
}
