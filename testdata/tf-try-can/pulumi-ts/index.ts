import * as pulumi from "@pulumi/pulumi";
import { at, attempt, can, dig, length, notNull, parseAny, regex, tonumber, tostring } from "./helpers";

const config = new pulumi.Config();

// try/can catch missing keys, bad indexes and failed conversions, but a null result is a success.
const settings = parseAny(config.get("settings")) ?? { name: undefined, port: "abc", enabled: false, hosts: [] };
const position = config.getNumber("position") ?? -1;

export const missing_key = dig(settings, ["region"], "fallback");
export const missing_deep = attempt<any>(
    () => at(at(settings, "tls"), "version"),
    () => at(settings, "tls_version"),
    () => "1.2",
);
export const null_is_kept: any[] = [dig(settings, ["name"], "fallback")];
export const false_is_kept = dig(settings, ["enabled"], true);
export const empty_list_index = dig(settings, ["hosts", 0], "no-host");
export const negative_index = attempt(() => at(["a", "b"], position), () => "out-of-range");
export const bad_number = attempt<number | undefined>(() => tonumber(at(settings, "port")), () => -1);
export const null_in_template = attempt(() => `name-${notNull(tostring(at(settings, "name")))}`, () => "unnamed");
export const can_regex = can(() => regex<string>("^[0-9]+$", notNull(tostring(at(settings, "port")))));
export const can_inherited_name = can(() => at(settings, "constructor"));
export const guarded_branch = length(at(settings, "hosts")) > 0 ? tostring(at(at(settings, "hosts"), 0)) : "none";
