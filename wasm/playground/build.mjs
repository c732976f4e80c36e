// Writes the static site to dist. With --serve [PORT] it serves dist on localhost instead.
import * as esbuild from "esbuild";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { readFolder } from "../folder.mjs";

process.chdir(import.meta.dirname);

/** @type {esbuild.BuildOptions} */
const bundle = { absWorkingDir: process.cwd(), bundle: true, minify: true, format: "esm", target: "es2022", metafile: true };

/** The repository's examples that are configurations, and those that only the playground has. */
function examples() {
  return ["../../examples", "examples"].flatMap((parent) =>
    readdirSync(parent, { withFileTypes: true }).filter((entry) => entry.isDirectory() && entry.name !== "scripts").map(({ name }) => ({
      name,
      files: Object.entries(readFolder(join(parent, name))).map(([path, { content }]) => [path, content.toString()]),
    })));
}

/** Many static hosts do not compress WebAssembly, so the page unpacks it by itself. */
function writeModule() {
  const packed = gzipSync(readFileSync("../stackferry.wasm"), { level: 9 });
  const file = `stackferry-${createHash("sha256").update(packed).digest("hex").slice(0, 12)}.bin`;
  writeFileSync(join("dist", file), packed);
  return { file, size: packed.length };
}

/** @param {esbuild.BuildResult[]} builds */
function writeLicenses(builds) {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  const packages = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  const texts = [...packages].sort().flatMap((folder) => readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name)).map(
    (name) => `== ${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, name), "utf8")}`));
  writeFileSync("dist/licenses.txt", texts.join("\n"));
}

async function build() {
  rmSync("dist", { recursive: true, force: true });
  mkdirSync("dist");
  const worker = await esbuild.build({ ...bundle, entryPoints: ["src/worker.ts"], write: false });
  const page = await esbuild.build({
    ...bundle,
    entryPoints: ["src/main.ts", "src/style.css"],
    outdir: "dist",
    loader: { ".woff2": "dataurl" },
    define: {
      EXAMPLES: JSON.stringify(examples()),
      MODULE: JSON.stringify(writeModule()),
      WORKER_SOURCE: JSON.stringify(worker.outputFiles[0]?.text),
    },
  });
  copyFileSync("index.html", "dist/index.html");
  writeLicenses([worker, page]);
}

/** @param {number} port */
async function serve(port) {
  const server = await (await esbuild.context({})).serve({ servedir: join(process.cwd(), "dist"), host: "127.0.0.1", port });
  console.log(`The playground is at http://127.0.0.1:${server.port}/`);
}

await (process.argv[2] === "--serve" ? serve(Number(process.argv[3] ?? 0)) : build());
