import * as pulumi from "@pulumi/pulumi";
import * as azureNative from "@pulumi/azure-native";
import { Team } from "./components/team";
import { Names } from "./components/names";
import { at, indexes, length, parseAny, tostring } from "./helpers";

const config = new pulumi.Config();

/** The resource group to deploy into, spelled as Azure spells it. */
const resourceGroupName = config.require("resourceGroupName");
const teams = parseAny(config.get("teams")) ?? ["red", "blue"];
const sharedGroup = config.get("sharedGroup") ?? "shared";
const locked = config.getBoolean("locked") ?? true;
const zone = "internal.example";

const storageAccount = new azureNative.storage.StorageAccount("storage_account", {
    accountName: "files",
    resourceGroupName,
    location: "westeurope",
    kind: "StorageV2",
    sku: { name: "Standard_LRS" },
});

const blobService = new azureNative.storage.BlobServiceProperties("blob_service", {
    blobServicesName: "default",
    accountName: storageAccount.name,
    resourceGroupName,
    isVersioningEnabled: true,
});

const lock = locked ? new azureNative.authorization.ManagementLockByScope("lock", {
    lockName: "keep",
    scope: storageAccount.id,
    level: "CanNotDelete",
}) : undefined;

const team = indexes(length(teams)).map((index) => new Team(`team-${index}`, {
    team: tostring(at(teams, index)),
    resourceGroupName,
}, { dependsOn: [storageAccount] }));

const names = new Names("names", {
    zone,
    outerName: resourceGroupName,
    resourceGroupName: sharedGroup,
});

const storageAccountKeys = azureNative.storage.listStorageAccountKeysOutput({
    accountName: "files",
    resourceGroupName,
}, { dependsOn: [storageAccount] });

export const firstShelf = team[0].first;
export const key = pulumi.secret(storageAccountKeys.keys.apply((keys) => keys[0].value));
