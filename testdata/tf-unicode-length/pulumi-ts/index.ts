import * as pulumi from "@pulumi/pulumi";
import { base64encode, length, md5, strrev, substr, upper, urlencode } from "./helpers";

const config = new pulumi.Config();

// Strings are NFC-normalised and measured in grapheme clusters; hashes and base64 use UTF-8.
const text = config.get("text") ?? "é👍🏽zß";

const lengthOutput = length(text);
export { lengthOutput as length };
export const middle = substr(text, 1, 1);
export const from_end = substr(text, -2, -1);
export const past_end = substr(text, 2, 50);
export const reversed = strrev(text);
const upperOutput = upper(text);
export { upperOutput as upper };
export const starts_with_composed = text.startsWith("é");
export const base64 = base64encode(text);
const md5Output = md5(text);
export { md5Output as md5 };
export const url = urlencode(`${text} *~`);
