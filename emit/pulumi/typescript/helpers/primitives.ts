import { asList, fail, isNull, notNull } from "./values";

/** The shortest decimal digits of a number's magnitude, and how many of them stand before the point. */
export function decimalDigits(value: number): [digits: string, point: number] {
    const [mantissa, exponent] = Math.abs(value).toExponential().split("e");
    return [mantissa.replace(".", ""), Number(exponent) + 1];
}

/** Writes decimal digits with the point after `point` of them. */
export function placePoint(digits: string, point: number): string {
    if (point <= 0) {
        return `0.${"0".repeat(-point)}${digits}`;
    }
    return point >= digits.length ? digits.padEnd(point, "0") : `${digits.slice(0, point)}.${digits.slice(point)}`;
}

/** Converts a primitive to a string. A number never has an exponent. */
export function tostring(value: string | number | boolean): string;
export function tostring(value: NonNullable<unknown> | null | undefined): string | undefined;
export function tostring(value: unknown): string | undefined {
    if (typeof value === "number" && Number.isFinite(value)) {
        return (value < 0 ? "-" : "") + placePoint(...decimalDigits(value));
    }
    if (typeof value === "number") {
        return value < 0 ? "-Inf" : "+Inf";
    }
    if (typeof value === "string" || typeof value === "boolean") {
        return String(value).normalize();
    }
    return isNull(value) ? undefined : fail("a string is required");
}

/** Converts a decimal string to a number. */
export function tonumber(value: string | number | boolean): number;
export function tonumber(value: NonNullable<unknown> | null | undefined): number | undefined;
export function tonumber(value: unknown): number | undefined {
    if (typeof value === "number" || isNull(value)) {
        return value ?? undefined;
    }
    const match = typeof value === "string" && /^([+-]?(?:\d+\.?\d*|\.\d+))(?:([ep])([+-]?\d+))?$/i.exec(value);
    if (match) {
        return match[2]?.toLowerCase() === "p" ? Number(match[1]) * 2 ** Number(match[3]) : Number(value);
    }
    if (typeof value === "string" && /^[+-]?[Ii]nf$/.test(value)) {
        return value.startsWith("-") ? -Infinity : Infinity;
    }
    return fail("a number is required");
}

/** Converts "true", "false", "1" or "0" to a bool. */
export function tobool(value: string | number | boolean): boolean;
export function tobool(value: NonNullable<unknown> | null | undefined): boolean | undefined;
export function tobool(value: unknown): boolean | undefined {
    if (typeof value === "boolean" || isNull(value)) {
        return value ?? undefined;
    }
    return value === "true" || value === "1" || (value === "false" || value === "0" ? false : fail("a bool is required"));
}

/** The elements of a list as strings. None may be null. */
export function stringsOf(list: unknown): string[] {
    return asList(list).map((item) => notNull(tostring(item)));
}
