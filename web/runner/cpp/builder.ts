// Compiles a solution as GCC on Linux would have it: rewrites it, and mends what only Clang complains of.

import type { Blocker, Ending } from "../protocol.ts";
import type { Dialect, Follower } from "./dialect.ts";
import { Draft, type Hazard, type Mending } from "./draft.ts";
import { blame } from "./gcc/blame.ts";
import { assertSmallGlobals, mendLargeGlobal } from "./gcc/large.ts";
import { addMargins } from "./gcc/margins.ts";
import { optimisationFor } from "./gcc/recursion.ts";
import { hasLongs, slotPrintedValues, widenLongs, widenSizes } from "./gcc/widths.ts";
import { tryEvaluationOrder, unsequencedBlockers } from "./hazards/order.ts";
import { tryMixedStreams } from "./hazards/streams.ts";
import { tryUninitialised } from "./hazards/uninitialised.ts";
import { Instances } from "./instance.ts";
import { Source } from "./syntax/source.ts";
import type { Optimisation, Standard, Toolchain } from "./toolchain/clang.ts";
import { type Diagnostic, readDiagnostics } from "./toolchain/diagnostics.ts";
import { Lines } from "./toolchain/lines.ts";
import { type Constants, constantsOf } from "./toolchain/sections.ts";

const MOST_ROUNDS = 6;
/** Declared by `crates/core/src/fix/builds/prelude.c`. */
const FOLD_SWITCHES = "dolligi_on";
/** Looking a line up is slow, and nobody is shown those of a fold. */
const FIRST_LINE: Program["lines"] = { of: async () => 1 };

export type Program = {
  source: Source;
  instances: Instances;
  lines: Pick<Lines, "of">;
  constants: Constants;
  hazards: Hazard[];
  /** Those that compiling has shown. */
  blockers: Blocker[];
  follower?: Follower;
};
export type Built = { program: Program } | { ending: Ending };

/**
 * The tree may be wrong where the code is unusual, so an error is blamed on the learner only if it
 * stays with less rewriting. Code that compiles only when `bare` cannot be run truthfully.
 */
type Rewriting = "full" | "needed" | "bare";
type Attempt = { draft: Draft; diagnostics: Diagnostic[]; object?: Uint8Array; binary?: Uint8Array<ArrayBuffer> };

function withoutRepeats(blockers: Blocker[]): Blocker[] {
  return [...new Map(blockers.map((blocker) => [JSON.stringify(blocker), blocker])).values()];
}

/** Builds one solution. */
export class Builder {
  readonly #toolchain: Toolchain;
  readonly #dialect: Dialect;
  readonly #source: Source;
  /** By the diagnostic that called for it. */
  readonly #mendings = new Map<string, Mending>();
  readonly #isFold: boolean;
  readonly #optimisation: Optimisation;
  #standard: Standard;
  #rewriting: Rewriting;

  constructor(toolchain: Toolchain, dialect: Dialect, code: string) {
    this.#toolchain = toolchain;
    this.#dialect = dialect;
    this.#source = new Source(code, dialect.language);
    // The search for a fix makes large programs and runs them on tiny inputs, so only compiling them must be quick.
    this.#isFold = this.#source.mentions(FOLD_SWITCHES);
    const forFold = this.#source.mentions("goto") ? "none" : "hasty";
    this.#optimisation = this.#isFold ? forFold : optimisationFor(this.#source);
    this.#rewriting = this.#isFold ? "needed" : "full";
    this.#standard = dialect.standard;
  }

  async build(): Promise<Built> {
    let attempt = await this.#mendedAttempt();
    const [error] = this.#errors(attempt);
    const later = error && this.#dialect.laterStandard?.(this.#source, error);
    if (later) {
      this.#standard = later;
      attempt = await this.#mendedAttempt();
    }
    if (!attempt.binary && this.#rewriting === "full") {
      this.#rewriting = "needed";
      attempt = await this.#mendedAttempt();
    }
    if (attempt.binary) return { program: await this.#program(attempt, attempt.binary) };

    const ending = this.#blame(attempt);
    if (ending.fault !== "compile" || !hasLongs(this.#source)) return { ending };
    this.#rewriting = "bare";
    const bare = await this.#mendedAttempt();
    return { ending: bare.binary ? { ...ending, fault: "long" } : this.#blame(bare) };
  }

  /** The program that `build` made, reporting its lines and variables too. */
  async buildInstrumented(): Promise<Built> {
    let attempt = await this.#instrumentedAttempt([]);
    if (!attempt.binary) {
      // A function that the parser has misread need not cost the whole recording.
      const misread = this.#errors(attempt).flatMap(({ offset }) => offset ?? []);
      attempt = await this.#instrumentedAttempt(misread);
    }
    const { draft } = attempt;
    if (!attempt.binary) return { ending: this.#blame(attempt) };
    const program = await this.#program(attempt, attempt.binary);
    const assembly = async (): Promise<string> => {
      const { output } = await this.#toolchain.compile(this.#standard, draft.unit(), "assembly");
      return new TextDecoder().decode(output);
    };
    return { program: { ...program, follower: await this.#dialect.following.follower(assembly) } };
  }

  async #instrumentedAttempt(spared: number[]): Promise<Attempt> {
    const draft = this.#draft();
    this.#dialect.following.instrument(draft, spared);
    return this.#link(await this.#compile(draft));
  }

  #draft(): Draft {
    const draft = new Draft(this.#source);
    const isFull = this.#rewriting === "full";
    this.#dialect.prepare(draft);
    if (this.#rewriting !== "bare") widenLongs(draft);
    for (const mending of this.#mendings.values()) {
      if (isFull || !mending.isOptional) mending.apply(draft);
    }
    if (isFull) {
      addMargins(draft);
      assertSmallGlobals(draft);
      widenSizes(draft);
      slotPrintedValues(draft);
      tryUninitialised(draft);
      tryMixedStreams(draft);
      // Last, since it copies what the others have written.
      tryEvaluationOrder(draft);
    }
    return draft;
  }

  async #mendedAttempt(): Promise<Attempt> {
    for (let round = 1; ; round++) {
      const mayMend = round < MOST_ROUNDS;
      const compiled = await this.#compile(this.#draft());
      if (mayMend && this.#learnMendings(compiled)) continue;
      const linked = await this.#link(compiled);
      if (!mayMend || !this.#learnMendings(linked)) return linked;
    }
  }

  async #compile(draft: Draft): Promise<Attempt> {
    const { output, log } = await this.#toolchain.compile(this.#standard, draft.unit(), this.#optimisation);
    return { draft, diagnostics: log ? readDiagnostics(log, draft.locator()) : [], object: output };
  }

  async #link(compiled: Attempt): Promise<Attempt> {
    const { draft, object } = compiled;
    if (!object || this.#errors(compiled).length > 0) return compiled;
    const roomBytes = [...draft.rooms.values()].reduce((sum, bytes) => sum + bytes, 0);
    const { output, log } = await this.#toolchain.link(object, roomBytes);
    const diagnostics = [...compiled.diagnostics, ...readDiagnostics(log, () => 0)];
    return { ...compiled, diagnostics, binary: output };
  }

  /** Returns whether there is a new one. */
  #learnMendings({ diagnostics }: Attempt): boolean {
    const known = this.#mendings.size;
    for (const diagnostic of diagnostics) {
      const key = [diagnostic.file, diagnostic.offset, diagnostic.message].join();
      const mending = mendLargeGlobal(this.#source, diagnostic) ?? this.#dialect.mending(this.#source, diagnostic);
      const isWanted = mending && (this.#rewriting === "full" || !mending.isOptional);
      if (isWanted && !this.#mendings.has(key)) this.#mendings.set(key, mending);
    }
    return this.#mendings.size > known;
  }

  #errors({ diagnostics }: Attempt): Diagnostic[] {
    const errors = diagnostics.filter((found) => found.severity === "error" || this.#dialect.isRefusedByGcc(found));
    return errors.map((error) => ({ ...error, severity: "error" }));
  }

  #blame(attempt: Attempt): Ending {
    const errors = this.#errors(attempt);
    return blame(this.#source, errors, errors[0] && this.#dialect.hint?.(errors[0]));
  }

  async #program({ draft, diagnostics }: Attempt, binary: Uint8Array<ArrayBuffer>): Promise<Program> {
    const source = this.#source;
    return {
      source,
      instances: new Instances(await WebAssembly.compile(binary)),
      lines: this.#isFold ? FIRST_LINE : new Lines(binary),
      constants: constantsOf(binary),
      hazards: draft.hazards,
      blockers: withoutRepeats([...draft.blockers, ...unsequencedBlockers(source, diagnostics)]),
    };
  }
}
