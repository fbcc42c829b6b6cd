import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { ROOT } from "../tools/paths.ts";
import { type Change, solution } from "../tools/solutions.ts";
import { DISKS, download, expect, GEARS, mistakeIds, open, paste, test, textOf } from "./site.ts";

const python = (code: string, input: string) => execFileSync("python3", ["-c", code], { input, encoding: "utf8" });

const NO_WRAP: Change = ["(j + 1) % m), (i, (j - 1) % m)", "j + 1), (i, j - 1)"];
const FLIPS_ONCE: Change = ["i + side, -direction", "i + side, -turn"];
// The first command's average makes 40 and 42 equal, and the second turns them onto the seam.
const SEAM = "2 4 3\n10 20 60 70\n30 40 42 56\n2 0 1\n2 0 1\n2 1 1\n";

test("a wrong answer lists what fits; a right one, nothing", async ({ page, site }) => {
  await open(page, site, { input: "2 2 1\n1 2\n3 4\n2 0 1" });
  await page.getByTestId("tab-answer").click();
  await page.getByTestId("my-answer").fill("9");
  await expect.poll(() => mistakeIds(page)).toContain("floored-average");
  await expect(page.getByTestId("mistake").getByTestId("counterexample")).toHaveCount((await mistakeIds(page)).length);
  await page.getByTestId("my-answer").fill("10");
  await expect(page.getByText("That output is right.")).toBeVisible();
  expect(await mistakeIds(page)).toEqual([]);
  await page.getByTestId("input").fill("2 2 2\n1 1\n2 2\n2 0 1\n2 0 1");
  await page.getByTestId("my-answer").fill("crash");
  await expect.poll(() => mistakeIds(page)).toEqual(["empty-board-division"]);
  await page.getByTestId("tab-trace").click();
  expect(await mistakeIds(page)).toEqual([]);
});

for (const [problem, id, change] of [
  ["gears", "direction-flips-once", FLIPS_ONCE],
  ["disks", "no-ring-wrap", NO_WRAP],
] as const) {
  test(`the guided inputs lead a real program to ${id}, shown side by side`, async ({ page, site }) => {
    await open(page, site, { problem });
    await page.getByTestId("tab-answer").click();
    await page.getByTestId("guided-input").waitFor();
    for (let round = 1; await page.getByTestId("guided-input").isVisible(); round++) {
      expect(round).toBeLessThanOrEqual(6);
      await page
        .locator(".guide input")
        .fill(python(solution("python", problem, change), await textOf(page, "guided-input")));
      await page.keyboard.press("Enter");
      await page.locator(".finding").waitFor();
    }
    expect(await mistakeIds(page)).toEqual([id]);
    await page.getByRole("button", { name: "Compare on the counterexample" }).click();
    await expect(page.locator(".drawing")).toHaveCount(2);
    await expect(page.locator(".why")).toContainText(
      `first differ after command ${await page.getByTestId("position").inputValue()}`,
    );
    const marks = problem === "gears" ? '[stroke="var(--mark)"]' : '[fill^="var(--differs"]';
    await expect(page.locator(`.drawing path${marks}`)).toHaveCount(2);
    await expect.poll(() => mistakeIds(page)).toEqual([id]);
  });
}

test("a probe's result is ticked off", async ({ page, site }) => {
  await open(page, site, { problem: "disks" });
  await page.getByTestId("tab-answer").click();
  await page.getByText("Check the rules one by one").click();
  for (const [name, result] of [
    ["Turning clockwise", "✓"],
    ["across the seam", "✗"],
  ]) {
    const probe = page.locator(".probe", { hasText: name });
    await probe.locator("summary").click();
    await probe
      .locator("input")
      .fill(python(solution("python", "disks", NO_WRAP), await probe.locator("pre").textContent()));
    await page.keyboard.press("Enter");
    await expect(probe.locator("summary")).toContainText(result);
  }
});

const PRINTS = [
  "print(board)",
  "print(*[' '.join(map(str, row)) + ' ' for row in board], '-----', sep='\\n')",
  "print({i + 1: row for i, row in enumerate(board)})",
  "print('=====회전 후=====', x, d, k); [print(f'{i + 1}번째 판', *[v or -1 for v in row]) for i, row in enumerate(board)]",
  "print([[0] * (m + 1)] + [[0] + [v or None for v in row] for row in board])",
];

test("real programs' prints lead to the command and the rule", async ({ page, site }) => {
  const expectDivergence = async (prints, step, id?) => {
    await page.getByTestId("my-trace").fill(prints);
    await expect(page.getByTestId("divergence"), prints).toHaveAttribute("data-step", step);
    expect(await mistakeIds(page), prints).toEqual(id ? expect.arrayContaining([id]) : []);
    if (id) await expect(page.getByTestId("position")).toHaveValue(step);
  };
  await open(page, site, { input: SEAM });
  await page.getByTestId("tab-trace").click();
  for (const print of PRINTS) {
    await expectDivergence(python(solution("python", "disks", ["# PRINT", print], NO_WRAP), SEAM), "2", "no-ring-wrap");
    await expectDivergence(python(solution("python", "disks", ["# PRINT", print]), SEAM), "none");
  }
  const train = "10100101\n01101001\n11001001\n00101110\n2\n1 -1\n2 1\n";
  await page.getByTestId("input").fill(train);
  for (const print of ["print(gears)", "print(*gears, '', sep='\\n')", "print([list(gear) for gear in gears])"]) {
    await expectDivergence(
      python(solution("python", "gears", ["# PRINT", print], FLIPS_ONCE), train),
      "1",
      "direction-flips-once",
    );
    await expectDivergence(python(solution("python", "gears", ["# PRINT", print]), train), "none");
  }
  await page.getByTestId("my-trace").fill("hello");
  await expect(page.getByText("4 rows of 8 values")).toBeVisible();
  await expect(page.getByText("deepToString")).toBeVisible();
});

for (const [problem, input, id, change] of [
  ["gears", GEARS, "direction-flips-once", FLIPS_ONCE],
  ["disks", DISKS, "no-ring-wrap", NO_WRAP],
] as const) {
  const tag = problem === "disks" ? "@long" : [];
  test(`the ${problem} test pack runs, and its block names the mistake`, { tag }, async ({ page, site }, info) => {
    await open(page, site, { input });
    await page.getByTestId("tab-answer").click();
    await page.getByText("My language cannot run here").click();
    const pack = unzipSync(
      await download(page, () => page.getByRole("button", { name: "Download the test pack" }).click()),
    );
    const cwd = info.outputPath();
    for (const [name, content] of Object.entries(pack)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), content);
    }
    const script = (...command) => spawnSync("sh", ["run.sh", ...command], { cwd, encoding: "utf8" });
    execFileSync("javac", ["example/Main.java"], { cwd });
    expect(script("java", "-cp", "example", "Main")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Every case passed"),
    });
    const wrong = script("python3", "-c", solution("python", problem, change));
    expect(wrong).toMatchObject({ status: 1, stdout: expect.stringContaining("First failing input") });
    // The same pack as the core's tests pin, so a seed means the same in WebAssembly.
    const pinned = readFileSync(join(ROOT, "crates/core/tests/core/fixtures/pack-headings.txt"), "utf8");
    expect(pinned).toContain(/dolligi-pack .*/.exec(wrong.stdout)[0]);
    await page.getByTestId("my-answer").fill(wrong.stdout);
    await expect.poll(() => mistakeIds(page)).toEqual([id]);
  });
}

test("a one-line field refuses a huge paste, keeps what it held, and still submits", async ({ page, site }) => {
  await open(page, site, { input: GEARS });
  await page.getByTestId("tab-answer").click();
  await page.getByTestId("my-answer").fill("7");
  const field = page.locator(".guide input");
  await field.fill("3");
  await paste(page, "1 2 3 4\n".repeat(5000));
  await expect(field).toHaveJSProperty("validationMessage", "Not pasted: this field takes at most 10 KB.");
  await expect(field).toHaveValue("3");
  await page.getByRole("button", { name: "Check", exact: true }).click();
  await expect(page.locator(".earlier input").last()).toHaveValue("3");
});
