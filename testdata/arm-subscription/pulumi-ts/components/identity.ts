import * as pulumi from "@pulumi/pulumi";
import * as azureNative from "@pulumi/azure-native";
import { uuidv5 } from "../helpers";

export interface IdentityArgs {
    /** The subscription to deploy into. */
    subscriptionId: string;
    /** The resource group to deploy into, spelled as Azure spells it. */
    resourceGroupName: string;
    /** The location of the resource group. */
    resourceGroupLocation: string;
}

export class Identity extends pulumi.ComponentResource {
    constructor(name: string, args: IdentityArgs, opts?: pulumi.ComponentResourceOptions) {
        super("arm-subscription:index:Identity", name, {}, opts);

        const subscriptionId = args.subscriptionId;
        const resourceGroupName = args.resourceGroupName;
        const resourceGroupLocation = args.resourceGroupLocation;
        const resourceGroupId = `/subscriptions/${subscriptionId}/resourceGroups/${resourceGroupName}`;

        const userAssignedIdentity = new azureNative.managedidentity.UserAssignedIdentity(`${name}-user_assigned_identity`, {
            resourceName: "app",
            resourceGroupName,
            location: resourceGroupLocation,
        }, { parent: this });

        const roleAssignment = new azureNative.authorization.RoleAssignment(`${name}-role_assignment`, {
            roleAssignmentName: uuidv5(
                "11fb06fb-712d-4ddd-98c7-e71bbd588830",
                `${resourceGroupId}-${resourceGroupId}/providers/Microsoft.ManagedIdentity/userAssignedIdentities/app`,
            ),
            scope: resourceGroupId,
            principalId: userAssignedIdentity.principalId,
            roleDefinitionId: `/subscriptions/${subscriptionId}/providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7`,
        }, { parent: this });
        this.registerOutputs({});
    }
}
