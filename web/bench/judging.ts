// Runs code as a learner would, and reads what the page says.

import type { Page } from "@playwright/test";

export type Said = {
  verdict: string;
  stage: string | undefined;
  suspects: number[];
  byCoverage: number[];
  /** The variables that are shown as the program's board. */
  board: string | undefined;
  /** Milliseconds from Run until the code was compiled, until it was shrunk, and until the verdict. */
  compiled: number;
  shrunk: number;
  ended: number;
};

export async function chooseProblem(page: Page, problem: string): Promise<void> {
  await page.evaluate((id) => {
    location.hash = `problem=${id}`;
  }, problem);
  await page.waitForFunction(
    (id) => document.querySelector<HTMLSelectElement>("[data-testid=problem]")?.value === id,
    problem,
  );
  await page.getByTestId("tab-code").click();
}

/** Judges `code`, or else the code that is in the editor. */
export async function judge(page: Page, code?: string): Promise<Said> {
  if (code) await page.getByTestId("code").fill(code);
  await page.locator("[data-testid=run]:enabled").waitFor();
  return page.evaluate(async () => {
    const find = (selector: string): HTMLElement | null => document.querySelector(selector);
    const start = performance.now();
    const until = async (hasEnded: (progress: string) => unknown): Promise<number> => {
      do await new Promise((resolve) => setTimeout(resolve, 10));
      while (find(".progress") && !hasEnded(find(".progress")?.textContent ?? ""));
      return performance.now() - start;
    };
    find("[data-testid=run]")?.click();
    const compiled = await until((progress) => !/compiling|Downloading/.test(progress));
    const [shrunk, ended] = [await until((progress) => /cause/.test(progress)), await until(() => false)];
    return {
      verdict: find("[data-testid=verdict]")?.dataset.verdict ?? "",
      stage: find("[data-testid=finding]")?.dataset.stage,
      suspects: [...document.querySelectorAll<HTMLElement>("[data-testid=suspect]")].map(({ dataset }) =>
        Number(dataset.line),
      ),
      byCoverage: (find(".leads")?.dataset.byCoverage ?? "").split(" ").map(Number),
      board: /My program: (.*)/.exec(find(".machine:last-child .title span")?.textContent ?? "")?.[1],
      ...{ compiled, shrunk, ended },
    };
  });
}
