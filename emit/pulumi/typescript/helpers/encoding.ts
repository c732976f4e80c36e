import { attempt } from "./expressions";
import { tostring } from "./primitives";
import { withoutNulls } from "./types";
import { fail, isMap, isNull, keys, unsupported } from "./values";

/** The UTF-8 bytes of a string, in the composed form in which Terraform holds it. */
export function utf8Bytes(text: string): Buffer {
    return Buffer.from(text.normalize());
}

/** The string that some bytes spell, which must be valid UTF-8. */
export function utf8Text(bytes: Buffer): string {
    return Buffer.from(bytes.toString()).equals(bytes) ? bytes.toString().normalize() : fail("the content is not valid UTF-8");
}

/** The bytes of padded base64, which may have line breaks. */
export function base64Bytes(encoded: string): Buffer {
    const joined = encoded.replace(/[\r\n]/g, "");
    return joined.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(joined) ? Buffer.from(joined, "base64") : fail("the text is not valid base64");
}

/** The base64 of a string's UTF-8 bytes. */
export function base64encode(text: string): string {
    return utf8Bytes(text).toString("base64");
}

/** The UTF-8 string that some base64 holds. */
export function base64decode(encoded: string): string {
    return utf8Text(base64Bytes(encoded));
}

/** Escapes a string for a URL's query. A space becomes "+". */
export function urlencode(text: string): string {
    return encodeURIComponent(text.normalize())
        .replace(/[!'()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`)
        .replaceAll("%20", "+");
}

/** JSON with the same bytes as Terraform's: keys in order, no spaces, and <, > and & escaped. */
export function jsonencode(value: unknown): string {
    if (Array.isArray(value)) {
        return `[${value.map(jsonencode).join(",")}]`;
    }
    if (isMap(value)) {
        return `{${keys(value).map((key) => `${jsonencode(key)}:${jsonencode(value[key])}`).join(",")}}`;
    }
    if (typeof value === "string") {
        return JSON.stringify(value.normalize()).replace(/[<>&\u2028\u2029]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
    }
    if (isNull(value)) {
        return "null";
    }
    return typeof value === "boolean" || Number.isFinite(value) ? tostring(value as number | boolean) : fail("the value has no JSON form");
}

/** The value of some JSON. */
export function jsondecode<T = any>(text: string): T {
    try {
        return withoutNulls(JSON.parse(text));
    } catch {
        // The parser's own message quotes the text, which may be secret.
        return fail("the text is not valid JSON");
    }
}

/** The rows of some CSV, each as a map from the names in its first line. */
export function csvdecode(text: string): Record<string, string>[] {
    const source = text.normalize().replace(/\r\n|\r$/g, "\n");
    const field = /(?:"([^"]*(?:""[^"]*)*)"|([^",\n]*))(,|\n+|$)/y;
    field.lastIndex = source.search(/[^\n]|$/);
    const rows: string[][] = [];
    for (let row: string[] = []; field.lastIndex < source.length || row.length > 0;) {
        const [, quoted, bare, end] = field.exec(source) ?? fail("the CSV has a misplaced quote");
        row.push(bare ?? quoted.replaceAll('""', '"'));
        if (end !== ",") {
            rows.push(row);
            row = [];
        }
    }
    const header = rows.shift() ?? fail("the CSV has no header line");
    if (new Set(header).size < header.length || rows.some((row) => row.length !== header.length)) {
        fail("the CSV needs distinct column names, and a field for each on every line");
    }
    return rows.map((row) => Object.fromEntries(header.map((name, i) => [name, row[i]])));
}

/** A function that reads bytes in a character encoding, and gives U+FFFD for those that are invalid. */
function decoderFor(encoding: string): (bytes: Buffer) => string {
    // The web's decoders read these two as Windows-1252.
    if (/^(iso[-_]8859-1|latin1|l1)$/i.test(encoding)) {
        return (bytes) => bytes.toString("latin1");
    }
    if (/^us-ascii$/i.test(encoding)) {
        return (bytes) => bytes.toString("latin1").replace(/[\x80-\xff]/g, "\ufffd");
    }
    if (/^utf-16$/i.test(encoding)) {
        return (bytes) => new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-16be").decode(bytes);
    }
    const decoder = attempt(() => (/^(utf8|ascii)$/i.test(encoding) ? undefined : new TextDecoder(encoding, { ignoreBOM: true })), () => undefined);
    return decoder ? (bytes) => decoder.decode(bytes, { stream: true }) + decoder.decode() : unsupported("the character encoding is not supported");
}

/** The string that some base64 holds in a character encoding. */
export function textdecodebase64(encoded: string, encoding: string): string {
    const text = decoderFor(encoding)(base64Bytes(encoded));
    return text.includes("\ufffd") ? fail("the bytes are not valid in the character encoding") : text.normalize();
}

/** The base64 of a string in UTF-8, UTF-16 or an encoding with one or two bytes to a character. */
export function textencodebase64(text: string, encoding: string): string {
    if (/^utf-8$/i.test(encoding)) {
        return base64encode(text);
    }
    if (/^utf-16([bl]e)?$/i.test(encoding)) {
        const bytes = Buffer.from((/16$/.test(encoding) && text ? "\ufeff" : "") + text.normalize(), "utf16le");
        return (/le$/i.test(encoding) ? bytes : bytes.swap16()).toString("base64");
    }
    // Node can only decode, so find each character's bytes by decoding them all.
    const decode = decoderFor(encoding);
    const missing = new Set(text.normalize());
    const found = new Map<string, Buffer>();
    for (let code = 0; code < 0x10000 && missing.size > 0; code++) {
        const bytes = Buffer.from(code < 0x100 ? [code] : [code >> 8, code & 0xff]);
        const character = decode(bytes);
        if (character !== "\ufffd" && missing.delete(character)) {
            found.set(character, bytes);
        }
    }
    return Buffer.concat(Array.from(text.normalize(), (character) => found.get(character) ?? fail("the encoding lacks a character of the text"))).toString("base64");
}
