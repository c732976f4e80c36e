import * as aws from "@pulumi/aws";
import * as pulumi from "@pulumi/pulumi";

const config = new pulumi.Config();
const token = config.requireSecret("token");

pulumi.runtime.registerResourceTransform(({ props, opts }) => ({ props, opts: { ...opts, deleteBeforeReplace: true } }));

const provider = new aws.Provider("other", { region: "us-west-2" });
const parent = new pulumi.ComponentResource("probe:index:Network", "network", {}, { providers: [provider] });
const vpc = new aws.ec2.Vpc("main", { cidrBlock: "10.1.0.0/16", tags: { api_token: token } }, {
    parent,
    protect: true,
    ignoreChanges: ["tags"],
    aliases: [{ name: "old" }],
    import: "vpc-1",
    customTimeouts: { create: "5m" },
    replacementTrigger: ["v1"],
});
new aws.ec2.Subnet("private", { vpcId: vpc.id, cidrBlock: vpc.cidrBlock });
void pulumi.log.warn("Mind the step.");

export const region = aws.getRegionOutput({}, { provider }).region;
export const size = config.requireNumber("size");
export const tags = vpc.tags;
