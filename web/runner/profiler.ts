// Counts the lines of a slow run. To a runtime it is a recorder that wants no variables.

import { MOST_DEPTH, Recorder, RecordingFull } from "./recorder.ts";

/** `Profile` in `crates/core/src/runner/interface.rs` says what each field means. */
export type Profile = { counts: Record<number, number>; repeating: number[]; hasEnded: boolean };

export class Profiler extends Recorder {
  readonly #counts = new Map<number, number>();
  /** For each depth of call, the step at which each line last ran there. */
  readonly #lastSteps: Map<number, number>[] = [new Map()];
  #steps = 0;
  #depth = 0;
  #isTooDeep = false;

  constructor() {
    super(0);
  }

  override get depth(): number {
    return this.#depth;
  }

  override get isFull(): boolean {
    return this.#isTooDeep;
  }

  override enter(): void {
    this.#depth++;
    this.#lastSteps[this.#depth] ??= new Map();
  }

  override step(line: number): void {
    this.#isTooDeep ||= this.#depth > MOST_DEPTH;
    if (this.#isTooDeep) throw new RecordingFull();
    this.#counts.set(line, (this.#counts.get(line) ?? 0) + 1);
    this.#steps++;
    this.#lastSteps[this.#depth]?.set(line, this.#steps);
  }

  override leave(): void {
    if (this.#depth > 0) this.#depth--;
  }

  override unwind(): void {
    this.leave();
  }

  profile(hasEnded: boolean): Profile {
    const lateLines = this.#lastSteps.map((lastSteps) =>
      [...lastSteps].filter(([, step]) => step > this.#steps / 2).map(([line]) => line),
    );
    return {
      counts: Object.fromEntries(this.#counts),
      repeating: lateLines.find((lines) => lines.length > 0) ?? [],
      hasEnded: hasEnded && !this.#isTooDeep,
    };
  }
}
