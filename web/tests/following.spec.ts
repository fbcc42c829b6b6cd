// The learner's own program on the stage.

import { AxeBuilder } from "@axe-core/playwright";
import { chooseProblem, judge } from "../bench/judging.ts";
import { SOLUTIONS, slips } from "../tools/slips.ts";
import { ROUND_DOWN, solution } from "../tools/solutions.ts";
import { DISKS, expect, GEARS, open, run, test, textOf, typeCode } from "./site.ts";

test.describe.configure({ timeout: 600_000 });
const codeOf = (name) => SOLUTIONS.find((one) => one.name === name).code;

for (const language of ["python", "javascript", "cpp", "java"]) {
  test(`${language}: the board is found in every style, and a slip in it is placed`, async ({ page, site }) => {
    const own = SOLUTIONS.filter((one) => one.language === language);
    for (const { name, problem, code } of own) {
      await open(page, site, { input: problem === "gears" ? GEARS : DISKS });
      await typeCode(page, code);
      await page.getByTestId("language").selectOption(language);
      await page.getByTestId("try").click();
      await expect(page.locator(".trial"), name).toContainText(/Right output.*reaches the true state/s, {
        timeout: 120_000,
      });
      await page.getByLabel("Go to the end").click();
      await expect(page.getByTestId("position")).not.toHaveValue("0");
      expect(await textOf(page, "my-state"), name).toBe(await textOf(page, "state"));
    }
    const [sample] = own;
    const placed = [];
    for (const slip of slips(sample).slice(0, language === "cpp" ? 3 : 6)) {
      await chooseProblem(page, sample.problem);
      const { verdict, stage, suspects } = await judge(page, slip.code);
      if (verdict === "wrong-answer") placed.push(stage === slip.stage && suspects.includes(slip.line));
    }
    expect(placed.filter(Boolean).length).toBeGreaterThanOrEqual(Math.max(1, placed.length / 2));
  });
}

test("a wrong turn is told, and can be stepped to and mended", async ({ page, site }) => {
  await open(page, site);
  const [first, second] = [
    ["gears[i][2] === gears[i + 1][6]", "gears[i][2] === gears[i + 1][5]"],
    ["[3][0] * 8", "[3][0] * 6"],
  ];
  const code = codeOf("gears-arrays.cjs").replace(...second);
  await run(page, code.replace(...first), "wrong-answer");
  await expect(page.getByTestId("finding")).toHaveText(
    /^In command 1, gear \d should .*\. (Line \d+|No line) turned it/,
  );
  await expect(page.getByTestId("suspect")).toHaveCount(5);
  // The input's lines with `ways` for head offsets pass some true states too, but are no board.
  await expect(page.locator(".title span").last()).toHaveText("✗ My program: gears");
  await expect(page.locator('[data-testid=suspect][data-line="12"]')).toHaveCount(1);
  await expect(page.locator(".suspect-line")).not.toHaveCount(0);
  expect(await textOf(page, "my-state")).not.toBe(await textOf(page, "state"));
  expect((await new AxeBuilder({ page }).exclude("iframe").analyze()).violations).toEqual([]);

  await page.getByLabel("Previous stage").click();
  await expect(page.getByTestId("position")).toHaveValue("0");
  expect(await textOf(page, "my-state")).toBe(await textOf(page, "state"));
  await expect(page.locator(".current-line")).toContainText("const gears");
  await page.getByLabel("Next change").click();
  await expect(page.locator(".current-line")).toContainText("shift");
  await expect(page.locator(".variables .changed")).toContainText("gears");
  await page.getByLabel("Previous line").click();
  await expect(page.locator(".current-line")).toContainText("ways[i] ===");

  await run(page, code, "wrong-answer");
  await expect(page.getByTestId("finding")).toHaveAttribute("data-stage", "answer");
  await expect(page.getByTestId("suspect").first()).toHaveAttribute("data-line", "20");
});

test("a rounded average shows in the variables, and a click on a cell goes to its line", async ({ page, site }) => {
  await open(page, site, { problem: "disks" });
  await run(page, solution("python", "disks", ROUND_DOWN.python), "wrong-answer");
  await expect(page.getByTestId("finding")).toHaveAttribute("data-stage", "average");
  await expect(page.locator(".variables")).toContainText(/average\d/);
  await page.getByRole("button", { name: "Unroll" }).click();
  const drawing = page.locator(".machine").last().locator(".drawing");
  const { width, height } = await drawing.boundingBox();
  await drawing.click({ position: { x: width * 0.55, y: height * 0.57 } });
  await expect(page.locator(".current-line")).toContainText(/row\[j\] \+=|board/);
});

test("a program that cannot be followed keeps its verdict, and the page says so", async ({ page, site }) => {
  await open(page, site);
  const sniffing = solution("python", "gears").replace(
    /^/,
    "import sys\nif sys.gettrace(): print(0)\nprint(99)\nsys.exit()\n",
  );
  await run(page, sniffing, "wrong-answer", "python");
  await expect(page.getByTestId("verdict")).toContainText("could not be followed");
  await expect(page.getByTestId("finding")).toHaveCount(0);
});

test("gears that are taken apart for the score, or turned wrongly and scored wrongly, are followed", async ({
  page,
  site,
}) => {
  const program = (tooth, score) => `g = [list(map(int, input())) for _ in range(4)]
for _ in range(int(input())):
    n, d = map(int, input().split())
    ways = {n - 1: d}
    for side in (1, -1):
        i = n - 1
        while 0 <= i + side < 4 and g[min(i, i + side)][2] != g[max(i, i + side)][${tooth}]:
            ways[i + side] = -ways[i]
            i += side
    for i, way in ways.items():
        g[i] = g[i][-way:] + g[i][:-way]
print(${score})`;
  await open(page, site, { input: GEARS });
  await typeCode(page, program(6, "sum(gear.pop(0) << i for i, gear in enumerate(g))"));
  await page.getByTestId("try").click();
  await expect(page.locator(".trial")).toContainText(/Right output.*reaches the true state/s, { timeout: 120_000 });
  await run(page, program(1, "99"), "wrong-answer");
  await expect(page.getByTestId("finding")).toHaveAttribute("data-stage", "turn");
  await expect(page.locator('[data-testid=suspect][data-line="7"]')).toHaveCount(1);
});

test("disks that keep both head offsets and flags for the erased numbers are followed", async ({ page, site }) => {
  await open(page, site, { input: DISKS });
  await typeCode(
    page,
    `n, m, t = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
head, gone = [0] * n, [[False] * m for _ in a]
def left():
    return [(i, j) for i in range(n) for j in range(m) if not gone[i][j]]
for _ in range(t):
    x, d, k = map(int, input().split())
    for i in range(x - 1, n, x):
        head[i] = (head[i] + (k if d else -k)) % m
    cells = left()
    pairs = [((i, j), (i + down, (j + 1 - down - head[i] + head[i + down]) % m))
             for i, j in cells for down in (0, 1) if i + down < n]
    equal = [(p, q) for p, q in pairs if q in cells and a[p[0]][p[1]] == a[q[0]][q[1]]]
    for i, j in sum(equal, ()):
        gone[i][j] = True
    total = sum(a[i][j] for i, j in cells)
    for i, j in [] if equal else cells:
        a[i][j] += (a[i][j] * len(cells) < total) - (a[i][j] * len(cells) > total)
print(sum(a[i][j] for i, j in left()))`,
  );
  await page.getByTestId("try").click();
  await expect(page.locator(".trial")).toContainText(/Right output.*reaches the true state/s, { timeout: 120_000 });
  await page.getByLabel("Go to the end").click();
  await expect(page.locator(".title span").last()).toContainText("a, head, gone");
  expect(await textOf(page, "my-state")).toBe(await textOf(page, "state"));
});

test("C++: a variable that hides another, and one after a jump, are shown as they are", async ({ page, site }) => {
  await open(page, site, { input: GEARS });
  const code = `#include <cstdio>
int main() {
  int a = 1;
  { int a = 2, b = 5;
    a += b; }
  switch (a) { case 0: int c; break;
    case 1: c = 9;
      a += c; }
  printf("%d", a);
}`;
  await typeCode(page, code);
  await page.getByTestId("try").click();
  await page.locator(".variables").waitFor({ timeout: 120_000 });
  for (const [step, shown] of Object.entries({ 1: "a2b5", 2: "a1", 4: "a1c9", 5: "a10" })) {
    await page.getByLabel("Step of my program").fill(step);
    await expect(page.locator(".variables")).toHaveText(shown);
  }
});

test("C++: a pointer is shown only as far as its block is known", async ({ page, site }) => {
  await open(page, site, { input: GEARS });
  const code = `#include <cstdio>
struct Base { int id = 1; virtual ~Base() {} };
struct Large : Base { int more[8]; };
int main(int, char **argv) {
  Base *base = new Large; volatile int *pair = new int[2]{4, 5}, *second = pair + 1; FILE *out = stdout; void *raw = out;
  fprintf(out, "7");
}`;
  await typeCode(page, code);
  await page.getByTestId("try").click();
  await page.locator(".variables").waitFor({ timeout: 120_000 });
  await page.getByLabel("Step of my program").fill("4");
  await expect(page.locator(".variables")).toHaveText('base{"id":1}pair[4,5]');
});

const ON_THE_HEAP = {
  "rows from new[]": [
    "int **g = new int*[4]; for (int i = 0; i < 4; i++) g[i] = new int[8];",
    "g[i]",
    "for (int i = 0; i < 4; i++) delete[] g[i]; delete [] g;",
  ],
  "rows from malloc": [
    "char *g[4]; for (int i = 0; i < 4; i++) g[i] = (char *)malloc(9);",
    "g[i]",
    "for (int i = 0; i < 4; i++) std::free(g[i]);",
  ],
  "an array of containers": [
    "deque<int> *g = new deque<int>[4]{deque<int>(8), deque<int>(8), deque<int>(8), deque<int>(8)};",
    "g[i]",
    "delete[] g;",
  ],
  "an object for each gear": [
    "struct Gear { int *teeth = (int *)calloc(8, sizeof(int)); }; vector<Gear *> g; while (g.size() < 4) g.push_back(new Gear);",
    "g[i]->teeth",
    "for (Gear *gear : g) delete gear;",
  ],
};

const heapProgram = ([allocation, row, release]) => `#include <bits/stdc++.h>
using namespace std;
int main() {
  ${allocation}
  for (int i = 0; i < 4; i++) for (int j = 0; j < 8; j++) { char pole; cin >> pole; ${row}[j] = pole - '0'; }
  auto tooth = [&](int i, int j) -> auto & { return ${row}[j]; };
  int k, n, d, score = 0;
  for (cin >> k; k-- && cin >> n >> d;) {
    int ways[4] = {};
    ways[--n] = d;
    for (int i = n; i < 3 && tooth(i, 2) != tooth(i + 1, 6); i++) ways[i + 1] = -ways[i];
    for (int i = n; i > 0 && tooth(i - 1, 2) != tooth(i, 6); i--) ways[i - 1] = -ways[i];
    for (int i = 0; i < 4; i++) if (ways[i]) rotate(&tooth(i, 0), &tooth(i, (8 - ways[i]) % 8), &tooth(i, 7) + 1);
  }
  for (int i = 0; i < 4; i++) score += tooth(i, 0) << i;
  ${release}
  cout << score;
}`;

test("C++: a board behind pointers is followed, and freeing it is no change", async ({ page, site }) => {
  await open(page, site, { input: GEARS });
  for (const [kind, parts] of Object.entries(ON_THE_HEAP)) {
    await typeCode(page, heapProgram(parts));
    await page.getByTestId("try").click();
    await page.locator("[data-testid=try]:enabled").waitFor({ timeout: 120_000 });
    await expect(page.locator(".trial"), kind).toContainText(/Right output.*reaches the true state/s);
    await page.getByLabel("Go to the end").click();
    expect(await textOf(page, "my-state"), kind).toBe(await textOf(page, "state"));
  }
  await run(page, heapProgram(ON_THE_HEAP["rows from new[]"]).replace("(i + 1, 6)", "(i + 1, 5)"), "wrong-answer");
  await expect(page.getByTestId("finding")).toHaveAttribute("data-stage", "turn");
  await expect(page.locator('[data-testid=suspect][data-line="11"]')).toHaveCount(1);
});

test("a list of directions is not taken for head offsets, nor a wrong erasure for a turn", async ({ page, site }) => {
  await open(page, site);
  await run(page, codeOf("gears-deques.py").replace("range(number + 1, 4)", "range(number - 1, 4)"), "wrong-answer");
  await expect(page.locator(".title span").last()).toHaveText("✗ My program: gears");
  await chooseProblem(page, "disks");
  await run(page, codeOf("disks-local.cpp").replace("same = b[i][j]", "same = b[j][j]"), "wrong-answer");
  await expect(page.getByTestId("finding")).toHaveAttribute("data-stage", "erase");
  await expect(page.getByTestId("finding")).toContainText("Line 23 wrote it last");
});
