import * as pulumi from "@pulumi/pulumi";
import { convert, types } from "./helpers";

const config = new pulumi.Config();

const limits = convert(config.getObject("limits") ?? { max_size: 3 }, types.object({
    max_size: types.number,
    tier: types.optional(types.string, "basic"),
}));
if (!(limits.max_size >= 1)) {
    throw new Error("max_size must be positive.");
}
/** Expands ${name} "later" */
const pattern = config.get("pattern") ?? "${name}-%{n}";

export const limits_out = limits;
export const pattern_out = pattern;
