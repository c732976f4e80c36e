import { decimalDigits, placePoint, tostring } from "./primitives";
import { asList, asMap, compareStrings, equals, fail, isMap, isNull, isPrimitive, keys, knownSets, ListOf, MapOf, mapValues, values } from "./values";

/** The arrays that are known to be lists and not tuples. */
export const knownLists = new WeakSet<object>();

/** Marks a new array as a list. */
export function listOf<T>(items: T[]): T[] {
    knownLists.add(items);
    return items;
}

/** A string quoted as Go's `%q` does. */
function goQuote(text: string): string {
    return `"${text.replace(/["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, (character) => {
        const short = '"\\abfnrtv'['"\\\x07\b\f\n\r\t\v'.indexOf(character)];
        const code = character.codePointAt(0) ?? 0;
        const [prefix, width] = code < 0x80 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
        return `\\${short ?? prefix + code.toString(16).padStart(width, "0")}`;
    })}"`;
}

/** The text by which Terraform orders the lists and objects in a set. */
function sortKey(value: unknown): string {
    if (Array.isArray(value)) {
        return `[${value.map((item) => `${sortKey(item)};`).join("")}]`;
    }
    if (isMap(value)) {
        return `{${keys(value).map((key) => `${goQuote(key)}:${sortKey(value[key])};`).join("")}}`;
    }
    if (typeof value === "number") {
        const [digits, point] = decimalDigits(Number(value.toPrecision(10)));
        const exponent = `e${point > 0 ? "+" : "-"}${String(Math.abs(point - 1)).padStart(2, "0")}`;
        return (value < 0 ? "-" : "") + (point < -3 || point > 10 ? placePoint(digits, 1) + exponent : placePoint(digits, point));
    }
    return typeof value === "string" ? goQuote(value) : isNull(value) ? "~" : value ? "T" : "F";
}

/** The order of a set's elements. Null comes last. */
function compareElements(a: unknown, b: unknown): number {
    if (isNull(a) || isNull(b)) {
        return Number(isNull(a)) - Number(isNull(b));
    }
    if (typeof a === "string" && typeof b === "string") {
        return compareStrings(a, b);
    }
    return isPrimitive(a) ? Number(a) - Number(b) : compareStrings(sortKey(a), sortKey(b));
}

/** The set of some values of one type: in order, without duplicates. */
export function setOf<T>(items: readonly T[]): T[] {
    const set = [...items].sort(compareElements).filter((item, i, sorted) => i === 0 || !equals(item, sorted[i - 1]));
    knownSets.add(set);
    return set;
}

/** Converts values to the one type that they can all have. Nulls, outputs and resources stay as they are. */
export function unify(items: readonly any[]): any[] {
    const [primitives, lists, maps] = [items.filter(isPrimitive), items.filter(Array.isArray), items.filter(isMap)];
    const kinds = new Set(primitives.map((item) => typeof item));
    if ([primitives, lists, maps].filter((group) => group.length > 0).length > 1 || (kinds.size > 1 && !kinds.has("string"))) {
        fail("all elements must have the same type");
    }
    const rows = unifyRows([...lists, ...maps.map(values)], lists.length > 0 ? lists.map((list) => list.length) : maps.map(keys));
    return items.map((item) => {
        const row = Array.isArray(item) || isMap(item) ? rows.shift() : undefined;
        if (row) {
            return isMap(item) ? mapValues(item, () => row.shift()) : knownSets.has(item) ? setOf(row) : row;
        }
        return kinds.has("string") && isPrimitive(item) ? tostring(item) : item ?? undefined;
    });
}

/** Unifies the contents of collections: place by place if they have one shape, and otherwise all together. */
function unifyRows(rows: any[][], shapes: unknown[]): any[][] {
    if (shapes.every((shape) => equals(shape, shapes[0]))) {
        const columns = (rows[0] ?? []).map((_, i) => unify(rows.map((row) => row[i])));
        return rows.map((_, i) => columns.map((column) => column[i]));
    }
    return unifyTogether(rows);
}

/** Converts the elements of all the lists to one type. */
export function unifyTogether(lists: readonly unknown[]): any[][] {
    const all = unify(lists.flatMap(asList));
    return lists.map((list) => all.splice(0, asList(list).length));
}

/** Converts a tuple or a set to a list, whose elements have one type. */
export function tolist<T = any>(value: readonly T[] | object): T[];
export function tolist<T = any>(value: ListOf<T>): T[] | undefined;
export function tolist(value: unknown): unknown {
    return isNull(value) ? undefined : listOf(unify(asList(value)));
}

/** Converts a list to a set: in order, without duplicates. */
export function toset<T = any>(value: readonly T[] | object): T[];
export function toset<T = any>(value: ListOf<T>): T[] | undefined;
export function toset(value: unknown): unknown {
    return isNull(value) ? undefined : setOf(unify(asList(value)));
}

/** Converts an object to a map, whose values have one type. */
export function tomap<T = any>(value: Readonly<Record<string, T>> | object): Record<string, T>;
export function tomap<T = any>(value: MapOf<T>): Record<string, T> | undefined;
export function tomap(value: unknown): unknown {
    if (isNull(value)) {
        return undefined;
    }
    const unified = unify(values(asMap(value)));
    return mapValues(asMap(value), () => unified.shift());
}

/** The elements that are in any of the sets. */
export function setunion<T = any>(first: ListOf<T>, ...others: ListOf<T>[]): T[] {
    return setOf(unifyTogether([first, ...others]).flat());
}

/** The elements that are in all of the sets. */
export function setintersection<T = any>(first: ListOf<T>, ...others: ListOf<T>[]): T[] {
    const [candidates, ...rest] = unifyTogether([first, ...others]);
    return setOf(candidates.filter((item) => rest.every((set) => set.some((other) => equals(item, other)))));
}

/** The elements of the first set that are not in the second. */
export function setsubtract<T = any>(first: ListOf<T>, second: ListOf<unknown>): T[] {
    const [candidates, unwanted] = unifyTogether([first, second]);
    return setOf(candidates.filter((item) => !unwanted.some((other) => equals(item, other))));
}

/** Whether a value holds no outputs or resources, and so can be ordered. */
function isData(value: unknown): boolean {
    return Array.isArray(value) || isMap(value) ? Object.values(value).every(isData) : isPrimitive(value) || isNull(value);
}

/** Every way to take one element from each collection. The result is a set if any of them is one. */
export function setproduct<T = any>(...collections: ListOf<unknown>[]): T[][] {
    if (collections.length < 2) {
        fail("setproduct needs at least two collections");
    }
    const factors = collections.map(asList);
    const product = factors.map(unify).reduce((rows: T[][], factor) => rows.flatMap((row) => factor.map((item) => [...row, item])), [[]]);
    return factors.some((factor) => knownSets.has(factor)) && isData(product) ? setOf(product) : product;
}
