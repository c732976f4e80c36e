import * as pulumi from "@pulumi/pulumi";
import * as aws from "@pulumi/aws";
import { deleteBeforeReplacing } from "./helpers";

const config = new pulumi.Config();

// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
deleteBeforeReplacing();

const primaryRegion = config.get("primary_region") ?? "eu-west-1";
const backupRegion = config.get("backup_region") ?? "eu-north-1";

const awsProvider = new aws.Provider("aws", {
    region: primaryRegion,
    defaultTags: { tags: { managed_by: "sample" } },
});

const awsBackupProvider = new aws.Provider("aws-backup", {
    region: backupRegion,
});

const backupRegionResource = aws.getRegionOutput({}, { provider: awsBackupProvider });

const primaryTopic = new aws.sns.Topic("primary", {
    name: "alerts",
    tags: { mirror_region: backupRegionResource.region },
}, { provider: awsProvider });

const backupTopic = new aws.sns.Topic("backup", {
    name: "alerts",
}, { provider: awsBackupProvider });
