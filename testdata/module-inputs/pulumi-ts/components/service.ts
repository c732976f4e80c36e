import * as pulumi from "@pulumi/pulumi";
import * as aws from "@pulumi/aws";
import {
    after,
    at,
    attempt,
    convertInputs,
    dig,
    elements,
    ensure,
    entries,
    fromEntries,
    indexes,
    keys,
    length,
    mapValues,
    nonEmpty,
    notNull,
    tobool,
    tonumber,
    tostring,
    types,
    upper,
    waitFor,
} from "../helpers";

export interface ServiceArgs {
    name: string;
    vpc: { cidr_block: pulumi.Input<string>; id: pulumi.Output<string> };
    subnetIds: pulumi.Input<string>[];
    listeners?: any;
    queues?: Record<string, { delay?: number; fifo?: boolean; key?: pulumi.Input<string | undefined> }>;
    tags?: Record<string, pulumi.Input<string>>;
    password?: pulumi.Output<string>;
}

export class Service extends pulumi.ComponentResource {
    readonly groupId: pulumi.Output<string>;
    readonly secret: pulumi.Output<string | undefined>;
    readonly summary: {
        listeners: string[];
        queues: Record<string, { delay: number; fifo: boolean; key?: pulumi.Input<string | undefined> }>;
        tags: Record<string, pulumi.Input<string>>;
        interfaces: number;
    };

    constructor(resourceName: string, args: ServiceArgs, opts?: pulumi.ComponentResourceOptions) {
        super("module-inputs:index:Service", resourceName, {}, opts);

        const name = args.name;
        const vpc = args.vpc;
        const subnetIds = args.subnetIds;
        const listeners = "listeners" in args ? args.listeners : {};
        const queues = convertInputs<Record<string, {
            delay: number;
            fifo: boolean;
            key?: pulumi.Input<string | undefined>;
        }>>(args.queues ?? {}, types.map(types.object({
            delay: types.optional(types.number, 0),
            fifo: types.optional(types.bool, false),
            key: types.optional(types.string),
        })));
        const tags: Record<string, pulumi.Input<string>> = args.tags ?? { Managed: "yes" };
        const password = args.password != null ? pulumi.secret(args.password) : undefined;
        const passwordCheck = ensure(
            pulumi.output(password == null
                ? true
                : pulumi.output(password).apply((passwordValue) => length(passwordValue!) > 3)),
            "The password is too short.",
        );

        const region = aws.getRegionOutput({}, { parent: this, dependsOn: after(opts?.dependsOn) });

        const securityGroup = new aws.ec2.SecurityGroup(`${resourceName}-this`, {
            name,
            vpcId: vpc.id,
            tags: { ...tags, Region: region.region },
            ingress: nonEmpty(elements(listeners).map((ingress) => ({
                fromPort: tonumber(at(ingress, "port"))!,
                toPort: tonumber(at(ingress, "port"))!,
                protocol: "tcp",
                cidrBlocks: [vpc.cidr_block],
            }))),
            description: "Managed by Terraform",
        }, { parent: this });

        const listenerSettings = fromEntries(entries(listeners)
            .filter(([listenerName, listener]) => notNull(tobool(dig(listener, ["enabled"], true))))
            .map(([listenerName, listener]) => [notNull(tostring(listenerName)), listener]));

        const lbListeners = mapValues(listenerSettings, (settings, key) => new aws.lb.Listener(`${resourceName}-this-${key}`, {
            loadBalancerArn: `arn:${name}`,
            port: tonumber(at(settings, "port")),
            certificateArn: pulumi.output(dig(settings, ["certificate"])).apply((certificate) => tostring(certificate)),
            defaultActions: elements(attempt<any>(() => at(settings, "rules"), () => [{}])).map((defaultAction) => ({
                type: "forward",
                targetGroupArn: pulumi.output(defaultAction).apply((defaultActionValue) => attempt<string | undefined>(
                    () => upper(notNull(tostring(at(defaultActionValue, "topic")))),
                    () => undefined,
                )),
            })),
        }, { parent: this }));

        const sqsQueues = mapValues(queues, (queue, key) => new aws.sqs.Queue(`${resourceName}-this-${key}`, {
            name: `${name}-${key}`,
            kmsMasterKeyId: queue.key,
            delaySeconds: queue.delay,
            fifoQueue: queue.fifo,
        }, { parent: this }));

        const networkInterfaces = indexes(subnetIds.length).map((index) => new aws.ec2.NetworkInterface(`${resourceName}-this-${index}`, {
            subnetId: at(subnetIds, index),
            tags: { Name: name },
        }, { parent: this }));

        const passwordParameter = password != null ? new aws.ssm.Parameter(`${resourceName}-password`, {
            name: `/${name}/password`,
            type: "SecureString",
            value: password,
        }, { parent: this, dependsOn: after(passwordCheck) }) : undefined;

        this.groupId = securityGroup.id;
        this.secret = pulumi.secret(waitFor(password, passwordCheck));
        this.summary = { listeners: keys(lbListeners), queues, tags, interfaces: networkInterfaces.length };
        this.registerOutputs({ groupId: this.groupId, secret: this.secret, summary: this.summary });
    }
}
