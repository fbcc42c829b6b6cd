// Maps the addresses of a stack trace back to the learner's lines.

import { tool } from "./tools.ts";

/** Debug addresses count from the start of the code section's contents. */
function codeSectionStart(binary: Uint8Array): number {
  const CODE = 10;
  let at = 8;
  while (at < binary.length) {
    const id = binary[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = binary[at++] ?? 0;
      size |= (byte & 0x7f) << shift;
      more = byte > 0x7f;
    }
    if (id === CODE) break;
    at += size;
  }
  return at;
}

/** The innermost line of the learner's source among these offsets into the binary, or 0. */
export async function lineAt(binary: Uint8Array, offsets: number[]): Promise<number> {
  if (offsets.length === 0) return 0;
  const start = codeSectionStart(binary);
  const addresses = offsets.map((offset) => `0x${(offset - start).toString(16)}`);
  const { output } = await tool("addr2line", ["-e", "solution.wasm", ...addresses], { "solution.wasm": binary });
  return Number(/solution\.cpp:([1-9]\d*)/.exec(output.toString())?.[1] ?? 0);
}
