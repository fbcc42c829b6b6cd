// An index just outside a list of numbers. `library.h` hands out a spare cell for it.
// At a judge a read there is harmless unless its value is used, and a write may spoil the heap.

import { Crash } from "./crash.ts";
import type { Memory } from "./memory.ts";

/** Without a trace, its line is not known. */
type Access = { index: number; size: number; spare: number; trace: Error | undefined };

const SPARE_BYTES = 4;
/** A trace is slow to take, and a harmless read may be made for every cell. */
const MOST_TRACES = 200;

const describe = ({ index, size }: Access): string => `index ${index} is out of bounds for size ${size}`;

export class OutsideLists {
  first: Access | undefined;
  #last: Access | undefined;
  #count = 0;

  access(memory: Memory, index: number, size: number, spare: number): void {
    this.checkForWrite(memory);
    const access = { index, size, spare, trace: this.#count++ < MOST_TRACES ? new Error() : undefined };
    const isNear = size > 0 && index >= -1 && index <= size + 1;
    if (!isNear) throw new Crash(`The ${describe(access)}`);
    this.first ??= access;
    this.#last = access;
  }

  checkForWrite(memory: Memory): void {
    const last = this.#last;
    if (!last || new Uint8Array(memory.buffer, last.spare, SPARE_BYTES).every((byte) => byte === 0)) return;
    const crash = new Crash(`A value is written where the ${describe(last)}`);
    crash.stack = last.trace?.stack;
    throw crash;
  }
}
