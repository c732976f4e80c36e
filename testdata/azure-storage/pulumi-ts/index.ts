import * as pulumi from "@pulumi/pulumi";
import * as azure from "@pulumi/azure";
import * as random from "@pulumi/random";
import { convert, deleteBeforeReplacing, entries, fromEntries, mapValues, types } from "./helpers";

const config = new pulumi.Config();

// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
deleteBeforeReplacing();

/** Lower-case letters and digits. */
const name = config.require("name");
const location = config.get("location") ?? "westeurope";
/** The containers, and after how many days their blobs are deleted. */
const containers = convert(config.requireObject("containers"), types.map(types.object({
    expire_after_days: types.optional(types.number),
})));

const resourceGroup = new azure.core.ResourceGroup("main", {
    name: `rg-${name}`,
    location,
});

// The names of storage accounts are global.
const suffixRandomString = new random.RandomString("suffix", {
    length: 6,
    upper: false,
    special: false,
});

const storageAccount = new azure.storage.Account("main", {
    name: pulumi.interpolate`${name}${suffixRandomString.result}`,
    resourceGroupName: resourceGroup.name,
    location: resourceGroup.location,
    accountTier: "Standard",
    accountReplicationType: "ZRS",
    allowNestedItemsToBePublic: false,
    blobProperties: { versioningEnabled: true },
});

const storageContainers = mapValues(containers, (_, key) => new azure.storage.Container(`this-${key}`, {
    name: key,
    storageAccountId: storageAccount.id,
}));

const expiryManagementPolicy = new azure.storage.ManagementPolicy("expiry", {
    storageAccountId: storageAccount.id,
    rules: entries(fromEntries(entries(containers)
        .filter(([containerName, container]) => container.expire_after_days != null)
        .map(([containerName, container]) => [containerName, container.expire_after_days]))).map(([key, rule]) => ({
        name: `expire-${key}`,
        enabled: true,
        filters: { blobTypes: ["blockBlob"], prefixMatches: [`${key}/`] },
        actions: { baseBlob: { deleteAfterDaysSinceModificationGreaterThan: rule } },
    })),
});

export const container_ids = mapValues(storageContainers, (container, containerName) => container.id);

export const connection_string = pulumi.secret(storageAccount.primaryConnectionString);
