import * as pulumi from "@pulumi/pulumi";
import { statSync } from "node:fs";
import { at } from "./expressions";
import { caught, fail, isMap, mapValues, notNull, unsupported, whole } from "./values";

/** Stands for something that was not converted, and stops the program. */
export function gap(message: string): any {
    return unsupported(message);
}

/** The numbers from zero up to, but not including, a count. */
export function indexes(count: number): number[] {
    return whole(count) < 0 ? fail("a count must not be negative") : Array.from({ length: count }, (_, position) => position);
}

/** What a path of keys and indexes leads to, or the fallback where it leads nowhere. */
export function dig<T = any>(value: any, path: (string | number)[], fallback?: unknown): T {
    try {
        return path.reduce((found, step) => at(found, step), value);
    } catch (error) {
        caught(error);
        return fallback as T;
    }
}

/** A list, or undefined if it is empty. */
export function nonEmpty<T>(list: T[]): T[] | undefined {
    return list.length > 0 ? list : undefined;
}

/** A value that a resource was given. The resource must exist. */
export function configured<T>(resource: pulumi.Resource | undefined, value: T): T {
    notNull(resource);
    return value;
}

/** Stops the program with a message that needs no stack trace. */
function refuse(message: string): never {
    throw new pulumi.RunError(message);
}

/** What an output has beyond its declared type. Pulumi has no public way to await one. */
interface Awaitable<T> {
    isKnown: Promise<boolean>;
    promise(): Promise<T>;
}

/** The value of an output. Like Terraform's plan, a preview fails if it is not known yet. */
export async function known<T>(output: pulumi.Output<T>, what: string): Promise<T> {
    const awaitable = output as unknown as Awaitable<T>;
    return await awaitable.isKnown ? awaitable.promise() : refuse(`${what} depends on something that has yet to be created: deploy that first, with --target`);
}

/** The keys that a loop runs over. A preview that does not know them yet warns, and shows no resources for them. */
export async function knownKeys(output: pulumi.Output<string[]>, what: string): Promise<string[]> {
    if (await (output as unknown as Awaitable<string[]>).isKnown) {
        return known(output, what);
    }
    await pulumi.log.warn(`${what} is not known yet, so this preview leaves out its resources. The update has them.`);
    return [];
}

/** A map of promises as the promise of a map. */
export async function awaitValues<T>(promises: Record<string, Promise<T>>): Promise<Record<string, T>> {
    const settled = new Map(await Promise.all(Object.values(promises).map(async (promise) => [promise, await promise] as const)));
    return mapValues(promises, (promise) => settled.get(promise) as T);
}

/** The resources within a value. */
function resourcesIn(value: unknown): pulumi.Resource[] {
    if (pulumi.Resource.isInstance(value)) {
        return [value];
    }
    return Array.isArray(value) || isMap(value) ? Object.values(value).flatMap(resourcesIn) : [];
}

/** For dependsOn: the resources among some values, once every output among them has resolved. */
export function after(...others: unknown[]): pulumi.Output<pulumi.Resource[]> {
    return pulumi.unsecret(pulumi.output(others).apply(resourcesIn));
}

/** A value that also depends on other resources and outputs. */
export function waitFor<T>(value: T, ...others: unknown[]): pulumi.Output<pulumi.Unwrap<T>> {
    const ready = after(others).apply((resources) => pulumi.all(resources.map((resource) => resource.urn)));
    return pulumi.all([ready, value]).apply(([, resolved]) => resolved) as unknown as pulumi.Output<pulumi.Unwrap<T>>;
}

/** Calls report with a message unless a condition holds. A message that has a secret in it is withheld. */
function unless(condition: pulumi.Input<boolean>, message: pulumi.Input<string>, report: (text: string) => void): pulumi.Output<boolean> {
    const text = pulumi.output(message);
    const awaitable = text as unknown as Awaitable<string>;
    return pulumi.unsecret(pulumi.output(condition).apply(async (holds) => {
        if (!holds) {
            const canShow = await awaitable.isKnown && !await pulumi.isSecret(text);
            report(canShow ? await awaitable.promise() : "A condition does not hold. Its message is secret, or not known yet.");
        }
        return true;
    }));
}

/** Stops the program unless a condition holds. What depends on the result is not created before that is known. */
export function ensure(condition: pulumi.Input<boolean>, message: pulumi.Input<string>): pulumi.Output<boolean> {
    return unless(condition, message, refuse);
}

/** Warns unless a condition holds. */
export function advise(condition: pulumi.Input<boolean>, message: pulumi.Input<string>): pulumi.Output<boolean> {
    return unless(condition, message, (text) => void pulumi.log.warn(text));
}

/** Makes deleteBeforeReplace the default of every resource that is created from here on. */
export function deleteBeforeReplacing(): void {
    pulumi.runtime.registerStackTransformation(({ resource, props, opts }) => {
        const isManaged = resource instanceof pulumi.CustomResource && !(resource instanceof pulumi.ProviderResource);
        return isManaged ? { props, opts: { deleteBeforeReplace: true, ...opts } } : undefined;
    });
}

/** Has the resource of a type and name, which is created later, take over what has an id. */
export function adopt(token: string, logicalName: string, id: string): void {
    pulumi.runtime.registerStackTransformation(({ type, name, props, opts }) =>
        type === token && name === logicalName ? { props, opts: { ...opts, import: id } } : undefined);
}

/** An archive of a folder, or an asset of a file. */
export function pathAsset(path: string): pulumi.asset.Asset | pulumi.asset.Archive {
    return statSync(path).isDirectory() ? new pulumi.asset.FileArchive(path) : new pulumi.asset.FileAsset(path);
}
