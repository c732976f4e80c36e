import * as pulumi from "@pulumi/pulumi";
import * as azure from "@pulumi/azure";
import { deleteBeforeReplacing, entries } from "./helpers";

const config = new pulumi.Config();

// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
deleteBeforeReplacing();

const name = config.get("name") ?? "sample";

const resourceGroup = new azure.core.ResourceGroup("main", {
    name: `${name}-rg`,
    location: "West Europe",
});

const cluster = new azure.servicefabric.Cluster("main", {
    name: `${name}-fabric`,
    resourceGroupName: resourceGroup.name,
    location: resourceGroup.location,
    reliabilityLevel: "Silver",
    upgradeMode: "Manual",
    clusterCodeVersion: "10.1.1951.9590",
    vmImage: "Windows",
    managementEndpoint: `https://${name}.example.com:19080`,
    addOnFeatures: ["DnsService", "RepairManager"],
    serviceFabricZonalUpgradeMode: "Hierarchical",
    vmssZonalUpgradeMode: "Parallel",
    tags: { Cost_Center: "42" },
    azureActiveDirectory: {
        tenantId: "00000000-0000-0000-0000-000000000001",
        clusterApplicationId: "00000000-0000-0000-0000-000000000002",
        clientApplicationId: "00000000-0000-0000-0000-000000000003",
    },
    certificate: {
        thumbprint: "1111111111111111111111111111111111111111",
        thumbprintSecondary: "2222222222222222222222222222222222222222",
        x509StoreName: "My",
    },
    reverseProxyCertificate: {
        thumbprint: "2222222222222222222222222222222222222222",
        thumbprintSecondary: "1111111111111111111111111111111111111111",
        x509StoreName: "Root",
    },
    clientCertificateThumbprints: [{ thumbprint: "1111111111111111111111111111111111111111", isAdmin: true }],
    clientCertificateCommonNames: [{
        commonName: "client.example.com",
        issuerThumbprint: "2222222222222222222222222222222222222222",
        isAdmin: false,
    }],
    diagnosticsConfig: {
        storageAccountName: `${name}logs`,
        protectedAccountKeyName: "StorageAccountKey1",
        blobEndpoint: `https://${name}logs.blob.core.windows.net/`,
        queueEndpoint: `https://${name}logs.queue.core.windows.net/`,
        tableEndpoint: `https://${name}logs.table.core.windows.net/`,
    },
    fabricSettings: [{
        name: "Security",
        parameters: { ClusterProtectionLevel: "EncryptAndSign", AdminClientIdentities: "admins" },
    }],
    upgradePolicy: {
        forceRestartEnabled: true,
        healthCheckRetryTimeout: "00:40:00",
        healthCheckStableDuration: "00:02:00",
        healthCheckWaitDuration: "00:00:45",
        upgradeDomainTimeout: "01:30:00",
        upgradeReplicaSetCheckTimeout: "00:10:00",
        upgradeTimeout: "10:00:00",
        healthPolicy: { maxUnhealthyApplicationsPercent: 5, maxUnhealthyNodesPercent: 10 },
        deltaHealthPolicy: {
            maxDeltaUnhealthyApplicationsPercent: 15,
            maxDeltaUnhealthyNodesPercent: 20,
            maxUpgradeDomainDeltaUnhealthyNodesPercent: 25,
        },
    },
    nodeTypes: entries<number>({ front: 5, back: 3 }).map(([key, nodeType]) => ({
        name: key,
        instanceCount: nodeType,
        isPrimary: key === "front",
        isStateless: key === "back",
        multipleAvailabilityZones: true,
        durabilityLevel: "Silver",
        clientEndpointPort: 19000,
        httpEndpointPort: 19080,
        reverseProxyEndpointPort: 19081,
        capacities: { Memory_MB: "4096" },
        placementProperties: { HasSSD: "true" },
        applicationPorts: { startPort: 20000, endPort: 30000 },
        ephemeralPorts: { startPort: 49152, endPort: 65534 },
    })),
});
