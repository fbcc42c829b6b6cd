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
  // Every test also checks that no request leaves the machine and, unless it is @noisy, that the console stays clean.
  quiet: [
    async ({ page }, use, info) => {
      const complaints = [];
      page.on("pageerror", (error) => complaints.push(error.message));
      page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
      const outside = [];
      page
        .context()
        .on("request", (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && outside.push(request.url()));
      await use(undefined);
      expect(outside).toEqual([]);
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

/** Opens the site, and waits until it can work offline. */
export async function install(page: Page, url: string) {
  await open(page, url);
  await page.waitForFunction(
    (scope) => navigator.serviceWorker.controller?.scriptURL === `${scope}service-worker.js`,
    url,
  );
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

export const codeOf = (page: Page) => page.getByTestId("code").evaluate((field: HTMLTextAreaElement) => field.value);

export async function typeCode(page: Page, code: string) {
  await page.getByTestId("tab-code").click();
  await page.getByTestId("code").fill(code);
}

/** Judges code, and expects a verdict. */
export async function run(page: Page, code: string, verdict: string, language?: string) {
  await typeCode(page, code);
  if (language) await page.getByTestId("language").selectOption(language);
  await page.getByTestId("run").click();
  await page.locator("[data-testid=verdict], .conclusion .error").waitFor({ timeout: 400_000 });
  const conclusion = page.locator(".conclusion");
  await expect(page.getByTestId("verdict"), `${await conclusion.textContent()}\n${code}`).toHaveAttribute(
    "data-verdict",
    verdict,
    { timeout: 100 },
  );
}

/** A real paste, through the clipboard, into whatever has the focus. */
export async function paste(page: Page, text: string) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+v");
}

/** The text of every draft, latest first, by putting each on stage in turn. */
export async function drafts(page: Page) {
  const texts = [];
  const count = Number(/\d+/.exec(await textOf(page, "drafts")));
  for (let index = 0; index < count; index++) {
    await page.getByTestId("drafts").click();
    await page.getByTestId("draft").last().click();
    texts.unshift(await page.getByTestId("input").inputValue());
  }
  return texts;
}
