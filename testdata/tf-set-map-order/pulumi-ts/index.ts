import * as pulumi from "@pulumi/pulumi";
import { convert, entries, keys, setunion, sort, tolist, tostring, types, values } from "./helpers";

const config = new pulumi.Config();

// Sets and map keys iterate in sorted byte order, never in insertion or integer-key order.
const zones = convert(
    config.getObject("zones") ?? ["west", "East", "north", "west", "10", "9"],
    types.set(types.string),
);
const ports = convert(config.getObject("ports") ?? [8080, 443, 80, 443], types.set(types.number));
const weights = convert(
    config.getObject("weights") ?? { zeta: 1, "20": 2, Alpha: 3, "3": 4, beta: 5 },
    types.map(types.number),
);

export const zone_list = tolist(zones);
export const zone_pairs = zones.map((v) => `${v}=${v}`);
export const port_list = ports.map((p) => p);
export const ports_sorted_as_text = sort(ports.map((p) => tostring(p)));
export const weight_keys = keys(weights);
export const weight_values = values(weights);
export const weight_text = entries(weights).map(([k, v]) => `${k}:${v}`).join(",");
export const united = setunion<string>(zones, ["central"]).join(",");
