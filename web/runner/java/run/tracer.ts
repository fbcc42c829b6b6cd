// Reports the learner's lines and variables to the recorder.

import type { Recorder } from "../../recorder.ts";
import { Access, type Local } from "../classfile/parse.ts";
import type { Machine } from "../link/machine.ts";
import type { Value } from "../link/types.ts";
import { DataWriter } from "./values.ts";

type Frame = { locals: Local[]; values: Value[] };

export class Tracer {
  readonly #machine: Machine;
  readonly #recorder: Recorder;
  readonly #writer: DataWriter;
  readonly #frames: Frame[] = [];

  constructor(machine: Machine, recorder: Recorder) {
    this.#machine = machine;
    this.#recorder = recorder;
    this.#writer = new DataWriter(machine, recorder.breadth);
  }

  enter(name: string): void {
    this.#frames.push({ locals: [], values: [] });
    this.#recorder.enter(name);
  }

  step(line: number, locals: Local[], values: Value[]): void {
    this.#report({ locals, values });
    this.#recorder.step(line);
  }

  leave(locals: Local[], values: Value[]): void {
    this.#report({ locals, values });
    this.#frames.pop();
    this.#recorder.leave();
  }

  unwind(): void {
    this.#frames.pop();
    this.#recorder.unwind();
  }

  #report(innermost: Frame): void {
    if (!this.#recorder.watches(0)) return;
    this.#frames[this.#frames.length - 1] = innermost;
    for (const { fields, statics } of this.#machine.classes.program()) {
      for (const { flags, name, key, descriptor } of fields.values()) {
        if (flags & Access.static && !name.includes("$")) this.#reportOne(0, name, statics[key], descriptor);
      }
    }
    for (const [index, { locals, values }] of this.#frames.entries()) {
      const depth = index + 1;
      if (!this.#recorder.watches(depth)) continue;
      for (const [at, { name, descriptor }] of locals.entries()) this.#reportOne(depth, name, values[at], descriptor);
    }
  }

  #reportOne(depth: number, name: string, value: Value, descriptor: string): void {
    if (!this.#recorder.wants(name)) return;
    const data = this.#writer.data(value, descriptor);
    if (data !== undefined) this.#recorder.variable(depth, name, JSON.stringify(data));
  }
}
