// Node's `process`, made anew for each run.

import { EventEmitter } from "events/events.js";
import type { Lender } from "../lending.ts";
import type { Blocker, Output } from "../protocol.ts";
import { InputStream } from "./input.ts";
import { EventLoop } from "./loop.ts";
import { FILE } from "./places.ts";

/** Thrown by `process.exit`. */
export class Exit {}

/** What a run has outside itself. */
export type World = { input: string; output: Output; lender: Lender; currentLine(): number };

type Callback = (...values: unknown[]) => void;

export const isWritable = (chunk: unknown): chunk is string | Uint8Array =>
  typeof chunk === "string" || chunk instanceof Uint8Array;

const nanoseconds = (): bigint => BigInt(Math.round(performance.now() * 1e6));

function hrtime([seconds, rest]: [number, number] = [0, 0]): number[] {
  const elapsed = Number(nanoseconds()) - seconds * 1e9 - rest;
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}

class OutputStream extends EventEmitter {
  readonly fd: number;
  /** The last of `rest` may be a callback. */
  readonly write: (chunk: unknown, ...rest: unknown[]) => boolean;

  constructor(descriptor: number, loop: EventLoop, write: (chunk: unknown) => void) {
    super();
    this.fd = descriptor;
    this.write = (chunk, ...rest) => {
      write(chunk);
      const callback = rest.at(-1);
      if (typeof callback === "function") loop.nextTick(() => callback());
      return true;
    };
  }

  end(chunk: unknown = "", ...rest: unknown[]): this {
    if (typeof chunk === "function") this.write("", chunk);
    else this.write(chunk, ...rest);
    return this;
  }

  cork(): void {}

  uncork(): void {}

  setEncoding(): this {
    return this;
  }

  setDefaultEncoding(): this {
    return this;
  }
}

export class Process extends EventEmitter {
  readonly loop = new EventLoop();
  readonly blockers: Blocker[] = [];
  readonly platform = "linux";
  readonly arch = "x64";
  readonly pid = 1;
  readonly version = "v20.0.0";
  readonly versions = { node: "20.0.0" };
  readonly argv = ["node", `/${FILE}`];
  readonly execArgv = [];
  readonly env = { ONLINE_JUDGE: "true" };
  readonly stdin: InputStream;
  readonly stdout = new OutputStream(1, this.loop, (chunk) => this.#print(chunk));
  readonly stderr = new OutputStream(2, this.loop, () => {});
  // Solutions take these out of the object, so they are bound to it.
  readonly nextTick = (callback: Callback, ...values: unknown[]): void => this.loop.nextTick(() => callback(...values));
  readonly hrtime = Object.assign(hrtime, { bigint: nanoseconds });
  readonly uptime = (): number => performance.now() / 1000;
  readonly memoryUsage = (): object => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0 });
  readonly cwd = (): string => "/";
  readonly openStdin = (): InputStream => this.stdin.resume();
  exitCode: number | undefined;
  /** From then on nothing is printed, even if the program catches the `Exit`. */
  hasExited = false;
  #isExiting = false;
  readonly #world: World;

  constructor(world: World) {
    super();
    this.#world = world;
    this.stdin = new InputStream(world.input, this.loop, () => {
      world.lender.hasReadInput = true;
    });
  }

  readonly exit = (code = this.exitCode): never => {
    if (!this.#isExiting) {
      this.#isExiting = true;
      this.exitCode = code;
      this.emit("exit", code ?? 0);
    }
    this.hasExited = true;
    throw new Exit();
  };

  #print(chunk: unknown): void {
    if (this.hasExited) throw new Exit();
    if (isWritable(chunk)) {
      this.#world.output.write(chunk);
      return;
    }
    // Node throws. Here it is printed, so that the program's logic can still be judged.
    const line = this.#world.currentLine();
    if (!this.blockers.some((blocker) => blocker.line === line)) this.blockers.push({ kind: "write-not-string", line });
    this.#world.output.write(String(chunk));
  }
}
