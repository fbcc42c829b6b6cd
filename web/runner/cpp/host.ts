// What `support.h`, `assertion.h` and `follow.h` import, for one run.

import { type Overrun, TimeUp } from "../protocol.ts";
import type { Recorder } from "../recorder.ts";

export class Host {
  overrun: Overrun | undefined;
  readonly #deadline: number;
  readonly #recorder: Recorder | undefined;
  /** By address, the size of each block that a recorded solution has taken. */
  readonly #blocks = new Map<number, number>();

  constructor(milliseconds: number, recorder: Recorder | undefined) {
    this.#deadline = performance.now() + milliseconds;
    this.#recorder = recorder;
  }

  imports(memory: () => WebAssembly.Memory): WebAssembly.ModuleImports {
    const [recorder, decoder] = [this.#recorder, new TextDecoder()];
    const text = (address: number, length?: number): string => {
      const bytes = new Uint8Array(memory().buffer, address);
      return decoder.decode(bytes.subarray(0, length ?? bytes.indexOf(0)));
    };
    const checkTime = (): void => {
      if (performance.now() > this.#deadline) throw new TimeUp();
    };
    return {
      checkTime,
      overrun: (line: number, index: number): void => {
        this.overrun ??= { line, index };
      },
      misuse: (message: number): never => {
        throw new RangeError(
          text(message)
            .replace(/.* failed: /, "")
            .trim(),
        );
      },
      allocated: (address: number, size: number): void => {
        this.#blocks.set(address, size);
      },
      size: (address: number): number => this.#blocks.get(address) ?? 0,
      breadth: (): number => recorder?.breadth ?? 0,
      watches: (depth: number): boolean => recorder?.watches(depth) ?? false,
      variable: (depth: number, name: number, json: number, length: number): void =>
        recorder?.variable(depth, text(name), text(json, length)),
      enter: (name: number): void => recorder?.enter(text(name)),
      leave: (): void => recorder?.leave(),
      step: (line: number): void => {
        checkTime();
        recorder?.step(line);
      },
    };
  }
}
