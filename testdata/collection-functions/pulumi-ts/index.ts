import * as pulumi from "@pulumi/pulumi";
import {
    alltrue,
    anytrue,
    at,
    attempt,
    chunklist,
    cidrsubnet,
    coalesce,
    coalescelist,
    concat,
    contains,
    convert,
    dig,
    distinct,
    element,
    entries,
    equals,
    fail,
    flatten,
    format,
    fromEntries,
    index,
    join,
    keys,
    length,
    lookup,
    mapValues,
    matchkeys,
    max,
    merge,
    notNull,
    parseAny,
    range,
    reverse,
    setintersection,
    setproduct,
    setsubtract,
    setunion,
    slice,
    sum,
    toList,
    tolist,
    tonumber,
    toset,
    tostring,
    transpose,
    types,
    upper,
    values,
    zipmap,
} from "./helpers";

const config = new pulumi.Config();

// Functions whose types follow from their arguments, on typed and untyped values.
const names = convert(config.getObject("names") ?? ["b", "a", "b"], types.list(types.string));
const unique = convert(config.getObject("unique") ?? ["z", "y"], types.set(types.string));
const sizes = convert(config.getObject("sizes") ?? { small: 1, large: 4 }, types.map(types.number));
const mixed = convert(config.getObject("mixed") ?? { a: 1, b: "two" }, types.map(types.any));
const loose = parseAny(config.get("loose")) ?? { list: [1, 2], map: { k: "v" }, nothing: undefined };
const pair = convert(config.getObject("pair") ?? [1, "2"], types.tuple(types.string, types.number));
const nothing = convert(config.getObject("nothing"), types.optional(types.list(types.string)));
const teams = convert(config.getObject("teams") ?? [
    { name: "x", members: ["q", "p"] },
    { name: "y", members: [], lead: { mail: "m" } },
], types.list(types.object({
    lead: types.optional(types.object({ mail: types.string })),
    members: types.set(types.string),
    name: types.string,
})));
const tiny = config.getNumber("tiny") ?? 1e-07;

const emptyList: never[] = [];
const emptyMap: Record<string, never> = {};
const none: any = undefined;
const mode: string = "fast";
const rows = flatten<{ team: string; member: string }>(teams.map((team) => team.members.map((member) => ({
    team: team.name,
    member,
}))));

const rowsOutput = fromEntries(rows.map((row) => [`${row.team}/${row.member}`, row]));
export { rowsOutput as rows };
export const merged = merge<string>(...teams.map((team) => fromEntries(team.members.map((member) => [
    member,
    team.name,
]))));
export const merged_mixed: Record<string, any> = { ...sizes, label: "x", ...emptyMap, ...at(loose, "map") };
export const merged_objects: { a: number; b: number; lead?: { mail: string }; members: string[]; name: number } = {
    a: 1,
    b: 2,
    ...at(teams, 0),
    name: 3,
};
export const concatenated: any[][] = [
    [...names, 1],
    [...names, ...convert([1], types.list(types.string))],
    concat<any>(at(loose, "list"), names),
    [...names, "c"],
    [...emptyList, ...names],
];
export const coalesced: any[] = [
    coalesce(tostring(none), "", at(names, 0)),
    coalesce<string[]>(nothing, ["d"]),
    coalescelist<string>(emptyList, names),
    coalesce<any>(at(loose, "nothing"), 5),
];
export const sets: any[][] = [
    convert(setunion<string>(unique, names), types.list(types.any)),
    convert(setsubtract(names, ["a"]), types.list(types.any)),
    convert(setintersection(names, ["a", "c"]), types.list(types.any)),
    distinct(names),
    convert(toset([3, 1, 2]), types.list(types.any)),
];
export const products: any[][] = [
    setproduct(names, [1]),
    convert(setproduct<string>(unique, ["k"]), types.list(types.any)),
    setproduct(["a"], [
        1,
        2,
    ]).map((pair2) => `${notNull(tostring(at(pair2, 0)))}${tostring(notNull(tonumber(at(pair2, 1))) + 1)}` as any),
];
export const positions: any[] = [
    element(names, 4),
    slice(names, 1, 2),
    reverse(names),
    chunklist(names, 2),
    index(names, "a"),
    at(tolist(unique), 0),
    undefined,
    "k",
];
export const lookups: any[] = [
    lookup(sizes, "huge", 16),
    at(sizes, "small"),
    teams[0].name,
    0,
    lookup(loose, "nothing", 1),
    lookup<never[]>(emptyMap, "k", []),
];
export const numbers: any[] = [
    max(...values(sizes)),
    Math.min(3, 2.5),
    sum(values(sizes)),
    Math.abs(-2),
    range(1, 6, 2),
    -at(sizes, "small") - -1,
    `${tostring(tiny)}s`,
    1 / 8,
];
export const equalities = [
    false,
    equals(names, ["b", "a", "b"]),
    !false,
    equals(at(loose, "list"), [1, 2]),
    equals(at(names, 0), 1),
    mode === "slow",
    none == null,
    nothing == null,
];
const mixedOutput: any[] = [
    mixed,
    pair,
    convert({ a: 1, b: "c" }, types.map(types.string)),
    length(at(teams, 0)),
    keys(at(teams, 0) as Record<string, any>),
    values(loose),
];
export { mixedOutput as mixed };
export const splats: any[][] = [
    teams.map((team) => team.name as any),
    toList(teams[1].lead).map((item) => item.mail as any),
    toList(at(loose, "map")).map((item) => at(item, "k")),
    unique,
];
export const branches: any[] = [
    names.length > 5 ? unique : toset(["only", "only"]),
    nothing == null ? {} : { a: 1 },
    true ? convert({ a: 1 }, types.map(types.string)) : { b: "x" },
    mode === "fast" ? undefined : 1,
];
export const set_keys = (names.length > 0 ? unique : []).map((v) => `${v}=${v}`);
export const indexed = entries(names).filter(([i, name]) => name !== "a").map(([i, name]) => `${i}${name}`);
export const over_empty: any[] = [
    (emptyList as any[]).map((x) => at(x, "name")),
    mapValues(emptyMap as Record<string, any>, (v, k) => upper(notNull(tostring(v)))),
];
export const matched: any[] = [
    matchkeys<string>(names, [1, 2, 3], [2]),
    transpose({ a: ["x"] }),
    zipmap(["k"], [sizes]),
    unique.includes("z"),
    keys(sizes).includes("tiny"),
];
export const leads = teams.map((team) => dig<string>(team, ["lead", "mail"], "nobody"));
export const spread = [cidrsubnet("10.0.0.0/8", 8, 2), format("%s-%s-%s", ...names), join("-", names, ["z"])];
export const wrong_types: any[] = [
    attempt<any>(() => keys(fail("main.tf:62: this value is not a map") as Record<string, never>), () => "list"),
    attempt(() => upper(fail("main.tf:62: the value has the wrong type")), () => "list"),
    attempt<any>(() => contains(fail("main.tf:62: this value is not a list"), "f"), () => "text"),
    attempt<any>(() => (fail("main.tf:62: this value is not a list") as never[]).length, () => "bool"),
];
export const truth = [alltrue(names.map((n) => n !== "")), anytrue([]), !(nothing != null && nothing.length > 0)];
