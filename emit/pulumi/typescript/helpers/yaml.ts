import * as YAML from "yaml";
import { base64Bytes } from "./encoding";
import { attempt } from "./expressions";
import { tostring } from "./primitives";
import { timeadd } from "./time";
import { asMap, fail, isMap, keys, notNull } from "./values";

/** The characters that Terraform's YAML never writes as they are. */
const yamlUnprintable = /[^\n -~\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;

/** A double-quoted scalar. Given a margin, it is folded at the first space past column 80. */
function yamlQuoted(text: string, column: number, margin?: number): string {
    const characters = [...text];
    let result = '"';
    column++;
    characters.forEach((character, i) => {
        let piece = character;
        if (yamlUnprintable.test(character) || /["\\\n\u2028\u2029]/.test(character) || text.startsWith("\ufeff")) {
            const code = character.codePointAt(0) ?? 0;
            const [prefix, width] = code < 0x100 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
            const short = '0abtnvfre"\\N_LP'['\0\x07\b\t\n\v\f\r\x1b"\\\x85\xa0\u2028\u2029'.indexOf(character)];
            piece = `\\${short ?? prefix + code.toString(16).toUpperCase().padStart(width, "0")}`;
        } else if (character === " " && margin !== undefined && column > 80 && i > 0 && i < characters.length - 1 && characters[i - 1] !== " ") {
            result += "\n";
            column = 0;
            piece = " ".repeat(margin) + (characters[i + 1] === " " ? "\\" : "");
        }
        result += piece;
        column += piece.length;
    });
    return `${result}"`;
}

/** A string and its line break: a literal block if it has several lines and that can hold it, or else quoted. */
function yamlString(text: string, column: number, margin: number): string {
    if (!text.includes("\n") || yamlUnprintable.test(text) || / (\n|$)/.test(text)) {
        return `${yamlQuoted(text, column, margin)}\n`;
    }
    const hints = (/^[ \n]/.test(text) ? "2" : "") + (/(^|\n)\n$/.test(text) ? "+" : text.endsWith("\n") ? "" : "-");
    return `|${hints}\n${text.replace(/[^\n\u2028\u2029]+/g, (line) => " ".repeat(margin) + line)}${text.endsWith("\n") ? "" : "\n"}`;
}

/** The lines of a value that starts at `column`, and whose further lines are indented by `margin`. */
function yamlNode(value: unknown, column: number, margin: number): string {
    const indentation = " ".repeat(margin);
    if (Array.isArray(value)) {
        return value.map((item) => `- ${yamlNode(item, margin + 2, margin + 2)}`).join(indentation) || "[]\n";
    }
    if (!isMap(value)) {
        return typeof value === "string" ? yamlString(value.normalize(), column, margin || 2) : `${tostring(value) ?? "null"}\n`;
    }
    return keys(value).map((key) => {
        const item = value[key];
        if (Buffer.byteLength(key) > 128 || /[\r\n\x85\u2028\u2029]/.test(key)) {
            return `? ${yamlNode(key, margin + 2, margin + 2)}${indentation}: ${yamlNode(item, margin + 2, margin + 2)}`;
        }
        const label = `${yamlQuoted(key, margin)}:`;
        if ((Array.isArray(item) || isMap(item)) && Object.keys(item).length > 0) {
            const inner = Array.isArray(item) ? margin : margin + 2;
            return `${label}\n${" ".repeat(inner)}${yamlNode(item, inner, inner)}`;
        }
        return `${label} ${yamlNode(item, margin + label.length + 1, margin + 2)}`;
    }).join(indentation) || "{}\n";
}

/** YAML with the same bytes as Terraform's. */
export function yamlencode(value: unknown): string {
    return yamlNode(value, 0, 0) + (typeof value === "string" || (typeof value === "object" && value !== null) ? "" : "...\n");
}

/** A YAML date or time in RFC 3339 form, if the text is one. */
function yamlTimestamp(text: string): string | undefined {
    const match = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,]\d+)?(Z|[+-]\d\d:\d\d)?)?$/.exec(text);
    if (!match || /[Tt]/.test(match[4] ?? "") !== Boolean(match[8])) {
        return undefined;
    }
    const [year, month, day, , hour, minute, second] = match.slice(1).map((part) => (part ?? "").padStart(2, "0"));
    return attempt(() => timeadd(`${year}-${month}-${day}T${hour}:${minute}:${second}${match[8] ?? "Z"}`, "0s"), () => undefined);
}

/** The value of a scalar under Terraform's rules, which lie between YAML 1.1 and 1.2. */
function yamlScalar(node: YAML.Scalar): unknown {
    const text = (node.source ?? "").normalize();
    const tag = node.tag?.replace("tag:yaml.org,2002:", "") ?? "";
    if (!["", "str", "binary", "bool", "int", "float", "null", "timestamp"].includes(tag)) {
        fail("the YAML has an unsupported tag");
    }
    if (tag === "binary") {
        base64Bytes(text);
    }
    if (tag === "str" || tag === "binary" || node.type?.startsWith("QUOTE")) {
        return text;
    }
    if (/^([yY]|[yY]es|YES|[tT]rue|TRUE|[oO]n|ON|[nN]|[nN]o|NO|[fF]alse|FALSE|[oO]ff|OFF)$/.test(text)) {
        return /^(y|t|on)/i.test(text);
    }
    if (/^(|~|[nN]ull|NULL)$/.test(text) || tag === "null") {
        return undefined;
    }
    if (/^[+-]?\.([iI]nf|INF)$/.test(text)) {
        return text.startsWith("-") ? -Infinity : Infinity;
    }
    const digits = tag === "int" || tag === "float" ? text.replaceAll("_", "") : text;
    if (/^([+-]?(\.\d+|\d+\.?\d*)([eE][+-]?\d+)?|0o[0-7]+|0x[\da-fA-F]+)$/.test(digits)) {
        return Number(digits);
    }
    return yamlTimestamp(text) ?? (tag || /^\.(nan|NaN|NAN)$/.test(text) ? fail("the YAML has a value that does not fit its type") : text);
}

/** The value of a YAML node. `anchors` has the values of the anchors that are complete so far. */
function yamlValue(node: unknown, anchors: Map<string, unknown>): any {
    if (YAML.isAlias(node)) {
        return anchors.has(node.source) ? anchors.get(node.source) : fail("the YAML has an alias without an anchor");
    }
    let value: unknown;
    if (YAML.isCollection(node) && !/^(tag:yaml.org,2002:(map|seq))?$/.test(node.tag ?? "")) {
        fail("the YAML has an unsupported tag");
    } else if (YAML.isSeq(node)) {
        value = node.items.map((item) => yamlValue(item, anchors));
    } else if (YAML.isMap(node)) {
        value = Object.fromEntries(node.items.flatMap((pair) => {
            const key = YAML.isScalar(pair.key) ? pair.key : fail("a YAML key must be a string");
            const item = yamlValue(pair.value, anchors);
            return key.source === "<<" && !key.tag ? Object.entries(asMap(item)) : [[notNull(tostring(yamlScalar(key))), item]];
        }));
    } else if (YAML.isScalar(node)) {
        // Terraform reads a block like any other scalar, and then makes it a string.
        value = node.type?.startsWith("BLOCK") && !node.tag ? tostring(yamlScalar(node)) : yamlScalar(node);
    }
    if (YAML.isNode(node) && node.anchor) {
        anchors.set(node.anchor, value);
    }
    return value;
}

/** Parses one document. Terraform lets lines within brackets or quotes be indented less than YAML asks, so those are indented. */
function yamlDocument(text: string): YAML.Document.Parsed {
    const margin = " ".repeat((text.match(/^[ ?:-]*/gm) ?? []).reduce((widest, start) => Math.max(widest, start.length), 0) + 1);
    for (let source = text, mended = 0; ;) {
        const documents = YAML.parseAllDocuments(source, { schema: "failsafe", uniqueKeys: false });
        const error = documents[0]?.errors.find(({ message }) => !message.startsWith("Comments must be separated"));
        if (!error && documents.length === 1) {
            return documents[0];
        }
        const next = error && /sufficiently indented|Missing closing .quote/.test(error.message) ? error.pos[0] + source.slice(error.pos[0]).search(/\S|$/) : 0;
        if (next <= mended || !/\n[ \t]*$/.test(source.slice(0, next))) {
            return fail("the text is not one valid YAML document");
        }
        source = source.slice(0, next) + margin + source.slice(next);
        mended = next + margin.length;
    }
}

/** The value of one YAML document. */
export function yamldecode<T = any>(text: string): T {
    return yamlValue(yamlDocument(text).contents, new Map());
}
