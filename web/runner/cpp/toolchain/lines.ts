// Maps the addresses of a stack trace back to the learner's lines.

import { codeSectionStart } from "./sections.ts";
import { tool } from "./tools.ts";

export class Lines {
  readonly #binary: Uint8Array;
  /** By address. Shrinking meets the same crash again and again. The library's addresses have no line. */
  readonly #known = new Map<number, number | undefined>();

  constructor(binary: Uint8Array) {
    this.#binary = binary;
  }

  /** The innermost line of the learner's code in the error's trace. WebKit's traces have no addresses. */
  async of(error: unknown): Promise<number | undefined> {
    const stack = error instanceof Error ? (error.stack ?? "") : "";
    const offsets = [...stack.matchAll(/wasm-function\[\d+\]:(0x[0-9a-f]+)/g)].map(([, offset]) => Number(offset));
    const unknown = offsets.filter((offset) => !this.#known.has(offset));
    for (const offset of offsets) {
      if (!this.#known.has(offset)) await this.#lookUp(unknown);
      const line = this.#known.get(offset);
      if (line !== undefined) return line;
    }
    return undefined;
  }

  async #lookUp(offsets: number[]): Promise<void> {
    const start = codeSectionStart(this.#binary);
    const addresses = offsets.map((offset) => `0x${(offset - start).toString(16)}`);
    const { output } = await tool(["addr2line", "-e", "solution.wasm", ...addresses], {
      "solution.wasm": this.#binary,
    });
    const places = output.toString().split("\n");
    for (const [index, offset] of offsets.entries()) {
      const line = /solution\.c(?:pp)?:([1-9]\d*)/.exec(places[index] ?? "")?.[1];
      this.#known.set(offset, line === undefined ? undefined : Number(line));
    }
  }
}
