import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { DIST } from "../tools/paths.ts";
import { files, listen } from "../tools/server.ts";
import { solution } from "../tools/solutions.ts";
import { DISKS, download, expect, GEARS, open, test } from "./site.ts";

const releaseOf = (page: Page) => page.locator("meta[name=release]").getAttribute("content");
const cachesOf = (page: Page) => page.evaluate(() => caches.keys());

async function install(page: Page, url: string) {
  await open(page, url);
  await page.waitForFunction(
    (scope) => navigator.serviceWorker.controller?.scriptURL === `${scope}service-worker.js`,
    url,
  );
}

/** A copy of the site in which every file that has a hash in its name has another. */
function nextRelease(folder: string, release: string) {
  cpSync(DIST, folder, { recursive: true, filter: (path) => !path.includes("/runtimes/") });
  const hashes = [release, ...readdirSync(folder).flatMap((name) => /-([0-9a-f]{12,})/.exec(name)?.[1] ?? [])];
  const rename = (text) => text.replace(new RegExp(hashes.join("|"), "g"), (hash) => `${hash}b`);
  for (const name of readdirSync(folder)) renameSync(join(folder, name), join(folder, rename(name)));
  for (const name of ["index.html", "service-worker.js"]) {
    // The loader's text changes with the names, so the policy's hash of it no longer holds.
    const text = rename(readFileSync(join(folder, name), "utf8")).replace(/'sha256-[^']*'/, "'unsafe-inline'");
    writeFileSync(join(folder, name), text);
  }
}

test("after one visit it works with the server gone, and so does a runtime that was used", async ({ page }) => {
  const server = await listen(files(DIST, "/tools/dolligi/"));
  await install(page, `${server.url}tools/dolligi/`);
  await page.getByTestId("input").fill(GEARS);
  const runs = async () => {
    await page.getByTestId("tab-code").click();
    await page.getByTestId("code").fill(solution("javascript", "gears"));
    await page.getByTestId("run").click();
    await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "passed", { timeout: 60_000 });
  };
  await runs();
  await expect
    .poll(() =>
      page.evaluate(
        async () => !!(await caches.match(document.querySelector("meta[name=editor]").getAttribute("content"))),
      ),
    )
    .toBe(true);
  server.close();
  await page.reload();
  await expect(page.getByTestId("answer")).toHaveText("7");
  await runs();
  await expect(page.locator(".cm-editor")).toBeVisible();
});

test("one edit is enough for diagnosing and exporting to work offline", async ({ page }) => {
  const server = await listen(files(DIST));
  await install(page, server.url);
  await page.getByTestId("input").fill(GEARS);
  const runtimes = () => page.evaluate(async () => (await caches.keys()).filter((name) => name.endsWith("runtimes")));
  const kept = async () =>
    page.evaluate(async ([name]) => (await (await caches.open(name)).keys()).length, await runtimes());
  await expect.poll(kept).toBe(1);
  server.close();
  await page.reload();
  await page.getByTestId("tab-answer").click();
  await page.getByTestId("my-answer").fill("7");
  await expect(page.getByText("That output is right.")).toBeVisible();
  await page.getByTestId("share").click();
  expect(String(await download(page, () => page.getByTestId("export-svg").click()))).toContain("<svg");
});

test("a new release replaces the old whole, and keeps the draft", async ({ page }, info) => {
  let serve = files(DIST);
  const server = await listen((request, response) => serve(request, response));
  await install(page, server.url);
  await page.getByTestId("input").fill(DISKS);
  const old = await releaseOf(page);
  nextRelease(info.outputPath("next"), old);
  serve = files(info.outputPath("next"));

  await page.reload();
  await expect(page.getByTestId("input")).toHaveValue(DISKS);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(async () => (await cachesOf(page)).join()).toContain(`${old}b`);
  await expect
    .poll(() =>
      page.evaluate(async () =>
        navigator.serviceWorker.ready.then(
          ({ installing, waiting, active }) => !installing && !waiting && active.state,
        ),
      ),
    )
    .toBe("activated");
  server.close();
  await page.reload();
  await expect(page.getByTestId("input")).toHaveValue(DISKS);
  expect(await releaseOf(page)).toBe(`${old}b`);
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
  expect(loaded.filter((name) => /\.(js|css|wasm)$/.test(name) && !/b(_bg)?\.\w+$/.test(name))).toEqual([]);
});

test("two copies on one host keep apart", async ({ page }) => {
  const [inner, outer] = [files(DIST, "/inner/"), files(DIST)];
  const server = await listen((request, response) =>
    (request.url.startsWith("/inner/") ? inner : outer)(request, response),
  );
  const copies = [
    [server.url, GEARS],
    [`${server.url}inner/`, DISKS],
  ];
  for (const [url, input] of copies) {
    await install(page, url);
    await page.getByTestId("input").fill(input);
  }
  server.close();
  for (const [url, input] of copies) {
    await open(page, url);
    await expect(page.getByTestId("input")).toHaveValue(input);
  }
});

test("it has a strict policy, and its icons and preview exist", async ({ page, site }) => {
  await open(page, site);
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  expect(policy.replace(/style-src[^;]*/, "")).not.toMatch(/'unsafe-|\*|https?:/);
  const { icons } = await (await page.request.get(`${site}manifest.webmanifest`)).json();
  for (const path of [
    ...icons.map(({ src }) => src),
    await page.locator('meta[property="og:image"]').getAttribute("content"),
  ]) {
    expect((await page.request.get(site + path)).headers()["content-type"]).toContain("image/");
  }
});

test("without JavaScript or WebAssembly it says so", { tag: "@noisy" }, async ({ page, site, browser }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(site);
  await expect(page.getByText("It needs WebAssembly")).toBeVisible();
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(site);
  expect(await plain.locator("body").innerText()).toContain("needs JavaScript");
  await plain.close();
});

test("a crash gives the input back", { tag: "@noisy" }, async ({ page, site }) => {
  await open(page, site, { input: GEARS });
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await expect(page.getByLabel("What you typed")).toHaveValue(GEARS);
});
