// What every browser test starts from: the release build on a plain server, under a sub-path.

import { test as base, expect, type Page } from "@playwright/test";
import { DIST } from "../tools/paths.ts";
import { files, listen } from "../tools/server.ts";

export { expect };

export const GEARS = "10101111\n01111101\n11001110\n00000010\n2\n3 -1\n1 1\n";
export const DISKS = "3 4 3\n1 2 3 4\n2 5 6 7\n8 9 1 2\n2 0 1\n3 1 2\n2 1 3\n";

export const test = base.extend<{ quiet: undefined }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
    async ({}, use) => {
      const server = await listen(files(DIST, "/some/path/"));
      await use(`${server.url}some/path/`);
      server.close();
    },
    { scope: "worker" },
  ],
  // Every test also checks that the console stays clean and no request leaves the machine.
  quiet: [
    async ({ page }, use, info) => {
      const complaints = [];
      page.on("pageerror", (error) => complaints.push(error.message));
      page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
      page.on(
        "request",
        (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && complaints.push(request.url()),
      );
      await use(undefined);
      if (!info.tags.includes("@noisy")) expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

export function link(site: string, fields: Record<string, string | number> = {}) {
  const pairs = Object.entries(fields).map(([key, value]) => `${key}=${encodeURIComponent(value)}`);
  return pairs.length > 0 ? `${site}#${pairs.join("&")}` : site;
}

export async function open(page: Page, site: string, fields = {}) {
  await page.goto(link(site, fields));
  await page.getByTestId("stage").waitFor();
}

export const textOf = (page: Page, id: string) => page.getByTestId(id).textContent();

/** The stage's markup once nothing moves. */
export async function picture(page: Page) {
  await expect(page.locator(".drawing :is(.moving, .cw, .ccw, .fade-in)")).toHaveCount(0);
  return page.locator(".drawing .still").evaluateAll((layers) => layers.map((layer) => layer.outerHTML).join());
}

export async function download(page: Page, start: () => Promise<unknown>) {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return Buffer.concat(await (await file.createReadStream()).toArray());
}

export const mistakeIds = (page: Page) =>
  page.getByTestId("mistake").evaluateAll((all) => all.map((one) => one.getAttribute("data-id")));
