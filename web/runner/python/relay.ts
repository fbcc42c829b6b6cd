// The recorder as `dolligi_tracer.py` calls it. The tracer sends only what has changed, in batches.

import { forwardLink } from "../links.ts";
import { OUTER_FRAMES, type Recorder, RecordingFull } from "../recorder.ts";

/** A number is a line that is about to run. */
type TraceEvent =
  | number
  | ["enter", name: string]
  | ["leave"]
  | ["set", depth: number, name: string, json: string]
  | ["forget", depth: number, name: string];

export class Relay {
  readonly breadth: number;
  /** The names, with spaces between. */
  readonly only: string;
  readonly outerFrames = OUTER_FRAMES;
  readonly #recorder: Recorder;
  /** For each depth, each variable's JSON. */
  readonly #scopes: Map<string, string>[] = [new Map()];

  constructor(recorder: Recorder) {
    this.breadth = recorder.breadth;
    this.only = recorder.only.join(" ");
    this.#recorder = recorder;
  }

  /** `links` are names with spaces between. */
  forwardLink(links: string): string | undefined {
    return forwardLink(links.split(" "));
  }

  /** False once the recording is full. */
  send(json: string): boolean {
    const events: TraceEvent[] = JSON.parse(json);
    try {
      for (const event of events) this.#pass(event);
    } catch (error) {
      if (!(error instanceof RecordingFull)) throw error;
    }
    return !this.#recorder.isFull;
  }

  #pass(event: TraceEvent): void {
    if (typeof event === "number") {
      this.#report();
      this.#recorder.step(event);
      return;
    }
    switch (event[0]) {
      case "enter":
        this.#scopes.push(new Map());
        this.#recorder.enter(event[1]);
        break;
      case "leave":
        this.#report();
        this.#scopes.pop();
        this.#recorder.leave();
        break;
      case "set":
        this.#scopes[event[1]]?.set(event[2], event[3]);
        break;
      case "forget":
        this.#scopes[event[1]]?.delete(event[2]);
        break;
    }
  }

  #report(): void {
    for (const [depth, scope] of this.#scopes.entries()) {
      if (!this.#recorder.watches(depth)) continue;
      for (const [name, json] of scope) this.#recorder.variable(depth, name, json);
    }
  }
}
