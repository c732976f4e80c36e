import * as pulumi from "@pulumi/pulumi";
import * as azureNative from "@pulumi/azure-native";
import { indexes, length, lower, range, uniqueString } from "./helpers";

const config = new pulumi.Config();

export = async () => {
    /** The resource group to deploy into, spelled as Azure spells it. */
    const resourceGroupName = config.require("resourceGroupName");
    /** What the names start with. */
    const prefix = config.get("prefix") ?? "web";
    if (!(length(prefix) <= 8)) {
        throw new Error("The length of prefix must be at most 8.");
    }
    const serverCount = config.getNumber("serverCount") ?? 2;
    if (!(serverCount >= 1)) {
        throw new Error("The value of serverCount must be at least 1.");
    }
    const size = config.get("size") ?? "Standard_B2s";
    if (!["standard_b2s", "standard_d2s_v5"].includes(lower(size))) {
        throw new Error("The value of size must be one of the allowed values.");
    }
    const adminPassword = config.requireSecret("adminPassword");
    const location = config.get("location");

    const clientConfig = await azureNative.authorization.getClientConfig();

    const resourceGroupId = `/subscriptions/${clientConfig.subscriptionId}/resourceGroups/${resourceGroupName}`;

    const resourceGroup = await azureNative.resources.getResourceGroup({ resourceGroupName });

    const localLocation = location ?? resourceGroup.location;
    // The name of a storage account must be unique in all of Azure.
    const storageName = `logs${uniqueString(resourceGroupId)}`;
    const networkName = `${prefix}-net`;

    // Holds what the servers print as they start.
    const storageAccount = new azureNative.storage.StorageAccount("storage_account", {
        accountName: storageName,
        resourceGroupName,
        location: localLocation,
        kind: "StorageV2",
        sku: { name: "Standard_LRS" },
    });

    const virtualNetwork = new azureNative.network.VirtualNetwork("virtual_network", {
        virtualNetworkName: networkName,
        resourceGroupName,
        location: localLocation,
        addressSpace: { addressPrefixes: ["10.0.0.0/16"] },
        subnets: [{ name: "servers", addressPrefix: "10.0.0.0/24" }],
    });

    const networkInterfaces = indexes(serverCount).map((index) => new azureNative.network.NetworkInterface(`network_interface-${index}`, {
        networkInterfaceName: `${prefix}-nic-${index + 1}`,
        resourceGroupName,
        location: localLocation,
        ipConfigurations: [{ name: "main", subnet: { id: pulumi.interpolate`${virtualNetwork.id}/subnets/servers` } }],
    }));

    const virtualMachines = indexes(serverCount).map((index) => new azureNative.compute.VirtualMachine(`virtual_machine-${index}`, {
        vmName: `${prefix}-${index + 1}`,
        resourceGroupName,
        location: localLocation,
        identity: { type: "SystemAssigned" },
        hardwareProfile: { vmSize: size },
        osProfile: {
            computerName: `${prefix}${index + 1}`,
            adminUsername: "deploy",
            adminPassword,
        },
        storageProfile: {
            imageReference: {
                publisher: "Canonical",
                offer: "ubuntu-24_04-lts",
                sku: "server",
                version: "latest",
            },
            dataDisks: range(2).map((index2) => ({
                lun: index2,
                createOption: "Empty",
                diskSizeGB: 64,
            })),
        },
        networkProfile: { networkInterfaces: [{ id: networkInterfaces[index].id }] },
        diagnosticsProfile: { bootDiagnostics: { enabled: true, storageUri: storageAccount.primaryEndpoints.blob } },
    }));

    return {
        storageName,
    };
};
