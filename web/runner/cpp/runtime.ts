// The runtime of C and of C++: a solution is compiled once, and then run for each case.

import { now } from "../clock.ts";
import { outline } from "../outline/cpp.ts";
import type { Blocker, Ending, Files, Output, Overrun, Runtime } from "../protocol.ts";
import type { Recorder } from "../recorder.ts";
import { Builder, type Program } from "./builder.ts";
import type { Dialect } from "./dialect.ts";
import { execute } from "./execution.ts";
import { pauseBlockers } from "./hazards/files.ts";
import { harmfulHazards } from "./hazards/trials.ts";
import type { Host } from "./host.ts";
import { Toolchain } from "./toolchain/clang.ts";

/** Trials would double the time of judging, so after the first runs only some have them. */
const FIRST_RUNS_WITH_TRIALS = 30;
const LATER_RUNS_PER_TRIAL = 8;
/** A run that is slower has none, lest it seem slower still. */
const SLOWEST_WITH_TRIALS_MILLISECONDS = 250;

type Solution = { code: string; builder: Builder; plain: Program; instrumented?: Program };

async function overrunOf(program: Program, { overrun, outsideLists }: Host): Promise<Overrun | undefined> {
  const { first } = outsideLists;
  if (overrun || !first) return overrun;
  const line = await program.lines.of(first.trace);
  return line === undefined ? undefined : { line, index: first.index };
}

export class ClangRuntime implements Runtime {
  readonly #dialect: Dialect;
  readonly #toolchain: Toolchain;
  #solution: Solution | undefined;
  #runs = 0;

  constructor(dialect: Dialect, files: Files) {
    // Enough to reach the learner's line from deep inside the library.
    Error.stackTraceLimit = 40;
    this.#dialect = dialect;
    this.#toolchain = new Toolchain(files.keepsake);
  }

  async compile(code: string): Promise<Ending> {
    this.#runs = 0;
    // The runtime compiles as it starts, and Run mostly asks for the same code.
    if (this.#solution?.code !== code) {
      this.#solution = undefined;
      const builder = new Builder(this.#toolchain, this.#dialect, code);
      const built = await builder.build();
      if ("ending" in built) return built.ending;
      this.#solution = { code, builder, plain: built.program };
    }
    return { blockers: this.#solution.plain.blockers };
  }

  async instrument(): Promise<Ending> {
    const solution = this.#solution;
    if (!solution || solution.instrumented) return {};
    const built = await solution.builder.buildInstrumented();
    if ("ending" in built) return built.ending;
    solution.instrumented = built.program;
    return {};
  }

  async run(input: string, output: Output, milliseconds: number, recorder?: Recorder): Promise<Ending> {
    const program = recorder ? this.#solution?.instrumented : this.#solution?.plain;
    if (!program) return { fault: "compile" };
    const start = now();
    const execution = await execute(program, input, output, milliseconds, { recorder });
    const isQuick = now() - start < SLOWEST_WITH_TRIALS_MILLISECONDS;
    const { ending, error, host } = execution;
    const overrun = await overrunOf(program, host);
    if (recorder) return { ...ending, overrun };

    const blockers: Blocker[] = [...host.missingReturns].map((line) => ({ kind: "missing-return", line }));
    blockers.push(...pauseBlockers(program.source, host.commands));
    const hasEnded = !output.flooded && (ending.fault === undefined || ending.fault === "runtime");
    if (this.#isDueForTrials() && isQuick && hasEnded) {
      blockers.push(...(await harmfulHazards(program, input, execution, output.text)));
    }
    return { ...ending, line: ending.line ?? (await program.lines.of(error)), overrun, blockers };
  }

  outline(code: string): string {
    return outline(code, this.#dialect.language);
  }

  keepsake(): ArrayBuffer | undefined {
    return this.#toolchain.precompiled.keepsake();
  }

  #isDueForTrials(): boolean {
    this.#runs++;
    return this.#runs <= FIRST_RUNS_WITH_TRIALS || this.#runs % LATER_RUNS_PER_TRIAL === 0;
  }
}
