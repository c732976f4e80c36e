import { compile } from "#compile";
import { Converter } from "./converter.js";
import type { Description, Files, Options, Result } from "./types.js";

export { Converter };
export type * from "./types.js";

let shared: Promise<Converter> | undefined;

function converter(): Promise<Converter> {
  shared ??= compile(new URL("./stackferry.wasm", import.meta.url)).then(
    (module) => new Converter(module),
    (error: unknown) => {
      shared = undefined;
      throw error;
    },
  );
  return shared;
}

/** Converts a configuration. Faults of the input are in the result's diagnostics, and are not thrown. */
export async function convert(files: Files, options: Options): Promise<Result> {
  return (await converter()).convert(files, options);
}

/** Lists the formats that can be read and the targets that can be written. */
export async function describe(): Promise<Description> {
  return (await converter()).describe();
}
