// The little that is read from a linked WebAssembly file.

const HEADER_BYTES = 8;
const CODE_SECTION = 10;
const DATA_SECTION = 11;

class Reader {
  at = HEADER_BYTES;
  readonly #binary: Uint8Array;

  /** Starts at the contents of a section. */
  constructor(binary: Uint8Array, section: number) {
    this.#binary = binary;
    while (this.at < binary.length) {
      const id = this.number();
      const size = this.number();
      if (id === section) break;
      this.at += size;
    }
  }

  /** In LEB128, which an id or an instruction of one byte is too. */
  number(): number {
    let number = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = this.#binary[this.at++] ?? 0;
      number |= (byte & 0x7f) << shift;
      more = byte > 0x7f;
    }
    return number;
  }
}

/** Debug addresses count from here. */
export function codeSectionStart(binary: Uint8Array): number {
  return new Reader(binary, CODE_SECTION).at;
}

/** What a judge keeps read-only: the string literals and the `const` globals. */
export type Constants = { address: number; bytes: Uint8Array };

/** The linker puts them in the first segment of data. */
export function constantsOf(binary: Uint8Array): Constants {
  const reader = new Reader(binary, DATA_SECTION);
  const [_segments, _kind, _constInstruction, address = 0, _end, size = 0] = Array.from({ length: 6 }, () =>
    reader.number(),
  );
  return { address, bytes: binary.subarray(reader.at, reader.at + size) };
}
