import * as azure from "@pulumi/azure";
import { deleteBeforeReplacing } from "./helpers";

// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
deleteBeforeReplacing();

const resourceGroup = new azure.core.ResourceGroup("main", {
    name: "rg-sample",
    location: "westeurope",
});

const storageAccount = new azure.storage.Account("main", {
    name: "samplestore001",
    resourceGroupName: resourceGroup.name,
    location: resourceGroup.location,
    accountTier: "Standard",
    accountReplicationType: "LRS",
    identity: { type: "SystemAssigned" },
    blobProperties: { deleteRetentionPolicy: { days: 7 } },
});

export const principal = storageAccount.identity.apply((identity) => identity!.principalId);
export const days = storageAccount.blobProperties.apply((blobProperties) => blobProperties.deleteRetentionPolicy!.days);
