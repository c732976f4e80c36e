import * as pulumi from "@pulumi/pulumi";
import * as aws from "@pulumi/aws";
import { at, cidrsubnet, indexes } from "../helpers";

export interface NetworkArgs {
    /** What to call the network. */
    name: string;
    zones: string[];
}

export class Network extends pulumi.ComponentResource {
    readonly vpc: aws.ec2.Vpc;
    readonly subnets: aws.ec2.Subnet[];
    readonly subnetIds: pulumi.Output<string>[];

    constructor(resourceName: string, args: NetworkArgs, opts?: pulumi.ComponentResourceOptions) {
        super("module-inputs:index:Network", resourceName, {}, opts);

        const name = args.name;
        const zones = args.zones;

        const vpc = new aws.ec2.Vpc(`${resourceName}-this`, {
            cidrBlock: "10.1.0.0/16",
            tags: { Name: name },
        }, { parent: this });

        const subnetCount = name === "" ? 0 : zones.length;

        const subnets = indexes(subnetCount).map((index) => new aws.ec2.Subnet(`${resourceName}-this-${index}`, {
            vpcId: vpc.id,
            availabilityZone: at(zones, index),
            cidrBlock: vpc.cidrBlock.apply((cidrBlock) => cidrsubnet(cidrBlock, 8, index)),
        }, { parent: this }));

        this.vpc = vpc;
        this.subnets = subnets;
        this.subnetIds = subnets.map((subnet) => subnet.id);
        this.registerOutputs({ vpc: this.vpc, subnets: this.subnets, subnetIds: this.subnetIds });
    }
}
