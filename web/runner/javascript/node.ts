// As much of Node as judge submissions use, made anew for each run.

import type { Output } from "../protocol.ts";

type Listener = (...values: unknown[]) => unknown;

/** Thrown by `process.exit`. */
export class Exit {
  readonly code: number;

  constructor(code: number) {
    this.code = code;
  }
}

class Emitter {
  readonly #listeners = new Map<string, Listener[]>();

  on(name: string, listener: Listener): this {
    this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), listener]);
    return this;
  }

  once(name: string, listener: Listener): this {
    let isDue = true;
    return this.on(name, (...values) => {
      if (!isDue) return;
      isDue = false;
      listener(...values);
    });
  }

  emit(name: string, ...values: unknown[]): void {
    for (const listener of this.#listeners.get(name) ?? []) listener(...values);
  }
}

function show(value: unknown, nested = false): string {
  if (typeof value === "string") return nested ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `[ ${Array.from(value as unknown[], (item) => show(item, true)).join(", ")} ]`;
  }
  return typeof value === "object" && value !== null && !(value instanceof Error)
    ? JSON.stringify(value)
    : String(value);
}

function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map((value) => show(value)).join(" ");
  const head = first.replace(/%[dis]/g, (mark) => (rest.length > 0 ? String(rest.shift()) : mark));
  return [head, ...rest.map((value) => show(value))].join(" ");
}

/** What `readFileSync` gives without an encoding. */
function buffer(text: string): Uint8Array {
  return Object.assign(new TextEncoder().encode(text), { toString: () => text });
}

class Readline extends Emitter {
  readonly #lines: string[];
  readonly #tasks: Listener[];
  #question: Listener | undefined;
  #isClosed = false;

  constructor(input: string, tasks: Listener[]) {
    super();
    this.#lines = input.replace(/\n$/, "").split("\n");
    this.#tasks = tasks;
    // As in Node, lines that arrived together are all delivered, even after `close`.
    tasks.push(() => {
      for (const line of this.#lines.splice(0)) this.#deliver(line);
      this.#tasks.push(() => this.close());
    });
  }

  #deliver(line: string): void {
    const answer = this.#question;
    this.#question = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }

  question(_prompt: string, answer: Listener): void {
    this.#question = answer;
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    yield* this.#lines.splice(0);
  }
}

/** The names that a script sees, and the callbacks that it has left to run, in order. */
export function environment(input: string, output: Output): { scope: Record<string, unknown>; tasks: Listener[] } {
  const tasks: Listener[] = [];
  const ignore = (): void => {};
  const later = (task: Listener): number => tasks.push(task);
  const write = (text: unknown): boolean => {
    output.write(String(text));
    return true;
  };
  const log = (...values: unknown[]): boolean => write(`${format(...values)}\n`);

  const stdin = Object.assign(new Emitter(), { fd: 0, setEncoding: () => stdin, resume: () => stdin });
  tasks.push(() => {
    stdin.emit("data", input);
    stdin.emit("end");
  });
  const process = Object.assign(new Emitter(), {
    platform: "linux",
    argv: ["node", "solution.js"],
    env: { ONLINE_JUDGE: "true" },
    stdin,
    stdout: { fd: 1, write },
    stderr: { write: ignore },
    nextTick: queueMicrotask.bind(globalThis),
    exit(code = 0): never {
      throw new Exit(code);
    },
  });
  const fs = {
    readFileSync: (_path: unknown, encoding?: unknown) => (encoding ? input : buffer(input)),
    existsSync: (path: unknown) => path === "/dev/stdin",
    createReadStream: () => stdin,
    writeSync: (_descriptor: number, text: unknown) => write(text),
    writeFileSync: (_path: unknown, text: unknown) => write(text),
  };
  const join = (...parts: string[]): string => parts.join("/");
  const readline = { createInterface: () => new Readline(input, tasks) };
  const modules: Record<string, unknown> = { fs, readline, process, path: { join, resolve: join }, os: { EOL: "\n" } };
  const module = { exports: {} };
  const require = (name: string): unknown => {
    const found = modules[name.replace(/^node:/, "")];
    if (found) return found;
    throw new Error(`Cannot find module '${name}'`);
  };
  const scope = {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    process,
    console: { log, info: log, debug: log, table: log, error: ignore, warn: ignore, time: ignore, timeEnd: ignore },
    global: globalThis,
    __dirname: ".",
    __filename: "solution.js",
    setTimeout: later,
    setImmediate: later,
    // Some solutions skip stdin when they think that they are in a browser.
    self: undefined,
  };
  return { scope, tasks };
}
