import { Reactor } from "./reactor.js";
import type { Description, Files, Options, Result } from "./types.js";
import { requestOf, resultOf, type Response } from "./wire.js";

/** An instance that has grown beyond this many bytes is not kept. */
const mostMemoryToKeep = 512 << 20;

/** Converts with a module that the caller has compiled from `stackferry/stackferry.wasm`. */
export class Converter {
  readonly #module: WebAssembly.Module;
  #reactor: Reactor | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  /** Lists the formats that can be read and the targets that can be written. */
  describe(): Promise<Description> {
    return this.#inTurn((reactor) => reactor.describe() as Description);
  }

  /** Converts a configuration. Faults of the input are in the result's diagnostics, and are not thrown. */
  async convert(files: Files, options: Options): Promise<Result> {
    const request = new TextEncoder().encode(JSON.stringify(requestOf(files, options)));
    return this.#inTurn((reactor) => {
      this.#reactor = undefined;
      try {
        const result = resultOf(reactor.convert(request) as Response);
        this.#reactor = reactor.size <= mostMemoryToKeep ? reactor : undefined;
        return result;
      } catch (trap) {
        const summary = `the conversion stopped: ${reactor.lastWords ?? String(trap)}`;
        const advice = "The input may be too large or too deeply nested for WebAssembly. Try the stackferry command.";
        return { status: "error", files: [], diagnostics: [{ severity: "error", summary, advice }], sourceMap: [], nextSteps: [] };
      }
    });
  }

  /** Calls wait for each other, so that none gets an instance that an earlier one has left broken. */
  #inTurn<T>(call: (reactor: Reactor) => T): Promise<T> {
    const result = this.#queue.then(async () => call((this.#reactor ??= await Reactor.start(this.#module))));
    this.#queue = result.then(() => undefined, () => undefined);
    return result;
  }
}
