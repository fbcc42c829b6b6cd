// Writes down what a program does, a line at a time. `crates/core/src/replay/recording.rs` reads it,
// and defines the format. A runtime only says what its variables hold; all reasoning is in Rust.

const MOST_STEPS = 60_000;
/** Each line costs more the deeper it is, and no board that can be followed needs this many calls. */
export const MOST_DEPTH = 1_500;
const MOST_CHARACTERS = 3_000_000;
/** A deeper call's variables are reported only while it is the one running, since deep recursion would be slow. */
export const OUTER_FRAMES = 4;

/** Ends a program whose recording has reached its limit. */
export class RecordingFull extends Error {}

/** Each variable's last JSON, and the variables that have been reported since the last step. */
type Frame = { values: Map<string, string>; seen: Set<string> };

const newFrame = (): Frame => ({ values: new Map(), seen: new Set() });

export class Recorder {
  /** How many entries of any list are worth writing down. With 0, only lines are. */
  readonly breadth: number;
  /** The names of the only variables that are wanted. If it is empty, all are. */
  readonly only: readonly string[];
  readonly #frames: Frame[] = [newFrame()];
  #text = "";
  #steps = 0;
  #isFull = false;

  constructor(breadth: number, only: readonly string[] = []) {
    this.breadth = breadth;
    this.only = only;
  }

  /** The number of functions that are running. Depth 0 holds the globals. */
  get depth(): number {
    return this.#frames.length - 1;
  }

  get isFull(): boolean {
    return this.#isFull;
  }

  /** Whether the variables at a depth must be reported before the next `step` or `leave`. */
  watches(depth: number): boolean {
    return !this.#isFull && this.breadth > 0 && (depth <= OUTER_FRAMES || depth === this.depth);
  }

  /** A runtime asks this before it spends time on writing a variable's value. */
  wants(name: string): boolean {
    return this.only.length === 0 || this.only.includes(name);
  }

  variable(depth: number, name: string, json: string): void {
    const frame = this.#frames[depth];
    if (!frame || !this.wants(name) || frame.seen.has(name)) return;
    frame.seen.add(name);
    if (frame.values.get(name) === json) return;
    frame.values.set(name, json);
    this.#write(`=${depth} ${name} ${json}`);
  }

  enter(name: string): void {
    this.#frames.push(newFrame());
    this.#write(`>${name}`);
  }

  /** The variables have been reported, and `line` is about to run. */
  step(line: number): void {
    this.#settle();
    this.#write(`@${line}`);
    this.#steps++;
    this.#isFull ||= this.#steps >= MOST_STEPS || this.#text.length >= MOST_CHARACTERS || this.depth > MOST_DEPTH;
    if (this.#isFull) throw new RecordingFull();
  }

  /** The variables have been reported, and the function returns. */
  leave(): void {
    this.#settle();
    this.#write("<");
    if (this.depth > 0) this.#frames.pop();
  }

  /** The program has thrown, and its frames are unwinding. */
  unwind(): void {
    this.#write("^");
    if (this.depth > 0) this.#frames.pop();
  }

  /** `hasEnded` says whether the program came to its end, by itself or by a crash. */
  finish(hasEnded: boolean): string {
    return hasEnded && !this.#isFull ? `${this.#text}.\n` : this.#text;
  }

  /** Writes down which variables have gone: those that were not reported this time. */
  #settle(): void {
    for (const [depth, { values, seen }] of this.#frames.entries()) {
      if (this.watches(depth) && seen.size < values.size) {
        for (const name of values.keys()) {
          if (seen.has(name)) continue;
          values.delete(name);
          this.#write(`-${depth} ${name}`);
        }
      }
      seen.clear();
    }
  }

  #write(line: string): void {
    if (!this.#isFull) this.#text += `${line}\n`;
  }
}
