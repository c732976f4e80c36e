import { strToU8, unzipSync, zipSync, type Zippable } from "fflate";
import type { Content } from "stackferry";
import { isValidPath } from "./project.js";

const mostMebibytes = 32;
const mostFiles = 2000;

/** State holds secrets, which must not end up in a shared link. The rest is bulk that no conversion reads. */
export function isLeftOut(path: string): boolean {
  return /(^|\/)(\.git|node_modules|__MACOSX|\.DS_Store|\.terraform\/providers)(\/|$)|\.tfstate(\.[^/]*)?$/.test(path);
}

/** Refuses input that is too large for the page, before it is read. */
export class Allowance {
  #bytes = 0;
  #files = 0;

  take(size: number): void {
    if ((this.#bytes += size) > mostMebibytes << 20 || ++this.#files > mostFiles) {
      throw new Error(`the playground takes at most ${mostFiles} files and ${mostMebibytes} MiB`);
    }
  }
}

export function unzip(bytes: Uint8Array): Map<string, Content> {
  const allowance = new Allowance();
  const pathOf = (name: string): string => name.replaceAll("\\", "/").replace(/^\.\//, "");
  const entries = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      const path = pathOf(name);
      if (path === "" || path.endsWith("/") || isLeftOut(path)) {
        return false;
      }
      if (!isValidPath(path)) {
        throw new Error(`${JSON.stringify(name)} is not a path within the zip`);
      }
      allowance.take(Math.max(size, originalSize));
      return true;
    },
  });
  return new Map(Object.entries(entries).map(([name, content]) => [pathOf(name), content]));
}

export function zip(files: { path: string; content: Content; executable?: boolean }[]): Uint8Array<ArrayBuffer> {
  const unix = 3;
  const entries: Zippable = Object.fromEntries(files.map(({ path, content, executable }) => [
    path,
    [typeof content === "string" ? strToU8(content) : content, { os: unix, attrs: (executable ? 0o100755 : 0o100644) * 0x10000 }],
  ]));
  return zipSync(entries, { level: 9, mtime: new Date(2000, 0, 1) }) as Uint8Array<ArrayBuffer>;
}
