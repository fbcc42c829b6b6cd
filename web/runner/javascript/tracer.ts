// Reports a solution's lines and variables to the recorder. `instrument.ts` adds the calls.

import type { Recorder } from "../recorder.ts";
import { dataOf } from "./values.ts";

type Variables = () => Record<string, unknown>;

const noVariables: Variables = () => ({});

export class Tracer {
  readonly #recorder: Recorder;
  readonly #undeclaredNames: string[];
  readonly #checkTime: () => void;
  readonly #frames: Variables[] = [noVariables];
  /** What the last callback has captured from functions that have returned. It is reported with the globals. */
  #captured = noVariables;

  constructor(recorder: Recorder, undeclaredNames: string[], checkTime: () => void) {
    this.#recorder = recorder;
    this.#undeclaredNames = undeclaredNames;
    this.#checkTime = checkTime;
  }

  enter(name: string, captured: Variables): void {
    if (this.#frames.length === 1) this.#captured = captured;
    this.#frames.push(noVariables);
    this.#recorder.enter(name);
  }

  step(line: number, isTopLevel: boolean, variables: Variables): void {
    this.#frames[isTopLevel ? 0 : this.#frames.length - 1] = variables;
    this.#checkTime();
    this.#report();
    this.#recorder.step(line);
  }

  /** Calls `stepAgain` whenever a loop comes back for its next item. */
  *each(stepAgain: () => void, items: Iterable<unknown>): Generator<unknown> {
    for (const item of items) {
      yield item;
      stepAgain();
    }
  }

  leave(): void {
    this.#report();
    this.#frames.pop();
    this.#recorder.leave();
  }

  /** The top level has ended. Its variables live on for the callbacks. */
  settle(variables: Variables): void {
    this.#frames[0] = variables;
  }

  #report(): void {
    if (!this.#recorder.watches(0)) return;
    for (const [depth, variables] of this.#frames.entries()) {
      if (this.#recorder.watches(depth)) this.#reportAll(depth, variables);
    }
    this.#reportAll(0, this.#captured);
    for (const name of this.#undeclaredNames) this.#reportOne(0, name, Reflect.get(globalThis, name));
  }

  #reportAll(depth: number, variables: Variables): void {
    let values: Record<string, unknown>;
    try {
      values = variables();
    } catch {
      // A declaration was skipped, or has not run yet.
      return;
    }
    for (const name in values) if (Object.hasOwn(values, name)) this.#reportOne(depth, name, values[name]);
  }

  #reportOne(depth: number, name: string, value: unknown): void {
    if (!this.#recorder.wants(name)) return;
    const data = dataOf(value, this.#recorder.breadth);
    if (data !== undefined) this.#recorder.variable(depth, name, JSON.stringify(data));
  }
}
