// Getting a runtime from the site, and what is said when that fails.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../tools/paths.ts";
import { files, listen } from "../tools/server.ts";
import { solution } from "../tools/solutions.ts";
import { expect, open, test, typeCode } from "./site.ts";

test("runtimes are fetched only on Run; a failed download is retried; a missing one is named", {
  tag: "@noisy",
}, async ({ page }) => {
  const serve = files(DIST);
  const asked = [];
  let isDown = true;
  let isLite = false;
  const server = await listen((request, response) => {
    if (request.url.startsWith("/runtimes/")) asked.push(request.url);
    if (request.url === "/service-worker.js" || (isDown && request.url.startsWith("/runtimes/")))
      response.writeHead(503).end();
    else if (isLite && request.url.endsWith(".json")) response.end("[]");
    else serve(request, response);
  });
  await open(page, server.url);
  await page.getByTestId("tab-code").click();
  await page.getByTestId("code").fill(solution("javascript", "gears"));
  expect(asked).toEqual([]);
  await page.getByTestId("run").click();
  await expect(page.getByText("could not be downloaded")).toBeVisible();
  isDown = false;
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "passed", { timeout: 60_000 });
  isLite = true;
  await page.getByTestId("code").fill("print(1)");
  await page.getByTestId("run").click();
  await expect(page.getByText("built without the runtime")).toBeVisible();
  server.close();
});

test("a damaged runtime is named and not kept, and long code is refused at once", { tag: "@noisy" }, async ({
  page,
}) => {
  const serve = files(DIST);
  let damage: string | undefined = "<html>Please sign in</html>";
  const server = await listen((request, response) =>
    damage !== undefined && request.url.startsWith("/runtimes/") ? response.end(damage) : serve(request, response),
  );
  await open(page, server.url);
  await typeCode(page, solution("javascript", "gears"));
  await page.getByTestId("run").click();
  await expect(page.getByText("arrived damaged")).toBeVisible();
  damage = undefined;
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "passed", { timeout: 60_000 });
  await page.getByTestId("code").fill("1;".repeat(140_000));
  await expect(page.getByText("at most 256 KB")).toBeVisible();
  server.close();
});

test("a stalled download is named", { tag: "@noisy" }, async ({ page }) => {
  const serve = files(DIST);
  const server = await listen((request, response) =>
    request.url.startsWith("/runtimes/") ? response.write("x") : serve(request, response),
  );
  await page.clock.install();
  await open(page, server.url);
  await typeCode(page, solution("javascript", "gears"));
  const started = page.waitForRequest(/\/runtimes\//);
  await page.getByTestId("run").click();
  await started;
  await expect(async () => {
    await page.clock.fastForward(21_000);
    await expect(page.getByText("has stalled")).toBeVisible({ timeout: 500 });
  }).toPass();
  server.close();
});

test("C and C++ download one compiler between them", () => {
  const list = readdirSync(DIST).find((name) => name.startsWith("runtimes-"));
  const listings = JSON.parse(readFileSync(join(DIST, list), "utf8"));
  const partsOf = (wanted) =>
    listings.filter(({ language, name }) => language === wanted && name !== "worker.js").map(({ path }) => path);
  expect(partsOf("c")).not.toEqual([]);
  expect(partsOf("c")).toEqual(partsOf("cpp"));
});
