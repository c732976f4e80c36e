import * as pulumi from "@pulumi/pulumi";
import * as azure from "@pulumi/azure";
import { deleteBeforeReplacing } from "./helpers";

const config = new pulumi.Config();

// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
deleteBeforeReplacing();

const name = config.get("name") ?? "sample";

const resourceGroup = new azure.core.ResourceGroup("main", {
    name: `${name}-rg`,
    location: "West Europe",
});

const managedCluster = new azure.servicefabric.ManagedCluster("main", {
    name: `${name}-managed`,
    resourceGroupName: resourceGroup.name,
    location: resourceGroup.location,
    sku: "Standard",
    dnsName: `${name}-dns`,
    dnsServiceEnabled: true,
    backupServiceEnabled: true,
    upgradeWave: "Wave1",
    clientConnectionPort: 19000,
    httpGatewayPort: 19080,
    username: "operator",
    password: "Example-Passw0rd!",
    authentication: { certificates: [{ thumbprint: "1111111111111111111111111111111111111111", type: "AdminClient" }] },
    customFabricSettings: [{
        section: "ClusterManager",
        parameter: "EnableDefaultServicesUpgrade",
        value: "true",
    }],
    lbRules: [{
        frontendPort: 80,
        backendPort: 8080,
        protocol: "tcp",
        probeProtocol: "http",
        probeRequestPath: "/health",
    }],
    nodeTypes: [{
        name: "front",
        primary: true,
        vmSize: "Standard_D2s_v3",
        vmInstanceCount: 5,
        dataDiskSizeGb: 128,
        applicationPortRange: "20000-30000",
        ephemeralPortRange: "49152-65534",
        vmImagePublisher: "MicrosoftWindowsServer",
        vmImageOffer: "WindowsServer",
        vmImageSku: "2022-Datacenter",
        vmImageVersion: "latest",
    }],
});
