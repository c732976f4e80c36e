// Runs the conversions that standard input lists, for the Go test that compares them with native ones.
import { json } from "node:stream/consumers";
import { convert, describe } from "stackferry";
import { readFolder } from "../../folder.mjs";

const jobs = /** @type {{ folder: string, options: import("stackferry").Options }[]} */ (await json(process.stdin));
const results = await Promise.all(jobs.map(async ({ folder, options }) => {
  const result = await convert(readFolder(folder), options);
  return { ...result, files: result.files.map(({ content, ...file }) => ({ ...file, base64: Buffer.from(content).toString("base64") })) };
}));
console.log(JSON.stringify({ description: await describe(), results }));
