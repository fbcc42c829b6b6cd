// One started runtime in a Node thread: what `keeper.ts` and the page's sandbox are in a browser.

import { once } from "node:events";
import { MessageChannel, Worker } from "node:worker_threads";
import { type Language, partsOf, workerScript } from "../../tools/parts.ts";
import type { Files } from "../protocol.ts";
import { Keepsake } from "./keepsake.ts";

/** The stack is as shallow as in a browser's worker, so that deep recursion ends the same way. */
const RESOURCE_LIMITS = { stackSizeMb: 0.7, maxOldGenerationSizeMb: 1536 };
const NODE_GLOBALS = ["process", "global", "setImmediate", "clearImmediate"];

function hiddenGlobals(language: Language): string[] {
  // Node's `Response` needs `Buffer`, and every runtime but JavaScript's gets its parts through one.
  return language === "javascript" ? [...NODE_GLOBALS, "Buffer"] : NODE_GLOBALS;
}

function ownBuffer(bytes: Uint8Array): ArrayBuffer {
  return new Uint8Array(bytes).buffer;
}

export class Thread {
  readonly #worker: Worker;
  readonly #channel = new MessageChannel();
  readonly #keepsake: Keepsake | undefined;
  readonly #death = new AbortController();

  private constructor(language: Language) {
    const script = workerScript(language);
    this.#keepsake = Keepsake.of(language, script);
    this.#worker = new Worker(new URL("./scope.js", import.meta.url), {
      workerData: { script, hiddenGlobals: hiddenGlobals(language) },
      resourceLimits: RESOURCE_LIMITS,
      execArgv: [],
      // What a runtime logs must not mix with the replies on this process's own output.
      stdout: true,
    });
    this.#worker.on("error", (error) => this.#death.abort(error));
    this.#worker.on("exit", () => this.#death.abort());
  }

  static async start(language: Language): Promise<Thread> {
    const thread = new Thread(language);
    const files: Files = {};
    for (const [name, bytes] of Object.entries(partsOf(language))) files[name] = ownBuffer(bytes);
    const kept = thread.#keepsake?.read();
    if (kept) files.keepsake = ownBuffer(kept);

    const port = thread.#channel.port2;
    thread.#worker.postMessage({ files, port }, [port, ...Object.values(files)]);
    const [outcome] = await once(thread.#worker, "message", { signal: thread.#death.signal });
    if (outcome === "ready") return thread;
    await thread.stop();
    throw new Error(`The runtime for ${language} did not start`);
  }

  /** The worker's reply, however long it takes. Rejects if the thread dies first, as it does when out of memory. */
  async ask(message: string): Promise<string> {
    const reply = await this.#exchange(message);
    if (this.#keepsake && JSON.parse(message).kind === "compile") {
      const made = await this.#exchange('{"kind":"keepsake"}');
      if (made instanceof ArrayBuffer) this.#keepsake.write(new Uint8Array(made));
    }
    return String(reply);
  }

  async stop(): Promise<void> {
    await this.#worker.terminate();
  }

  async #exchange(message: string): Promise<unknown> {
    this.#channel.port1.postMessage(message);
    const [reply] = await once(this.#channel.port1, "message", { signal: this.#death.signal });
    return reply;
  }
}
