// A mutation test of the page's cases. It needs no browser.

import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { rewrite } from "../runner/javascript/rewrite.ts";
import { parseSolution, SUPERVISOR } from "../runner/javascript/syntax.ts";
import { ROOT } from "../tools/paths.ts";
import { randomInput, seeded } from "../tools/random.ts";
import { SOLUTIONS, slips } from "../tools/slips.ts";

const RANDOM_INPUTS = 20_000;
const MOST_PASSES = 3_000_000;

function program(code) {
  let make: CallableFunction;
  return (input) => {
    let printed = "";
    let passes = 0;
    const loop = () => {
      if (++passes > MOST_PASSES) throw new Error("endless");
    };
    try {
      make ??= new Function("require", "console", SUPERVISOR, `return ${rewrite(code, parseSolution(code))}`);
      make(() => ({ readFileSync: () => input }), { log: (value) => (printed += value) }, { loop, call: () => [] })();
      return printed;
    } catch {
      return "crash";
    }
  };
}

for (const name of ["gears-arrays.cjs", "disks-loops.cjs"]) {
  test(`the cases catch every slip in ${name} that random inputs catch`, { tag: "@long" }, () => {
    test.setTimeout(600_000);
    const solution = SOLUTIONS.find((one) => one.name === name);
    const right = program(solution.code);
    const random = seeded(14891);
    const withAnswers = (inputs) => inputs.map((input) => [input, right(input)]);
    const listed = execFileSync("cargo", ["run", "-q", "--example", "cases", solution.problem], {
      cwd: ROOT,
      maxBuffer: 1 << 26,
    });
    const cases = withAnswers(JSON.parse(String(listed)));
    const others = withAnswers(Array.from({ length: RANDOM_INPUTS }, () => randomInput(solution.problem, random)));
    const isCaught = ({ code }, inputs) => {
      const wrong = program(code);
      return inputs.some(([input, answer]) => wrong(input) !== answer);
    };
    const all = slips(solution);
    const survivors = all.filter((slip) => !isCaught(slip, cases));
    expect(all.length - survivors.length).toBeGreaterThan(40);
    expect(survivors.filter((slip) => isCaught(slip, others)).map(({ text }) => text)).toEqual([]);
  });
}
