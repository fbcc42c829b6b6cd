// Ends a program that takes too long or holds too much.

import { now } from "../../clock.ts";
import { MEMORY_LIMIT, TimeUp } from "../../protocol.ts";
import type { Machine } from "../link/machine.ts";
import type { Value } from "../link/types.ts";

/** Loop turns and calls between looks at the clock. */
const FUEL = 20_000;
const FIRST_WEIGHING_MILLISECONDS = 250;
/** About what a small object takes on a real JVM, with the reference to it. */
const OBJECT_BYTES = 48;

/**
 * JavaScript cannot say how much is alive. So once a run is slow or has made many large arrays, what
 * can be reached from the program's statics and the running method is weighed.
 */
export class Watchdog {
  /** Counted down by the learner's code, which calls `check` at zero. */
  fuel = FUEL;
  readonly #machine: Machine;
  #started = 0;
  #deadline = Number.POSITIVE_INFINITY;
  #nextWeighing = Number.POSITIVE_INFINITY;
  #allocated = 0;
  #weighings = 0;

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  start(milliseconds: number): void {
    this.#started = now();
    this.#deadline = this.#started + milliseconds;
    this.#nextWeighing = this.#started + FIRST_WEIGHING_MILLISECONDS;
    this.#allocated = 0;
  }

  noteArray(bytes: number): void {
    if (bytes > MEMORY_LIMIT) this.#outOfMemory();
    this.#allocated += bytes;
    if (this.#allocated < MEMORY_LIMIT) return;
    this.#nextWeighing = 0;
    this.fuel = 0;
  }

  check(locals: Value[]): void {
    const time = now();
    this.fuel = FUEL;
    if (time > this.#deadline) throw new TimeUp();
    if (time < this.#nextWeighing) return;
    const statics = [...this.#machine.classes.program()].flatMap((type) => Object.values(type.statics));
    if (this.#isTooHeavy([...locals, ...statics])) this.#outOfMemory();
    // Weighing is our time and not the program's.
    this.#deadline += now() - time;
    this.#nextWeighing = now() + Math.max(FIRST_WEIGHING_MILLISECONDS, (time - this.#started) / 2);
    this.#allocated = 0;
  }

  #isTooHeavy(waiting: Value[]): boolean {
    const mark = ++this.#weighings;
    for (let bytes = 0; bytes <= MEMORY_LIMIT; ) {
      if (waiting.length === 0) return false;
      const value = waiting.pop();
      if (!value?.c || value.weighed === mark) continue;
      value.weighed = mark;
      bytes += OBJECT_BYTES + (value.c.element ? (value.a.byteLength ?? 4 * value.a.length) : 0);
      if (Array.isArray(value.a)) for (const element of value.a) if (element) waiting.push(element);
      for (const { key, descriptor } of value.c.layout)
        if (descriptor.length > 1 && value[key]) waiting.push(value[key]);
    }
    return true;
  }

  #outOfMemory(): never {
    this.#machine.raise("java/lang/OutOfMemoryError", "Java heap space");
  }
}
