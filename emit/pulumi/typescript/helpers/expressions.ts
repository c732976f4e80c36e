import { stringsOf, tonumber, tostring } from "./primitives";
import { asMap, asSequence, caught, fail, isMap, isNull, keys, knownSets, ListOf, MapOf, mapValues, notNull, values } from "./values";

/** An element of a list or a map. Fails if there is none. */
export function at<T = any>(collection: ListOf<T> | MapOf<T>, key: string | number | boolean | undefined): T {
    if (Array.isArray(collection)) {
        const position = notNull(tonumber(key));
        return Object.hasOwn(asSequence(collection), position) ? collection[position] : fail(`the list has no index ${position}`);
    }
    const name = notNull(tostring(key));
    return isMap(collection) && Object.hasOwn(collection, name) ? asMap(collection)[name] : fail(`the value has no key "${name}"`);
}

/** What `for key, value in` visits: a map's keys in order, a list's indexes, or a set's elements twice. */
export function entries<T = any>(collection: ListOf<T> | MapOf<T>): [key: any, value: T][] {
    if (Array.isArray(collection)) {
        return collection.map((item, i) => [knownSets.has(collection) ? item : i, item]);
    }
    return keys(collection).map((key) => [key, asMap(collection)[key]]);
}

/** What `for value in` visits: the values of a list, or of a map in the order of its keys. */
export function elements<T = any>(collection: ListOf<T> | MapOf<T>): T[] {
    return Array.isArray(collection) ? [...collection] : values(collection);
}

/** A map from each key to all the values that are paired with it. */
export function groupEntries<T = any>(pairs: readonly (readonly [unknown, T])[]): Record<string, T[]>;
export function groupEntries<T = any>(pairs: readonly (readonly any[])[]): Record<string, T[]>;
export function groupEntries<T>(pairs: readonly (readonly any[])[]): Record<string, T[]> {
    const groups = new Map<string, T[]>();
    for (const [key, value] of pairs) {
        const name = notNull(tostring(key));
        groups.set(name, [...(groups.get(name) ?? []), value]);
    }
    return Object.fromEntries(groups);
}

/** A map of key and value pairs. Fails if a key comes twice. */
export function fromEntries<T = any>(pairs: readonly (readonly [unknown, T])[]): Record<string, T>;
export function fromEntries<T = any>(pairs: readonly (readonly any[])[]): Record<string, T>;
export function fromEntries<T>(pairs: readonly (readonly any[])[]): Record<string, T> {
    return mapValues(groupEntries<T>(pairs), (group) => (group.length === 1 ? group[0] : fail("two items have the same key")));
}

/** The instances of a `for_each`, by key: a map as it is, or each string of a set under itself. */
export function instances<T = any>(collection: ListOf<T> | MapOf<T>): Record<string, T> {
    if (!Array.isArray(collection)) {
        return isMap(collection) ? asMap(collection) : fail("for_each needs a map or a set of strings");
    }
    if (collection.some((item) => typeof item !== "string")) {
        fail("for_each needs a set of strings without nulls");
    }
    return Object.fromEntries(stringsOf(collection).map((key) => [key, key as T]));
}

/** What a splat visits: nothing for null, a list's elements, or else the value alone. */
export function toList<T = any>(value: readonly T[] | T | null | undefined): T[] {
    return isNull(value) ? [] : Array.isArray(value) ? [...value] : [value as T];
}

/** Terraform's `try`: the result of the first function that does not throw, even if that is null. */
export function attempt<T = any>(...alternatives: (() => T)[]): T {
    const problems: string[] = [];
    for (const alternative of alternatives) {
        try {
            return alternative();
        } catch (error) {
            problems.push(caught(error));
        }
    }
    return fail(`no alternative succeeded: ${problems.join("; ")}`);
}

/** Whether a function returns without throwing. */
export function can(expression: () => unknown): boolean {
    try {
        expression();
        return true;
    } catch (error) {
        caught(error);
        return false;
    }
}
