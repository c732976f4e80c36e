import { isIPv4, isIPv6 } from "node:net";
import { fail, unsupported, whole } from "./values";

/** The number that an IPv4 or IPv6 address stands for. */
function parseAddress(text: string): bigint {
    if (!text.includes(":")) {
        return text.split(".").reduce((address, octet) => (address << 8n) | BigInt(octet), 0n);
    }
    const [head, tail = ""] = text.split("::").map((half) => half.split(":").filter(Boolean)
        .map((group) => (group.includes(".") ? parseAddress(group).toString(16).padStart(8, "0") : group.padStart(4, "0"))).join(""));
    return BigInt(`0x${head}${tail.padStart(32 - head.length, "0")}`);
}

/** A prefix in CIDR notation: its first address, its length, and the bits in an address. */
function parsePrefix(prefix: string): [first: bigint, prefixLength: number, bits: number] {
    const [, written = "", digits] = /^([\da-fA-F:.]+)\/(\d+)$/.exec(prefix) ?? [];
    // Terraform reads a leading zero as decimal.
    const address = written.replace(/(?<=^|[.:])0+(?=[\da-fA-F])/g, "");
    const bits = isIPv4(address) ? 32 : isIPv6(address) ? 128 : 0;
    if (bits === 0 || Number(digits) > bits) {
        fail("the text is not a valid CIDR prefix");
    }
    if (parseAddress(address) >> 32n === 0xffffn) {
        unsupported("an IPv4 prefix in IPv6 notation is not supported");
    }
    const hostBits = BigInt(bits - Number(digits));
    return [(parseAddress(address) >> hostBits) << hostBits, Number(digits), bits];
}

/** An address in its usual form. IPv6 has "::" for its longest run of zeros. */
function formatAddress(address: bigint, bits: number): string {
    if (bits === 32 || address >> 32n === 0xffffn) {
        return [24n, 16n, 8n, 0n].map((shift) => (address >> shift) & 0xffn).join(".");
    }
    return new URL(`http://[${address.toString(16).padStart(32, "0").replace(/.{4}(?!$)/g, "$&:")}]`).hostname.slice(1, -1);
}

/** The address of a host within a prefix. A negative number counts from the end. */
export function cidrhost(prefix: string, host: number): string {
    const [first, prefixLength, bits] = parsePrefix(prefix);
    const size = 1n << BigInt(bits - prefixLength);
    const position = BigInt(whole(host)) + (host < 0 ? size : 0n);
    return position < 0n || position >= size ? fail("the prefix has no such host") : formatAddress(first + position, bits);
}

/** The subnet mask of an IPv4 prefix. */
export function cidrnetmask(prefix: string): string {
    const [, prefixLength, bits] = parsePrefix(prefix);
    return bits === 32 ? formatAddress(0xffffffffn << BigInt(32 - prefixLength), 32) : fail("only IPv4 has subnet masks");
}

/** One of the subnets that a prefix has when it is made longer by `newBits`. */
export function cidrsubnet(prefix: string, newBits: number, position: number): string {
    const [first, prefixLength, bits] = parsePrefix(prefix);
    const hostBits = bits - prefixLength - whole(newBits);
    // Terraform lets negative numbers pass, and this is what it makes of them.
    const start = first | (BigInt(whole(position)) << BigInt(hostBits));
    if (hostBits < 0 || hostBits > bits || position >= 2 ** newBits) {
        fail("the prefix has no such subnet");
    }
    return `${formatAddress(start < 0n ? -start : start, bits)}/${prefixLength + newBits}`;
}

/** Consecutive subnets of a prefix, each longer by its number of bits and aligned to its size. */
export function cidrsubnets(prefix: string, ...newBits: number[]): string[] {
    const [first, prefixLength, bits] = parsePrefix(prefix);
    let used = 0n;
    return newBits.map((extra) => {
        if (whole(extra) < 1 || extra > 32 || prefixLength + extra > bits) {
            fail("a subnet must be longer by 1 to 32 bits, and fit in an address");
        }
        const size = 1n << BigInt(bits - prefixLength - extra);
        const start = ((used + size - 1n) / size) * size;
        used = start + size;
        if (used > 1n << BigInt(bits - prefixLength) || first === 0n) {
            fail("the prefix has no room for all the subnets, or starts at address zero");
        }
        return `${formatAddress(first + start, bits)}/${prefixLength + extra}`;
    });
}
