import * as pulumi from "@pulumi/pulumi";
import * as archive from "@pulumi/archive";
import * as aws from "@pulumi/aws";
import * as command from "@pulumi/command";
import * as nullProvider from "@pulumi/null";
import * as random from "@pulumi/random";
import {
    after,
    at,
    convert,
    deleteBeforeReplacing,
    ensure,
    instances,
    length,
    mapValues,
    toList,
    tostring,
    types,
    waitFor,
} from "./helpers";

const config = new pulumi.Config();

// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
deleteBeforeReplacing();

/** What was terraform.workspace: the stack's name, where dev stands for the default workspace. */
const workspace = config.get("terraform_workspace") ?? (pulumi.getStack() === "dev" ? "default" : pulumi.getStack());
// Terraform's own resources and meta-arguments.
const revision = config.getNumber("revision") ?? 1;
const queues = convert(config.getObject("queues") ?? ["a", "b"], types.set(types.string));

const revisionTerraformData = new command.local.Command("revision", {
    triggers: [[revision]],
});

const revisionData = {
    id: revisionTerraformData.id,
    input: { revision },
    output: waitFor({ revision }, revisionTerraformData),
    triggers_replace: [revision],
};

const nameRandomPet = new random.RandomPet("name", {
    keepers: { revision: revisionData.output.apply((output) => tostring(output.revision)) },
}, { dependsOn: [revisionTerraformData] });

const namedQueues = mapValues(instances(queues), (key) => new aws.sqs.Queue(`named-${key}`, {
    name: pulumi.interpolate`${workspace}-${key}-${nameRandomPet.id}`,
}, {
    dependsOn: after(ensure(length(key) < 5, `The name ${key} is too long.`), revisionTerraformData),
    replacementTrigger: [revisionData, { id: nameRandomPet.id, keepers: nameRandomPet.keepers }],
    aliases: [{ name: `old-${key}` }],
}));

const namedProvisioner = mapValues(instances(queues), (key) => new command.local.Command(`named-provisioner-${key}`, {
    create: pulumi.interpolate`echo ${at(namedQueues, key).id}`,
    update: "", // runs only when the resource is created
    environment: { KEY: key },
    triggers: [at(namedQueues, key).id],
}));

const namedProvisioner2 = mapValues(instances(queues), (key) => new command.local.Command(`named-provisioner2-${key}`, {
    delete: pulumi.interpolate`(
echo bye ${at(namedQueues, key).id}
) || exit 0`,
    triggers: [at(namedQueues, key).id],
}, { dependsOn: [...Object.values(namedProvisioner)] }));

const namedCheck = mapValues(instances(queues), (key) => ensure(
    at(namedQueues, key).arn.apply((arn) => arn !== ""),
    "The queue has no ARN.",
));

const webInstance = revision > 0 ? new aws.ec2.Instance("web", {
    ami: "ami-1",
    instanceType: "t3.micro",
    tags: { Queue: at(namedQueues, "a").id },
}, {
    dependsOn: after(namedProvisioner2, namedCheck),
    customTimeouts: revision > 1 ? { create: "20m" } : undefined,
}) : undefined;

const webProvisioner = webInstance != null ? new command.remote.CopyToRemote("web-provisioner", {
    connection: {
        host: webInstance.publicIp,
        user: "admin",
        dialErrorLimit: 20,
        proxy: { host: "jump.example", user: "admin" },
    },
    remotePath: "/tmp/revision",
    source: new pulumi.asset.StringAsset(`revision=${revision}`),
    triggers: [webInstance.id],
}, { ignoreChanges: ["source", "remotePath"] }) : undefined;

const webProvisioner2 = webInstance != null ? new command.remote.Command("web-provisioner2", {
    connection: {
        host: webInstance.publicIp,
        user: "admin",
        dialErrorLimit: 20,
        proxy: { host: "jump.example", user: "admin" },
    },
    create: ["uptime", "cat /tmp/revision"].join("\n"),
    update: "", // runs only when the resource is created
    triggers: [webInstance.id],
}, { dependsOn: [...toList(webProvisioner)] }) : undefined;

const afterNullResource = new nullProvider.Resource("after", {
    triggers: { id: webInstance?.id! },
}, { dependsOn: after(webInstance, webProvisioner2, namedQueues, namedProvisioner2, namedCheck) });

const codeFile = archive.getFileOutput({
    type: "zip",
    outputPath: "./code.zip",
    sources: [{ content: "exports.handler = () => {};", filename: "index.js" }],
});

const handlerFunction = new aws.lambda.Function("handler", {
    name: "handler",
    role: "arn:aws:iam::111111111111:role/handler",
    code: codeFile.outputPath.apply((outputPath) => new pulumi.asset.FileArchive(outputPath)),
    sourceCodeHash: codeFile.outputBase64sha256,
});

if (!(queues.length < 3)) {
    pulumi.log.warn("There are many queues.");
}
if (!(toList(webInstance).length === 1)) {
    throw new Error("There is no instance.");
}

const revisionOutput = revisionData.output;
export { revisionOutput as revision };
export const code = [codeFile.outputPath, handlerFunction.name];
export const address = webInstance?.publicIp;
