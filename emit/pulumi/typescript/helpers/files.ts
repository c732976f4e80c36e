import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join as joinPath, posix, resolve as resolvePath, sep as pathSeparator } from "node:path";
import { utf8Text } from "./encoding";
import { can } from "./expressions";
import { setOf } from "./sets";
import { fail } from "./values";

/** A path from the root, with forward slashes. */
export function abspath(path: string): string {
    return resolvePath(path).replaceAll(pathSeparator, "/");
}

/** The last part of a path. */
export function basename(path: string): string {
    return posix.basename(path) || (path ? "/" : ".");
}

/** A path without what follows its last slash, in its shortest form. */
export function dirname(path: string): string {
    return posix.normalize(path.slice(0, path.lastIndexOf("/") + 1)).replace(/(?<=.)\/$/, "");
}

/** Replaces a leading "~" by the home directory. */
export function pathexpand(path: string): string {
    if (!path.startsWith("~")) {
        return path;
    }
    return /^~($|[/\\])/.test(path) ? resolvePath(joinPath(homedir(), path.slice(1))) : fail("only your own home directory can be expanded");
}

/** The bytes of a file. */
function fileBytes(path: string): Buffer {
    try {
        return readFileSync(pathexpand(path));
    } catch (error) {
        // Node's own message quotes the path, which may be secret.
        return fail(`the file cannot be read (${(error as NodeJS.ErrnoException).code})`);
    }
}

/** The content of a UTF-8 file. */
export function file(path: string): string {
    return utf8Text(fileBytes(path));
}

/** The content of a file, in base64. */
export function filebase64(path: string): string {
    return fileBytes(path).toString("base64");
}

/** Whether there is a file at a path. Fails if something else is there. */
export function fileexists(path: string): boolean {
    try {
        return statSync(pathexpand(path)).isFile() || fail("not a file");
    } catch (error) {
        return (error as NodeJS.ErrnoException).code === "ENOENT" ? false : fail("the path does not lead to a regular file");
    }
}

/** The patterns without braces that a glob pattern stands for. */
function expandBraces(pattern: string): string[] {
    const [, before, choices, after] = /^(.*)(?<!\\)\{([^{}]*)\}(.*)$/s.exec(pattern) ?? [];
    return choices === undefined ? [pattern] : choices.split(",").flatMap((choice) => expandBraces(before + choice + after));
}

/** The expression for one part of a glob pattern, between slashes. */
function globExpression(part: string): RegExp {
    const literal = (text: string): string => text.replace(/\\?(.)/gsu, (_, character: string) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
    const source = part.replace(/\[(\^?)((?:\\.|[^\]])+)\]|\\?./gsu, (token, negation?: string, members?: string) => {
        if (members !== undefined) {
            return `[${negation}${members.split(/(?<!\\)-/).map(literal).join("-")}]`;
        }
        return token === "*" ? ".*" : token === "?" ? "." : token === "[" || token === "{" ? token : literal(token);
    });
    return can(() => new RegExp(source, "u")) ? new RegExp(`^${source}$`, "su") : fail("the glob pattern is not valid");
}

/** The files, named from `root`, that the remaining parts of a pattern lead to from `path`. */
function globFiles(root: string, path: string, parts: string[]): string[] {
    const location = joinPath(root, path);
    const status = can(() => statSync(location)) ? statSync(location) : undefined;
    if (parts.length === 0 || !status?.isDirectory()) {
        return status?.isFile() && parts.length === 0 ? [path] : [];
    }
    const [part, ...rest] = parts;
    if (part === "**") {
        const below = readdirSync(location).flatMap((name) => globFiles(root, posix.join(path, name), parts));
        return [...globFiles(root, path, rest.length > 0 ? rest : ["*"]), ...below];
    }
    const choices = expandBraces(part).map(globExpression);
    const names = ["", ".", ".."].includes(part) ? [part] : readdirSync(location).filter((name) => choices.some((choice) => choice.test(name)));
    return names.flatMap((name) => globFiles(root, posix.join(path, name), rest));
}

/** The set of files under a directory that match a glob pattern, named from that directory. */
export function fileset(path: string, pattern: string): string[] {
    return setOf(globFiles(path, "", pattern.split("/")).map((name) => name.normalize()));
}

/** The MD5 of a file, in hexadecimal. */
export function filemd5(path: string): string {
    return createHash("md5").update(fileBytes(path)).digest("hex");
}

/** The SHA-1 of a file, in hexadecimal. */
export function filesha1(path: string): string {
    return createHash("sha1").update(fileBytes(path)).digest("hex");
}

/** The SHA-256 of a file, in hexadecimal. */
export function filesha256(path: string): string {
    return createHash("sha256").update(fileBytes(path)).digest("hex");
}

/** The SHA-512 of a file, in hexadecimal. */
export function filesha512(path: string): string {
    return createHash("sha512").update(fileBytes(path)).digest("hex");
}

/** The SHA-256 of a file, in base64. */
export function filebase64sha256(path: string): string {
    return createHash("sha256").update(fileBytes(path)).digest("base64");
}

/** The SHA-512 of a file, in base64. */
export function filebase64sha512(path: string): string {
    return createHash("sha512").update(fileBytes(path)).digest("base64");
}
