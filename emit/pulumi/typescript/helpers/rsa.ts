import { constants as cryptoConstants, createPrivateKey, KeyObject, privateDecrypt } from "node:crypto";
import { base64Bytes } from "./encoding";
import { fail } from "./values";

/** An RSA key from the body of an OpenSSH key file, which Node cannot read by itself. */
function openSshKey(body: Buffer): KeyObject {
    const fields = (data: Buffer, count: number): Buffer[] =>
        count === 0 ? [] : [data.subarray(4, 4 + data.readUInt32BE()), ...fields(data.subarray(4 + data.readUInt32BE()), count - 1)];
    // The header of a file with one key and no passphrase has 39 bytes. The private part starts with 8 check bytes.
    const [, secret] = fields(body.subarray(39), 2);
    const [, n, e, d, qi, p, q] = fields(secret.subarray(8), 7).map((field) => BigInt(`0x${field.toString("hex")}`));
    const numbers = Object.entries({ n, e, d, qi, p, q, dp: d % (p - 1n), dq: d % (q - 1n) })
        .map(([name, value]) => [name, Buffer.from(value.toString(16).replace(/^(?=.(..)*$)/, "0"), "hex").toString("base64url")]);
    return createPrivateKey({ format: "jwk", key: { kty: "RSA", ...Object.fromEntries(numbers) } });
}

/** Decrypts base64 that was encrypted with RSA and PKCS #1 v1.5 padding. */
export function rsadecrypt(ciphertext: string, privateKey: string): string {
    const openSsh = /BEGIN OPENSSH PRIVATE KEY-+([^-]+)/.exec(privateKey);
    const key = openSsh ? openSshKey(Buffer.from(openSsh[1], "base64")) : createPrivateKey(privateKey);
    // Node 20 does not remove this padding itself.
    const padded = privateDecrypt({ key, padding: cryptoConstants.RSA_NO_PADDING }, base64Bytes(ciphertext));
    const end = padded.indexOf(0, 2);
    return padded.readUInt16BE() === 2 && end >= 10 ? padded.toString("utf8", end + 1).normalize() : fail("the text cannot be decrypted with this key");
}
