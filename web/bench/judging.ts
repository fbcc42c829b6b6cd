// Presses Run as a learner would, and times what the page does.

import type { Page } from "@playwright/test";

/** In milliseconds from Run. Without a counterexample its time is the report's, and without a fix there is none. */
export type Times = { compiled: number; counterexample: number; report: number; fix?: number; longestTask: number };

/** Judges the code that is in the editor, which must get this verdict. */
export async function timeRun(page: Page, verdict: string): Promise<Times> {
  await page.locator("[data-testid=run]:not([aria-disabled=true])").waitFor();
  const times = await page.evaluate(async () => {
    const find = (selector: string): HTMLElement | null => document.querySelector(selector);
    let longestTask = 0;
    const observer = new PerformanceObserver((list) => {
      longestTask = Math.max(longestTask, ...list.getEntries().map((entry) => entry.duration));
    });
    observer.observe({ type: "longtask" });

    const start = performance.now();
    const until = async (hasHappened: () => unknown): Promise<number> => {
      do await new Promise((resolve) => setTimeout(resolve, 10));
      while (!hasHappened());
      return performance.now() - start;
    };
    const hasEnded = (): unknown => find("[data-testid=verdict], .conclusion .error");
    find("[data-testid=run]")?.click();
    const compiled = await until(() => !/compiling|downloading/i.test(find(".progress")?.textContent ?? ""));
    const counterexample = await until(() => hasEnded() || find(".counterexample"));
    const report = await until(hasEnded);
    const searched = await until(() => !find("[data-fix=searching]"));
    const fix = find("[data-fix=full]") ? searched : undefined;
    observer.disconnect();
    return { compiled, counterexample, report, fix, longestTask };
  });
  await page.locator(`[data-testid=verdict][data-verdict=${verdict}]`).waitFor({ state: "attached" });
  return times;
}
