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

const cluster = new azure.servicefabric.Cluster("main", {
    name: `${name}-fabric`,
    resourceGroupName: resourceGroup.name,
    location: resourceGroup.location,
    reliabilityLevel: "Bronze",
    upgradeMode: "Automatic",
    vmImage: "Linux",
    managementEndpoint: `https://${name}.example.com:19080`,
    certificateCommonNames: {
        x509StoreName: "My",
        commonNames: [{
            certificateCommonName: "cluster.example.com",
            certificateIssuerThumbprint: "1111111111111111111111111111111111111111",
        }],
    },
    reverseProxyCertificateCommonNames: {
        x509StoreName: "My",
        commonNames: [{
            certificateCommonName: "proxy.example.com",
            certificateIssuerThumbprint: "2222222222222222222222222222222222222222",
        }],
    },
    upgradePolicy: {},
    nodeTypes: [{
        name: "only",
        instanceCount: 3,
        isPrimary: true,
        clientEndpointPort: 19000,
        httpEndpointPort: 19080,
    }],
});
