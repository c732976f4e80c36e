import * as pulumi from "@pulumi/pulumi";
import { convert, entries, types, values } from "./helpers";

const config = new pulumi.Config();

// optional() defaults fill missing and null attributes at every depth; undeclared ones are dropped.
const services = convert(config.getObject("services") ?? {
    api: { port: undefined, probe: { max_retries: 0 } },
    worker: { public: false, routes: [{ prefix: "/jobs" }] },
}, types.map(types.object({
    owner: types.optional(types.string),
    port: types.optional(types.number, 80),
    probe: types.optional(types.object({
        max_retries: types.optional(types.number, 3),
        path: types.optional(types.string, "/health"),
    }), {}),
    public: types.optional(types.bool, true),
    routes: types.optional(types.list(types.object({
        prefix: types.string,
        weight: types.optional(types.number, 1),
    })), []),
})));

export { services };
export const probes = values(services).map((s) => `${s.probe.path}:${s.port}x${s.probe.max_retries}`);
export const unowned = entries(services).filter(([k, s]) => s.owner == null).map(([k, s]) => k);
