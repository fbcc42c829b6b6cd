import type { Page } from "@playwright/test";
import { DIST } from "../tools/paths.ts";
import { files, listen } from "../tools/server.ts";
import { type Change, type Language, ROUND_DOWN, solution } from "../tools/solutions.ts";
import { expect, mistakeIds, open, run, test, textOf } from "./site.ts";

test.describe.configure({ timeout: 900_000 });
const PROBLEMS = ["gears", "gears-many", "magnets", "disks", "darts"];

/** The counterexample goes on stage by itself, where the page confirms that it is valid and small. */
async function expectTinyCounterexample(page: Page) {
  const input = await textOf(page, "counterexample");
  await expect(page.getByTestId("input")).toHaveValue(input);
  expect(Number(await page.getByTestId("position").getAttribute("max"))).toBeLessThanOrEqual(2);
  expect((await textOf(page, "state")).split(/\s/).length).toBeLessThanOrEqual(16);
  await expect(page.getByText("Outside the judge's limits")).toHaveCount(0);
}

const PLANTED: Record<Language, [problem: string, id: string, verdict: string, Change][]> = {
  python: [
    ["gears", "direction-flips-once", "wrong-answer", ["i + side, -direction", "i + side, -turn"]],
    ["disks", "no-ring-wrap", "wrong-answer", ["(j + 1) % m), (i, (j - 1) % m)", "j + 1), (i, j - 1)"]],
    ["disks", "empty-board-division", "runtime-error", ["if not left:", "if False:"]],
  ],
  javascript: [
    ["gears", "score-linear", "wrong-answer", ["2 ** i", "i + 1"]],
    ["disks", "floored-average", "wrong-answer", ROUND_DOWN.javascript],
    ["darts", "only-disk-x", "wrong-answer", ["(i + 1) % x", "i + 1 !== x"]],
  ],
  java: [
    ["gears", "score-linear", "wrong-answer", ['<< (PROBLEM.equals("gears-many") ? 0 : i)', "* (i + 1)"]],
    ["disks", "floored-average", "wrong-answer", ROUND_DOWN.java],
    ["darts", "empty-board-division", "runtime-error", ["if (count == 0) return;", ""]],
  ],
  cpp: [
    ["magnets", "direction-swapped", "wrong-answer", ["8 - turn[i]", "8 + turn[i]"]],
    ["disks", "doubling-multiples", "wrong-answer", ["i += x", "i *= 2"]],
  ],
};

const inMain = (body: string) => `class Main { public static void main(String[] args) throws Exception {\n${body}\n} }`;

// Memory is asked for in large pieces, so that the limit is met long before the time limit on any machine.
const ENDINGS: Record<Language, [code: string, verdict: string, line?: number][]> = {
  python: [
    ["x = 1\nif x print(x)", "compile-error", 2],
    ["a = []\n\nprint(a[1])", "runtime-error", 3],
    ["def f(): f()\nf()", "runtime-error", 1],
    ["import sys\nsys.setrecursionlimit(10**5)\ndef f(n): f(n + 1)\nf(0)", "runtime-error", 3],
    [
      "import sys\nsys.setrecursionlimit(10**6)\nclass A:\n    def __init__(self): list(map(lambda _: A(), [0]))\nA()",
      "browser-limit",
    ],
    ["while True: print('flood')", "runtime-error", 1],
    ["a = []\nwhile True: a.append([0] * 10**8)", "runtime-error"],
    ["import threading\nthreading.Thread(target=print).start()", "browser-limit"],
    ["while True: pass", "time-limit", 1],
  ],
  javascript: [
    ["const x = 1;\nconsole.log(x +);", "compile-error", 2],
    ["const a = [];\n\nconsole.log(a[1][2]);", "runtime-error", 3],
    ["(async () => {\n  await 1;\n  null.x;\n})();", "runtime-error", 3],
    ["while (true) console.log('flood');", "runtime-error", 1],
    ["const a = [];\nwhile (true) a.push(new Uint8Array(2e7));", "runtime-error"],
    ["new Array(1e8).fill(0.5);", "runtime-error", 1],
    ["const a = new Array(1e8);\nwhile (true) a.push({});", "runtime-error"],
    ["const f = (n) => n && 1 + f(n - 1);\nconsole.log(f(1e6));", "browser-limit"],
    ["while (true);", "time-limit", 1],
  ],
  java: [
    [inMain("int x = y;"), "compile-error", 2],
    [inMain("new java.util.LinkedList<>().pop();"), "runtime-error", 2],
    [inMain("main(args);"), "runtime-error", 2],
    [inMain('while (true) System.out.println("flood");'), "runtime-error", 2],
    [
      inMain("var all = new java.util.ArrayList<int[]>(); while (true) all.add(new int[30000000]);"),
      "runtime-error",
      2,
    ],
    [inMain("Main.class.getMethods();"), "browser-limit"],
    [inMain('new java.net.URL("http://127.0.0.1:9/").openStream();'), "browser-limit"],
    [inMain("while (args != null) {}"), "time-limit", 2],
  ],
  cpp: [
    ["#include <cstdio>\nint main() {\n  return x;\n}", "compile-error", 3],
    ['#include <cstdio>\nint zero;\nint main() {\n  printf("%d", 1 / zero);\n}', "runtime-error", 4],
    ['#include <cstdio>\nint main() { for (;;) puts("flood"); }', "runtime-error", 2],
    ["#include <cstdio>\nint main() { for (;;) new char[50000000]; }", "runtime-error"],
    ["#include <cstdio>\nint main() { try { throw 1; } catch (int) {} }", "browser-limit"],
    [
      "#include <cstdio>\nint f(int n) { return n ? 1 + f(n - 1) : 0; }\nint main() { return f(300000); }",
      "browser-limit",
    ],
    [
      solution("cpp", "gears", [
        "return score;",
        "long wide = score * 10000000000LL;\n    return wide / 10000000000LL;",
      ]),
      "browser-limit",
    ],
    ["#include <thread>\nint main() { std::thread([] {}).join(); }", "browser-limit"],
    ["#include <cstdio>\nint main() { for (;;); }", "time-limit", 2],
  ],
};

for (const language of ["python", "javascript", "cpp", "java"] as const) {
  test(`${language}: right solutions pass, and planted mistakes are shrunk and named`, async ({ page, site }) => {
    // The slowest runtimes leave out the two problems that differ from another only in their score.
    for (const problem of language === "python" || language === "cpp" ? ["gears", "magnets", "disks"] : PROBLEMS) {
      await open(page, site, { problem });
      await run(page, solution(language, problem), "passed");
      await expect(page.getByTestId("language")).toHaveValue(language);
      await expect(page.getByTestId("verdict")).toContainText(/All 1\d{3} cases/);
    }
    for (const [problem, id, verdict, change] of PLANTED[language]) {
      await open(page, site, { problem });
      await run(page, solution(language, problem, change), verdict);
      expect(await mistakeIds(page)).toEqual([id]);
      await expectTinyCounterexample(page);
    }
  });

  test(`${language}: every ending has its verdict`, async ({ page, site }) => {
    await open(page, site);
    for (const [code, verdict, line] of ENDINGS[language]) {
      await run(page, code, verdict, language);
      if (line) await expect(page.locator(".error-line")).toHaveAttribute("data-line", String(line));
    }
  });
}

test("python: input idioms, leftovers and blog copies", async ({ page, site }) => {
  await open(page, site);
  const reading = (text) => solution("python", "gears", ["open(0).read()", text]);
  const idioms = [
    "sys.stdin.buffer.read().decode()",
    "open('/dev/stdin').read()",
    "os.read(0, 9999).decode()",
    "' '.join([input()] + list(sys.stdin))",
  ];
  for (const idiom of idioms) await run(page, `import os, sys\n${reading(idiom)}`, "passed");
  await run(
    page,
    `import sys\nsys.stdin = open("input.txt")\n${reading("sys.stdin.read()")}`.replaceAll("    ", "\u00a0".repeat(4)),
    "passed",
  );
  await expect(page.getByTestId("verdict")).toContainText(/repaired.*Line 2 reads a file/);
  const leak =
    "import math, builtins\nassert not hasattr(math, 'seen') and not hasattr(builtins, 'seen')\nmath.seen = builtins.seen = 1\n";
  await run(page, leak + solution("python", "gears"), "passed");
});

test("python: an unknown bug gets a counterexample and the checklist; prints find the command", async ({
  page,
  site,
}) => {
  await open(page, site, { problem: "disks" });
  await run(
    page,
    solution("python", "disks", [
      "for j in range(m):\n            if board",
      "for j in range(min(n, m)):\n            if board",
    ]),
    "wrong-answer",
  );
  expect(await mistakeIds(page)).toEqual([]);
  await expect(page.locator(".probe", { hasText: "✗" }).locator("summary")).toHaveText([/M larger than N/]);
  await expectTinyCounterexample(page);

  await run(
    page,
    solution("python", "disks", ["# PRINT", "print(board)"], ["k if d == 0 else -k", "-k if d == 0 else k"]),
    "wrong-answer",
  );
  await expect(page.getByTestId("verdict")).toContainText("a judge would reject the rest");
  await expect(page.getByTestId("divergence")).toHaveAttribute("data-step", "1");
  expect(await mistakeIds(page)).toEqual(["direction-swapped"]);
});

test("javascript: more idioms, and no state between cases", async ({ page, site }) => {
  await open(page, site);
  const leak =
    "if (typeof window !== 'undefined' || globalThis.seen || [].seen) process.exit(1);\nseen = Array.prototype.seen = 1;\n";
  await run(page, leak + solution("javascript", "gears", ["(path).toString()", '(0, "utf8")']), "passed");
  await open(page, site, { problem: "disks" });
  const listeners = solution("javascript", "disks").replace(/reader\.on[\s\S]*/, "");
  await run(
    page,
    `${listeners}(async () => { for await (const line of reader) lines.push(line.split(" ").map(Number)); console.log(solve(lines)); })();`,
    "passed",
  );
});

test("c++: GCC's habits compile, and leftovers of local testing get a warning", async ({ page, site }) => {
  await open(page, site);
  await run(
    page,
    solution(
      "cpp",
      "gears",
      ["int cases;", 'int cases;\n    freopen("input.txt", "r", stdin);'],
      ["return 0;", 'system("pause");'],
      ["turn[1000] = {0}", "turn[n] = { 0, }"],
    ),
    "passed",
  );
  await expect(page.getByTestId("verdict")).toContainText(/reads a file.*pause/);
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
  await expect(page.locator(".outputs .code").first()).toHaveText("null:control");
  listener.close();
  expect(requests).toEqual([]);
});

test("runtimes are fetched only on Run; a failed download is retried; a missing one is named", {
  tag: "@noisy",
}, async ({ page }) => {
  const serve = files(DIST);
  const asked = [];
  let [isDown, isLite] = [true, false];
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
