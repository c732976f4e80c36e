import * as pulumi from "@pulumi/pulumi";
import { at, convert, range, tobool, tolist, tonumber, types } from "./helpers";

const config = new pulumi.Config();

// Strings, numbers and bools convert implicitly in operators, branches and typed variables.
const sizeText = config.get("size_text") ?? "5";
const flagText = config.get("flag_text") ?? "false";
const labels = convert(config.getObject("labels") ?? { replicas: 3, public: true }, types.map(types.string));
const enabled = config.getBoolean("enabled") ?? true;

export const sum = tonumber(sizeText) + 1;
export const product = tonumber(sizeText) * 2;
export const compared_as_numbers = tonumber(sizeText) < 10;
export const branch_on_text = tobool(flagText) ? "on" : "off";
export const branches_unify_to_string = enabled ? "1" : "none";
export const bool_in_template = `enabled=${enabled}`;
export const lone_interpolation_keeps_type = enabled;
export { labels };
export const mixed_list = tolist<any>([enabled, 2, sizeText]);
export const index_by_text = at(range(100, 120), tonumber(sizeText));
