import * as pulumi from "@pulumi/pulumi";
import * as aws from "@pulumi/aws";
import { at, cidrsubnet, indexes } from "../helpers";

export interface NetworkArgs {
    name: string;

    /** The addresses of the whole network. */
    cidrBlock: string;

    /** How many availability zones to span. */
    zoneCount: number;

    tags?: Record<string, string>;
}

export class Network extends pulumi.ComponentResource {
    readonly vpcId: pulumi.Output<string>;
    readonly subnetIds: pulumi.Output<string>[];

    constructor(resourceName: string, args: NetworkArgs, opts?: pulumi.ComponentResourceOptions) {
        super("web-service:index:Network", resourceName, {}, opts);

        const name = args.name;
        const cidrBlock = args.cidrBlock;
        const zoneCount = args.zoneCount;
        const tags: Record<string, string> = args.tags ?? {};

        const availabilityZones = aws.getAvailabilityZonesOutput({ state: "available" }, { parent: this });

        const vpc = new aws.ec2.Vpc(`${resourceName}-main`, {
            cidrBlock,
            tags: { ...tags, Name: name },
        }, { parent: this, deleteBeforeReplace: false });

        const internetGateway = new aws.ec2.InternetGateway(`${resourceName}-main`, {
            vpcId: vpc.id,
        }, { parent: this });

        const internetRoute = new aws.ec2.Route(`${resourceName}-internet`, {
            routeTableId: vpc.mainRouteTableId,
            destinationCidrBlock: "0.0.0.0/0",
            gatewayId: internetGateway.id,
        }, { parent: this });

        // One subnet in each zone.
        const publicSubnets = indexes(zoneCount).map((index) => new aws.ec2.Subnet(`${resourceName}-public-${index}`, {
            vpcId: vpc.id,
            availabilityZone: availabilityZones.names.apply((names) => at(names, index)),
            cidrBlock: cidrsubnet(cidrBlock, 8, index),
            mapPublicIpOnLaunch: true,
            tags: { ...tags, Name: `${name}-${index}` },
        }, { parent: this }));

        this.vpcId = vpc.id;

        this.subnetIds = publicSubnets.map((subnet) => subnet.id);
        this.registerOutputs({ vpcId: this.vpcId, subnetIds: this.subnetIds });
    }
}
