// Writes solutions with one planted slip each, as a labelled folder for `crates/programs` to score.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { NodeRuntime } from "../runner/node/runtime.ts";
import { ROOT } from "../tools/paths.ts";
import { randomInput, seeded } from "../tools/random.ts";
import { type Slip, SOLUTIONS, type Solution, slips } from "../tools/slips.ts";

const FOLDER = join(ROOT, "target/slips");
const SLIPS_PER_SOLUTION = Number(process.env.SLIPS ?? 12);
const INPUTS = 60;

/** What a program prints for each input, unless it fails to compile or to finish. */
async function outputsOf(runtime: NodeRuntime, code: string, inputs: string[]): Promise<string | undefined> {
  if ((await runtime.compile(code)).fault) return undefined;
  let outputs = "";
  for (const input of inputs) {
    const { fault, printed } = await runtime.run(input, { milliseconds: 2_000 });
    if (fault) return undefined;
    outputs += `${printed}\n`;
  }
  return outputs;
}

/** Only slips that end in a wrong answer count, since a crash names its own line. */
async function wrongAnswers(solution: Solution): Promise<Slip[]> {
  const runtime = new NodeRuntime(solution.language);
  const random = seeded(17822);
  const inputs = Array.from({ length: INPUTS }, () => randomInput(solution.problem, random));
  const right = await outputsOf(runtime, solution.code, inputs);
  if (right === undefined) throw new Error(`${solution.name} does not run`);
  const chosen: Slip[] = [];
  for (const slip of slips(solution)) {
    if (chosen.length === SLIPS_PER_SOLUTION) break;
    const outputs = await outputsOf(runtime, slip.code, inputs);
    if (outputs !== undefined && outputs !== right) chosen.push(slip);
  }
  await runtime.stop();
  return chosen;
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
const index: object[] = [];
for (const solution of SOLUTIONS) {
  for (const [number, { code, stage, line }] of (await wrongAnswers(solution)).entries()) {
    const file = `${number}-${solution.name}`;
    writeFileSync(join(FOLDER, file), code);
    index.push({ file, problem: solution.problem, faults: [{ stage, lines: [line] }] });
  }
}
writeFileSync(join(FOLDER, "index.json"), JSON.stringify(index));
