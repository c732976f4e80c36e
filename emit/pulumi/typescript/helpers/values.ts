/** A list, tuple or set of T. Terraform's null is `undefined`. */
export type ListOf<T> = readonly T[] | object | null | undefined;

/** A map or object of T. Terraform's null is `undefined`. */
export type MapOf<T> = Readonly<Record<string, T>> | object | null | undefined;

/** Throws, in a place where only an expression can stand. */
export function fail(message: string): never {
    throw new Error(message);
}

/** A failure that Terraform would not have had, which `attempt` and `can` must therefore not take for one of its own. */
export class Unsupported extends Error {}

/** Stops the program at what it cannot do as Terraform does. */
export function unsupported(message: string): never {
    throw new Unsupported(message);
}

/** The message of an error that Terraform's `try` would catch. Any other is thrown on. */
export function caught(error: unknown): string {
    return error instanceof Unsupported ? unsupported(error.message) : (error as Error).message;
}

/** Whether a value is Terraform's null. */
export function isNull(value: unknown): value is null | undefined {
    return value === undefined || value === null;
}

/** The value itself, which must not be null. */
export function notNull<T>(value: T): NonNullable<T> {
    return value ?? fail("the value must not be null");
}

/** Whether a value is a plain object, which an output or a resource is not. */
export function isMap(value: unknown): value is Record<string, any> {
    return typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/** Whether a value is a string, a number or a bool. */
export function isPrimitive(value: unknown): value is string | number | boolean {
    return typeof value === "string" || typeof value === "number" || typeof value === "boolean";
}

/** The arrays that stand for sets. */
export const knownSets = new WeakSet<object>();

/** The value itself, which must be a list, a tuple or a set. */
export function asList(value: unknown): any[] {
    return Array.isArray(value) ? value : fail("a list is required");
}

/** The value itself, which must be a list or a tuple. */
export function asSequence(value: unknown): any[] {
    return knownSets.has(asList(value)) ? fail("a list is required, not a set") : asList(value);
}

/** The value itself, which must be a map or an object. */
export function asMap(value: unknown): Record<string, any> {
    return isMap(value) ? value : fail("a map is required");
}

/** The number itself, which must be whole. */
export function whole(value: number): number {
    return Number.isInteger(value) ? value : fail("a whole number is required");
}

/** Orders strings as Terraform does, by their UTF-8 bytes. */
export function compareStrings(a: string, b: string): number {
    return Buffer.compare(Buffer.from(a), Buffer.from(b));
}

/** The keys of a map, in order. */
export function keys(map: MapOf<unknown>): string[] {
    return Object.keys(asMap(map)).sort(compareStrings);
}

/** The values of a map, in the order of their keys. */
export function values<T = any>(map: MapOf<T>): T[] {
    return keys(map).map((key) => asMap(map)[key]);
}

/** A map with the same keys and transformed values, visited in the order of the keys. */
export function mapValues<T = any, U = any>(map: MapOf<T>, transform: (value: T, key: string) => U): Record<string, U> {
    return Object.fromEntries(keys(map).map((key) => [key, transform(asMap(map)[key], key)]));
}

/** Terraform's `==`: deep, and without conversion. */
export function equals(a: unknown, b: unknown): boolean {
    if (Array.isArray(a) && Array.isArray(b)) {
        return knownSets.has(a) === knownSets.has(b) && a.length === b.length && a.every((item, i) => equals(item, b[i]));
    }
    if (isMap(a) && isMap(b)) {
        return equals(keys(a), keys(b)) && equals(values(a), values(b));
    }
    return typeof a === "string" && typeof b === "string" ? a.normalize() === b.normalize() : (a ?? null) === (b ?? null);
}
