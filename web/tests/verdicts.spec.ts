// The verdict is the one that a real judge would give.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chooseProblem, judge } from "../bench/judging.ts";
import { DIST, ROOT } from "../tools/paths.ts";
import { files, listen } from "../tools/server.ts";
import { solution } from "../tools/solutions.ts";
import { expect, GEARS, open, run, test, textOf, typeCode } from "./site.ts";

test.describe.configure({ timeout: 900_000 });
const CASES = join(ROOT, "../shared/cases");
const shared = (name) => readFileSync(join(CASES, name), "utf8");

async function tryCode(page, code, language) {
  await typeCode(page, code);
  await page.getByTestId("language").selectOption(language);
  await page.getByTestId("try").click();
  await page.locator(".trial").waitFor({ timeout: 200_000 });
  return textOf(page, "output");
}

const GCC_HABITS = `#include <iostream>
#include <algorithm>
#include <vector>
using namespace std;
int visit[3], stack = 4, queue = 5, array[2] = {6, 7}, y1 = 8, round = 9;
struct Cell { int value; bool operator<(Cell &other) { return value < other.value; } };
int forgetful(int &n) { n++; }
main() {
  /* 한글 */ visit[1] = stack + queue;
  int n = 3, list[n] = {1, 2}, grid[n][n] = {};
  vector<Cell> cells = {{3}, {1}, {2}};
  random_shuffle(cells.begin(), cells.end());
  sort(cells.begin(), cells.end());
  int64_t wide = 12;
#ifdef BOJ
  cout << visit[1] << array[1] << y1 << round << list[1] << list[2] << grid[2][2] << cells[0].value << __gcd(12, 18) << max(wide, 1L) << __lg(9);
#endif
}`;

test("c++: what g++ accepts runs alike, and what it refuses is refused", async ({ page, site }, info) => {
  const gcc = (code) =>
    spawnSync("g++", ["-xc++", "-w", "-DBOJ", "-", "-o", info.outputPath("program")], { input: code }).status;
  await open(page, site, { input: GEARS });
  expect(gcc(GCC_HABITS)).toBe(0);
  expect(await tryCode(page, GCC_HABITS, "cpp"), await page.locator(".trial").textContent()).toBe(
    String(spawnSync(info.outputPath("program")).stdout),
  );
  const clash = GCC_HABITS.replace("round = 9", "round = 9, sort").replace("int64_t wide", "sort = 1; int64_t wide");
  expect(gcc(clash)).not.toBe(0);
  await run(page, clash, "compile-error");
  await run(
    page,
    GCC_HABITS.replace("int visit", "#include <ext/pb_ds/assoc_container.hpp>\nint visit"),
    "browser-limit",
  );

  const inMain = (body) => `${GCC_HABITS.split("int visit")[0]}int plain[4], after[4];\nint main() {\n${body}\n}`;
  for (const body of ["return vector<int>(2)[2];", "return vector<int>().front();"]) {
    await run(page, inMain(body), "runtime-error");
    await expect(page.getByTestId("verdict")).toHaveAttribute("data-line", "7");
  }
  await run(page, inMain("long long at = 5;\ncout << plain[at] + 99;"), "wrong-answer");
  await expect(page.getByTestId("verdict")).toContainText("Line 8 uses index 5");
  await expect(page.getByTestId("suspect").first()).toHaveAttribute("data-line", "8");
});

test("exit handlers run", async ({ page, site }) => {
  await open(page, site, { input: GEARS });
  expect(await tryCode(page, "import atexit\natexit.register(print, 2)\nprint(1)\nexit()", "python")).toBe("1\n2\n");
  const node =
    "process.on('exit', () => console.log(2));\ntry { console.log(1); process.exit(); } catch { console.log(3); }";
  expect(await tryCode(page, node, "javascript")).toBe("1\n2\n");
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
  await open(page, server.url);
  await typeCode(page, solution("javascript", "gears"));
  await page.getByTestId("run").click();
  await expect(page.getByText("has stalled")).toBeVisible({ timeout: 40_000 });
  server.close();
});

test("every reference idiom of Node prints what Node does", async ({ page, site }) => {
  test.skip(!existsSync(CASES), "../shared is absent");
  await open(page, site, { input: GEARS });
  for (const { name, code, prints } of JSON.parse(shared("node-idioms.json"))) {
    expect.soft((await tryCode(page, code, "javascript")).trim(), name).toBe(prints);
  }
});

test("every reference program gets its verdict, its stage and its line", async ({ page, site }) => {
  test.skip(!existsSync(CASES), "../shared is absent");
  await open(page, site);
  const programs = JSON.parse(shared("programs/index.json"));
  const ending = ({ file }) => file.split(".")[1];
  for (const { file, problem, verdict, stage, line } of programs.sort((a, b) => ending(a).localeCompare(ending(b)))) {
    await chooseProblem(page, problem);
    const said = await judge(page, shared(`programs/${file}`));
    expect
      .soft(said, file)
      .toMatchObject({ verdict, ...(stage && { stage }), ...(line && { suspects: expect.arrayContaining([line]) }) });
  }
});
