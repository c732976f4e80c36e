import { asMap, fail, isNull } from "./values";

/** The 13 letters and digits that Azure's uniqueString makes of some strings: their 64-bit MurmurHash, in base 32. */
export function uniqueString(...parts: string[]): string {
    const rotate = (x: number, bits: number): number => (x << bits) | (x >>> (32 - bits));
    const scramble = (x: number): number => {
        x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
        x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
        return x ^ (x >>> 16);
    };
    const text = Buffer.from(parts.join("-"));
    const padded = Buffer.concat([text, Buffer.alloc(8)]);
    let low = 0;
    let high = 0;
    for (let at = 0; at < text.length; at += 8) {
        const first = Math.imul(rotate(Math.imul(padded.readInt32LE(at), 0x239b961b), 15), 0xab0e9789);
        const second = Math.imul(rotate(Math.imul(padded.readInt32LE(at + 4), 0xab0e9789), 17), 0x239b961b);
        if (at + 8 > text.length) {
            low ^= first;
            high ^= second;
        } else {
            low = ((rotate(low ^ first, 19) + high) * 5 + 0x561ccd1b) | 0;
            high = ((rotate(high ^ second, 13) + low) * 5 + 0x0bcaa747) | 0;
        }
    }
    low = (low ^ text.length) + (high ^ text.length);
    high = scramble((high ^ text.length) + low);
    low = scramble(low) + high;
    const hash = (BigInt((high + low) >>> 0) << 33n) | (BigInt(low >>> 0) << 1n);
    return hash.toString(32).padStart(13, "0").replace(/./g, (digit) => "abcdefghijklmnopqrstuvwxyz234567".charAt(parseInt(digit, 32)));
}

/** Whether an object is given. It fails on a key that the SDK has no place for, which would otherwise be lost. */
export function givenWithKeys(value: unknown, property: string, ...known: string[]): boolean {
    const other = isNull(value) ? undefined : Object.keys(asMap(value)).find((key) => !known.includes(key));
    return other === undefined ? !isNull(value) : fail(`${property} may only have the keys ${known.join(", ")}`);
}
