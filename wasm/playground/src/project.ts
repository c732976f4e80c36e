import type { Content } from "stackferry";

/** The input. Opened files stay bytes until they are edited, so they convert as they would from disk. */
export interface Project {
  name: string;
  files: Map<string, Content>;
  /** The folder to convert, if the user has chosen one. */
  root?: string;
}

export const unnamed = "infrastructure";

export function folderOf(path: string): string {
  return path.includes("/") ? path.slice(0, path.lastIndexOf("/")) : ".";
}

export function isValidPath(path: string): boolean {
  return !path.includes("\\") && path.split("/").every((part) => part !== "" && part !== "." && part !== "..");
}

function depthOf(path: string): number {
  return path === "." ? 0 : path.split("/").length;
}

/** The folders that hold a configuration, the likeliest root first. */
export function rootsOf({ files }: Project): string[] {
  const foldersWith = (pattern: RegExp): string[] => [...new Set([...files.keys()].filter((path) => pattern.test(path)).map(folderOf))];
  const terraform = foldersWith(/\.tf(\.json)?$/);
  const roots = terraform.length > 0 ? terraform : foldersWith(/\.json$/);
  return roots.sort((a, b) => depthOf(a) - depthOf(b) || a.localeCompare(b));
}

export function rootOf(project: Project): string {
  const roots = rootsOf(project);
  return roots.find((root) => root === project.root) ?? roots[0] ?? ".";
}

/** The root's files of values that Terraform does not load by itself. */
export function varFilesOf(project: Project): string[] {
  const root = rootOf(project);
  return [...project.files.keys()].sort().filter((path) =>
    folderOf(path) === root && /\.tfvars(\.json)?$/.test(path) && !/((^|\/)terraform|\.auto)\.tfvars(\.json)?$/.test(path));
}

/** The paths in the order of their tabs: the root's configuration first. */
export function pathsOf(project: Project): string[] {
  const root = rootOf(project);
  const rank = (path: string): number => {
    const kind = [/(^|\/)main\.tf$/, /\.tf(\.json)?$/, /(?<!parameters)\.json$/, /^/].findIndex((pattern) => pattern.test(path));
    return folderOf(path) === root ? kind : 10 + depthOf(path);
  };
  return [...project.files.keys()].sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
}

/** Returns undefined for a file that is not text. */
export function textOf(content: Content): string | undefined {
  if (typeof content === "string") {
    return content;
  }
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[content.subarray(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(content);
  } catch {
    return undefined;
  }
}
