import { jsonencode } from "./encoding";
import { decimalDigits, placePoint, tobool, tonumber, tostring } from "./primitives";
import { graphemes } from "./strings";
import { fail, notNull, whole } from "./values";

/** One `%` sequence of a format string. */
interface FormatVerb {
    flags: string;
    width: number;
    precision: number | undefined;
    letter: string;
}

/** Rounds a number's magnitude to some decimal places, and gives it in units of the last place. */
function roundToPlaces(value: number, places: number): bigint {
    const [digits, point] = decimalDigits(value);
    const dropped = digits.length - point - places;
    if (dropped <= 0) {
        return BigInt(digits) * 10n ** BigInt(-dropped);
    }
    const unit = 10n ** BigInt(dropped);
    const [kept, twiceRest] = [BigInt(digits) / unit, (BigInt(digits) % unit) * 2n];
    if (twiceRest !== unit) {
        return twiceRest > unit ? kept + 1n : kept;
    }
    // Terraform holds 512 binary digits, so a tie in decimal goes the way that those were rounded, or else to even.
    const scale = 10n ** BigInt(Math.max(digits.length - point, 0));
    const shift = BigInt(512 + 1100 - ((BigInt(digits) << 1100n) / scale).toString(2).length);
    const error = (BigInt(digits) << shift) % scale;
    return kept + (error === 0n ? kept % 2n : (error * 2n) / scale);
}

/** A number's magnitude rounded to a count of significant digits, as digits and the place of the point. */
function significantDigits(value: number, count: number): [digits: string, point: number] {
    const [, point] = decimalDigits(value);
    const digits = roundToPlaces(value, count - point).toString().padStart(count, "0");
    return [digits.slice(0, count), point + digits.length - count];
}

/** A number's magnitude for `%e`, `%f` or `%g`. Without a precision, `%g` has as many digits as it needs. */
function formatFloat(value: number, letter: string, precision: number | undefined): string {
    if (letter === "f") {
        const units = roundToPlaces(value, precision ?? 6).toString().padStart((precision ?? 6) + 1, "0");
        return placePoint(units, units.length - (precision ?? 6));
    }
    const count = letter === "e" ? (precision ?? 6) + 1 : Math.max(precision ?? decimalDigits(value)[0].length, 1);
    const [rounded, point] = significantDigits(value, count);
    const digits = letter === "e" ? rounded : rounded.replace(/(?<=.)0+$/, "");
    if (letter === "g" && point > -4 && point <= (precision === undefined ? 6 : count)) {
        return placePoint(digits, point);
    }
    return `${placePoint(digits, 1)}e${point > 0 ? "+" : "-"}${String(Math.abs(point - 1)).padStart(2, "0")}`;
}

/** A number for one of the numeric verbs, with its sign and padding. */
function formatNumber(value: number, { flags, width, precision, letter }: FormatVerb): string {
    const base = { b: 2, o: 8, d: 10, x: 16 }[letter.toLowerCase()];
    let sign = value < 0 ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
    let digits: string;
    if (base === undefined) {
        digits = formatFloat(value, letter.toLowerCase(), precision);
    } else if (value === 0 && precision === 0) {
        return "";
    } else {
        digits = BigInt(tostring(Math.abs(whole(value)))).toString(base).padStart(precision ?? 0, "0");
        sign += flags.includes("#") ? { b: "0b", o: "0", x: "0x", X: "0X" }[letter] ?? "" : "";
    }
    digits = /[A-Z]/.test(letter) ? digits.toUpperCase() : digits;
    if (flags.includes("0") && (base === undefined || (precision === undefined && !flags.includes("-")))) {
        return sign + digits.padStart(width - sign.length, "0");
    }
    return flags.includes("-") ? (sign + digits).padEnd(width) : (sign + digits).padStart(width);
}

/** One value as a verb writes it. */
function formatValue(value: unknown, verb: FormatVerb): string {
    let text: string;
    if ("bdoxXeEfgG".includes(verb.letter)) {
        return formatNumber(notNull(tonumber(value)), verb);
    } else if (verb.letter === "t") {
        return String(notNull(tobool(value)));
    } else if (verb.letter === "s" || verb.letter === "q") {
        text = graphemes(notNull(tostring(value))).slice(0, verb.precision || undefined).join("");
        text = verb.letter === "q" ? jsonencode(text) : text;
    } else if (verb.letter !== "v") {
        return fail("the format has an unsupported verb");
    } else if (typeof value === "number" && !verb.flags.includes("#")) {
        text = (value < 0 ? "-" : "") + formatFloat(value, "g", undefined);
    } else {
        text = typeof value === "string" && !verb.flags.includes("#") ? value : jsonencode(value);
    }
    const padding = (verb.flags.includes("0") ? "0" : " ").repeat(verb.width && Math.max(verb.width - graphemes(text).length, 0));
    return verb.flags.includes("-") ? text + padding : padding + text;
}

/** Terraform's `format`, which is much like Go's `Sprintf`. */
export function format(template: string, ...args: unknown[]): string {
    let position = 0;
    let highest = 0;
    const verbs = /%%|%([0#+ -]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([a-zA-Z])?/g;
    const text = template.replace(verbs, (token, flags: string, width?: string, precision?: string, chosen?: string, letter?: string) => {
        if (token === "%%") {
            return "%";
        }
        position = chosen ? Number(chosen) : position + 1;
        highest = Math.max(highest, position);
        return formatValue(position > args.length ? fail("the format needs more arguments") : args[position - 1], {
            flags,
            width: Number(width ?? 0),
            precision: precision === undefined ? undefined : Number(precision),
            letter: letter ?? fail("the format has a % without a verb"),
        });
    });
    return highest < args.length ? fail("the format has too many arguments") : text.normalize();
}

/** Formats once for each element of the lists among the arguments, repeating the other arguments. */
export function formatlist(template: string, ...args: unknown[]): string[] {
    const [count = 1, ...others] = args.filter(Array.isArray).map((list) => list.length);
    if (others.some((other) => other !== count)) {
        fail("the lists must have the same length");
    }
    return Array.from({ length: count }, (_, i) => format(template, ...args.map((arg) => (Array.isArray(arg) ? arg[i] : arg))));
}
