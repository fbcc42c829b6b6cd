// A program's WebAssembly instance. Making one costs far more than a small run, so it is wiped and used again.

import { Memory } from "./memory.ts";
import { STACK_BYTES } from "./toolchain/clang.ts";

type Exports = {
  memory: WebAssembly.Memory;
  _start: () => unknown;
  __stack_pointer: WebAssembly.Global;
  /** The address of what `hooks.h` keeps under this name. */
  dolligi_deepest_frame: WebAssembly.Global;
};
export type Functions = Record<string, (...values: never[]) => unknown>;
type Imports = Record<string, Functions>;

/** More globals than this take longer to put back than to make anew. */
const LARGEST_IMAGE_BYTES = 8 * 1024 * 1024;
/** The library's frames lie this near to the learner's, and so does what is written through a null pointer to 0. */
const MARGIN_BYTES = 64 * 1024;

export class Instance {
  readonly exports: Exports;
  readonly memory: Memory;
  /** What the program's calls go to. Each run sets its own. */
  imports: Imports = {};
  /** All that lies above the stack, as it was before the first run. */
  readonly #image: Uint8Array | undefined;

  private constructor(exports: Exports) {
    this.exports = exports;
    this.memory = new Memory(exports.memory);
    const data = new Uint8Array(this.memory.buffer, STACK_BYTES);
    this.#image = data.length <= LARGEST_IMAGE_BYTES ? data.slice() : undefined;
  }

  static async of(module: WebAssembly.Module): Promise<Instance> {
    const forwarded: Imports = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      forwarded[group] ??= {};
      forwarded[group][name] = (...values) => instance.imports[group]?.[name]?.(...values);
    }
    const instance: Instance = new Instance((await WebAssembly.instantiate(module, forwarded)).exports as Exports);
    return instance;
  }

  /** Returns whether it is now as it was before its first run. A memory that has grown cannot shrink. */
  wipe(): boolean {
    const { buffer } = this.memory;
    if (!this.#image || buffer.byteLength !== STACK_BYTES + this.#image.length) return false;
    const deepest = new DataView(buffer).getUint32(this.exports.dolligi_deepest_frame.value, true);
    const bytes = new Uint8Array(buffer);
    bytes.fill(0, 0, MARGIN_BYTES);
    bytes.fill(0, Math.max(Math.min(deepest, STACK_BYTES) - MARGIN_BYTES, 0), STACK_BYTES);
    bytes.set(this.#image, STACK_BYTES);
    this.exports.__stack_pointer.value = STACK_BYTES;
    return true;
  }
}

/** Hands out instances of one program, to one run at a time. */
export class Instances {
  readonly #module: WebAssembly.Module;
  #last: Instance | undefined;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  async fresh(): Promise<Instance> {
    if (!this.#last?.wipe()) this.#last = await Instance.of(this.#module);
    return this.#last;
  }
}
