import * as pulumi from "@pulumi/pulumi";
import { can, cidrhost, cidrnetmask, cidrsubnet, cidrsubnets } from "./helpers";

const config = new pulumi.Config();

// CIDR maths masks host bits, counts back from the end, aligns subnets and handles IPv6.
const v4 = config.get("v4") ?? "192.168.37.9/16";
const v6 = config.get("v6") ?? "fd00:12:3400::/48";
const slot = config.getNumber("slot") ?? 10;

export const subnet = cidrsubnet(v4, 8, slot);
export const host = cidrhost(v4, slot * 30);
export const host_from_end = cidrhost(v4, -2);
export const netmask = cidrnetmask(v4);
export const aligned_subnets = cidrsubnets(v4, 8, 4, 8, 2);
export const subnet_v6 = cidrsubnet(v6, 16, slot);
export const host_v6 = cidrhost(v6, slot * 4294967296);
export const slot_fits = can(() => cidrsubnet(v4, 2, slot));
