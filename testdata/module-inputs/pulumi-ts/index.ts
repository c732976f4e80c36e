import * as pulumi from "@pulumi/pulumi";
import * as aws from "@pulumi/aws";
import { Network } from "./components/network";
import { Service } from "./components/service";
import { at, deleteBeforeReplacing, entries, mapValues } from "./helpers";

const config = new pulumi.Config();

export = async () => {
    // Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
    deleteBeforeReplacing();

    // Values keep their types, defaults and dependencies on their way in and out of modules.
    const password = config.getSecret("password");

    const availabilityZones = await aws.getAvailabilityZones({});

    const sharedKey = new aws.kms.Key("shared", {});

    const alertsTopic = new aws.sns.Topic("alerts", {
        name: "alerts",
    });

    const network = new Network("network", {
        name: "alerts",
        zones: availabilityZones.names,
    }, { dependsOn: [alertsTopic] });

    const serviceSettings: Record<string, any> = { api: 8080, admin: "9090" };

    const service = mapValues(serviceSettings, (settings, key) => new Service(`service-${key}`, {
        name: key,
        vpc: { cidr_block: network.vpc.cidrBlock, id: network.vpc.id },
        subnetIds: network.subnetIds,
        password,
        listeners: {
            http: { port: settings, enabled: true },
            https: {
                port: 443,
                certificate: sharedKey.arn,
                enabled: key === "api",
                rules: [{ topic: alertsTopic.arn }],
            },
        },
        queues: { plain: {}, encrypted: { key: sharedKey.id, delay: 5 } },
        tags: { Service: key, Topic: alertsTopic.id },
    }));

    const worker = new Service("worker", {
        name: "worker",
        vpc: { id: at(service, "api").groupId, cidr_block: "10.9.0.0/16" },
        subnetIds: [],
        tags: undefined,
    }, { dependsOn: [network] });

    return {
        services: mapValues(service, (service2, name) => service2.summary),
        worker: worker.summary,
        first_subnet: network.subnets[0].cidrBlock,
        open: pulumi.output(mapValues(service, (item) => ({
            group_id: item.groupId,
        }))).apply((serviceValue) => entries(serviceValue)
            .filter(([name, service2]) => service2.group_id !== "")
            .map(([name, service2]) => name)),
        secret: pulumi.secret(at(service, "api").secret),
    };
};
