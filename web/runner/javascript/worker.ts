// JavaScript, by the browser's own engine.

import type { Program } from "acorn";
import { now } from "../clock.ts";
import { Lender, withLending } from "../lending.ts";
import { outline } from "../outline/javascript.ts";
import { type Ending, isStackOverflow, type Output, serve } from "../protocol.ts";
import type { Recorder } from "../recorder.ts";
import { HeapStack } from "./deep.ts";
import { deepen } from "./deepen.ts";
import { execute } from "./execute.ts";
import { guardArrays, snapshotGlobals } from "./globals.ts";
import { instrument, undeclaredNames } from "./instrument.ts";
import { lineOfError } from "./places.ts";
import { rewrite } from "./rewrite.ts";
import { Supervisor } from "./supervisor.ts";
import { parseSolution } from "./syntax.ts";
import { Tracer } from "./tracer.ts";

/** About as many small frames as a judge's 64 MB of stack hold. */
const MOST_FRAMES = 600_000;
/** Once a program has shown that, its other runs need not go so far to show it again. */
const MOST_FRAMES_AFTER_OVERFLOW = 20_000;

/** A solution, in each form that a run may need. */
class Solution {
  readonly plain: string;
  readonly undeclaredNames: string[];
  mostFrames = MOST_FRAMES;
  readonly #code: string;
  readonly #tree: Program;
  #instrumented: string | undefined;
  #deepened: string | undefined;

  constructor(code: string, tree: Program) {
    this.#code = code;
    this.#tree = tree;
    this.plain = rewrite(code, tree);
    this.undeclaredNames = undeclaredNames(tree);
  }

  get instrumented(): string {
    this.#instrumented ??= rewrite(this.#code, this.#tree, instrument);
    return this.#instrumented;
  }

  get deepened(): string {
    this.#deepened ??= rewrite(this.#code, this.#tree, deepen);
    return this.#deepened;
  }
}

serve(() => {
  addEventListener("unhandledrejection", (event) => event.preventDefault());
  guardArrays();
  const restoreGlobals = snapshotGlobals();
  const lender = new Lender();
  let solution: Solution | undefined;

  function compile(code: string): Ending {
    const tree = parseSolution(code);
    if (tree instanceof SyntaxError) return { fault: "compile", message: String(tree), line: tree.loc.line };
    solution = new Solution(code, tree);
    return {};
  }

  async function run(input: string, output: Output, milliseconds: number, recorder?: Recorder): Promise<Ending> {
    if (!solution) throw new Error("Nothing has been compiled");
    const supervisor = new Supervisor(now() + milliseconds);
    const currentLine = (): number => lineOfError(new Error()) || supervisor.callLine;
    const attempt = (source: string): Promise<Ending> =>
      execute(source, { input, output, lender, currentLine }, supervisor).finally(restoreGlobals);

    if (recorder) {
      supervisor.tracer = new Tracer(recorder, solution.undeclaredNames, () => supervisor.checkTime());
      return attempt(solution.instrumented);
    }
    const ending = await attempt(solution.plain);
    if (ending.fault !== "stack") return ending;

    output.text = "";
    supervisor.heapStack = new HeapStack(solution.mostFrames);
    const deepEnding = await attempt(solution.deepened);
    if (deepEnding.fault === "runtime" && isStackOverflow(deepEnding.message))
      solution.mostFrames = MOST_FRAMES_AFTER_OVERFLOW;
    return deepEnding;
  }

  return withLending({ compile, run, outline }, lender);
});
