import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

test("the packed tarball converts a file in an empty folder, and its types compile", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "stackferry-"));
  t.after(() => rmSync(folder, { recursive: true }));
  /** @type {(program: string, args: string[], cwd?: string) => string} */
  const run = (program, args, cwd = folder) => execFileSync(program, args, { cwd, encoding: "utf8" }).trim();

  const tarball = run("npm", ["pack", "--silent", "--pack-destination", folder], join(import.meta.dirname, ".."));
  writeFileSync(join(folder, "package.json"), "{}");
  run("npm", ["install", "--silent", "--no-audit", "--no-fund", "--prefer-offline", `./${tarball}`]);
  writeFileSync(join(folder, "main.mts"), `
    import { convert, type Result } from "stackferry";
    const result: Result = await convert({ "main.tf": 'resource "aws_s3_bucket" "logs" {}' }, { to: "pulumi-ts" });
    console.log(result.files[0].content);
  `);
  run(join(import.meta.dirname, "../../node_modules/.bin/tsc"), ["--strict", "--module", "nodenext", "--skipDefaultLibCheck", "main.mts"]);
  assert.match(run("node", ["main.mjs"]), /new aws\.s3\.Bucket\("logs"/);
});
