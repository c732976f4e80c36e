// Checks what the table cannot: static types, outputs, laziness, and results that change.
import * as assert from "node:assert/strict";
import { homedir } from "node:os";
import * as pulumi from "@pulumi/pulumi";
import { compareSync } from "bcryptjs";
import * as h from "./helpers";

/** Compiles only if the argument's static type is exactly Want. */
function hasType<Want>() {
    return <Got>(_: Got, ...__: (<X>() => X extends Got ? 1 : 2) extends <X>() => X extends Want ? 1 : 2 ? [] : [never]): void => {};
}

interface Server { port: number; name: string }

export function staticTypes(anything: any, list: string[], nullable: string[] | undefined, map: Record<string, number>, server: Server): void {
    hasType<any>()(h.at(anything, "a"));
    hasType<string>()(h.at(nullable, 0));
    hasType<number>()(h.at(map, "a"));
    hasType<any>()(h.at(server, "port"));
    hasType<[any, number][]>()(h.entries(map));
    hasType<string[]>()(h.elements(list));
    hasType<any[]>()(h.values(anything));
    hasType<Record<string, string>>()(h.mapValues(map, (value, key) => key + value.toFixed()));
    hasType<Record<string, number>>()(h.fromEntries(list.map((item) => [item, item.length])));
    hasType<Record<string, number[]>>()(h.groupEntries(list.map((item) => [item, item.length])));
    hasType<Record<string, string>>()(h.instances(list));
    hasType<string[]>()(h.toList(nullable));
    hasType<Server[]>()(h.toList(server as Server | undefined));
    hasType<any[]>()(h.toList(anything));
    hasType<any>()(h.notNull(anything));
    hasType<string[]>()(h.concat([], list, nullable));
    hasType<any[]>()(h.concat(anything, anything));
    hasType<Record<string, number>>()(h.merge(map, undefined, { a: 1 }));
    hasType<Record<string, any>>()(h.merge<any>(map, server));
    hasType<number>()(h.lookup(map, "a", 1));
    hasType<number | undefined>()(h.lookup(map, "a", undefined));
    hasType<any>()(h.lookup(anything, "a", undefined));
    hasType<any>()(h.lookup(anything, "a", "b"));
    hasType<string>()(h.lookup<string>(map, "a", 1));
    hasType<string>()(h.coalesce(list.at(0), "a"));
    hasType<string>()(h.coalesce<string>(1, "a"));
    hasType<any>()(h.coalesce(anything, "a"));
    hasType<string[]>()(h.flatten<string>([list, [list]]));
    hasType<string[]>()(h.toset(list));
    hasType<string[] | undefined>()(h.tolist(nullable));
    hasType<any[]>()(h.tolist(anything));
    hasType<string>()(h.tostring(anything));
    hasType<number | undefined>()(h.tonumber(list.at(0)));
    hasType<any>()(h.regex("a", "a"));
    hasType<{ a: string[]; b: number | undefined; c: Record<string, boolean>; d: any }>()(h.convert(anything, h.types.object({
        a: h.types.set(h.types.string),
        b: h.types.optional(h.types.number),
        c: h.types.optional(h.types.map(h.types.bool), {}),
        d: h.types.any,
    })));
}

assert.deepEqual(h.entries({ b: 1, 10: 2, 9: undefined }), [["10", 2], ["9", undefined], ["b", 1]]);
assert.deepEqual(h.entries(["x"]), [[0, "x"]]);
assert.deepEqual(h.entries(h.convert(h.toset(["b", "a"]), h.types.any)), [["a", "a"], ["b", "b"]]);
assert.deepEqual(h.elements({ 9: "second", 10: "first" }), ["first", "second"]);
assert.throws(() => h.elements(undefined));
assert.deepEqual(Object.keys(h.fromEntries([["__proto__", 1], [true, 2]])), ["__proto__", "true"]);
assert.throws(() => h.fromEntries([[1, "a"], ["1", "b"]]), /same key/);
assert.throws(() => h.fromEntries([[undefined, "a"]]), /null/);
assert.deepEqual(h.groupEntries([["a", 1], ["b", 2], ["a", 3]]), { a: [1, 3], b: [2] });
assert.deepEqual(h.instances(["b", "a"]), { a: "a", b: "b" });
for (const invalid of [undefined, [1], ["a", undefined]]) {
    assert.throws(() => h.instances(invalid), /for_each/);
}
assert.deepEqual([h.toList(null), h.toList([1]), h.toList(""), h.toList({})], [[], [1], [""], [{}]]);
assert.equal(h.notNull(false), false);
assert.equal(h.attempt<unknown>(() => h.fail("first"), () => undefined, () => assert.fail("not lazy")), undefined);
assert.throws(() => h.attempt(() => h.fail("first"), () => h.fail("second")), /first; second/);
assert.deepEqual([h.can(() => undefined), h.can(() => h.fail("no"))], [true, false]);
assert.deepEqual(["1", "1.0", "007", "true", "null", '"a"', "[null]", "{", "", undefined].map(h.parseAny),
    [1, "1.0", "007", true, "null", '"a"', [undefined], "{", "", undefined]);
assert.throws(() => h.convert({ k: [{ port: "x" }] }, h.types.map(h.types.list(h.types.object({ port: h.types.number })))),
    { message: 'invalid value at ["k"][0].port: a number is required' });
assert.throws(() => h.templatestring("${upper(a)}", { a: "x" }), /only plain/);

assert.match(h.uuid(), /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
assert.notEqual(h.uuid(), h.uuid());
assert.ok(h.timecmp(h.plantimestamp(), h.timestamp()) <= 0);
assert.match(h.bcrypt("é", 5), /^\$2a\$05\$.{53}$/);
assert.ok(compareSync("é", h.bcrypt("é", 4)));
assert.equal(h.abspath("a"), `${process.cwd()}/a`);
assert.equal(h.pathexpand("~/a"), `${homedir()}/a`);

async function outputs(): Promise<void> {
    const known = (value: unknown): Promise<unknown> => new Promise((resolve) => pulumi.output<any>(value).apply(resolve));
    const output = pulumi.output("1");
    class Resource { readonly id = output; }
    for (const opaque of [output, new Resource()]) {
        const carried = [
            h.values({ a: opaque })[0], h.element([opaque], 1), h.concat(["a"], [opaque])[1], h.merge({ a: opaque }).a,
            h.lookup({}, "a", opaque), h.slice([opaque], 0, 1)[0], h.reverse([opaque])[0], h.one([opaque]), h.flatten([[opaque]])[0],
            h.coalescelist([], [opaque])[0], h.zipmap(["a"], [opaque]).a, h.chunklist(["a", opaque], 1)[1][0],
            h.setproduct(h.toset(["a"]), [opaque, opaque])[1][1], h.tolist(["a", 1, opaque])[2], h.tomap({ a: opaque, b: 1 }).a,
            h.tolist([{ a: opaque }, { a: "x" }])[0].a, h.toList(opaque)[0], h.convertInputs<any[]>([opaque], h.types.any)[0],
        ];
        carried.forEach((item, i) => assert.ok(item === opaque, `helper ${i} did not carry the value`));
    }

    const type = h.types.object({ ports: h.types.list(h.types.number), zones: h.types.set(h.types.string), size: h.types.optional(h.types.number, 3) });
    const converted = h.convertInputs({ ports: [output, "2"], zones: ["2", output, "1"], size: pulumi.output(undefined) }, type);
    assert.equal(converted.ports[1], 2, "what is known stays plain");
    assert.deepEqual(await known(converted), { ports: [1, 2], zones: ["1", "2"], size: 3 });
    assert.ok(await pulumi.isSecret(h.convertInputs(pulumi.secret(1), h.types.string)));
    console.log("done");
}

void outputs();
