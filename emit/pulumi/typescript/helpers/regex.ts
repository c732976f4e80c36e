// JavaScript's own expressions differ from RE2 in syntax and in what repeated groups capture, and can
// take exponential time where RE2 cannot. So here they only test single characters.
import { attempt } from "./expressions";
import { fail } from "./values";

/** What has been read of an RE2 pattern so far. */
interface PatternReader {
    rest: string;
    /** The flags in force, such as "i". */
    flags: string;
    /** The name of each capture group, or "" if it has none. */
    names: string[];
}

/** A point in a pattern. It may test the text or record the position, then goes on to the first of `next` that succeeds. */
interface PatternStep {
    test?: RegExp;
    slot?: number;
    next: PatternStep[];
}

/** A part of a pattern, which builds its steps in front of what follows it. */
type PatternPart = (following: PatternStep) => PatternStep;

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

/** A JavaScript character class. */
function characterClass(members: string, negated = false): string {
    return `[${negated ? "^" : ""}${members}]`;
}

/** Reads `\d`, `\p{Greek}` or the like, and within brackets also `[:alpha:]`. */
function readNamedClass(reader: PatternReader, inBrackets: boolean): string | undefined {
    const perl = takeSyntax(reader, /^\\([dsw])/i);
    if (perl) {
        return characterClass(namedClasses.get(perl[1].toLowerCase()) ?? "", /[A-Z]/.test(perl[1]));
    }
    const posix = inBrackets && takeSyntax(reader, /^\[:(\^?)(\w{2,}):\]/);
    if (posix) {
        return characterClass(namedClasses.get(posix[2]) ?? invalidPattern(), posix[1] === "^");
    }
    const unicode = takeSyntax(reader, /^\\(p)(?:(\w)|\{(\^?)(\w+)\})/i);
    if (!unicode) {
        return undefined;
    }
    const name = unicode[2] ?? unicode[4];
    const property = /^([A-Z][a-z]?|Any|ASCII|Assigned)$/.test(name) && name !== "Yi" ? name : `Script=${name}`;
    return characterClass(`\\p{${property}}`, (unicode[1] === "P") !== (unicode[3] === "^"));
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
            ?? characterClass(readCharacter(reader) + (takeSyntax(reader, /^-(?!\])/) ? `-${readCharacter(reader)}` : "")));
    } while (!takeSyntax(reader, /^\]/));
    return `(?${negated ? "!" : "="}${members.join("|")})[^]`;
}

/** Reads what follows a `(`, up to its `)`. */
function readGroup(reader: PatternReader): PatternPart {
    const outerFlags = reader.flags;
    const captures = !readFlags(reader, /^\?([imsU]*)(?:-([imsU]+))?:/);
    const slot = captures ? 2 * reader.names.push(takeSyntax(reader, /^\?P?<(\w+)>/)?.[1] ?? "") : undefined;
    const body = readAlternatives(reader);
    reader.flags = takeSyntax(reader, /^\)/) ? outerFlags : invalidPattern();
    return slot === undefined ? body : (following) => ({ slot, next: [body({ slot: slot + 1, next: [following] })] });
}

/** Reads flags to set and flags to clear, if they come next. */
function readFlags(reader: PatternReader, syntax: RegExp): boolean {
    const change = takeSyntax(reader, syntax);
    if (change) {
        reader.flags = [...reader.flags + change[1]].filter((flag) => !change[2]?.includes(flag)).join("");
    }
    return change !== null;
}

/** Reads a group, a class, an anchor or a character. */
function readAtom(reader: PatternReader): PatternPart {
    if (takeSyntax(reader, /^\(/)) {
        return readGroup(reader);
    }
    const isMultiline = reader.flags.includes("m");
    const symbols: Record<string, string> = {
        ".": reader.flags.includes("s") ? "[^]" : "[^\\n]", "^": isMultiline ? "^|(?<=\\n)" : "^", "$": isMultiline ? "$|(?=\\n)" : "$",
        "\\A": "^", "\\z": "$", "\\b": "\\b", "\\B": "\\B",
    };
    const symbol = takeSyntax(reader, /^(?:[.^$]|\\[AzbB])/)?.[0];
    const source = symbol ? symbols[symbol] : takeSyntax(reader, /^\[/) ? readBrackets(reader) : readNamedClass(reader, false) ?? readCharacter(reader);
    const test = attempt(() => new RegExp(source, reader.flags.includes("i") && !symbol ? "iuy" : "uy"), invalidPattern);
    return (following) => ({ test, next: [following] });
}

/** A part that comes from `least` to `most` times. */
function repeatPart(part: PatternPart, least: number, most: number, isLazy: boolean): PatternPart {
    return (following) => {
        const choice = (again: PatternStep): PatternStep[] => (isLazy ? [following, again] : [again, following]);
        const count = most === Infinity ? Math.max(least, 1) : most;
        const loop: PatternStep = { next: [following] };
        let step = loop;
        for (let copy = count; copy > 0; copy--) {
            step = part(step);
            if (most === Infinity && copy === count) {
                loop.next = choice(step);
            }
            step = copy > least ? { next: choice(step) } : step;
        }
        return step;
    };
}

/** Reads the parts up to a `|`, a `)` or the end. */
function readSequence(reader: PatternReader): PatternPart {
    const parts: PatternPart[] = [];
    let mayRepeat = false;
    while (/^[^|)]/.test(reader.rest)) {
        const repeat = takeSyntax(reader, /^(?:([*+?])|\{(0|[1-9]\d*)(,(0|[1-9]\d*)?)?\})(\??)/);
        if (repeat) {
            const [, sign, from, comma, to, lazy] = repeat;
            const least = Number(from ?? sign === "+");
            const most = sign === "?" ? 1 : Number(to ?? (sign || comma ? Infinity : from));
            if (!mayRepeat || least > Math.min(most, 1000) || Number(to) > 1000) {
                invalidPattern();
            }
            parts.push(repeatPart(parts.pop() ?? invalidPattern(), least, most, (lazy === "?") !== reader.flags.includes("U")));
        } else if (reader.rest.startsWith("\\Q")) {
            reader.rest = reader.rest.replace(/\\Q([^]*?)(?:\\E|$)/, (_, quoted: string) => quoted.replace(/[^\w\P{ASCII}]/gu, "\\$&"));
        } else if (!readFlags(reader, /^\(\?([imsU]*)(?:-([imsU]+))?\)/)) {
            parts.push(readAtom(reader));
        }
        mayRepeat = !repeat;
    }
    return (following) => parts.reduceRight((step, part) => part(step), following);
}

/** Reads sequences with `|` between them. */
function readAlternatives(reader: PatternReader): PatternPart {
    const branches = [readSequence(reader)];
    while (takeSyntax(reader, /^\|/)) {
        branches.push(readSequence(reader));
    }
    return (following) => ({ next: branches.map((branch) => branch(following)) });
}

/** Where the first match from a position on, and each of its groups, starts and ends. No step is tried twice at one place. */
function firstMatch(first: PatternStep, text: string, from: number): number[] | undefined {
    const tried = new Map<PatternStep, Set<number>>();
    const pending: [step: PatternStep, position: number, bounds: number[]][] = [[first, from, []]];
    for (let state = pending.pop(); state; state = pending.pop()) {
        const [step, position, earlier] = state;
        const places = tried.get(step) ?? new Set();
        if (step.test) {
            step.test.lastIndex = position;
        }
        if (places.has(position) || step.test?.test(text) === false) {
            continue;
        }
        tried.set(step, places.add(position));
        const bounds = step.slot === undefined ? earlier : Object.assign([...earlier], { [step.slot]: position });
        if (step.next.length === 0) {
            return bounds;
        }
        for (let i = step.next.length - 1; i >= 0; i--) {
            pending.push([step.next[i], step.test?.lastIndex ?? position, bounds]);
        }
    }
    return undefined;
}

/** One match: where it lies, and the text of the whole and then of each group. */
interface PatternMatch {
    start: number;
    end: number;
    groups: (string | undefined)[];
}

/** The matches of an RE2 pattern, and the names of its groups. */
function findMatches(pattern: string, text: string): [matches: PatternMatch[], names: string[]] {
    const reader: PatternReader = { rest: pattern.normalize(), flags: "", names: [] };
    const body = readAlternatives(reader);
    const first: PatternStep = reader.rest ? invalidPattern() : { next: [{ slot: 0, next: [body({ slot: 1, next: [] })] }] };
    first.next.push({ test: /[^]/uy, next: [first] });
    const matches: PatternMatch[] = [];
    for (let position = 0; position <= text.length;) {
        const bounds = firstMatch(first, text, position);
        if (!bounds) {
            break;
        }
        const [start, end] = bounds;
        // An empty match directly after another match does not count.
        if (end !== matches.at(-1)?.end) {
            const groups = ["", ...reader.names].map((_, i) => (bounds[2 * i] === undefined ? undefined : text.slice(bounds[2 * i], bounds[2 * i + 1])));
            matches.push({ start, end, groups });
        }
        position = end > position ? end : end + ((text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1);
    }
    return [matches, reader.names];
}

/** Every match of an RE2 pattern: a string, or a list of its unnamed groups, or a map of its named groups. */
export function regexall<T = any>(pattern: string, text: string): T[] {
    const [matches, names] = findMatches(pattern, text.normalize());
    if (names.includes("") && names.some(Boolean)) {
        fail("a pattern cannot have both named and unnamed groups");
    }
    return matches.map(({ groups: [matched, ...groups] }) =>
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
    let copied = 0;
    for (const { start, end, groups } of matches) {
        result += subject.slice(copied, start);
        result += replacement.replace(/\$(?:\$|([\p{L}\p{Nd}_]+)|\{([\p{L}\p{Nd}_]+)\})/gu, (_, bare?: string, braced?: string) => {
            const name = bare ?? braced;
            if (name === undefined) {
                return "$";
            }
            return (/^(0|[1-9]\d*)$/.test(name) ? groups[Number(name)] : groups.find((group, i) => names[i - 1] === name && group !== undefined)) ?? "";
        });
        copied = end;
    }
    return (result + subject.slice(copied)).normalize();
}
