// As much of Node as judge submissions use, made anew for each run.

import { Buffer } from "buffer/index.js";
import { EventEmitter } from "events/events.js";
import type { Output } from "../protocol.ts";
import { format, makeConsole, show } from "./console.ts";
import { Readline, Stdin } from "./input.ts";
import { EventLoop } from "./loop.ts";

/** Thrown by `process.exit`. */
export class Exit {}

/** The program used a part of Node that is missing here. */
export class Unsupported extends Error {}

/** Editors import these unasked, so they fail only once they are used. */
const MISSING_MODULES = new Set(
  "async_hooks child_process cluster constants crypto dgram diagnostics_channel dns domain http http2 https inspector module net perf_hooks punycode querystring repl stream string_decoder test timers tls tty url v8 vm worker_threads zlib".split(
    " ",
  ),
);

function missing(name: string): unknown {
  function fail(): never {
    throw new Unsupported(name);
  }
  return new Proxy(fail, { get: (_, key) => missing(`${name}.${String(key)}`) });
}

function assert(value: unknown, message = "Assertion failed"): void {
  if (!value) throw new Error(message);
}

export class Process extends EventEmitter {
  readonly loop = new EventLoop();
  readonly platform = "linux";
  readonly argv = ["node", "solution.js"];
  readonly env = { ONLINE_JUDGE: "true" };
  readonly stdin: Stdin;
  readonly stdout: { fd: number; write: (text: unknown) => boolean };
  readonly stderr = { write: (): boolean => true };
  readonly nextTick = (callback: (...values: unknown[]) => void, ...values: unknown[]): void =>
    queueMicrotask(() => callback(...values));
  readonly hrtime = Object.assign((): number[] => [0, 0], { bigint: (): bigint => 0n });
  readonly memoryUsage = (): object => ({ rss: 0, heapTotal: 0, heapUsed: 0 });
  readonly cwd = (): string => ".";
  readonly openStdin = (): Stdin => this.stdin;
  exitCode = 0;
  /** From then on nothing is printed, even if the program catches the `Exit`. */
  hasExited = false;
  #isExiting = false;

  constructor(input: string, output: Output) {
    super();
    this.stdin = new Stdin(input, this.loop);
    const write = (text: unknown): boolean => {
      if (this.hasExited) throw new Exit();
      output.write(String(text));
      return true;
    };
    this.stdout = { fd: 1, write };
  }

  readonly exit = (code = this.exitCode): never => {
    if (!this.#isExiting) {
      [this.#isExiting, this.exitCode] = [true, code];
      this.emit("exit", code);
    }
    this.hasExited = true;
    throw new Exit();
  };
}

function modules(process: Process, input: string): Record<string, unknown> {
  const { stdin, stdout, loop } = process;
  const readFileSync = (_path: unknown, encoding?: unknown): unknown => (encoding ? input : Buffer.from(input));
  const write = (target: unknown, text: unknown): boolean => target === 2 || stdout.write(text);
  const promises = {
    readFile: async (path: unknown, encoding?: unknown): Promise<unknown> => readFileSync(path, encoding),
  };
  const fs = {
    promises,
    readFileSync,
    readFile: (path: unknown, ...rest: unknown[]): unknown =>
      loop.after(0, () => (rest.pop() as (error: null, data: unknown) => void)(null, readFileSync(path, rest[0]))),
    readSync: (_descriptor: number, target: Buffer, offset = 0, length = target.length - offset): number =>
      stdin.take(length).copy(target, offset),
    openSync: (): number => 0,
    existsSync: (path: unknown): boolean => path === "/dev/stdin",
    createReadStream: (): Stdin => stdin,
    writeSync: write,
    writeFileSync: write,
  };
  const join = (...parts: string[]): string => parts.join("/");
  const readline = { createInterface: (): Readline => new Readline(stdin, loop) };
  const equal = (a: unknown, b: unknown): void => assert(a === b);
  return {
    ...{ fs, "fs/promises": promises, readline, "readline/promises": readline, process, events: EventEmitter },
    ...{ path: { join, resolve: join }, os: { EOL: "\n" }, buffer: { Buffer }, util: { format, inspect: show } },
    console: makeConsole(stdout.write),
    assert: Object.assign(assert, { ok: assert, equal, strictEqual: equal }),
  };
}

/** The names that a script sees. */
export function scopeOf(process: Process, input: string): Record<string, unknown> {
  const [known, module] = [modules(process, input), { exports: {} }];
  const require = (path: string): unknown => {
    const name = path.replace(/^node:/, "");
    if (name in known) return known[name];
    if (name.includes("/") ? /^[a-z]/.test(name) : MISSING_MODULES.has(name)) return missing(name);
    throw new Error(`Cannot find module '${path}'`);
  };
  return {
    ...process.loop.timers(),
    ...{ require: Object.assign(require, { main: module }), module, exports: module.exports },
    ...{ process, Buffer, console: known.console, global: globalThis, __dirname: ".", __filename: "solution.js" },
    // A worker has these and Node does not. Some solutions test for them, and some assign to them.
    ...{ self: undefined, name: undefined, location: undefined, origin: undefined, navigator: undefined },
  };
}
