import { decimalDigits, tonumber } from "./primitives";
import { asList, fail, ListOf, notNull, whole } from "./values";

/** The most decimal places that any of the numbers has. */
function decimalPlaces(numbers: number[]): number {
    return Math.max(0, ...numbers.filter(Number.isFinite).map(decimalDigits).map(([digits, point]) => digits.length - point));
}

/** Drops the binary rounding error from a sum or difference of decimals, so that 0.1 + 0.2 is 0.3. */
function roundLike(result: number, operands: number[]): number {
    const places = decimalPlaces(operands);
    return places > 100 ? result : Number(result.toFixed(places));
}

/** The number itself, which must not be NaN. */
function defined(result: number): number {
    return Number.isNaN(result) ? fail("the result is not a number") : result;
}

/** Terraform's `/`. Dividing by zero gives infinity, but 0 / 0 fails. */
export function divide(dividend: number, divisor: number): number {
    // Short decimals are divided as whole numbers, so that 0.3 / 0.1 is 3.
    const scale = 10 ** decimalPlaces([dividend, divisor]);
    const [top, bottom] = [dividend, divisor].map((operand) => Math.round(operand * scale));
    return defined(Math.max(Math.abs(top), Math.abs(bottom), scale) < 1e15 ? top / bottom : dividend / divisor);
}

/** Terraform's `%`. The result has the dividend's sign, and a zero divisor gives the dividend. */
export function modulo(dividend: number, divisor: number): number {
    return divisor === 0 ? dividend : defined(roundLike(dividend % divisor, [dividend, divisor]) % divisor) || 0;
}

/** A number without its sign. */
export function abs(value: number): number {
    return Math.abs(value);
}

/** The least whole number that is not less than the value. */
export function ceil(value: number): number {
    return Math.ceil(value) || 0;
}

/** The greatest whole number that is not more than the value. */
export function floor(value: number): number {
    return Math.floor(value);
}

/** The logarithm of a number in a base. */
export function log(value: number, base: number): number {
    return defined(Math.log(value) / Math.log(base));
}

/** A number raised to a power. */
export function pow(value: number, power: number): number {
    if (!Number.isInteger(power)) {
        return defined(Math.abs(power) === 0.5 ? Math.sqrt(value) ** Math.sign(power) : value ** power);
    }
    // Repeated squaring rounds as Terraform does, which `**` does not.
    let result = 1;
    for (let rest = Math.abs(power), square = value; rest > 0; rest = Math.floor(rest / 2), square *= square) {
        result *= rest % 2 === 1 ? square : 1;
    }
    return power < 0 ? 1 / result : result;
}

/** The sign of a whole number: -1, 0 or 1. */
export function signum(value: number): number {
    return Math.sign(whole(value));
}

/** The elements of a list as numbers. There must be at least one, and none may be null. */
function numbersOf(list: unknown): number[] {
    return asList(list).length > 0 ? asList(list).map((item) => notNull(tonumber(item))) : fail("at least one number is required");
}

/** The greatest of the numbers. */
export function max(...numbers: (number | string | undefined)[]): number {
    return Math.max(...numbersOf(numbers));
}

/** The least of the numbers. */
export function min(...numbers: (number | string | undefined)[]): number {
    return Math.min(...numbersOf(numbers));
}

/** The sum of a list that is not empty. */
export function sum(list: ListOf<unknown>): number {
    return defined(numbersOf(list).reduce((total, term) => roundLike(total + term, [total, term])));
}

/** Reads a whole number in a base from 2 to 62. */
export function parseint(text: string, base: number): number {
    if (typeof text !== "string" || !/^[+-]?[0-9a-zA-Z]+$/.test(text) || whole(base) < 2 || base > 62) {
        fail("parseint needs a string of digits and a base from 2 to 62");
    }
    let result = 0n;
    for (const character of text.replace(/^[+-]/, "")) {
        const digit = parseInt(character, 36) + (base > 36 && /[A-Z]/.test(character) ? 26 : 0);
        result = digit < base ? result * BigInt(base) + BigInt(digit) : fail("a digit is too large for the base");
    }
    return Number(text.startsWith("-") ? -result : result);
}

/** Up to 1024 numbers: `range(limit)`, `range(start, limit)` or `range(start, limit, step)`. */
export function range(...bounds: number[]): number[] {
    const [start, limit, step = limit < start ? -1 : 1] = bounds.length === 1 ? [0, ...bounds] : bounds;
    if (bounds.length < 1 || bounds.length > 3 || (step < 0 ? limit > start : limit < start)) {
        fail("range needs a step that leads from its start to its limit");
    }
    const result: number[] = [];
    for (let next = start; step < 0 ? next > limit : next < limit; next = roundLike(next + step, [start, step])) {
        if (result.push(next) > 1024) {
            fail("range gives at most 1024 numbers");
        }
    }
    return result;
}
