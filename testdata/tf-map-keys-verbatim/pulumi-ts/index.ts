import * as pulumi from "@pulumi/pulumi";
import { at, convert, keys, lookup, types } from "./helpers";

const config = new pulumi.Config();

// Keys of user data are never re-cased, and mean the same by dot, index, lookup and keys().
const env = config.get("env") ?? "prod_eu";
const tags = convert(
    config.getObject("tags") ?? { Name: "web", cost_center: "42", "app.example/part-of": "shop" },
    types.map(types.string),
);

const sizes = { prod_eu: { max_size: 9, MinSize: 3 }, dev_test: { max_size: 2, MinSize: 1 } };
const localEnv = "key_from_local";

export const by_dot = at<{ max_size: number; MinSize: number }>(sizes, env).max_size;
export const by_index = at<{ max_size: number; MinSize: number }>(sizes, env).max_size;
export const by_lookup = at<{ max_size: number; MinSize: number }>(sizes, env).MinSize;
export const inner_keys = keys(at<{ max_size: number; MinSize: number }>(sizes, env) as Record<string, number>);
const tagsOutput: Record<string, string> = { ...tags, [`owner/${env}`]: "yes", snake_key: env };
export { tagsOutput as tags };
export const bare_vs_computed: Record<string, number> = { env: 1, [localEnv]: 2, [env]: 3 };
export const builtin_member_names = ["toString", "items", "__proto__"].map((k) => lookup(tags, k, "absent"));
export const proto_key = keys({ ["__proto__"]: env, length: 1 } as Record<string, any>);
