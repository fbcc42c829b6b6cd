// Standard input, as a stream and by lines. All of it arrives at once, as a judge's does.

import { Buffer } from "buffer/index.js";
import { EventEmitter } from "events/events.js";
import type { EventLoop } from "./loop.ts";

export class Stdin extends EventEmitter {
  readonly fd = 0;
  #unread: Buffer;
  #isText = false;

  constructor(input: string, loop: EventLoop) {
    super();
    this.#unread = Buffer.from(input);
    const arrive = (): void => {
      if (this.listenerCount("data") > 0) this.emit("data", this.read() ?? "");
      for (const event of ["readable", "end", "close"]) this.emit(event);
    };
    this.once("newListener", () => loop.after(0, arrive));
  }

  take(count = this.#unread.length): Buffer {
    const taken = this.#unread.slice(0, count);
    this.#unread = this.#unread.slice(count);
    return taken;
  }

  read(): Buffer | string | null {
    if (this.#unread.length === 0) return null;
    return this.#isText ? this.take().toString() : this.take();
  }

  setEncoding(): this {
    this.#isText = true;
    return this;
  }

  resume = (): this => this;
  pause = this.resume;
  destroy = this.resume;
  unref = this.resume;

  async *[Symbol.asyncIterator](): AsyncGenerator<Buffer | string> {
    yield this.read() ?? "";
  }
}

export class Readline extends EventEmitter {
  readonly #lines: string[];
  #answer: ((line: string) => void) | undefined;
  #isClosed = false;

  constructor(stdin: Stdin, loop: EventLoop) {
    super();
    this.#lines = stdin.take().toString().replace(/\n$/, "").split("\n");
    // As in Node, lines that arrived together are all delivered, even after `close`.
    loop.after(0, () => {
      for (const line of this.#lines.splice(0)) this.#deliver(line);
      loop.after(0, () => this.close());
    });
  }

  #deliver(line: string): void {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }

  question(_prompt: string, answer?: (line: string) => void): Promise<string> {
    return new Promise((resolve) => {
      this.#answer = answer ?? resolve;
    });
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  resume = (): this => this;
  pause = this.resume;
  prompt = this.resume;
  setPrompt = this.resume;

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    yield* this.#lines.splice(0);
  }
}
