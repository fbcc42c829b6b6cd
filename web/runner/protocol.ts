// What every language's worker shares. `crates/app/src/browser/sandbox.rs` is the other end.

import { Recorder } from "./recorder.ts";

export type Files = Record<string, ArrayBuffer>;
export type Start = { files: Files; port: MessagePort };
export type Request = {
  kind: "compile" | "run" | "instrument" | "record" | "outline" | "keepsake";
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
};

/** What a judge would reject, though the program goes on here. `crates/core/src/code/` lists the kinds. */
export type Blocker = { kind: string; line: number; detail?: string };

/** The first index past a plain array, which does not end the run. */
export type Overrun = { line: number; index: number };

export type Reply = Ending & { printed: string; recording?: string; outline?: string };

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

async function answer(runtime: Runtime, { kind, text, limit, milliseconds, breadth, only }: Request): Promise<Reply> {
  const output = new Output(limit);
  const recorder = kind === "record" ? new Recorder(breadth, only) : undefined;
  let ending: Ending;
  try {
    if (kind === "outline") return { printed: "", outline: runtime.outline?.(text) };
    if (kind === "compile") ending = await runtime.compile(text);
    else if (kind === "instrument") ending = (await runtime.instrument?.()) ?? {};
    else ending = await runtime.run(text, output, milliseconds, recorder);
  } catch (error) {
    ending = { fault: isStackOverflow(error) ? "stack" : "runner", message: String(error), fatal: true };
  }
  if (output.flooded) ending = { ...ending, fault: "flood", message: undefined };
  const hasEnded = ending.fault === undefined || ending.fault === "runtime";
  return {
    ...ending,
    printed: output.text.slice(-LONGEST_REPLY).toWellFormed(),
    recording: recorder?.finish(hasEnded),
  };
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
        const request: Request = parse(data);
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
