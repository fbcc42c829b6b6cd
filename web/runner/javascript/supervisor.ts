// What the rewritten solution calls as it runs.

import { TimeUp } from "../protocol.ts";
import type { Recorder } from "../recorder.ts";

type Variables = () => Record<string, unknown>;

const PASSES_PER_LOOK_AT_CLOCK = 1024;
const DEEPEST = 4;
const LONGEST_TEXT = 80;

/** `undefined` for what holds no data of the learner's, such as a function or a stream. */
function plain(value: unknown, breadth: number, depth: number): unknown {
  if (typeof value === "string") return value.slice(0, LONGEST_TEXT);
  if (typeof value === "bigint") return Number(value);
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  if (typeof value !== "object" || value === null) return typeof value === "function" ? undefined : value;
  if (depth === 0 || "on" in value || "readFileSync" in value) return undefined;
  const inner = (item: unknown): unknown => plain(item, breadth, depth - 1);
  if (value instanceof Set) return [...value].slice(0, breadth).map(inner);
  if (Array.isArray(value) || ArrayBuffer.isView(value))
    return Array.from((value as unknown[]).slice(0, breadth), inner);
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(entries.slice(0, breadth).map(([key, item]) => [key, inner(item)]));
}

export class Supervisor {
  /** Of the loop that last began a pass. */
  line = 0;
  readonly #deadline: number;
  readonly #recorder: Recorder | undefined;
  readonly #frames: Variables[] = [() => ({})];
  #passes = 0;

  constructor(milliseconds: number, recorder: Recorder | undefined) {
    this.#deadline = performance.now() + milliseconds;
    this.#recorder = recorder;
  }

  checkTime(): void {
    if (performance.now() > this.#deadline) throw new TimeUp();
  }

  loop(line: number): void {
    this.line = line;
    if (++this.#passes % PASSES_PER_LOOK_AT_CLOCK === 0) this.checkTime();
    if (this.#recorder) this.step(line, false, this.#frames.at(-1) ?? Object);
  }

  enter(name: string): void {
    this.#frames.push(() => ({}));
    this.#recorder?.enter(name);
  }

  step(line: number, isTopLevel: boolean, variables: Variables): void {
    this.#frames[isTopLevel ? 0 : this.#frames.length - 1] = variables;
    this.checkTime();
    this.#report();
    this.#recorder?.step(line);
  }

  leave(): void {
    this.#report();
    this.#frames.pop();
    this.#recorder?.leave();
  }

  /** The top level has ended. Its variables live on for the callbacks. */
  settle(variables: Variables): void {
    this.#frames[0] = variables;
  }

  #report(): void {
    const recorder = this.#recorder;
    this.#frames.forEach((variables, depth) => {
      if (!recorder?.watches(depth)) return;
      for (const [name, value] of Object.entries(variables())) {
        const data = plain(value, recorder.breadth, DEEPEST);
        if (data !== undefined) recorder.variable(depth, name, JSON.stringify(data));
      }
    });
  }
}
