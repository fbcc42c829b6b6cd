// A language's runtime under Node, for tests in TypeScript. Node is no sandbox: run only what has been read.

import type { Language } from "../../tools/parts.ts";
import type { Reply, Request } from "../protocol.ts";
import { Thread } from "./thread.ts";

export type { Language };
export type Limits = Partial<Pick<Request, "limit" | "milliseconds" | "breadth" | "only">>;

const COMPILE_MILLISECONDS = 180_000;
/** A runtime that can watch the clock gets this long to say where it was. */
const GRACE_MILLISECONDS = 1_000;
const USUAL_LIMITS = { limit: 1 << 20, milliseconds: 10_000, breadth: 0, only: [] };

async function replyInTime(thread: Thread, request: Request): Promise<Reply> {
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<Reply>((resolve) => {
    timer = setTimeout(resolve, request.milliseconds + GRACE_MILLISECONDS, { fault: "time", fatal: true, printed: "" });
  });
  const reply = thread.ask(JSON.stringify(request)).then(
    (json): Reply => JSON.parse(json),
    (): Reply => ({ fault: "memory", fatal: true, printed: "" }),
  );
  return Promise.race([reply, timeUp]).finally(() => clearTimeout(timer));
}

/** Starts at its first request, and again after a run that had to be ended. Await each request before the next. */
export class NodeRuntime {
  readonly #language: Language;
  #thread: Thread | undefined;
  /** What a restarted runtime must compile again. */
  #code: string | undefined;

  constructor(language: Language) {
    this.#language = language;
  }

  async compile(code: string): Promise<Reply> {
    this.#code = undefined;
    const reply = await this.#ask("compile", code, { milliseconds: COMPILE_MILLISECONDS });
    this.#code = code;
    return reply;
  }

  run(input: string, limits: Limits = {}): Promise<Reply> {
    return this.#ask("run", input, limits);
  }

  /** The reply has a `recording`, unless the program could not be instrumented. */
  async record(input: string, limits: Limits = {}): Promise<Reply> {
    const prepared = await this.#ask("instrument", "", { milliseconds: COMPILE_MILLISECONDS });
    return prepared.fault ? prepared : this.#ask("record", input, { breadth: 12, ...limits });
  }

  async outline(code: string): Promise<string | undefined> {
    return (await this.#ask("outline", code, {})).outline;
  }

  /** Until this is called, the runtime keeps the process alive. */
  async stop(): Promise<void> {
    await this.#thread?.stop();
    this.#thread = undefined;
  }

  async #ask(kind: Request["kind"], text: string, limits: Limits): Promise<Reply> {
    const thread = this.#thread ?? (await this.#start());
    const reply = await replyInTime(thread, { kind, text, ...USUAL_LIMITS, ...limits });
    if (reply.fatal) await this.stop();
    return reply;
  }

  async #start(): Promise<Thread> {
    const thread = await Thread.start(this.#language);
    this.#thread = thread;
    if (this.#code !== undefined) await this.compile(this.#code);
    return thread;
  }
}
