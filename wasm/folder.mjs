import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/**
 * Reads the files beneath a folder as the input of a conversion.
 * @param {string} folder
 * @returns {Record<string, { content: Buffer, executable: boolean }>}
 */
export function readFolder(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return Object.fromEntries(names.flatMap((name) => {
    const path = join(folder, name);
    const info = statSync(path);
    return info.isFile() ? [[name.replaceAll(sep, "/"), { content: readFileSync(path), executable: (info.mode & 0o111) !== 0 }]] : [];
  }));
}
