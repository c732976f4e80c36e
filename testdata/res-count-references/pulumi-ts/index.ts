import * as pulumi from "@pulumi/pulumi";
import * as aws from "@pulumi/aws";
import { cidrsubnet, deleteBeforeReplacing, element, indexes } from "./helpers";

const config = new pulumi.Config();

// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
deleteBeforeReplacing();

const subnetCount = config.getNumber("subnet_count") ?? 3;
const publicInput = config.getBoolean("public") ?? false;

const availabilityZones = aws.getAvailabilityZonesOutput({});

const vpc = new aws.ec2.Vpc("this", {
    cidrBlock: "10.8.0.0/16",
});

const subnets = indexes(subnetCount).map((index) => new aws.ec2.Subnet(`this-${index}`, {
    vpcId: vpc.id,
    cidrBlock: vpc.cidrBlock.apply((cidrBlock) => cidrsubnet(cidrBlock, 8, index)),
    availabilityZone: availabilityZones.names.apply((names) => element(names, index)),
}));

const internetGateway = publicInput ? new aws.ec2.InternetGateway("this", {
    vpcId: vpc.id,
}) : undefined;

const readBackSubnets = indexes(subnets.length).map((index) => aws.ec2.getSubnetOutput({ id: subnets[index].id }));

export const subnet_ids = subnets.map((subnet) => subnet.id);
export const last_arn = readBackSubnets[subnetCount - 1].arn;
export const gateway = internetGateway?.id;
export const gateway_or_blank = internetGateway?.id ?? "";
