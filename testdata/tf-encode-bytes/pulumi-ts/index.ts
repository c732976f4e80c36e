import * as pulumi from "@pulumi/pulumi";
import { at, jsondecode, jsonencode, sha256, yamlencode } from "./helpers";

const config = new pulumi.Config();

// jsonencode sorts keys, has no spaces and escapes < > &; yamlencode quotes keys and strings.
const query = config.get("query") ?? "a<b && c>d é";
const limit = config.getNumber("limit") ?? 2;

const doc: {
    zone_name: string;
    Version: string;
    "10": any[];
    "9": { empty_list: never[]; empty_map: Record<string, never>; nothing?: undefined };
} = {
    zone_name: query,
    Version: "2012-10-17",
    "10": [limit / 2, 1.5, true],
    "9": { empty_list: [], empty_map: {}, nothing: undefined },
};

export const json = jsonencode(doc);
export const json_digest = sha256(jsonencode(doc));
export const round_trip = at(jsondecode(jsonencode(doc)), "zone_name");
export const yaml = yamlencode(doc);
