// What `hooks.h`, `support.h` and `assertion.h` import, for one run.

import { now } from "../clock.ts";
import { type Overrun, TimeUp } from "../protocol.ts";
import { Crash, Thrown } from "./crash.ts";
import type { Files } from "./hazards/files.ts";
import type { Functions } from "./instance.ts";
import type { Memory } from "./memory.ts";
import { OutsideLists } from "./outside.ts";

/** Ends a trial that has run far longer than the plain run did. */
export class Overworked extends Error {}

export type Trial = {
  /** The indices of the program's hazards that go the other way. */
  hazards: Set<number>;
  mostTicks: number;
};

/** So far before an array a judge has no memory, and this runtime has its stack. */
const FARTHEST_BEFORE = -(1 << 20);
const SHORT_TYPES = new Map(Object.entries({ i: "int", b: "bool", c: "char", PKc: "char const*" }));

export class Host {
  overrun: Overrun | undefined;
  readonly outsideLists = new OutsideLists();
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
      outsideList: (index: number, size: number, spare: number): void =>
        this.outsideLists.access(memory, index, size, spare),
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
