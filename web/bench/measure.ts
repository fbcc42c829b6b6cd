import type { Page } from "@playwright/test";

/** A figure that is only reported has no target. */
export type Row = { what: string; measured: string; target?: string; met?: boolean };
export type Benchmark = (page: Page, site: string) => AsyncGenerator<Row>;
export type Timing = { milliseconds: number; longestTask: number };

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
export const ms = (milliseconds: number): string => `${Math.round(milliseconds)} ms`;

export async function open(page: Page, site: string): Promise<void> {
  await page.addInitScript(() => {
    addEventListener("TrunkApplicationStarted", (event) =>
      Object.assign(globalThis, { memory: (event as CustomEvent).detail.wasm.memory }),
    );
  });
  await page.goto(site);
  await page.getByTestId("answer").waitFor();
}

export function wasmMegabytes(page: Page): Promise<number> {
  return page.evaluate(
    () => (globalThis as unknown as { memory: WebAssembly.Memory }).memory.buffer.byteLength / 2 ** 20,
  );
}

/** Sets a field as a paste or a drag would, and times it until `done` matches and that is painted. */
export function timeInput(page: Page, id: string, value: string, done: string): Promise<Timing> {
  return page.evaluate(
    async ({ id, value, done }) => {
      const task = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));
      const frame = (): Promise<unknown> => new Promise(requestAnimationFrame).then(task);
      const field = document.querySelector(`[data-testid=${id}]`) as HTMLInputElement;
      let longestTask = 0;
      const observer = new PerformanceObserver((list) => {
        longestTask = Math.max(longestTask, ...list.getEntries().map((entry) => entry.duration));
      });
      await frame();
      observer.observe({ type: "longtask" });
      const start = performance.now();
      field.value = value;
      field.dispatchEvent(new Event("input", { bubbles: true }));
      do await frame();
      while (!document.querySelector(done));
      const milliseconds = performance.now() - start;
      // Includes what follows the answer, such as saving and the address bar.
      await new Promise((resolve) => setTimeout(resolve, id === "position" ? 0 : 700));
      observer.disconnect();
      return { milliseconds, longestTask };
    },
    { id, value, done },
  );
}

export const timePaste = (page: Page, text: string): Promise<Timing> =>
  timeInput(page, "input", text, "body:has([data-testid=answer]) [data-testid=stage] svg");
