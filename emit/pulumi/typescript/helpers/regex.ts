import { fail } from "./values";

/** What has been read of an RE2 pattern so far. */
interface PatternReader {
    rest: string;
    /** The flags of each group that is open, the innermost last. */
    flags: string[];
    /** The name of each capture group, or "" if it has none. */
    names: string[];
}

/** Consumes the start of the unread pattern, if it matches. */
function takeSyntax(reader: PatternReader, syntax: RegExp): RegExpExecArray | null {
    const match = syntax.exec(reader.rest);
    reader.rest = reader.rest.slice(match?.[0].length ?? 0);
    return match;
}

/** Fails without quoting the pattern, which may be secret. */
function invalidPattern(): never {
    return fail("the pattern is not a valid RE2 regular expression");
}

/** The classes that RE2 has by name. Unlike JavaScript's, its `\s` is ASCII. */
const namedClasses = new Map(Object.entries({
    d: "0-9", s: "\\t\\n\\f\\r ", w: "0-9A-Za-z_", alnum: "0-9A-Za-z", alpha: "A-Za-z", ascii: "\\x00-\\x7f", blank: "\\t ",
    cntrl: "\\x00-\\x1f\\x7f", digit: "0-9", graph: "!-~", lower: "a-z", print: " -~", punct: "!-\\/:-@\\[-`\\{-~",
    space: "\\t-\\r ", upper: "A-Z", word: "0-9A-Za-z_", xdigit: "0-9A-Fa-f",
}));

/** Every character that has another case, found when first needed. */
let casedCharacters: string | undefined;

/** A JavaScript class. Under `(?i)` it lists the other cases, as Node 20 cannot ignore case in part of a pattern. */
function characterClass(reader: PatternReader, members: string, negated = false): string {
    if (reader.flags.at(-1)?.includes("i")) {
        casedCharacters ??= Array.from({ length: 0x1f000 }, (_, code) => String.fromCodePoint(code)).join("").replace(/\P{CWCM}/gu, "");
        members += casedCharacters.match(new RegExp(`[${members}]`, "giu"))?.join("") ?? "";
    }
    return `[${negated ? "^" : ""}${members}]`;
}

/** Reads `\d`, `\p{Greek}` or the like, and within brackets also `[:alpha:]`. */
function readNamedClass(reader: PatternReader, inBrackets: boolean): string | undefined {
    const perl = takeSyntax(reader, /^\\([dsw])/i);
    if (perl) {
        return characterClass(reader, namedClasses.get(perl[1].toLowerCase()) ?? "", /[A-Z]/.test(perl[1]));
    }
    const posix = inBrackets && takeSyntax(reader, /^\[:(\^?)(\w{2,}):\]/);
    if (posix) {
        return characterClass(reader, namedClasses.get(posix[2]) ?? invalidPattern(), posix[1] === "^");
    }
    const unicode = takeSyntax(reader, /^\\(p)(?:(\w)|\{(\^?)(\w+)\})/i);
    if (!unicode) {
        return undefined;
    }
    const name = unicode[2] ?? unicode[4];
    const property = /^([A-Z][a-z]?|Any|ASCII|Assigned)$/.test(name) && name !== "Yi" ? name : `Script=${name}`;
    return characterClass(reader, `\\p{${property}}`, (unicode[1] === "P") !== (unicode[3] === "^"));
}

/** Reads one character, escaped or not, and gives it as a JavaScript escape. */
function readCharacter(reader: PatternReader): string {
    const syntax = /^(?:\\x([\da-fA-F]{2})|\\x\{([\da-fA-F]+)\}|\\(0[0-7]{0,2}|[1-7][0-7]{1,2})|\\([afnrtv])|\\([^\da-zA-Z\P{ASCII}])|([^\\]))/u;
    const [, pair, braced, octal, control, punctuation, plain] = takeSyntax(reader, syntax) ?? invalidPattern();
    const character = control ? "\x07\f\n\r\t\v"["afnrtv".indexOf(control)] : punctuation ?? plain;
    return `\\u{${pair ?? braced ?? (character?.codePointAt(0) ?? parseInt(octal, 8)).toString(16)}}`;
}

/** Reads what follows a `[`, up to its `]`. */
function readBrackets(reader: PatternReader): string {
    const negated = takeSyntax(reader, /^\^/);
    const members: string[] = [];
    do {
        members.push(readNamedClass(reader, true)
            ?? characterClass(reader, readCharacter(reader) + (takeSyntax(reader, /^-(?!\])/) ? `-${readCharacter(reader)}` : "")));
    } while (!takeSyntax(reader, /^\]/));
    return `(?:(?${negated ? "!" : "="}${members.join("|")})[^])`;
}

/** Reads what follows a `(`: a name, flags or nothing. */
function readGroupStart(reader: PatternReader): string {
    const inherited = reader.flags.at(-1) ?? "";
    const change = takeSyntax(reader, /^\?([imsU]*)(?:-([imsU]+))?([:)])/);
    if (!change) {
        reader.names.push(takeSyntax(reader, /^\?P?<(\w+)>/)?.[1] ?? "");
        reader.flags.push(inherited);
        return reader.rest.startsWith("?") ? invalidPattern() : "(";
    }
    if (change[3] === ")") {
        reader.flags.pop();
    }
    reader.flags.push([...inherited + change[1]].filter((flag) => !change[2]?.includes(flag)).join(""));
    return change[3] === ")" ? "" : "(?:";
}

/** Reads the next piece of a pattern, and gives it in JavaScript's syntax. */
function readPiece(reader: PatternReader): string {
    const has = (flag: string): boolean => reader.flags.at(-1)?.includes(flag) ?? invalidPattern();
    const repeat = takeSyntax(reader, /^([*+?]|\{(0|[1-9]\d*)(?:,(0|[1-9]\d*)?)?\})(\??)/);
    if (repeat) {
        const isInvalid = Number(repeat[2]) > 1000 || Number(repeat[3]) > 1000 || reader.rest.startsWith("?");
        return isInvalid ? invalidPattern() : repeat[1] + ((repeat[4] === "?") !== has("U") ? "?" : "");
    }
    const quoted = takeSyntax(reader, /^\\Q([^]*?)(?:\\E|$)/);
    if (quoted) {
        reader.rest = quoted[1].replace(/[^\w\P{ASCII}]/gu, "\\$&") + reader.rest;
        return "";
    }
    const token = takeSyntax(reader, /^(?:[[()|.^$]|\\[AzbB])/)?.[0];
    switch (token) {
        case undefined: return readNamedClass(reader, false) ?? characterClass(reader, readCharacter(reader));
        case "[": return readBrackets(reader);
        case "(": return readGroupStart(reader);
        case ")": return reader.flags.pop() === undefined ? invalidPattern() : ")";
        case "|": return "|";
        case ".": return has("s") ? "[^]" : "[^\\n]";
        case "^": return has("m") ? "(?:^|(?<=\\n))" : "(?:^)";
        case "$": return has("m") ? "(?:$|(?=\\n))" : "(?:$)";
        case "\\A": return "(?:^)";
        case "\\z": return "(?:$)";
        default: return `(?:${token})`;
    }
}

/** The matches of an RE2 pattern, and the names of its groups. */
function findMatches(pattern: string, text: string): [matches: RegExpExecArray[], names: string[]] {
    const reader: PatternReader = { rest: pattern.normalize(), flags: [""], names: [] };
    let expression: RegExp;
    try {
        let source = "";
        while (reader.rest) {
            source += readPiece(reader);
        }
        expression = new RegExp(source, "gu");
    } catch {
        return invalidPattern();
    }
    // RE2 does not count an empty match that directly follows another match.
    const matches = ([...text.matchAll(expression)] as RegExpExecArray[])
        .filter((match, i, all) => match[0] !== "" || i === 0 || all[i - 1].index + all[i - 1][0].length < match.index);
    return [matches, reader.names];
}

/** Every match of an RE2 pattern: a string, or a list of its unnamed groups, or a map of its named groups. */
export function regexall<T = any>(pattern: string, text: string): T[] {
    const [matches, names] = findMatches(pattern, text.normalize());
    if (names.includes("") && names.some(Boolean)) {
        fail("a pattern cannot have both named and unnamed groups");
    }
    return matches.map(([matched, ...groups]) =>
        (names.length === 0 ? matched : names[0] ? Object.fromEntries(names.map((name, i) => [name, groups[i]])) : groups) as T);
}

/** The first match of an RE2 pattern, in the form that `regexall` gives. Fails if there is none. */
export function regex<T = any>(pattern: string, text: string): T {
    return regexall<T>(pattern, text)[0] ?? fail("the pattern does not match");
}

/** Replaces every occurrence of a string, or of an RE2 pattern between slashes, for whose groups `$1` or `${name}` stand. */
export function replace(text: string, search: string, replacement: string): string {
    const subject = text.normalize();
    if (!/^\/[^]*\/$/.test(search)) {
        return (search === "" ? ["", ...subject, ""] : subject.split(search.normalize())).join(replacement).normalize();
    }
    const [matches, names] = findMatches(search.slice(1, -1), subject);
    let result = "";
    let end = 0;
    for (const match of matches) {
        result += subject.slice(end, match.index);
        result += replacement.replace(/\$(?:\$|([\p{L}\p{Nd}_]+)|\{([\p{L}\p{Nd}_]+)\})/gu, (_, bare?: string, braced?: string) => {
            const name = bare ?? braced;
            if (name === undefined) {
                return "$";
            }
            return (/^(0|[1-9]\d*)$/.test(name) ? match[Number(name)] : match.find((group, i) => names[i - 1] === name && group !== undefined)) ?? "";
        });
        end = match.index + match[0].length;
    }
    return (result + subject.slice(end)).normalize();
}
