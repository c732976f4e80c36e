import * as pulumi from "@pulumi/pulumi";
import * as aws from "@pulumi/aws";
import {
    at,
    attempt,
    can,
    coalesce,
    compact,
    convert,
    deleteBeforeReplacing,
    dig,
    entries,
    flatten,
    format,
    fromEntries,
    jsonencode,
    length,
    lookup,
    mapValues,
    notNull,
    toList,
    tonumber,
    toset,
    tostring,
    types,
    upper,
} from "./helpers";

const stackConfig = new pulumi.Config();

// Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
deleteBeforeReplacing();

// try, can and conditionals keep their meaning where the values are not known yet.
const enabled = stackConfig.getBoolean("enabled") ?? true;
const override = stackConfig.get("override");

const maybeLoadBalancer = enabled ? new aws.lb.LoadBalancer("maybe", {
    name: "front",
    accessLogs: { bucket: "logs" },
}) : undefined;

const neverLoadBalancer = !enabled ? new aws.lb.LoadBalancer("never", {
    name: "back",
}) : undefined;

const jobsQueue = new aws.sqs.Queue("jobs", {
    name: "jobs",
    tags: { team: "core" },
});

const spareQueue = new aws.sqs.Queue("spare", {
    name: "spare",
});

const callerIdentity = aws.getCallerIdentityOutput({});

const sendPolicyDocument = enabled ? aws.iam.getPolicyDocumentOutput({
    statements: [{
        actions: ["sqs:SendMessage"],
        resources: [jobsQueue.arn, pulumi.interpolate`${spareQueue.arn}/*`],
        principals: [{ type: "AWS", identifiers: [callerIdentity.accountId] }],
        conditions: jobsQueue.tags.apply((tags) => entries(tags!).map(([key, condition]) => ({
            test: "StringEquals",
            variable: `aws:PrincipalTag/${key}`,
            values: [condition],
        }))),
    }],
}) : undefined;

const queue = jobsQueue.name.apply((name) => name === "jobs" ? jobsQueue : spareQueue);
const config: any = { retries: 3, url: jobsQueue.url, ...(enabled ? { balancer: maybeLoadBalancer!.arn } : {}) };
const rules: any[] = [{ port: 80, source: jobsQueue.id }, { port: 443, cidrs: ["10.0.0.0/8"] }];

const jobsQueuePolicy = new aws.sqs.QueuePolicy("jobs", {
    queueUrl: queue.apply((queueValue) => queueValue.id),
    policy: sendPolicyDocument?.json ?? pulumi.all([
        jobsQueue.arn,
        callerIdentity.accountId,
    ]).apply(([arn, accountId]) => jsonencode({ Id: arn, Owner: accountId })),
});

const fromSecurityGroupRuleSettings = fromEntries(rules.map((rule) => [notNull(tostring(at(rule, "port"))), rule]));

const fromSecurityGroupRules = mapValues(fromSecurityGroupRuleSettings, (settings, key) => new aws.ec2.SecurityGroupRule(`from-${key}`, {
    type: "ingress",
    protocol: "tcp",
    securityGroupId: "sg-1",
    fromPort: tonumber(key),
    toPort: tonumber(at(settings, "port"))!,
    cidrBlocks: convert(dig(settings, ["cidrs"]), types.optional(types.list(types.string))),
    sourceSecurityGroupId: pulumi.output(lookup(
        settings,
        "source",
        undefined,
    )).apply((settingsValue) => tostring(settingsValue)),
}));

const listedSecurityGroup = new aws.ec2.SecurityGroup("listed", {
    name: "listed",
    ingress: rules.map((rule) => ({
        fromPort: tonumber(at(rule, "port"))!,
        toPort: tonumber(at(rule, "port"))!,
        protocol: "tcp",
        self: false,
        cidrBlocks: convert(dig(rule, ["cidrs"], []), types.optional(types.list(types.string))),
        securityGroups: pulumi.output(dig(rule, ["source"], "")).apply((source) => compact([tostring(source)])),
        ipv6CidrBlocks: [],
        prefixListIds: [],
    })),
    description: "Managed by Terraform",
});

const copiedSecurityGroup = new aws.ec2.SecurityGroup("copied", {
    name: "copied",
    ingress: listedSecurityGroup.ingress.apply((ingress) => ingress.map((item) => ({
        cidrBlocks: item.cidrBlocks,
        description: item.description,
        fromPort: item.fromPort,
        ipv6CidrBlocks: item.ipv6CidrBlocks,
        prefixListIds: item.prefixListIds,
        protocol: item.protocol,
        securityGroups: toset(item.securityGroups),
        self: item.self,
        toPort: item.toPort,
    }))),
    description: "Managed by Terraform",
});

export const bucket = pulumi.output(maybeLoadBalancer != null ? {
    access_logs: maybeLoadBalancer.accessLogs,
} : undefined).apply((maybeLoadBalancerValue) => attempt(
    () => maybeLoadBalancerValue!.access_logs!.bucket,
    () => "none",
));
export const no_bucket = pulumi.all([
    neverLoadBalancer != null ? { access_logs: neverLoadBalancer.accessLogs } : undefined,
    maybeLoadBalancer != null ? { access_logs: maybeLoadBalancer.accessLogs } : undefined,
]).apply(([neverLoadBalancerValue, maybeLoadBalancerValue]) => attempt(
    () => neverLoadBalancerValue!.access_logs!.bucket,
    () => toList(maybeLoadBalancerValue!.access_logs)[1].bucket,
    () => "none",
));
export const tag = jobsQueue.tags.apply((tags) => attempt(() => at(tags!, "owner"), () => at(tags!, "team")));
export const has_tag = [
    jobsQueue.tags.apply((tags) => can(() => at(tags!, "team"))),
    spareQueue.tags.apply((tags) => can(() => at(tags!, "team"))),
];
export const number = jobsQueue.id.apply((id) => attempt(() => tonumber(id), () => -1));
export const nested = pulumi.all([
    { tags: jobsQueue.tags },
    { tags: spareQueue.tags },
]).apply(([jobsQueueValue, spareQueueValue]) => attempt<string[]>(
    () => [jobsQueueValue, spareQueueValue].map((q) => upper(notNull(at(q.tags!, "team")))),
    () => [],
));
export const first = jobsQueue.id.apply((id) => coalesce(override, id));
export const either = override ?? jobsQueue.id;
export const both = pulumi.output(enabled
    ? jobsQueue.name.apply((name) => name !== "")
    : false).apply((value) => pulumi.output(value ? spareQueue.name.apply((name) => length(name) > 2) : false));
export const guarded = jobsQueue.policy.apply((policy) => policy != null ? length(policy) : 0);
export { config };
export const encoded = pulumi.output(config).apply((configValue) => jsonencode(configValue));
export const logs = pulumi.output(maybeLoadBalancer != null
    ? [maybeLoadBalancer.accessLogs.apply((accessLogs) => toList(accessLogs))]
    : []).apply((value) => jsonencode(flatten<aws.types.output.lb.LoadBalancerAccessLogs>(value).map((item) => loadBalancerAccessLogsAttributes(item))));
export const log_count = enabled ? maybeLoadBalancer!.accessLogs.apply((accessLogs) => toList(accessLogs).length) : -1;
export const picked = jobsQueue.name.apply((name) => at<aws.sqs.Queue>(
    { a: jobsQueue, b: spareQueue },
    name === "jobs" ? "b" : "a",
).arn);
export const merged_resource = at<any>({ ...queueAttributes(jobsQueue), extra: 1 }, "extra");
export const identity = callerIdentity.apply((callerIdentityValue) => getCallerIdentityAttributes(callerIdentityValue));
export const many = pulumi.output({
    id: jobsQueue.id,
    arn: jobsQueue.arn,
    url: jobsQueue.url,
    name: jobsQueue.name,
    spareQueueId: spareQueue.id,
    spareQueueArn: spareQueue.arn,
    spareQueueUrl: spareQueue.url,
    spareQueueName: spareQueue.name,
    callerIdentityId: callerIdentity.id,
}).apply(({ id, arn, url, name, spareQueueId, spareQueueArn, spareQueueUrl, spareQueueName, callerIdentityId }) => format(
    "%s%s%s%s%s%s%s%s%5s",
    id,
    arn,
    url,
    name,
    spareQueueId,
    spareQueueArn,
    spareQueueUrl,
    spareQueueName,
    callerIdentityId,
));

/** Gives the attributes under the names that Terraform has for them. */
function loadBalancerAccessLogsAttributes(value: aws.types.output.lb.LoadBalancerAccessLogs): Record<string, any> {
    return { bucket: value.bucket, enabled: value.enabled, prefix: value.prefix };
}

/** Gives the attributes under the names that Terraform has for them. */
function queueAttributes(value: aws.sqs.Queue): Record<string, any> {
    return {
        arn: value.arn,
        content_based_deduplication: value.contentBasedDeduplication,
        deduplication_scope: value.deduplicationScope,
        delay_seconds: value.delaySeconds,
        fifo_queue: value.fifoQueue,
        fifo_throughput_limit: value.fifoThroughputLimit,
        id: value.id,
        kms_data_key_reuse_period_seconds: value.kmsDataKeyReusePeriodSeconds,
        kms_master_key_id: value.kmsMasterKeyId,
        max_message_size: value.maxMessageSize,
        message_retention_seconds: value.messageRetentionSeconds,
        name: value.name,
        name_prefix: value.namePrefix,
        policy: value.policy,
        receive_wait_time_seconds: value.receiveWaitTimeSeconds,
        redrive_allow_policy: value.redriveAllowPolicy,
        redrive_policy: value.redrivePolicy,
        region: value.region,
        sqs_managed_sse_enabled: value.sqsManagedSseEnabled,
        tags: value.tags,
        tags_all: value.tagsAll,
        url: value.url,
        visibility_timeout_seconds: value.visibilityTimeoutSeconds,
    };
}

/** Gives the attributes under the names that Terraform has for them. */
function getCallerIdentityAttributes(value: aws.GetCallerIdentityResult): Record<string, any> {
    return { account_id: value.accountId, arn: value.arn, id: value.id, user_id: value.userId };
}
