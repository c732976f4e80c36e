import { gzipSync } from "node:zlib";
import { utf8Bytes } from "./encoding";

/** A string compressed with gzip, in base64. */
export function base64gzip(text: string): string {
    return gzipSync(utf8Bytes(text)).toString("base64");
}
