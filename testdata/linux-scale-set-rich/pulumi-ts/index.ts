import * as pulumi from "@pulumi/pulumi";
import * as azure from "@pulumi/azure";
import { base64encode, cidrsubnet, deleteBeforeReplacing, indexes, jsonencode } from "./helpers";

const config = new pulumi.Config();

// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
deleteBeforeReplacing();

const name = config.get("name") ?? "sample";
const adminPassword = config.requireSecret("admin_password");

const resourceGroup = new azure.core.ResourceGroup("main", {
    name: `${name}-rg`,
    location: "West Europe",
});

const virtualNetwork = new azure.network.VirtualNetwork("main", {
    name: `${name}-net`,
    resourceGroupName: resourceGroup.name,
    location: resourceGroup.location,
    addressSpaces: ["10.0.0.0/16"],
});

const tierSubnets = indexes(2).map((index) => new azure.network.Subnet(`tier-${index}`, {
    name: `tier-${index}`,
    resourceGroupName: resourceGroup.name,
    virtualNetworkName: virtualNetwork.name,
    addressPrefixes: [cidrsubnet("10.0.0.0/16", 8, index)],
}));

const linuxVirtualMachineScaleSet = new azure.compute.LinuxVirtualMachineScaleSet("main", {
    name: `${name}-web`,
    resourceGroupName: resourceGroup.name,
    location: resourceGroup.location,
    sku: "Standard_D2s_v3",
    instances: 3,
    adminUsername: "operator",
    adminPassword,
    disablePasswordAuthentication: false,
    computerNamePrefix: "web",
    customData: base64encode(`#cloud-config
hostname: ${name}
`),
    doNotRunExtensionsOnOverprovisionedMachines: true,
    encryptionAtHostEnabled: true,
    overprovision: false,
    platformFaultDomainCount: 1,
    singlePlacementGroup: false,
    upgradeMode: "Manual",
    zones: ["1", "2"],
    zoneBalance: true,
    tags: { Cost_Center: "42" },
    additionalCapabilities: { ultraSsdEnabled: true },
    bootDiagnostics: { storageAccountUri: `https://${name}logs.blob.core.windows.net/` },
    sourceImageReference: {
        publisher: "Canonical",
        offer: "ubuntu-24_04-lts",
        sku: "server",
        version: "latest",
    },
    plan: {
        name: "plan",
        publisher: "publisher",
        product: "product",
    },
    osDisk: {
        caching: "ReadOnly",
        storageAccountType: "Standard_LRS",
        diskSizeGb: 30,
        diffDiskSettings: { option: "Local" },
    },
    dataDisks: [{
        lun: 1,
        caching: "None",
        diskSizeGb: 64,
        storageAccountType: "Premium_LRS",
    }],
    extensions: [{
        name: "setup",
        publisher: "Microsoft.Azure.Extensions",
        type: "CustomScript",
        typeHandlerVersion: "2.1",
        settings: jsonencode({ commandToExecute: `echo [${name}]` }),
    }],
    terminationNotification: { enabled: true, timeout: "PT10M" },
    networkInterfaces: tierSubnets.map((networkInterface, index) => ({
        name: `nic-${index}`,
        primary: index === 0,
        dnsServers: ["10.0.0.4"],
        ipConfigurations: [{
            name: "internal",
            primary: true,
            subnetId: networkInterface.id,
        }],
    })),
});

export const id = linuxVirtualMachineScaleSet.id;
