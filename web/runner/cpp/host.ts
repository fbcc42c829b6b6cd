// What `hooks.h`, `support.h` and `assertion.h` import, for one run.

import { now } from "../clock.ts";
import { type Overrun, TimeUp } from "../protocol.ts";
import type { Files } from "./hazards/files.ts";
import type { Functions } from "./instance.ts";
import type { Memory } from "./memory.ts";

/** Ends a run as a judge's machine would, where WebAssembly by itself would go on. */
export class Crash extends Error {
  /** If it is absent, the stack trace has it. */
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

/** The program has thrown a C++ exception. */
export class Thrown extends Crash {}

/** Ends a trial that has run far longer than the plain run did. */
export class Overworked extends Error {}

export type Trial = {
  /** The indices of the program's hazards that go the other way. */
  hazards: Set<number>;
  mostTicks: number;
};

/** `library.h` has handed out the cell at `spare` in place of the one at `index`. */
export type OutsideList = { index: number; spare: number; trace: Error };

/** So far before an array a judge has no memory, and this runtime has its stack. */
const FARTHEST_BEFORE = -(1 << 20);
const SPARE_BYTES = 8;
const SHORT_TYPES = new Map(Object.entries({ i: "int", b: "bool", c: "char", PKc: "char const*" }));

export class Host {
  overrun: Overrun | undefined;
  outsideList: OutsideList | undefined;
  /** The work done, in a measure that does not depend on the device. */
  ticks = 0;
  /** The lines at which a function has ended without the value that it promised. */
  readonly missingReturns = new Set<number>();
  /** What was passed to `system`. */
  readonly commands = new Set<string>();
  readonly #deadline: number;
  readonly #trial: Trial | undefined;

  constructor(milliseconds: number, trial: Trial | undefined) {
    this.#deadline = now() + milliseconds;
    this.#trial = trial;
  }

  checkTime(): void {
    if (now() > this.#deadline) throw new TimeUp();
  }

  /** A read just outside a list is harmless at a judge, and a write may not be. */
  checkSpare(memory: Memory): void {
    if (!this.outsideList) return;
    const { spare, trace } = this.outsideList;
    if (new Uint8Array(memory.buffer, spare, SPARE_BYTES).every((byte) => byte === 0)) return;
    throw Object.assign(new Crash("A write to an index out of bounds"), { stack: trace.stack });
  }

  imports(memory: Memory, files: Files): Functions {
    const trial = this.#trial;
    return {
      checkTime: (): void => {
        this.ticks++;
        if (trial && this.ticks > trial.mostTicks) throw new Overworked();
        this.checkTime();
      },
      isTrial: (): boolean => trial !== undefined,
      isTried: (hazard: number): boolean => trial?.hazards.has(hazard) ?? false,
      missingReturn: (line: number): void => {
        this.missingReturns.add(line);
      },
      overrun: (line: number, index: number): void => {
        if (index < FARTHEST_BEFORE) throw new Crash(`Segmentation fault: the index is ${index}`, line);
        this.overrun ??= { line, index };
      },
      nullPointer: (line: number): never => {
        throw new Crash("Segmentation fault: a null pointer is followed", line);
      },
      notAnAddress: (name: number, value: number): never => {
        const caller = memory.text(name);
        const hint = caller === "scanf" ? "Is an & missing?" : "Is %s meant to be %c or %d?";
        throw new Crash(`Segmentation fault: ${caller} was given ${value} where it needs an address. ${hint}`);
      },
      freedTwice: (): never => {
        throw new Crash("free(): double free detected");
      },
      outsideList: (index: number, spare: number): void => {
        this.checkSpare(memory);
        this.outsideList ??= { index, spare, trace: new Error() };
      },
      misuse: (message: number): never => {
        throw new Crash(
          memory
            .text(message)
            .replace(/.* failed: /, "")
            .trim(),
        );
      },
      thrown: (mangledType: number): never => {
        const type = memory
          .text(mangledType)
          .replace(/^St\d+/, "std::")
          .replace(/^\d+/, "");
        throw new Thrown(`terminate called after throwing an instance of '${SHORT_TYPES.get(type) ?? type}'`);
      },
      open: (path: number, isForWriting: number): number => files.open(memory.text(path), isForWriting !== 0),
      reopen: (path: number): void => files.reopen(memory.text(path)),
      system: (command: number): void => {
        this.commands.add(memory.text(command));
      },
    };
  }
}
