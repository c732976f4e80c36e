// Converts a folder to Pulumi, and prints where each resource went, as a checklist for a review.
//
//   node migrate.mjs INPUT OUTPUT
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { convert } from "stackferry";

/**
 * A conversion sees only the files that it is given. This leaves out Git's, and Terraform's provider binaries.
 * @param {string} top
 * @param {string} folder
 * @returns {[string, { content: Buffer, executable: boolean }][]}
 */
function readFiles(top, folder = "") {
  return readdirSync(join(top, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = folder + entry.name;
    if (entry.isDirectory() && name !== ".git" && name !== ".terraform/providers") {
      return readFiles(top, `${name}/`);
    }
    const path = join(top, name);
    return entry.isFile() ? [[name, { content: readFileSync(path), executable: (statSync(path).mode & 0o111) !== 0 }]] : [];
  });
}

/**
 * @param {string} input
 * @param {string} output
 * @returns {Promise<number>} the exit status, as the command line has it
 */
async function migrate(input, output) {
  const files = Object.fromEntries(readFiles(input));
  const result = await convert(files, { to: "pulumi-ts", name: basename(resolve(input)), graph: true });

  // A fault of the input is not thrown.
  for (const { severity, summary, range } of result.diagnostics) {
    console.error(`${range ? `${range.file}:${range.start.line}: ` : ""}${severity}: ${summary}`);
  }
  if (result.status === "error") {
    return 1;
  }

  mkdirSync(output); // fails if the folder exists, so nothing is replaced
  for (const { path, content, executable } of result.files) {
    mkdirSync(dirname(join(output, path)), { recursive: true });
    writeFileSync(join(output, path), content, { mode: executable ? 0o777 : 0o666 });
  }

  // The graph tells resources from other declarations, and the source map says what each became.
  for (const { module, address, source } of result.graph?.nodes.filter(({ kind }) => kind === "resource") ?? []) {
    const mapping = result.sourceMap.find((m) => m.module === module && m.address === address);
    console.log(`- [ ] ${address}: ${source.file}:${source.start.line} -> ${mapping ? `${mapping.file}:${mapping.firstLine}` : "a gap"}`);
  }
  return result.status === "gaps" ? 3 : 0;
}

const [input, output] = process.argv.slice(2);
if (input && output) {
  process.exitCode = await migrate(input, output);
} else {
  console.error("usage: node migrate.mjs INPUT OUTPUT");
  process.exitCode = 2;
}
