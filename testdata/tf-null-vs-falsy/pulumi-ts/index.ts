import * as pulumi from "@pulumi/pulumi";
import { Child } from "./components/child";
import { convert, types } from "./helpers";

const config = new pulumi.Config();

// false, 0, "" and [] override a default; null overrides it too unless nullable = false.
const enabled = config.getBoolean("enabled") ?? true;
const retries = config.getNumber("retries") ?? 3;
const suffix = config.get("suffix") ?? "-x";
const zones = convert(config.getObject("zones") ?? ["a"], types.list(types.string));
const note = config.get("note");

const child = new Child("child", {
    strict: note,
    relaxed: note,
});

export const inputs: any[] = [enabled, retries, suffix, zones, note];
export const note_is_null = note == null;
const childOutput = child.seen;
export { childOutput as child };
