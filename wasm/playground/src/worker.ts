import { Converter, type Description, type Files, type Options, type Result } from "stackferry";

/** With no conversion, a job asks for the description. */
export interface Job {
  module: WebAssembly.Module;
  conversion?: { files: Files; options: Options };
}

export interface Timed {
  result: Result;
  milliseconds: number;
}

let converter: Converter | undefined;

async function answer({ module, conversion }: Job): Promise<Description | Timed> {
  converter ??= new Converter(module);
  if (conversion === undefined) {
    return converter.describe();
  }
  const start = performance.now();
  const result = await converter.convert(conversion.files, conversion.options);
  return { result, milliseconds: performance.now() - start };
}

onmessage = ({ data }: MessageEvent<Job>) => answer(data).then((reply) => postMessage(reply), reportError);
