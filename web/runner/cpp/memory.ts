// A running program's memory. Its buffer changes when it grows.

const decoder = new TextDecoder();

export class Memory {
  readonly #memory: WebAssembly.Memory;
  readonly #literals = new Map<number, string>();

  constructor(memory: WebAssembly.Memory) {
    this.#memory = memory;
  }

  get buffer(): ArrayBuffer {
    return this.#memory.buffer;
  }

  /** A text that never changes, such as a variable's name. */
  literal(address: number): string {
    const text = this.#literals.get(address) ?? this.text(address);
    this.#literals.set(address, text);
    return text;
  }

  /** Without a length, it ends at a zero byte. */
  text(address: number, length?: number): string {
    const bytes = new Uint8Array(this.buffer, address);
    return decoder.decode(bytes.subarray(0, length ?? bytes.indexOf(0)));
  }
}
