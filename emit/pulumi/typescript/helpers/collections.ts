import { at, can } from "./expressions";
import { stringsOf, tobool, tostring } from "./primitives";
import { knownLists, listOf, unify, unifyTogether } from "./sets";
import { graphemes } from "./strings";
import { asList, asMap, asSequence, compareStrings, equals, fail, isNull, keys, ListOf, MapOf, notNull, whole } from "./values";

/** The number of elements in a collection, or of characters as a reader sees them in a string. */
export function length(value: unknown): number {
    if (typeof value === "string") {
        return graphemes(value).length;
    }
    return Array.isArray(value) ? value.length : Object.keys(asMap(value)).length;
}

/** Whether every element is true. */
export function alltrue(list: ListOf<unknown>): boolean {
    return asList(list).map(tobool).every(Boolean);
}

/** Whether any element is true. */
export function anytrue(list: ListOf<unknown>): boolean {
    return asList(list).map(tobool).some(Boolean);
}

/** Splits a list into lists of a size. Size 0 keeps it in one piece. */
export function chunklist<T = any>(list: ListOf<T>, size: number): T[][] {
    const items = unify(asList(list));
    const step = whole(size) < 0 ? fail("the size must not be negative") : size || items.length;
    return items.flatMap((_, i) => (i % step === 0 ? [items.slice(i, i + step)] : []));
}

/** The first value that is neither null nor an empty string. */
export function coalesce<T = any>(...candidates: (T | null | undefined)[]): T;
export function coalesce<T = any>(...candidates: unknown[]): T;
export function coalesce(...candidates: unknown[]): unknown {
    return unify(candidates).find((value) => !isNull(value) && value !== "") ?? fail("every argument of coalesce is null or empty");
}

/** The first list that is not empty. */
export function coalescelist<T = any>(...lists: ListOf<T>[]): T[] {
    return lists.map((list) => asSequence(list ?? [])).find((list) => list.length > 0) ?? fail("every argument of coalescelist is empty");
}

/** A list of strings without its nulls and empty strings. */
export function compact(list: ListOf<unknown>): string[] {
    return asList(list).flatMap((item) => tostring(item) || []);
}

/** Joins lists. As in Terraform, the elements take one type only if no argument is a tuple. */
export function concat<T = any>(...lists: ListOf<T>[]): T[] {
    const items = lists.length > 0 ? lists.flatMap(asSequence) : fail("concat needs at least one list");
    return lists.every((list) => knownLists.has(asList(list))) && can(() => unify(items)) ? listOf(unify(items)) : items;
}

/** Whether a list has an element equal to the value. */
export function contains(list: ListOf<unknown>, value: unknown): boolean {
    const wanted = notNull(value);
    return asList(list).some((item) => equals(item, wanted));
}

/** A list without its repeated elements. */
export function distinct<T = any>(list: ListOf<T>): T[] {
    return unify(asList(list)).filter((item, i, items) => items.findIndex((other) => equals(item, other)) === i);
}

/** The element at a position, which wraps around at both ends. */
export function element<T = any>(list: ListOf<T>, position: number): T {
    const items = asSequence(list);
    return items.length > 0 ? items.at(whole(position) % items.length) : fail("the list is empty");
}

/** Replaces each list within a list by its elements, at any depth. */
export function flatten<T = any>(list: ListOf<unknown>): T[] {
    return asList(list).flat(Infinity);
}

/** The position of the first element equal to the value. Fails if there is none. */
export function index(list: ListOf<unknown>, value: unknown): number {
    const position = asSequence(list).findIndex((item) => equals(item, notNull(value)));
    return position < 0 ? fail("the value is not in the list") : position;
}

/** The value of a key, even if that is null, or the fallback if the map has no such key. */
export function lookup<T = any>(map: MapOf<T>, key: string, ...fallback: [] | [NoInfer<T>]): T;
export function lookup<T = any>(map: MapOf<T>, key: string, fallback: NoInfer<T> | undefined): T | undefined;
export function lookup<T = any>(map: MapOf<unknown>, key: string, fallback: unknown): T;
export function lookup(map: MapOf<unknown>, key: string, ...fallback: unknown[]): unknown {
    return Object.hasOwn(asMap(map), key.normalize()) || fallback.length === 0 ? at(map, key) : fallback[0] ?? undefined;
}

/** The items whose label, at the same position in the second list, is among the wanted ones. */
export function matchkeys<T = any>(items: ListOf<T>, labels: ListOf<unknown>, wanted: ListOf<unknown>): T[] {
    const [ownLabels, wantedLabels] = unifyTogether([labels, wanted]);
    if (asList(items).length !== ownLabels.length) {
        fail("the values and the keys must have the same length");
    }
    return unify(asList(items)).filter((_, i) => wantedLabels.some((label) => equals(label, ownLabels[i])));
}

/** Joins maps, skipping null ones. The last value of a key wins. */
export function merge<T = any>(...maps: MapOf<T>[]): Record<string, T> {
    return Object.fromEntries(maps.flatMap((map) => Object.entries(asMap(map ?? {}))));
}

/** The only element of a list, or null if it is empty. */
export function one<T = any>(list: ListOf<T>): T | undefined {
    return asList(list).length > 1 ? fail("the list has more than one element") : asList(list)[0] ?? undefined;
}

/** A list in the opposite order. */
export function reverse<T = any>(list: ListOf<T>): T[] {
    return [...asList(list)].reverse();
}

/** The elements from `start` up to, but not including, `end`. Both must lie within the list. */
export function slice<T = any>(list: ListOf<T>, start: number, end: number): T[] {
    const items = asSequence(list);
    return whole(start) < 0 || whole(end) < start || end > items.length ? fail("the slice is outside the list") : items.slice(start, end);
}

/** A list of strings in the order of their UTF-8 bytes. */
export function sort(list: ListOf<unknown>): string[] {
    return stringsOf(list).sort(compareStrings);
}

/** Swaps the keys and the values of a map of lists of strings. */
export function transpose(map: MapOf<unknown>): Record<string, string[]> {
    const result = new Map<string, string[]>();
    for (const key of keys(map)) {
        for (const item of stringsOf(asMap(map)[key])) {
            result.set(item, [...(result.get(item) ?? []), key]);
        }
    }
    return Object.fromEntries(result);
}

/** A map from a list of keys and a list of values. The last value of a key wins. */
export function zipmap<T = any>(names: ListOf<unknown>, items: ListOf<T>): Record<string, T> {
    if (asList(names).length !== asSequence(items).length) {
        fail("the keys and the values must have the same length");
    }
    return Object.fromEntries(stringsOf(names).map((name, i) => [name, asList(items)[i]]));
}
