import * as pulumi from "@pulumi/pulumi";
import { existsSync, readFileSync } from "node:fs";

/** What a table in from-terraform/ says of one resource. */
interface TableRow {
    urn: string;
    address: string;
    todo?: string;
    import?: string;
    omit?: string[];
    defaults?: Record<string, string>;
    ignoreChanges?: string[];
    values?: Record<string, unknown>;
    secrets?: string[];
}

function tablePath(table: string): string {
    return `from-terraform/${pulumi.getStack()}.${table}.json`;
}

/** The type and the name in a URN. */
function typeAndName(urn: string): string {
    const [, , types, ...name] = urn.split("::");
    return [types.split("$").pop(), ...name].join("::");
}

/** Reads one of the stack's tables, and applies it to the resources that are created from here on. */
function applyTable(table: string): Map<string, TableRow> {
    const byURN: Record<string, TableRow> = JSON.parse(readFileSync(tablePath(table), "utf8"));
    const rows = new Map(Object.entries(byURN).map(([urn, row]) => [typeAndName(urn), { ...row, urn }]));
    for (const row of rows.values()) {
        if (row.todo !== undefined) {
            throw new pulumi.RunError(`${tablePath(table)} is not finished, at ${row.address}: ${row.todo}`);
        }
        for (const name of row.secrets ?? []) {
            row.values = { ...row.values, [name]: keptSecret(row, name) };
        }
    }
    pulumi.runtime.registerStackTransformation(({ type, name, props, opts }) => {
        const row = rows.get(`${type}::${name}`);
        if (row === undefined) {
            return undefined;
        }
        const id = row.import ?? row.values?.import;
        const pinned = Object.entries(row.defaults ?? {}).map(([key, value]) => [key, props[key] ?? value]);
        const omitted = (row.omit ?? []).map((key) => [key, undefined]);
        return {
            props: { ...props, ...Object.fromEntries([...pinned, ...omitted]) },
            // Protection turns a replacement, which an import must never lead to, into an error.
            opts: pulumi.mergeOptions(opts, { ignoreChanges: row.ignoreChanges, ...id ? { import: String(id), protect: true } : {} }),
        };
    });
    return rows;
}

function keptSecret(row: TableRow, name: string): unknown {
    const path = tablePath("secrets");
    const text = existsSync(path) ? readFileSync(path, "utf8") : new pulumi.Config().get("terraform_kept_secrets");
    try {
        return JSON.parse(text ?? "")[row.urn][name].valueOf();
    } catch { // the cause could quote a secret
        throw new pulumi.RunError(`${row.address} needs its secret from ${path}, or from the config key terraform_kept_secrets`);
    }
}

const keptRows = new Map<string, TableRow>();

/** Pins the names and values that Terraform had generated for this stack, if it came from Terraform. */
export function useKeptValues(): void {
    if (existsSync(tablePath("kept"))) {
        applyTable("kept").forEach((row, key) => keptRows.set(key, row));
    }
}

/** Has resources imported, and not created. */
export function importFromTerraform(): void {
    if (!existsSync(tablePath("imports"))) {
        throw new pulumi.RunError(`there is no ${tablePath("imports")}, so this stack would create everything anew: if it should, write {} to that file`);
    }
    applyTable("imports");
}

/** The value that an attribute had in Terraform if that is kept, and otherwise the resource's own. */
export function keptValue<T>(resource: pulumi.Resource, attribute: string, own: pulumi.Output<T>): pulumi.Output<T> {
    return resource.urn.apply((urn) => {
        const row = keptRows.get(typeAndName(urn));
        const value = row?.values?.[attribute];
        return row?.secrets?.includes(attribute) ? pulumi.secret(value) : value ?? own;
    }) as pulumi.Output<T>;
}
