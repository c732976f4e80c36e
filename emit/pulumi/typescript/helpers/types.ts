import * as pulumi from "@pulumi/pulumi";
import { tobool, tonumber, tostring } from "./primitives";
import { listOf, setOf, tomap, unify } from "./sets";
import { asList, asMap, asSequence, fail, isMap, isNull, isPrimitive, knownSets, mapValues } from "./values";

/** A Terraform type, whose values have the TypeScript type T. */
export interface Type<T> {
    /** Converts a value that is not null, using `part` for each of its parts. */
    readonly from: (value: unknown, part: (value: unknown, type: Type<unknown>, step: string) => any) => T;
    readonly isOptional?: boolean;
    readonly fallback?: unknown;
    /** Whether `any` occurs in the type, so that the elements of a collection of it must be unified. */
    readonly hasAny?: boolean;
    /** Whether every part of a value must be known to convert it. */
    readonly isSet?: boolean;
}

/** The TypeScript type of a Terraform type's values. */
export type ValueOf<D> = D extends Type<infer T> ? T : never;

/** A type that may be null or absent, or that then has a default. */
function optionalType<T>(type: Type<T>): Type<T | undefined>;
function optionalType<T>(type: Type<T>, fallback: unknown): Type<T>;
function optionalType<T>(type: Type<T>, fallback?: unknown): Type<T | undefined> {
    return { ...type, isOptional: true, fallback: fallback ?? type.fallback };
}

/** A copy of a value of any type, with `undefined` for each null. */
export function withoutNulls(value: unknown): any {
    if (Array.isArray(value)) {
        return knownSets.has(value) ? value : value.map(withoutNulls);
    }
    if (isMap(value)) {
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [key.normalize(), withoutNulls(item)]));
    }
    return typeof value === "string" ? value.normalize() : value ?? undefined;
}

/** Terraform's type constraints, for `convert`. */
export const types = {
    string: { from: tostring } as Type<unknown> as Type<string>,
    number: { from: tonumber } as Type<unknown> as Type<number>,
    bool: { from: tobool } as Type<unknown> as Type<boolean>,
    any: { from: withoutNulls, hasAny: true } as Type<any>,
    optional: optionalType,
    list: <T>(type: Type<T>): Type<T[]> => ({
        hasAny: type.hasAny,
        from: (value, part) => {
            const items = asList(value).map((item, i) => part(item, type, `[${i}]`));
            return listOf(type.hasAny ? unify(items) : items);
        },
    }),
    set: <T>(type: Type<T>): Type<T[]> => ({
        hasAny: type.hasAny,
        isSet: true,
        from: (value, part) => setOf(types.list(type).from(value, part)),
    }),
    map: <T>(type: Type<T>): Type<Record<string, T>> => ({
        hasAny: type.hasAny,
        from: (value, part) => {
            const map = mapValues(asMap(value), (item, key) => part(item, type, `[${JSON.stringify(key)}]`));
            return type.hasAny ? tomap(map) : map;
        },
    }),
    tuple: (...members: Type<unknown>[]): Type<any[]> => ({
        hasAny: members.some((type) => type.hasAny),
        from: (value, part) => asSequence(value).length === members.length
            ? members.map((type, i) => part(asList(value)[i], type, `[${i}]`))
            : fail(`a tuple of ${members.length} elements is required`),
    }),
    object: <A extends Record<string, Type<unknown>>>(attributes: A): Type<{ [K in keyof A]: ValueOf<A[K]> }> => ({
        hasAny: Object.values(attributes).some((type) => type.hasAny),
        from: (value, part) => mapValues<Type<unknown>>(attributes, (type, name) => {
            const isPresent = Object.hasOwn(asMap(value), name);
            if (!isPresent && !type.isOptional) {
                fail(`the attribute "${name}" is required`);
            }
            return part(isPresent ? asMap(value)[name] : undefined, type, `.${name}`);
        }) as { [K in keyof A]: ValueOf<A[K]> },
    }),
};

/** Converts one level of a value, and names its path in any error that arises at this level. */
function convertLevel(value: unknown, type: Type<unknown>, path: string, recurse: (value: unknown, type: Type<unknown>, path: string) => unknown): any {
    const given = value ?? type.fallback;
    try {
        return isNull(given) ? undefined : type.from(given, (item, itemType, step) => recurse(item, itemType, path + step));
    } catch (error) {
        const message = (error as Error).message;
        return fail(message.startsWith("invalid value") ? message : `invalid value${path && ` at ${path}`}: ${message}`);
    }
}

/** Converts a value as Terraform converts a variable: defaults are filled in, and undeclared attributes dropped. */
export function convert<T>(value: unknown, type: Type<T>): T {
    const recurse = (item: unknown, itemType: Type<unknown>, path: string): T => convertLevel(item, itemType, path, recurse);
    return recurse(value, type, "");
}

/** Whether there is an output anywhere in a value. */
function holdsOutput(value: unknown): boolean {
    return Array.isArray(value) || isMap(value) ? Object.values(value).some(holdsOutput) : pulumi.Output.isInstance(value);
}

/** Like `convert`, for a value that may hold outputs. A set that holds one becomes an output as a whole. */
export function convertInputs<T = any>(value: unknown, type: Type<unknown>): T {
    const recurse = (item: unknown, itemType: Type<unknown>, path: string): any =>
        pulumi.Output.isInstance(item) || item instanceof Promise || (itemType.isSet && holdsOutput(item))
            ? pulumi.output<any>(item).apply((known: unknown) => convertLevel(known, itemType, path, recurse))
            : convertLevel(item, itemType, path, recurse);
    return recurse(value, type, "");
}

/** Reads a config value of type `any`: an object, a list, a bool or a number if it is the JSON of one, or else text. */
export function parseAny(text: string | undefined): any {
    try {
        const value: unknown = JSON.parse(text ?? "");
        const isExact = isPrimitive(value) && (tostring(value) === text || String(value) === text);
        return isExact || Array.isArray(value) || isMap(value) ? withoutNulls(value) : text?.normalize();
    } catch {
        return text?.normalize();
    }
}
