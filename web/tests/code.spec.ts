// What only a browser shows of running code. `crates/programs` checks what is said of programs.

import { listen } from "../tools/server.ts";
import { crashingSolution, solution } from "../tools/solutions.ts";
import { expect, open, run, test } from "./site.ts";

test.describe.configure({ timeout: 900_000 });

test("a crash and an endless loop are marked in the editor", async ({ page, site }) => {
  await open(page, site, { problem: "disks" });
  const { code, line } = crashingSolution("javascript");
  await run(page, code, "runtime-error");
  await expect(page.locator(".error-line")).toHaveAttribute("data-line", String(line));

  await run(
    page,
    "let sum = 0;\nwhile (sum >= 0) {\n  for (let i = 0; i < 99; i++) sum++;\n}",
    "time-limit",
    "javascript",
  );
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-line", "2");
  await expect(page.locator(".error-line")).toHaveAttribute("data-line", "2");
});

test("a worker that runs out of memory or cannot watch the clock is replaced", async ({ page, site }) => {
  await open(page, site);
  await run(page, "const a = new Array(1e8);\nwhile (true) a.push({});", "runtime-error", "javascript");
  await run(page, solution("javascript", "gears"), "passed");
  await expect(page.getByTestId("verdict")).toContainText(/1,?\d{3}/);

  const frame = await page.locator("iframe").elementHandle();
  await page.getByTestId("code").fill('/(a+)+b/.test("a".repeat(99));');
  await page.getByTestId("language").selectOption("javascript");
  await page.getByTestId("try").click();
  await expect.poll(() => frame.evaluate((old) => old.isConnected), { timeout: 60_000 }).toBe(false);
});

test("code is judged as the problem that it reads, and a sibling is one click away", async ({ page, site }) => {
  await open(page, site);
  await run(page, solution("javascript", "disks"), "passed");
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-problem", "disks");
  await expect(page.getByTestId("verdict")).toContainText("so it was judged as Disks");
  await run(page, solution("javascript", "darts"), "wrong-answer");
  await page.getByTestId("verdict").getByRole("button", { name: "Run as Darts" }).click();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "passed", { timeout: 60_000 });
  await expect(page.getByTestId("problem")).toHaveValue("darts");
});

test("Stop ends a run", async ({ page, site }) => {
  await open(page, site);
  await page.getByTestId("tab-code").click();
  await page.getByTestId("code").fill("const x = 1; while (x);");
  await page.getByTestId("run").click();
  await page.locator("iframe").waitFor({ state: "attached" });
  await page.getByTestId("stop").click();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "stopped");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("code reaches neither the network, nor the page, nor its storage", { tag: "@noisy" }, async ({ page, site }) => {
  const requests = [];
  const listener = await listen((request, response) => {
    requests.push(request.url);
    response.end();
  });
  await open(page, site);
  await run(
    page,
    `const url = "${listener.url}", reached = [];
    const wait = (target) => new Promise((resolve, reject) => { target.onload = target.onopen = target.onsuccess = target.onmessage = resolve; target.onerror = reject; });
    const attempts = {
      control: () => 1,
      fetch: () => WorkerGlobalScope.prototype.fetch.call(globalThis, url, { mode: "no-cors" }),
      request: () => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
      socket: () => wait(new WebSocket(url.replace("http", "ws"))),
      events: () => wait(new EventSource(url)),
      font: () => new FontFace("f", "url(" + url + ")").load(),
      module: () => import(url),
      script: () => importScripts(url),
      database: () => wait(indexedDB.open("x")),
      cache: () => caches.keys(),
      files: () => navigator.storage.getDirectory(),
      storage: () => localStorage.length,
      page: () => parent.document,
    };
    const results = Object.entries(attempts).map(async ([name, attempt]) => { await attempt(); reached.push(name); });
    let isDone = false;
    Promise.allSettled(results).then(() => { isDone = true; });
    (function poll() {
      if (!isDone) return setTimeout(poll);
      console.log(globalThis.origin + ":" + reached);
    })();`,
    "wrong-answer",
    "javascript",
  );
  await expect(page.locator(".its-outputs .code").last()).toHaveText("null:control");
  listener.close();
  expect(requests).toEqual([]);
});
