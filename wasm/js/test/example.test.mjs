import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const examples = join(import.meta.dirname, "../../../examples");

test("the example script writes a project and its checklist, and nothing after an error", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "stackferry-"));
  t.after(() => rmSync(folder, { recursive: true }));
  symlinkSync(join(import.meta.dirname, "../../node_modules"), join(folder, "node_modules"));
  copyFileSync(join(examples, "scripts/node/migrate.mjs"), join(folder, "migrate.mjs"));
  /** @param {string[]} args */
  const migrate = (...args) => spawnSync(process.execPath, ["migrate.mjs", ...args], { cwd: folder, encoding: "utf8" });

  const good = migrate(join(examples, "web-service"), "out");
  assert.equal(good.status, 0, good.stderr);
  const line = Number(/^- \[ \] aws_s3_bucket\.uploads: main\.tf:\d+ -> index\.ts:(\d+)$/m.exec(good.stdout)?.[1]);
  const program = readFileSync(join(folder, "out/index.ts"), "utf8").split("\n");
  assert.match(program.slice(line - 1, line + 1).join("\n"), /new aws\.s3\.Bucket\("uploads"/);
  assert.ok(existsSync(join(folder, "out/Pulumi.yaml")));

  mkdirSync(join(folder, "bad"));
  writeFileSync(join(folder, "bad/main.tf"), 'output "zone" { value = var.zone }');
  const bad = migrate("bad", "bad-out");
  assert.deepEqual([bad.status, bad.stderr], [1, "main.tf:1: error: var.zone is not declared\n"]);
  assert.ok(!existsSync(join(folder, "bad-out")));
});
