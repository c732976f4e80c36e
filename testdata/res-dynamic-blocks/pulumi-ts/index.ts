import * as pulumi from "@pulumi/pulumi";
import * as aws from "@pulumi/aws";
import { convert, deleteBeforeReplacing, entries, types } from "./helpers";

const config = new pulumi.Config();

// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
deleteBeforeReplacing();

const rules = convert(config.getObject("rules") ?? {
    tmp: { expire: 7, moves: [] },
    logs: { moves: [30] },
}, types.map(types.object({ expire: types.optional(types.number), moves: types.list(types.number) })));

const bucketLifecycleConfiguration = new aws.s3.BucketLifecycleConfiguration("main", {
    bucket: "sample-bucket",
    rules: [
        {
            id: "fixed",
            status: "Disabled",
            filter: {},
            expiration: { days: 365 },
        },
        ...entries(rules).map(([key, rule]) => ({
            id: key,
            status: "Enabled",
            filter: { prefix: `${key}/` },
            expiration: rule.expire == null ? undefined : { days: rule.expire },
            transitions: rule.moves.map((move, index) => ({
                days: move + index,
                storageClass: key === "logs" ? "GLACIER" : "STANDARD_IA",
            })),
        })),
    ],
});
