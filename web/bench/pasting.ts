// How long a real Ctrl+V holds up the page, in each field, within its limit and past it.

import type { Locator, Page } from "@playwright/test";
import { busyDisks } from "../tools/inputs.ts";
import { type Benchmark, ms, open } from "./measure.ts";

const LONGEST_BLOCK = 200;
const SETTLING_MILLISECONDS = 2500;

const lines = (count: number): [string, string] => [`${count.toLocaleString("en")} lines`, "1 2 3 4\n".repeat(count)];

const PROSE: [string, string] = ["200,000 lines of words", "step 12: done\n".repeat(200_000)];

type Field = { name: string; find(page: Page): Promise<Locator>; texts: [what: string, text: string][] };

async function underTab(page: Page, tab: string, id: string): Promise<Locator> {
  await page.getByTestId(tab).click();
  return page.getByTestId(id);
}

const FIELDS: Field[] = [
  {
    name: "the input",
    find: async (page) => page.getByTestId("input"),
    texts: [
      lines(1500),
      lines(5000),
      ["500 × 500 disks", busyDisks(500, 500, 500)],
      lines(200_000),
      PROSE,
      lines(2_000_000),
    ],
  },
  {
    name: "Output",
    find: (page) => underTab(page, "tab-answer", "my-answer"),
    texts: [lines(1500), lines(200_000), lines(2_000_000)],
  },
  {
    name: "Prints",
    find: (page) => underTab(page, "tab-trace", "my-trace"),
    texts: [lines(1500), lines(200_000), lines(2_000_000)],
  },
  {
    name: "the editor",
    find: async (page) => {
      await page.getByTestId("tab-code").click();
      return page.locator(".cm-content");
    },
    texts: [lines(30_000), lines(200_000), lines(2_000_000)],
  },
  {
    name: "a one-line field",
    find: async (page) => {
      await (await underTab(page, "tab-answer", "my-answer")).fill("99");
      return page.locator(".guide input");
    },
    texts: [lines(200_000), lines(2_000_000)],
  },
];

async function longestBlock(page: Page, field: Locator, text: string): Promise<number> {
  await field.click();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.waitForTimeout(500);
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) => durations.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: "longtask",
    });
    return durations;
  });
  await page.keyboard.press("Control+v");
  await page.waitForTimeout(SETTLING_MILLISECONDS);
  return Math.max(0, ...(await tasks.jsonValue()));
}

export const clipboard: Benchmark = async function* (page, site) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const devTools = await page.context().newCDPSession(page);
  const { origin } = new URL(site);
  for (const { name, find, texts } of FIELDS) {
    const blocks: number[] = [];
    for (const [, text] of texts) {
      await page.goto("about:blank");
      await devTools.send("Storage.clearDataForOrigin", { origin, storageTypes: "local_storage,indexeddb" });
      await open(page, `${site}#problem=gears`);
      blocks.push(await longestBlock(page, await find(page), text));
    }
    yield {
      what: `Longest block of a Ctrl+V into ${name}`,
      measured: texts
        .map(([what], index) => `${what}: ${blocks[index] ? ms(blocks[index]) : "under 50 ms"}`)
        .join("; "),
      target: `at most ${LONGEST_BLOCK} ms`,
      met: blocks.every((block) => block <= LONGEST_BLOCK),
    };
  }
};
