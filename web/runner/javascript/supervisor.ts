// What the rewritten solution calls as it runs.

import { now } from "../clock.ts";
import { TimeUp } from "../protocol.ts";
import type { HeapStack } from "./deep.ts";
import type { Tracer } from "./tracer.ts";

const CALLS_PER_LOOK_AT_CLOCK = 256;
const NO_ARGUMENTS: readonly never[] = [];

export class Supervisor {
  /** Present in a recorded run. */
  tracer: Tracer | undefined;
  /** Present in a run whose frames are on the heap. */
  heapStack: HeapStack | undefined;
  /** Of the loop that last began a pass. */
  loopLine = 0;
  /** Of the last call that could be a blocker. */
  callLine = 0;
  /** It stays set if the program catches the `TimeUp`. */
  isTimeUp = false;
  readonly #deadline: number;
  #calls = 0;

  constructor(deadline: number) {
    this.#deadline = deadline;
  }

  checkTime(): void {
    this.#calls++;
    if (this.#calls % CALLS_PER_LOOK_AT_CLOCK === 0) this.isTimeUp = now() > this.#deadline;
    if (this.isTimeUp) throw new TimeUp();
  }

  loop(line: number): void {
    this.loopLine = line;
    this.checkTime();
  }

  /** Its result is spread after the call's own arguments. */
  call(line: number): readonly never[] {
    this.callLine = line;
    return NO_ARGUMENTS;
  }
}
