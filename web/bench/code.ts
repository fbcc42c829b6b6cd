// From Run to the shrunk counterexample, for a solution that rounds the average down.

import { type Language, ROUND_DOWN, solution } from "../tools/solutions.ts";
import { type Benchmark, open } from "./measure.ts";

const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;

export const code: Benchmark = async function* (page, site) {
  await open(page, `${site}#problem=disks`);
  await page.getByTestId("tab-code").click();
  const run = (): Promise<{ compiling: number; testing: number }> =>
    page.evaluate(async () => {
      const until = async (holds: () => unknown): Promise<number> => {
        do await new Promise((resolve) => setTimeout(resolve, 10));
        while (!holds());
        return performance.now();
      };
      const start = performance.now();
      document.querySelector<HTMLElement>("[data-testid=run]")?.click();
      const compiled = await until(
        () => !/compiling|Downloading/.test(document.querySelector(".progress")?.textContent ?? ""),
      );
      const done = await until(() => document.querySelector("[data-testid=counterexample]"));
      return { compiling: compiled - start, testing: done - compiled };
    });
  for (const language of ["python", "javascript", "cpp"] satisfies Language[]) {
    await page.getByTestId("code").fill(solution(language, "disks", ROUND_DOWN[language]));
    const [cold, warm] = [await run(), await run()];
    const measured = `${seconds(warm.testing)} after ${seconds(warm.compiling)} of compiling (first run: ${seconds(cold.compiling + cold.testing)} in all)`;
    const counted = warm.testing + (language === "cpp" ? 0 : warm.compiling);
    yield {
      what: `Run to counterexample, ${language}`,
      measured,
      target: "under 3 s, plus compiling C++",
      met: counted < 3000,
    };
  }
};
