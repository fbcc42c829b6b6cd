// Input as a stream and by lines. All of it arrives at once, as a judge's does.

import { Buffer } from "buffer/index.js";
import { EventEmitter } from "events/events.js";
import { lacking, nodeError } from "./lacking.ts";
import type { EventLoop } from "./loop.ts";

/** In Node the input races the shortest timers. Here it always comes after them. */
const ARRIVAL_MILLISECONDS = 1.5;

export class InputStream extends EventEmitter {
  readonly fd = 0;
  readonly pipe = lacking("stream.pipe");
  readonly #loop: EventLoop;
  readonly #onRead: () => void;
  #unread: Buffer;
  #isText = false;
  #isComing = false;
  #isDestroyed = false;

  constructor(input: string, loop: EventLoop, onRead: () => void = () => {}) {
    super();
    this.#unread = Buffer.from(input);
    this.#loop = loop;
    this.#onRead = onRead;
    this.on("newListener", (event) => {
      if (event === "data" || event === "readable") this.resume();
    });
  }

  take(count = this.#unread.length): Buffer {
    this.#onRead();
    const taken = this.#unread.slice(0, count);
    this.#unread = this.#unread.slice(count);
    return taken;
  }

  read(count?: number): Buffer | string | null {
    if (this.#unread.length === 0) return null;
    return this.#isText ? this.take(count).toString() : this.take(count);
  }

  setEncoding(): this {
    this.#isText = true;
    return this;
  }

  resume(): this {
    if (!this.#isComing) this.#loop.after(ARRIVAL_MILLISECONDS, () => this.#arrive());
    this.#isComing = true;
    return this;
  }

  pause(): this {
    return this;
  }

  unref(): this {
    return this;
  }

  destroy(): this {
    this.#isDestroyed = true;
    return this;
  }

  #arrive(): void {
    if (this.#unread.length > 0 && this.listenerCount("data") > 0) this.emit("data", this.read());
    this.emit("readable");
    this.#loop.after(0, () => {
      if (!this.#isDestroyed) this.emit("end");
      this.emit("close");
    });
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer | string> {
    const chunk = this.read();
    if (chunk !== null) yield chunk;
  }
}

export type ReadlineOptions = { input: InputStream; output?: { write(text: string): unknown }; prompt?: string };

export class Readline extends EventEmitter {
  readonly #output: ReadlineOptions["output"];
  #prompt: string;
  /** What follows the last newline so far. */
  #unfinished = "";
  #answer: ((line: string) => void) | undefined;
  #lines: AsyncGenerator<string> | undefined;
  closed = false;

  constructor({ input, output, prompt = "> " }: ReadlineOptions) {
    super();
    this.#output = output;
    this.#prompt = prompt;
    input.on("data", (chunk) => {
      if (this.closed) return;
      const lines = String(chunk).split(/\r?\n/);
      this.#unfinished = lines.pop() ?? "";
      // As in Node, lines that arrived together are all delivered, even after `close`.
      for (const line of lines) this.#deliver(line);
    });
    input.on("end", () => {
      if (this.#unfinished && !this.closed) this.emit("line", this.#unfinished);
      this.close();
    });
  }

  #deliver(line: string): void {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }

  question(prompt: string, answer?: (line: string) => void): Promise<string> {
    if (this.closed) throw nodeError(Error, "ERR_USE_AFTER_CLOSE", "readline was closed");
    this.#output?.write(String(prompt));
    return new Promise((resolve) => {
      this.#answer ??= answer ?? resolve;
    });
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    this.#output?.write(this.#prompt);
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.emit("close");
  }

  pause(): this {
    return this;
  }

  resume(): this {
    return this;
  }

  /** Keeps the lines from this call on, whenever they are asked for. */
  [Symbol.asyncIterator](): AsyncGenerator<string> {
    if (this.#lines) return this.#lines;
    const waiting: string[] = [];
    let wake = (): void => {};
    this.on("line", (line) => {
      waiting.push(String(line));
      wake();
    });
    this.on("close", () => wake());
    const isOpen = (): boolean => !this.closed;
    async function* lines(): AsyncGenerator<string> {
      while (waiting.length > 0 || isOpen()) {
        if (waiting.length > 0) {
          yield* waiting.splice(0);
        } else {
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
        }
      }
    }
    this.#lines = lines();
    return this.#lines;
  }
}
