import { createHash, randomUUID } from "node:crypto";
import { hashSync } from "bcryptjs";
import { utf8Bytes } from "./encoding";
import { fail, whole } from "./values";

/** The MD5 of a string, in hexadecimal. */
export function md5(text: string): string {
    return createHash("md5").update(utf8Bytes(text)).digest("hex");
}

/** The SHA-1 of a string, in hexadecimal. */
export function sha1(text: string): string {
    return createHash("sha1").update(utf8Bytes(text)).digest("hex");
}

/** The SHA-256 of a string, in hexadecimal. */
export function sha256(text: string): string {
    return createHash("sha256").update(utf8Bytes(text)).digest("hex");
}

/** The SHA-512 of a string, in hexadecimal. */
export function sha512(text: string): string {
    return createHash("sha512").update(utf8Bytes(text)).digest("hex");
}

/** The SHA-256 of a string, in base64. */
export function base64sha256(text: string): string {
    return createHash("sha256").update(utf8Bytes(text)).digest("base64");
}

/** The SHA-512 of a string, in base64. */
export function base64sha512(text: string): string {
    return createHash("sha512").update(utf8Bytes(text)).digest("base64");
}

/** The bcrypt hash of a string, with a new salt each time. */
export function bcrypt(text: string, cost = 10): string {
    if (whole(cost) > 31 || utf8Bytes(text).length > 72) {
        fail("bcrypt takes at most 72 bytes and a cost of at most 31");
    }
    // Up to 72 bytes, versions 2a and 2b differ only in name.
    return hashSync(text.normalize(), cost < 4 ? 10 : cost).replace("$2b$", () => "$2a$");
}

/** A new random UUID. */
export function uuid(): string {
    return randomUUID();
}

/** The UUID of a name within a namespace, which is "dns", "url", "oid", "x500" or a UUID. */
export function uuidv5(namespace: string, name: string): string {
    const standard = ["dns", "url", "oid", undefined, "x500"].indexOf(namespace);
    const id = standard < 0 ? namespace.replace(/^urn:uuid:|^\{(.{36})\}$/i, "$1") : `6ba7b81${standard}-9dad-11d1-80b4-00c04fd430c8`;
    if (!/^[\da-f]{8}(-?)([\da-f]{4}\1){3}[\da-f]{12}$/i.test(id)) {
        fail("the namespace is not a valid UUID");
    }
    const hash = createHash("sha1").update(id.replaceAll("-", ""), "hex").update(utf8Bytes(name)).digest();
    hash[6] = (hash[6] & 0x0f) | 0x50;
    hash[8] = (hash[8] & 0x3f) | 0x80;
    return hash.toString("hex", 0, 16).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
