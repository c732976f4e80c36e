import * as pulumi from "@pulumi/pulumi";
import * as azureNative from "@pulumi/azure-native";
import { tostring } from "../helpers";

export interface NamesArgs {
    /** The resource group to deploy into, spelled as Azure spells it. */
    resourceGroupName: string;
    zone: any;
    outerName: any;
}

export class Names extends pulumi.ComponentResource {
    constructor(name: string, args: NamesArgs, opts?: pulumi.ComponentResourceOptions) {
        super("arm-nested-deployments:index:Names", name, {}, opts);

        const resourceGroupName = args.resourceGroupName;
        const zone = args.zone;
        const outerName = args.outerName;

        const privateDnsZone = new azureNative.privatedns.PrivateZone(`${name}-private_dns_zone`, {
            privateZoneName: tostring(zone),
            resourceGroupName,
            location: "global",
            tags: { usedBy: tostring(outerName)! },
        }, { parent: this });
        this.registerOutputs({});
    }
}
