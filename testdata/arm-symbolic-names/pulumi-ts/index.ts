import * as pulumi from "@pulumi/pulumi";
import * as azureNative from "@pulumi/azure-native";
import {
    at,
    cidrsubnet,
    elements,
    fromEntries,
    length,
    lower,
    mapValues,
    notNull,
    parseAny,
    range,
    toList,
    tobool,
    tostring,
} from "./helpers";

const config = new pulumi.Config();

export = async () => {
    /** The resource group to deploy into, spelled as Azure spells it. */
    const resourceGroupName = config.require("resourceGroupName");
    const subnets = parseAny(config.get("subnets")) ?? [
        { name: "Front", wanted: true },
        { name: "Spare", wanted: false },
        { name: "Back", wanted: true },
    ];
    const owner = config.get("owner");
    const newGroup = config.getBoolean("newGroup") ?? true;

    const clientConfig = await azureNative.authorization.getClientConfig();

    const resourceGroupId = `/subscriptions/${clientConfig.subscriptionId}/resourceGroups/${resourceGroupName}`;

    const rules = newGroup ? new azureNative.network.NetworkSecurityGroup("rules", {
        networkSecurityGroupName: "rules",
        resourceGroupName,
        location: "westeurope",
    }) : undefined;

    const hub = azureNative.resources.getResourceOutput({
        resourceName: "hub",
        resourceGroupName: "network",
        resourceProviderNamespace: "Microsoft.Network",
        parentResourcePath: "",
        resourceType: "virtualNetworks",
        apiVersion: "2023-09-01",
    });

    const spoke = new azureNative.resources.Resource("spoke", {
        resourceName: "spoke",
        resourceGroupName,
        resourceProviderNamespace: "Microsoft.Network",
        parentResourcePath: "",
        resourceType: "virtualNetworks",
        apiVersion: "2023-09-01",
        location: "westeurope",
        tags: { owner: (owner ?? "nobody")! },
        properties: {
            addressSpace: { addressPrefixes: ["10.1.0.0/16"] },
            dhcpOptions: hub.properties.apply((properties) => at(properties, "dhcpOptions")),
        },
    });

    const subnetsSettings = fromEntries(range(length(subnets))
        .filter((index) => notNull(tobool(at(at(subnets, index), "wanted"))))
        .map((index) => [tostring(index), index]));

    const subnetsResources = mapValues(subnetsSettings, (settings, key) => new azureNative.network.Subnet(`subnets-${key}`, {
        subnetName: lower(`snet-${notNull(tostring(at(at(subnets, settings), "name")))}`),
        virtualNetworkName: spoke.name,
        resourceGroupName,
        addressPrefix: cidrsubnet("10.1.0.0/16", 8, settings),
        networkSecurityGroup: { id: `${resourceGroupId}/providers/Microsoft.Network/networkSecurityGroups/rules` },
    }, { dependsOn: [...toList(rules)] }));

    return {
        names: elements(subnets).filter((s) => notNull(tobool(at(s, "wanted")))).map((s) => lower(`snet-${notNull(tostring(at(s, "name")))}`)),
        rulesGuid: newGroup ? rules!.resourceGuid : undefined,
    };
};
