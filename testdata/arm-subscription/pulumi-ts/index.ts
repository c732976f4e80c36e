import * as pulumi from "@pulumi/pulumi";
import * as azureNative from "@pulumi/azure-native";
import { Identity } from "./components/identity";

const config = new pulumi.Config();

export = async () => {
    const stage = config.get("stage") ?? "dev";
    const group = `app-${stage}`;

    const resourceGroup = new azureNative.resources.ResourceGroup("resource_group", {
        resourceGroupName: group,
        location: "westeurope",
    });

    const clientConfig = await azureNative.authorization.getClientConfig();

    const identity = new Identity("identity", {
        subscriptionId: clientConfig.subscriptionId,
        resourceGroupName: group,
        resourceGroupLocation: "westeurope",
    }, { dependsOn: [resourceGroup] });
};
