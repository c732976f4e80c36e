package main

import (
	"fmt"

	authorization "github.com/pulumi/pulumi-azure-native-sdk/authorization/v3"
	managedidentity "github.com/pulumi/pulumi-azure-native-sdk/managedidentity/v3"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"arm-subscription-stack/internal/tf"
)

// IdentityArgs are the arguments of NewIdentity.
type IdentityArgs struct {
	// The subscription to deploy into.
	SubscriptionId string
	// The resource group to deploy into, spelled as Azure spells it.
	ResourceGroupName string
	// The location of the resource group.
	ResourceGroupLocation string
}

// Identity is the component for the module in modules/identity.
type Identity struct {
	pulumi.ResourceState
}

// NewIdentity creates the component and all that is in it.
func NewIdentity(ctx *pulumi.Context, componentName string, args IdentityArgs, opts ...pulumi.ResourceOption) (_ *Identity, err error) {
	defer tf.Catch(&err)

	component := &Identity{}
	if err := ctx.RegisterComponentResource("arm-subscription:index:Identity", componentName, component, opts...); err != nil {
		return nil, err
	}

	subscriptionId := args.SubscriptionId
	resourceGroupName := args.ResourceGroupName
	resourceGroupLocation := args.ResourceGroupLocation
	resourceGroupId := fmt.Sprintf("/subscriptions/%s/resourceGroups/%s", subscriptionId, resourceGroupName)

	userAssignedIdentity, err := managedidentity.NewUserAssignedIdentity(ctx, componentName+"-user_assigned_identity", &managedidentity.UserAssignedIdentityArgs{
		ResourceName:      pulumi.String("app"),
		ResourceGroupName: pulumi.String(resourceGroupName),
		Location:          pulumi.String(resourceGroupLocation),
	}, pulumi.Parent(component))
	if err != nil {
		return nil, err
	}

	_, err = authorization.NewRoleAssignment(ctx, componentName+"-role_assignment", &authorization.RoleAssignmentArgs{
		RoleAssignmentName: pulumi.String(tf.UUIDv5(
			"11fb06fb-712d-4ddd-98c7-e71bbd588830",
			fmt.Sprintf("%s-%s/providers/Microsoft.ManagedIdentity/userAssignedIdentities/app", resourceGroupId, resourceGroupId),
		)),
		Scope:            pulumi.String(resourceGroupId),
		PrincipalId:      userAssignedIdentity.PrincipalId,
		RoleDefinitionId: pulumi.String("/subscriptions/" + subscriptionId + "/providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7"),
	}, pulumi.Parent(component))
	if err != nil {
		return nil, err
	}

	return component, ctx.RegisterResourceOutputs(component, pulumi.Map{})
}
