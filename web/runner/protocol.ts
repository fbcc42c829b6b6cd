// What every language's worker shares. `crates/core/src/runner/protocol.rs` is the other end.

import { measurePace, now } from "./clock.ts";
import { type Profile, Profiler } from "./profiler.ts";
import { Recorder } from "./recorder.ts";

export type Files = Record<string, ArrayBuffer>;
export type Start = { files: Files; port: MessagePort };
export type Request = {
  kind: "compile" | "run" | "instrument" | "record" | "profile" | "outline" | "pace";
  /** The code or the input. */
  text: string;
  /** The most that may be printed. */
  limit: number;
  milliseconds: number;
  /** How many entries of each list a recorded run writes down. */
  breadth: number;
  /** The only variables that a recorded run writes down. If it is empty, all are. */
  only: string[];
};
export type Fault =
  | "compile"
  | "runtime"
  | "flood"
  | "memory"
  | "stack"
  | "threads"
  | "exceptions"
  | "long"
  | "time"
  | "unsupported"
  | "runner";

export type Ending = {
  fault?: Fault;
  message?: string;
  line?: number;
  /** The runtime is in no state to run again. */
  fatal?: boolean;
  overrun?: Overrun;
  blockers?: Blocker[];
  /** How long a run took, without time asleep. A runtime need give it only to leave out checks of its own. */
  milliseconds?: number;
};

/** What a judge would reject, though the program goes on here. `crates/core/src/code/` lists the kinds. */
export type Blocker = { kind: string; line: number; detail?: string };

/** The first index past a plain array, which does not end the run. */
export type Overrun = { line: number; index: number };

export type Reply = Ending & {
  printed: string;
  recording?: string;
  profile?: Profile;
  outline?: string;
  pace?: number;
};

export interface Runtime {
  compile(code: string): Promise<Ending> | Ending;
  /** Prepares the compiled program for runs with a recorder. Runs without one stay untouched. */
  instrument?(): Promise<Ending> | Ending;
  /** A runtime that can watch the clock ends the run after `milliseconds`; the page ends any other. */
  run(input: string, output: Output, milliseconds: number, recorder?: Recorder): Promise<Ending> | Ending;
  /** The code's syntax tree, as `crates/core/src/code/` reads it. The compiled program stays as it is. */
  outline?(code: string): string;
  /** What is new and worth keeping for the next visit, which gets it as the file `keepsake`. */
  keepsake?(): ArrayBuffer | undefined;
}

/** The most memory that a WebAssembly program may take. */
export const MEMORY_LIMIT = 256 * 1024 * 1024;
/** Longer output is cut to its end, where the answer is. */
const LONGEST_REPLY = 1_000_000;

/** Ends a run that has used up its time. */
export class TimeUp extends Error {}

/** What a run prints. Writing past the limit throws. */
export class Output {
  text = "";
  flooded = false;
  readonly #decoder = new TextDecoder();
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  write(chunk: string | Uint8Array): void {
    this.flooded ||= this.text.length + chunk.length > this.#limit;
    if (this.flooded) throw new Error("Too much output");
    this.text += typeof chunk === "string" ? chunk : this.#decoder.decode(chunk, { stream: true });
  }
}

export function isStackOverflow(error: unknown): boolean {
  return /Maximum call stack|too much recursion/.test(String(error));
}

/** The runtimes fetch their own parts. They get them from the files that the page sent. */
function fetchFrom(files: Files): typeof fetch {
  return async (address) => {
    const name = String(address).split("/").pop() ?? "";
    const bytes = files[name];
    if (!bytes) throw new TypeError("There is no network here");
    return new Response(bytes, { headers: { "content-type": name.endsWith(".wasm") ? "application/wasm" : "" } });
  };
}

/** An error that escapes a runtime leaves it in no known state. */
async function guarded(work: () => Promise<Partial<Reply>> | Partial<Reply>): Promise<Reply> {
  try {
    return { printed: "", ...(await work()) };
  } catch (error) {
    return { fault: isStackOverflow(error) ? "stack" : "runner", message: String(error), fatal: true, printed: "" };
  }
}

async function run(runtime: Runtime, request: Request, recorder?: Recorder): Promise<Reply> {
  const output = new Output(request.limit);
  const start = now();
  const ending = await guarded(() => runtime.run(request.text, output, request.milliseconds, recorder));
  const reply = { milliseconds: now() - start, ...ending, printed: output.text.slice(-LONGEST_REPLY).toWellFormed() };
  return output.flooded ? { ...reply, fault: "flood", message: undefined } : reply;
}

/** Whether the program came to its end, by itself or by a crash. */
function hasEnded({ fault }: Ending): boolean {
  return fault === undefined || fault === "runtime";
}

async function answer(runtime: Runtime, request: Request): Promise<Reply> {
  switch (request.kind) {
    case "compile":
      return guarded(() => runtime.compile(request.text));
    case "instrument":
      return guarded(() => runtime.instrument?.() ?? {});
    case "outline":
      return guarded(() => ({ outline: runtime.outline?.(request.text) }));
    case "pace":
      return { pace: measurePace(request.milliseconds), printed: "" };
    case "run":
      return run(runtime, request);
    case "record": {
      const recorder = new Recorder(request.breadth, request.only);
      const reply = await run(runtime, request, recorder);
      return { ...reply, recording: recorder.finish(hasEnded(reply)) };
    }
    case "profile": {
      const profiler = new Profiler();
      const reply = await run(runtime, request, profiler);
      return { ...reply, profile: profiler.profile(hasEnded(reply)) };
    }
  }
}

// Taken now, since a solution may replace them.
const { parse, stringify } = JSON;

/** Makes this worker a runtime's. */
export function serve(load: (files: Files) => Promise<Runtime> | Runtime): void {
  const begin = async ({ data: { files, port } }: MessageEvent<Start>): Promise<void> => {
    globalThis.fetch = fetchFrom(files);
    try {
      const runtime = await load(files);
      port.onmessage = async ({ data }: MessageEvent<string>) => {
        const request: Request | { kind: "keepsake" } = parse(data);
        port.postMessage(
          request.kind === "keepsake" ? runtime.keepsake?.() : stringify(await answer(runtime, request)),
        );
      };
      // From here on, whatever goes wrong is part of a verdict.
      console.error = () => {};
      postMessage("ready");
    } catch (error) {
      console.error(error);
      postMessage("failed");
    }
  };
  addEventListener("message", begin, { once: true });
}
