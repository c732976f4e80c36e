import * as pulumi from "@pulumi/pulumi";
import { convert, types } from "./helpers";

const config = new pulumi.Config();

const enabled = config.getBoolean("enabled") ?? false;
const retries = config.getNumber("retries") ?? 0;
const suffix = config.get("suffix") ?? "";
const zones = convert(config.getObject("zones") ?? [], types.list(types.string));
const blank = "";
const off = false;
const zero = 0;

export const constants: any[] = [off, zero, blank];
export const inputs: any[] = [enabled, retries, suffix, zones];
export const nested: { count: number; flag: boolean; given: string; list: never[]; text: string } = {
    count: 0,
    flag: false,
    given: suffix,
    list: [],
    text: "",
};
