import { at } from "./expressions";
import { stringsOf, tostring } from "./primitives";
import { asMap, fail, ListOf, MapOf, notNull, unsupported, whole } from "./values";

/** The characters of a string as a reader sees them: a letter with its accents is one. */
export function graphemes(text: string): string[] {
    if (/^[ -~\n]*$/.test(text)) {
        return [...text];
    }
    // Terraform has Unicode 15.0, in which the consonants of an Indic conjunct still count one by one.
    return [...new Intl.Segmenter().segment(text.normalize())].flatMap((part) => part.segment.split(/(?<=[\p{M}\u200d])(?=\p{Lo})(?![\u0e33\u0eb3])/u));
}

/** A string without its final line breaks. */
export function chomp(text: string): string {
    return text.replace(/(?<![\r\n])[\r\n]+$/, "");
}

/** Whether a string ends with a suffix. */
export function endswith(text: string, suffix: string): boolean {
    return text.normalize().endsWith(suffix.normalize());
}

/** Whether a string starts with a prefix. */
export function startswith(text: string, prefix: string): boolean {
    return text.normalize().startsWith(prefix.normalize());
}

/** Whether a string has another within it. */
export function strcontains(text: string, part: string): boolean {
    return text.normalize().includes(part.normalize());
}

/** Puts spaces before every line but the first. */
export function indent(spaces: number, text: string): string {
    return text.replaceAll("\n", `\n${whole(spaces) < 0 ? fail("the indentation must not be negative") : " ".repeat(spaces)}`);
}

/** Joins the strings of one or more lists. */
export function join(separator: string, ...lists: ListOf<unknown>[]): string {
    return lists.length > 0 ? lists.flatMap(stringsOf).join(separator).normalize() : fail("join needs at least one list");
}

/** Splits a string at each separator, or into code points if that is empty. */
export function split(separator: string, text: string): string[] {
    return separator === "" ? [...text.normalize()] : text.normalize().split(separator.normalize());
}

/** Lower case, one letter at a time and whatever its neighbours are. */
export function lower(text: string): string {
    return Array.from(text.normalize(), (letter) => [...letter.toLowerCase()][0]).join("").normalize();
}

/** Upper case, one letter for one: "ß" stays as it is. */
export function upper(text: string): string {
    return Array.from(text.normalize(), (letter) => {
        // A Greek letter with a subscript iota keeps it, and only its base letter changes.
        const capital = letter.normalize("NFD").endsWith("\u0345") && letter !== "\u0345"
            ? letter.normalize("NFD").replace(/^./, (base) => base.toUpperCase()).normalize()
            : letter.toUpperCase();
        return [...capital].length === 1 ? capital : letter;
    }).join("").normalize();
}

/** Capitalises the first letter of each word. */
export function title(text: string): string {
    return text.normalize().replace(/(?<=^|[^\w\P{ASCII}]|\p{White_Space})./gu, (letter) =>
        // Digraphs have a title case of their own, and Georgian has none.
        [..."ǅǈǋǲ"].find((digraph) => lower(digraph) === lower(letter)) ?? (/[ა-ჿ]/.test(letter) ? letter : upper(letter)));
}

/** A string with its characters in the opposite order. */
export function strrev(text: string): string {
    return graphemes(text).reverse().join("").normalize();
}

/** `count` characters from `offset` on. A negative offset counts from the end, and a negative count takes the rest. */
export function substr(text: string, offset: number, count: number): string {
    // Terraform also takes the rest for a count of 0 after a negative offset.
    const takesRest = whole(count) < 0 || (count === 0 && offset < 0);
    return graphemes(text).slice(whole(offset)).slice(0, takesRest ? undefined : count).join("");
}

/** Removes any of the given characters from both ends. */
export function trim(text: string, characters: string): string {
    const points = [...text.normalize()];
    const isKept = points.map((point) => !characters.normalize().includes(point));
    return points.slice(isKept.indexOf(true), isKept.lastIndexOf(true) + 1).join("");
}

/** Removes a prefix, once, if it is there. */
export function trimprefix(text: string, prefix: string): string {
    return text.normalize().slice(startswith(text, prefix) ? prefix.normalize().length : 0);
}

/** Removes a suffix, once, if it is there. */
export function trimsuffix(text: string, suffix: string): string {
    return text.normalize().slice(0, suffix && endswith(text, suffix) ? -suffix.normalize().length : undefined);
}

/** Removes white space from both ends. */
export function trimspace(text: string): string {
    return text.replace(/^\p{White_Space}+|(?<!\p{White_Space})\p{White_Space}+$/gu, "");
}

/** Fills in a template that has only plain `${name}` references. */
export function templatestring(template: string, variables: MapOf<unknown>): string {
    const scope = asMap(variables);
    return template.replace(/\$\$\{|%%\{|\$\{\s*([\p{ID_Start}_][\p{ID_Continue}-]*)\s*\}|[$%]\{/gu, (token, name?: string) => {
        if (name !== undefined) {
            return notNull(tostring(at(scope, name)));
        }
        return token.length === 3 ? token.slice(1) : unsupported("templatestring supports only plain ${name} references: write this template as code");
    }).normalize();
}
