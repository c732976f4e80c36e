import type { Description, Files, Options } from "stackferry";
import type { Job, Timed } from "./worker.js";

const secondsAllowed = 30;

/** Downloads and compiles the module. This is the page's last request. */
export async function loadModule(onProgress: (fraction: number) => void): Promise<WebAssembly.Module> {
  const response = await fetch(new URL(MODULE.file, import.meta.url));
  if (!response.ok || response.body === null) {
    throw new Error(`${MODULE.file} gave status ${response.status}`);
  }
  let received = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, stream) {
      onProgress((received += chunk.length) / MODULE.size);
      stream.enqueue(chunk);
    },
  });
  const bytes = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

/** Runs one job at a time in a worker, and replaces a worker that fails or takes too long. */
export class Engine {
  // From a blob, a worker starts with no request and is bound by the page's content security policy.
  readonly #script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  readonly #module: WebAssembly.Module;
  #worker: Worker | undefined;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  describe(): Promise<Description> {
    return this.#run({ module: this.#module });
  }

  convert(files: Files, options: Options): Promise<Timed> {
    return this.#run({ module: this.#module, conversion: { files, options } });
  }

  async #run<Reply>(job: Job): Promise<Reply> {
    const worker = (this.#worker ??= new Worker(this.#script, { type: "module" }));
    let timer: number | undefined;
    try {
      return await new Promise<Reply>((resolve, reject) => {
        timer = window.setTimeout(() => reject(new Error(`the conversion was stopped after ${secondsAllowed} seconds`)), secondsAllowed * 1000);
        worker.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message || "the worker did not start"));
        worker.postMessage(job);
      });
    } catch (error) {
      worker.terminate();
      this.#worker = undefined;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
