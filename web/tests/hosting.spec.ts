import { DIST } from "../tools/paths.ts";
import { files, listen } from "../tools/server.ts";
import { solution } from "../tools/solutions.ts";
import { DISKS, download, expect, GEARS, install, open, test } from "./site.ts";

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
  server.close();
  await page.reload();
  await expect(page.getByTestId("answer")).toHaveText("7");
  await runs();
  await expect(page.locator(".cm-editor")).toBeVisible();
});

test("one visit is enough for the editor, diagnosing and exporting to work offline", async ({ page }) => {
  const server = await listen(files(DIST));
  await install(page, server.url);
  await page.getByTestId("input").fill(GEARS);
  server.close();
  await page.reload();
  await page.getByTestId("tab-code").click();
  await expect(page.locator(".cm-editor")).toBeVisible();
  await page.getByTestId("tab-answer").click();
  await page.getByTestId("my-answer").fill("7");
  await expect(page.getByText("That output is right.")).toBeVisible();
  await page.getByTestId("share").click();
  expect(String(await download(page, () => page.getByTestId("export-svg").click()))).toContain("<svg");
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
