// What differs between C and C++. Each worker hands its own to `runtime.ts`.

import type { Recorder } from "../recorder.ts";
import type { Draft, Mending } from "./draft.ts";
import type { Functions } from "./instance.ts";
import type { Memory } from "./memory.ts";
import type { Language } from "./syntax/parse.ts";
import type { Source } from "./syntax/source.ts";
import type { Standard } from "./toolchain/clang.ts";
import type { Diagnostic } from "./toolchain/diagnostics.ts";

/** Makes what an instrumented program imports, for one run. */
export type Follower = (recorder: Recorder, memory: Memory, checkTime: () => void) => Functions;

export type Dialect = {
  language: Language;
  standard: Standard;
  /** The standard to try next, if the error suggests that the code was written for a later one. */
  laterStandard?(source: Source, error: Diagnostic): Standard | undefined;
  /** What every compilation needs, for GCC's names to hold. */
  prepare(draft: Draft): void;
  /** Present if GCC would not have complained, or if the warning marks a hazard. */
  mending(source: Source, diagnostic: Diagnostic): Mending | undefined;
  /** Whether GCC refuses what Clang only warns of. */
  isRefusedByGcc(warning: Diagnostic): boolean;
  /** What to add to an error's message. */
  hint?(error: Diagnostic): string | undefined;
  following: {
    /** Has the program report its lines and variables, except in the definitions around the `spared` offsets. */
    instrument(draft: Draft, spared: number[]): void;
    /** `assembly` compiles the instrumented program to LLVM's text, with the types of its variables. */
    follower(assembly: () => Promise<string>): Promise<Follower>;
  };
};
