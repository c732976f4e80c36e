import * as pulumi from "@pulumi/pulumi";
import * as aws from "@pulumi/aws";
import { Network } from "./components/network";
import { base64encode, convert, deleteBeforeReplacing, nonEmpty, types } from "./helpers";

const config = new pulumi.Config();

// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
deleteBeforeReplacing();

/** The first part of every name. */
const service = config.get("service") ?? "shop";
/** Either dev or prod. */
const environment = config.get("environment") ?? "dev";
if (!["dev", "prod"].includes(environment)) {
    throw new Error("The environment must be dev or prod.");
}
const region = config.get("region") ?? "eu-west-1";
const instanceType = config.get("instance_type") ?? "t3.micro";
/** How many machines to run. */
const capacity = convert(config.getObject("capacity") ?? { min: 1 }, types.object({
    max: types.optional(types.number, 4),
    min: types.number,
}));
/** The TCP ports that are open to the world. */
const ports = convert(config.getObject("ports") ?? [80, 443], types.list(types.number));
const tags = convert(config.getObject("tags") ?? {}, types.map(types.string));

const awsProvider = new aws.Provider("aws", {
    region,
    defaultTags: { tags: { ManagedBy: "platform-team" } },
});

const name = `${service}-${environment}`;
const localTags: Record<string, string> = { ...tags, Environment: environment };

const network = new Network("network", {
    name,
    cidrBlock: "10.20.0.0/16",
    zoneCount: 2,
    tags: localTags,
}, { providers: [awsProvider] });

const linuxAmi = aws.ec2.getAmiOutput({
    mostRecent: true,
    owners: ["amazon"],
    filters: [{ name: "name", values: ["al2023-ami-2023.*-x86_64"] }],
}, { provider: awsProvider });

const webSecurityGroup = new aws.ec2.SecurityGroup("web", {
    namePrefix: `${name}-`,
    description: "Web traffic",
    vpcId: network.vpcId,
    tags: localTags,
    ingress: nonEmpty(ports.map((ingress) => ({
        fromPort: ingress,
        toPort: ingress,
        protocol: "tcp",
        cidrBlocks: ["0.0.0.0/0"],
    }))),
    egress: [{
        fromPort: 0,
        toPort: 0,
        protocol: "-1",
        cidrBlocks: ["0.0.0.0/0"],
    }],
}, { provider: awsProvider, deleteBeforeReplace: false });

const webLaunchTemplate = new aws.ec2.LaunchTemplate("web", {
    namePrefix: `${name}-`,
    imageId: linuxAmi.id,
    instanceType,
    vpcSecurityGroupIds: [webSecurityGroup.id],
    userData: base64encode(renderBoot({ name })),
    metadataOptions: { httpTokens: "required" },
}, { provider: awsProvider });

// Scaling policies own this number after the first deployment.
const webGroup = new aws.autoscaling.Group("web", {
    name,
    minSize: capacity.min,
    maxSize: capacity.max,
    desiredCapacity: capacity.min,
    vpcZoneIdentifiers: network.subnetIds,
    launchTemplate: { id: webLaunchTemplate.id, version: "$Latest" },
}, { provider: awsProvider, ignoreChanges: ["desiredCapacity"] });

// Uploads must outlive the machines.
const uploadsBucket = new aws.s3.Bucket("uploads", {
    bucketPrefix: `${name}-uploads-`,
    tags: localTags,
}, { provider: awsProvider, protect: true });

/** The name of the auto scaling group. */
export const group_name = webGroup.name;

export const uploads_bucket = uploadsBucket.bucket;

/** Renders the template that was templates/boot.sh.tftpl. */
function renderBoot(vars: { name: string }): string {
    return `#!/bin/sh
dnf install -y nginx
echo "${vars.name}" > /usr/share/nginx/html/index.html
systemctl enable --now nginx
`;
}
