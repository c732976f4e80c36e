import * as pulumi from "@pulumi/pulumi";
import * as azureNative from "@pulumi/azure-native";
import { indexes, notNull } from "../helpers";

export interface TeamArgs {
    /** The resource group to deploy into, spelled as Azure spells it. */
    resourceGroupName: string;
    team: string | undefined;
    shelves?: number;
}

export class Team extends pulumi.ComponentResource {
    readonly first: string;

    constructor(name: string, args: TeamArgs, opts?: pulumi.ComponentResourceOptions) {
        super("arm-nested-deployments:index:Team", name, {}, opts);

        const resourceGroupName = args.resourceGroupName;
        const team = notNull(args.team);
        const shelves = args.shelves ?? 2;

        const containers = indexes(shelves).map((index) => new azureNative.storage.BlobContainer(`${name}-container-${index}`, {
            containerName: `${team}-${index}`,
            accountName: "files",
            resourceGroupName,
            publicAccess: "None",
        }, { parent: this }));

        this.first = `${team}-0`;
        this.registerOutputs({ first: this.first });
    }
}
