import * as pulumi from "@pulumi/pulumi";
import * as azure from "@pulumi/azure";
import { deleteBeforeReplacing, indexes, mapValues, tostring } from "./helpers";

const config = new pulumi.Config();

// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
deleteBeforeReplacing();

const name = config.get("name") ?? "sample";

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

const subnet = new azure.network.Subnet("main", {
    name: "web",
    resourceGroupName: resourceGroup.name,
    virtualNetworkName: virtualNetwork.name,
    addressPrefixes: ["10.0.1.0/24"],
});

const publicIp = new azure.network.PublicIp("main", {
    name: `${name}-ip`,
    resourceGroupName: resourceGroup.name,
    location: resourceGroup.location,
    allocationMethod: "Static",
});

const networkSecurityGroup = new azure.network.NetworkSecurityGroup("main", {
    name: `${name}-nsg`,
    resourceGroupName: resourceGroup.name,
    location: resourceGroup.location,
});

const allowNetworkSecurityRuleSettings: Record<string, number> = { http: 80, https: 443 };

const allowNetworkSecurityRules = mapValues(allowNetworkSecurityRuleSettings, (settings, key) => new azure.network.NetworkSecurityRule(`allow-${key}`, {
    name: key,
    resourceGroupName: resourceGroup.name,
    networkSecurityGroupName: networkSecurityGroup.name,
    priority: 100 + settings,
    direction: "Inbound",
    access: "Allow",
    protocol: "Tcp",
    sourcePortRange: "*",
    destinationPortRange: tostring(settings),
    sourceAddressPrefix: "Internet",
    destinationAddressPrefix: "*",
}));

const subnetNetworkSecurityGroupAssociation = new azure.network.SubnetNetworkSecurityGroupAssociation("main", {
    subnetId: subnet.id,
    networkSecurityGroupId: networkSecurityGroup.id,
});

const loadBalancer = new azure.lb.LoadBalancer("main", {
    name: `${name}-lb`,
    resourceGroupName: resourceGroup.name,
    location: resourceGroup.location,
    frontendIpConfigurations: [{ name: "public", publicIpAddressId: publicIp.id }],
});

const backendAddressPool = new azure.lb.BackendAddressPool("main", {
    name: "web",
    loadbalancerId: loadBalancer.id,
});

const probe = new azure.lb.Probe("main", {
    name: "http",
    loadbalancerId: loadBalancer.id,
    port: 80,
});

const lbRule = new azure.lb.Rule("main", {
    name: "http",
    loadbalancerId: loadBalancer.id,
    protocol: "Tcp",
    frontendPort: 80,
    backendPort: 80,
    frontendIpConfigurationName: "public",
    backendAddressPoolIds: [backendAddressPool.id],
    probeId: probe.id,
});

const webNetworkInterfaces = indexes(2).map((index) => new azure.network.NetworkInterface(`web-${index}`, {
    name: `${name}-nic-${index}`,
    resourceGroupName: resourceGroup.name,
    location: resourceGroup.location,
    ipConfigurations: [{
        name: "internal",
        subnetId: subnet.id,
        privateIpAddressAllocation: "Dynamic",
    }],
}));

const webNetworkInterfaceBackendAddressPoolAssociations = indexes(2).map((index) => new azure.network.NetworkInterfaceBackendAddressPoolAssociation(`web-${index}`, {
    networkInterfaceId: webNetworkInterfaces[index].id,
    ipConfigurationName: "internal",
    backendAddressPoolId: backendAddressPool.id,
}));

const webLinuxVirtualMachines = indexes(2).map((index) => new azure.compute.LinuxVirtualMachine(`web-${index}`, {
    name: `${name}-vm-${index}`,
    resourceGroupName: resourceGroup.name,
    location: resourceGroup.location,
    size: "Standard_B2s",
    zone: tostring(index + 1),
    adminUsername: "operator",
    adminPassword: "Example-Passw0rd!",
    disablePasswordAuthentication: false,
    networkInterfaceIds: [webNetworkInterfaces[index].id],
    osDisk: { caching: "ReadWrite", storageAccountType: "StandardSSD_LRS" },
    sourceImageReference: {
        publisher: "Canonical",
        offer: "ubuntu-24_04-lts",
        sku: "server",
        version: "latest",
    },
}));
