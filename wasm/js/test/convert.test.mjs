import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { convert, Converter } from "stackferry";

const bucket = 'resource "aws_s3_bucket" "logs" {\n  bucket = "logs"\n}\n';
const to = "hcl";

test("a fault of the input is a diagnostic with its place", async () => {
  const { status, files, diagnostics } = await convert({ "main.tf": '\noutput "a" { value = var.b }' }, { to });
  assert.deepEqual([status, files], ["error", []]);
  assert.deepEqual([diagnostics[0]?.range?.file, diagnostics[0]?.range?.start], ["main.tf", { line: 2, column: 22, byte: 22 }]);
});

test("a misspelt option is an error", async () => {
  // @ts-expect-error: JavaScript callers have no compiler to tell them
  const { diagnostics } = await convert({ "main.tf": bucket }, { to, varFile: "a.tfvars" });
  assert.match(diagnostics[0]?.summary ?? "", /unknown field "varFile"/);
});

test("content of another type is refused", async () => {
  for (const content of [null, 1, new ArrayBuffer(1), {}]) {
    // @ts-expect-error: JavaScript callers have no compiler to tell them
    await assert.rejects(convert({ "main.tf": content }, { to }), /the content of "main.tf" is neither a string nor a Uint8Array/);
  }
});

test("UTF-16 gives the same result as a string", async () => {
  const { files } = await convert({ "./main.tf": Buffer.from(`\ufeff${bucket}`, "utf16le") }, { to });
  assert.deepEqual(files, [{ path: "main.tf", role: "source", executable: false, content: bucket }]);
});

test("a large binary asset comes back as it went in", async () => {
  const content = new Uint8Array(100_000).map((_, i) => i * 7);
  const { files } = await convert({ "main.tf": 'output "a" { value = filemd5("tool") }', tool: { content, executable: true } }, { to });
  assert.deepEqual(files.find(({ path }) => path === "tool"), { path: "tool", role: "asset", executable: true, content });
});

test("the graph comes only on request", async () => {
  const files = { "main.tf": `${bucket}resource "aws_s3_object" "a" {\n  bucket = aws_s3_bucket.logs.id\n  key = "a"\n}\n` };
  assert.equal((await convert(files, { to })).graph, undefined);
  assert.deepEqual((await convert(files, { to, graph: true })).graph?.edges, [{ from: 1, to: 0 }]);
});

test("a call that traps does not harm those that wait behind it", async () => {
  const converter = new Converter(await WebAssembly.compile(readFileSync(new URL(import.meta.resolve("stackferry/stackferry.wasm")))));
  const tooDeepForTheStack = `variable "a" {}\noutput "sum" { value = 1${" + var.a".repeat(19_000)} }\n`;
  const [trapped, next] = await Promise.all([
    converter.convert({ "main.tf": tooDeepForTheStack }, { to }),
    converter.convert({ "main.tf": bucket }, { to }),
  ]);
  assert.equal(trapped.status, "error");
  assert.match(trapped.diagnostics[0]?.summary ?? "", /^the conversion stopped: RangeError/);
  assert.equal(next.files[0]?.content, bucket);
});
