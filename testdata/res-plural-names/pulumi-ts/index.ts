import * as aws from "@pulumi/aws";
import { deleteBeforeReplacing } from "./helpers";

// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
deleteBeforeReplacing();

const eventsTable = new aws.dynamodb.Table("events", {
    name: "events",
    billingMode: "PAY_PER_REQUEST",
    hashKey: "event_id",
    rangeKey: "seq",
    attributes: ["event_id", "seq", "kind"].map((attribute) => ({ name: attribute, type: "S" })),
    localSecondaryIndexes: [{
        name: "by_kind",
        rangeKey: "kind",
        projectionType: "KEYS_ONLY",
    }],
});

const webSecurityGroup = new aws.ec2.SecurityGroup("web", {
    name: "web",
    egress: [],
    ingress: [{
        fromPort: 443,
        toPort: 443,
        protocol: "tcp",
        cidrBlocks: ["10.0.0.0/8"],
    }],
    description: "Managed by Terraform",
});

export const attribute_names = eventsTable.attributes.apply((attribute) => attribute.map((item) => item.name));
