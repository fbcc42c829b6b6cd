// A mutation test of the page's cases. It needs no browser.

import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { rewrite, SUPERVISOR } from "../runner/javascript/rewrite.ts";
import { ROOT } from "../tools/paths.ts";
import { SOLUTIONS, seeded, slips } from "../tools/slips.ts";

const RANDOM_INPUTS = 20_000;
const MOST_PASSES = 3_000_000;

function program(code) {
  let make: CallableFunction;
  return (input) => {
    let [printed, passes] = ["", 0];
    const loop = () => {
      if (++passes > MOST_PASSES) throw new Error("endless");
    };
    try {
      make ??= new Function("require", "console", SUPERVISOR, `return ${rewrite(code, false)}`);
      make(() => ({ readFileSync: () => input }), { log: (value) => (printed += value) }, { loop })();
      return printed;
    } catch {
      return "crash";
    }
  };
}

/** Legal inputs, with sizes spread evenly over their orders of magnitude. */
function randomInput(problem, random) {
  const spread = (least, most) => Math.floor(least * ((most + 1) / least) ** (random(1000) / 1000));
  const lines = (count, line) => Array.from({ length: count }, line).join("\n");
  const row = (count, value, separator) => Array.from({ length: count }, value).join(separator);
  if (problem === "gears") {
    const count = spread(1, 100);
    return `${lines(4, () => row(8, () => random(2), ""))}\n${count}\n${lines(count, () => `${1 + random(4)} ${random(2) * 2 - 1}`)}\n`;
  }
  const [n, m, t, most] = [spread(2, 50), spread(2, 50), spread(1, 50), spread(1, 1000)];
  const commands = lines(t, () => `${2 + random(n - 1)} ${random(2)} ${1 + random(m - 1)}`);
  return `${n} ${m} ${t}\n${lines(n, () => row(m, () => 1 + random(most), " "))}\n${commands}\n`;
}

for (const name of ["gears-arrays.cjs", "disks-loops.cjs"]) {
  test(`the cases catch every slip in ${name} that random inputs catch`, () => {
    test.setTimeout(600_000);
    const solution = SOLUTIONS.find((one) => one.name === name);
    const [right, random] = [program(solution.code), seeded(14891)];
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
