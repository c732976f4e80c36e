// Compares a whole conversion with @cdktf/hcl2json, which only parses: node wasm/js/benchmark.mjs FOLDER [TARGET...]
import { parse } from "@cdktf/hcl2json";
import { convert, describe } from "stackferry";
import { readFolder } from "../folder.mjs";

const [folder, ...chosen] = process.argv.slice(2);
if (folder === undefined) {
  console.error("usage: node wasm/js/benchmark.mjs FOLDER [TARGET...]");
  process.exit(2);
}
const warmUps = 8;
const rounds = 15;
const files = Object.fromEntries(Object.entries(readFolder(folder)).map(([path, { content }]) => [path, content.toString()]));
const targets = chosen.length > 0 ? chosen : (await describe()).targets;

// Only the files that a conversion takes declarations from count toward the baseline.
const { sourceMap, diagnostics } = await convert(files, { to: "hcl" });
const parsed = [...new Set(sourceMap.map(({ source }) => source.file))];
if (parsed.length === 0) {
  throw new Error(`${folder} does not convert: ${diagnostics[0]?.summary}`);
}

/** @type {{ name: string, run: () => Promise<unknown>, times: number[] }[]} */
const contenders = [
  { name: "hcl2json", run: () => Promise.all(parsed.map((path) => parse(path, files[path] ?? ""))), times: [] },
  ...targets.map((to) => ({ name: to, run: () => convertOrThrow(to), times: [] })),
];

/** @param {string} to */
async function convertOrThrow(to) {
  const { status, diagnostics } = await convert(files, { to });
  if (status === "error") {
    throw new Error(`${to}: ${diagnostics.find(({ severity }) => severity === "error")?.summary}`);
  }
}

// Taking turns and counting CPU time keeps the ratio steady on a busy machine.
for (let round = 0; round < warmUps + rounds; round++) {
  for (const { run, times } of contenders) {
    const before = process.cpuUsage();
    await run();
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
  }
}

const means = contenders.map(({ times }) => times.slice(warmUps).reduce((sum, time) => sum + time) / rounds);
console.log(`${parsed.length} files, mean CPU time of ${rounds} warm rounds`);
for (const [i, { name }] of contenders.entries()) {
  const mean = means[i] ?? NaN;
  console.log(`${name.padEnd(14)} ${mean.toFixed(0).padStart(6)} ms ${(mean / (means[0] ?? NaN)).toFixed(2).padStart(6)}x`);
}
