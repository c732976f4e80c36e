import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  convert(): bigint;
  describe(): bigint;
}

// Collecting garbage takes much of a conversion's time, so trade memory for speed while there is little of it.
const environment = ["GOGC=400", "GOMEMLIMIT=1GiB", "GOTRACEBACK=none"];

/** One instance of the module. It has no files and no network. */
export class Reactor {
  readonly #exports: Exports;
  readonly #errors: string[];

  private constructor(exports: Exports, errors: string[]) {
    this.#exports = exports;
    this.#errors = errors;
  }

  static async start(module: WebAssembly.Module): Promise<Reactor> {
    const errors: string[] = [];
    const log = ConsoleStdout.lineBuffered((line) => errors.push(line));
    const wasi = new WASI(["stackferry"], environment, [new OpenFile(new File([])), log, log], { debug: false });
    const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: wasi.wasiImport });
    const exports = instance.exports as unknown as Exports;
    wasi.initialize({ exports });
    return new Reactor(exports, errors);
  }

  /** The size of the instance's memory in bytes, which never shrinks. */
  get size(): number {
    return this.#exports.memory.buffer.byteLength;
  }

  /** What Go's runtime gave as the cause of a trap, if anything. */
  get lastWords(): string | undefined {
    return this.#errors.find((line) => /^(fatal error|panic): /.test(line));
  }

  describe(): unknown {
    return this.#read(this.#exports.describe());
  }

  convert(request: Uint8Array): unknown {
    const address = this.#exports.reserve(request.length) >>> 0;
    new Uint8Array(this.#exports.memory.buffer).set(request, address);
    return this.#read(this.#exports.convert());
  }

  #read(place: bigint): unknown {
    const address = Number(BigInt.asUintN(32, place >> 32n));
    const size = Number(BigInt.asUintN(32, place));
    return JSON.parse(new TextDecoder().decode(new Uint8Array(this.#exports.memory.buffer, address, size)));
  }
}
