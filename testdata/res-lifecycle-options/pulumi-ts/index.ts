import * as aws from "@pulumi/aws";
import { deleteBeforeReplacing } from "./helpers";

// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
deleteBeforeReplacing();

const poolNodeGroup = new aws.eks.NodeGroup("pool", {
    clusterName: "sample",
    nodeRoleArn: "arn:aws:iam::111111111111:role/sample",
    subnetIds: ["subnet-0a", "subnet-0b"],
    tags: { last_scaled: "never" },
    scalingConfig: {
        desiredSize: 1,
        minSize: 1,
        maxSize: 4,
    },
}, {
    deleteBeforeReplace: false,
    ignoreChanges: ["scalingConfig.desiredSize", "tags.last_scaled"],
    customTimeouts: { create: "45m" },
});

const jobsQueue = new aws.sqs.Queue("jobs", {
    name: "jobs",
}, { dependsOn: [poolNodeGroup], protect: true, ignoreChanges: ["*"] });
