// Runs the table named on the command line through the helpers, and prints the outcomes.
import { readFileSync } from "node:fs";
import * as helpers from "./helpers";

interface Case {
    function: string;
    types: any[];
    args: any[];
    constraint?: any;
}

/** A value of the table as a program holds it: with `undefined` for null, and with its lists and sets known as such. */
function valueOf(value: any, type: any): unknown {
    if (value === null || typeof type === "string") {
        return value ?? undefined;
    }
    const [kind, inner] = type;
    if (kind === "map" || kind === "object") {
        return helpers.mapValues(value, (item, key) => valueOf(item, kind === "map" ? inner : inner[key]));
    }
    const items = value.map((item: unknown, i: number) => valueOf(item, kind === "tuple" ? inner[i] : inner));
    return kind === "set" ? helpers.toset(items) : kind === "list" ? helpers.tolist(items) : items;
}

function typeOf(constraint: any): helpers.Type<unknown> {
    const { types } = helpers;
    if (typeof constraint === "string") {
        return constraint === "dynamic" ? types.any : types[constraint as "string" | "number" | "bool"];
    }
    const [kind, inner, optional, defaults] = constraint;
    if (kind === "object") {
        return types.object(helpers.mapValues(inner, (type, name) =>
            optional.includes(name) ? types.optional(typeOf(type), helpers.lookup(defaults, name, undefined)) : typeOf(type)));
    }
    return kind === "tuple" ? types.tuple(...inner.map(typeOf)) : types[kind as "list"](typeOf(inner));
}

/** A result as the table has it. A helper must never give `null`, so that shows as a difference. */
function toTable(_: string, value: unknown): unknown {
    if (typeof value === "number" && !Number.isFinite(value)) {
        return value > 0 ? "+Inf" : value < 0 ? "-Inf" : "NaN";
    }
    return value === null ? "null in place of undefined" : value ?? null;
}

const table: Case[] = JSON.parse(readFileSync(process.argv[2], "utf8"));
console.log(JSON.stringify(table.map((call) => {
    const args = call.args.map((arg, i) => valueOf(arg, call.types[i]));
    if (call.constraint) {
        args.push(typeOf(call.constraint));
    }
    try {
        return { result: (helpers as any)[call.function](...args) };
    } catch (error) {
        // Only a deliberate failure counts as one: a TypeError is a fault.
        return error instanceof TypeError || error instanceof RangeError ? { unsupported: String(error) } : { error: String(error) };
    }
}), toTable));
