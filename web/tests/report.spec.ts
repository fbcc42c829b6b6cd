// The report on a learner's program: its faults, stepping through it, hints by degrees, and what follows Passed.

import { AxeBuilder } from "@axe-core/playwright";
import { ROUND_DOWN, solution } from "../tools/solutions.ts";
import { codeOf, expect, open, run, test, textOf, typeCode } from "./site.ts";

const WHOLE_AVERAGE = solution("python", "disks", ROUND_DOWN.python);
const NO_SEAM = ["(i, (j + 1) % m), (i, (j - 1) % m)", "(i, j + 1), (i, j - 1)"];
const ONLY_X_TURNS = ["range(x - 1, n, x)", "[x - 1]"];
const THREE_FAULTS = solution("python", "disks", ROUND_DOWN.python, NO_SEAM, ONLY_X_TURNS);

const lineOf = (code, text) => String(code.split("\n").findIndex((line) => line.includes(text)) + 1);
const attributes = (locator, name) => locator.evaluateAll((all, key) => all.map((one) => one.getAttribute(key)), name);
const violations = async (page) => (await new AxeBuilder({ page }).exclude("iframe").analyze()).violations;

test("three faults are three cards, and the open one has its own input on stage", async ({ page, site, context }) => {
  await open(page, site, { problem: "disks" });
  await run(page, THREE_FAULTS, "wrong-answer");
  const faults = page.getByTestId("fault");
  expect((await attributes(faults, "data-stage")).toSorted()).toEqual(["average", "erase", "turn"]);
  const results = await attributes(page.getByTestId("stage-check"), "data-result");
  expect(results).toEqual(["right", "wrong", "wrong", "wrong", "right"]);
  const lines = (await attributes(faults, "data-lines")).flatMap((some) => some.split(" ").filter(Boolean));
  expect(await attributes(page.getByTestId("suspect"), "data-line")).toEqual([...new Set(lines)].slice(0, 5));
  const first = await textOf(page, "counterexample");
  await expect(page.getByTestId("input")).toHaveValue(first);

  await expect(page.getByTestId("stage")).toBeInViewport({ ratio: 1 });

  await page.locator("[data-testid=fault][data-stage=erase] .fault-head").focus();
  await page.keyboard.press("Enter");
  await expect(page.locator(".fault.open")).toHaveAttribute("data-stage", "erase");
  const second = await textOf(page, "counterexample");
  expect(second).not.toBe(first);
  await expect(page.getByTestId("input")).toHaveValue(second);
  await expect(page.getByTestId("finding")).toHaveAttribute("data-stage", "erase");
  await expect(page.locator(".title span").last()).toHaveText("✗ My program: board");

  await page.getByTestId("read-rule").click();
  await expect(page.getByTestId("broken-rule").locator("> .rules > li")).toHaveText([/equal|same/i]);
  expect(await violations(page)).toEqual([]);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Copy for chat" }).click();
  const message = await page.evaluate(() => navigator.clipboard.readText());
  expect(message).toContain(await page.locator(".fault.open .claim").textContent());
  expect(message).toContain(`${second}\nExpected: ${await textOf(page, "answer")}\nYours: `);
});

test("one timeline steps by stage, change and line, and a cell leads back through its writes", async ({
  page,
  site,
}) => {
  await open(page, site, { problem: "disks" });
  await run(page, WHOLE_AVERAGE, "wrong-answer");
  const line = page.getByTestId("current-line");
  await expect(page.getByRole("slider")).toHaveCount(1);
  await expect(page.getByTestId("finding")).toHaveAttribute("data-stage", "average");
  expect(await textOf(page, "my-state")).not.toBe(await textOf(page, "state"));

  await page.getByLabel("Previous stage").click();
  await expect(line).toContainText("rotate");
  await page.getByLabel("Next change").click();
  await expect(line).toContainText("row[j] +=");
  await expect(page.locator(".current-line")).toContainText("row[j] +=");
  await expect(page.getByTestId("variables")).toContainText(/average\d+exact average: \d+\/\d+/);
  const changed = page.locator("table[data-name=board] .changed");
  await expect(changed).toHaveCount(1);
  await changed.click();
  await expect(line).toContainText("board");
  await page.getByLabel("Next line").click();
  await expect(line).not.toContainText("rotate");

  await page.getByLabel("Go to the end").click();
  const cells = page.locator("table[data-name=board] td:not(.absent)");
  await cells.first().press("ArrowRight");
  await expect(cells.nth(1)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(line).toContainText(/rotate|row\[j\]|board/);

  await page.getByLabel("Go to the end").click();
  await page.getByRole("button", { name: "Unroll" }).click();
  const cell = page.locator(".machine").last().locator(".drawing");
  const { width, height } = await cell.boundingBox();
  const position = { x: width * 0.55, y: height * 0.57 };
  await cell.click({ position });
  const latest = await line.getAttribute("data-line");
  await cell.click({ position });
  await expect(line).not.toHaveAttribute("data-line", latest);
});

test("hints come one at a time, and nothing gives the next away", async ({ page, site }) => {
  await open(page, site, { problem: "disks" });
  await page.getByTestId("tab-code").click();
  await expect(page.getByTestId("hints")).toHaveAttribute("aria-pressed", "false");
  await page.getByTestId("hints").click();
  await run(page, WHOLE_AVERAGE, "wrong-answer");
  await expect(page.getByTestId("counterexample")).toBeVisible();
  const degrees = ["stage-check", "fault", "suspect", "fix"];
  for (const [given, id] of degrees.entries()) {
    for (const later of degrees.slice(given)) await expect(page.getByTestId(later)).toHaveCount(0);
    if (given < 3) await expect(page.locator(".suspect-line, .aside-line")).toHaveCount(0);
    await page.getByTestId("next-hint").click();
    await expect(page.getByTestId(id).first()).toBeVisible();
  }
  await expect(page.getByTestId("next-hint")).toHaveCount(0);
  await expect(page.getByTestId("suspect").first()).toHaveAttribute("data-line", lineOf(WHOLE_AVERAGE, "//"));
});

test("Passed says what was mended and how fast it is, and leads on", async ({ page, site }) => {
  await open(page, site, { problem: "disks" });
  await run(page, solution("javascript", "disks", ROUND_DOWN.javascript), "wrong-answer");
  const fault = await page.locator(".fault .claim").textContent();
  const own = solution("javascript", "disks");
  await run(page, own, "passed");
  await expect(page.getByTestId("last-counterexample")).toHaveAttribute("data-result", "now-passes");
  await expect(page.getByTestId("mended")).toHaveText(fault);
  await expect(page.getByTestId("speed")).toHaveText(/\d ms on this device.*\d ms/);
  await expect(page.getByTestId("judge-link")).toHaveAttribute("href", /17822$/);
  expect(await violations(page)).toEqual([]);

  await page.getByTestId("model-solution").click();
  await expect(page.locator(".tried")).toContainText(/Right output.*reaches the true state/s);
  await expect(page.getByTestId("variables")).toBeVisible();
  expect(await codeOf(page)).toContain("moveTowardsAverage");
  await page.getByTestId("solutions").click();
  await page.getByTestId("solution").filter({ hasNotText: "Model solution" }).click();
  expect(await codeOf(page)).toBe(own);
});

test("a blocker takes the green from Passed, and both variants get their verdict", async ({ page, site }) => {
  await open(page, site);
  const printing = solution("javascript", "gears", [
    "function solve() {",
    'function solve() {\n  console.log("start");',
  ]);
  await run(page, printing, "passed");
  await expect(page.getByTestId("verdict").locator("h2")).toHaveText("The logic is right. Before you submit:");
  await expect(page.getByTestId("blocker")).toHaveAttribute("data-line", lineOf(printing, "start"));

  await run(page, solution("javascript", "darts"), "wrong-answer");
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-problem", "disks");
  const other = page.getByTestId("other-verdict");
  await expect(other).toHaveAttribute("data-verdict", "passed");
  await other.getByRole("button").click();
  await expect(page.locator("[data-testid=verdict][data-problem=darts]")).toHaveAttribute("data-verdict", "passed");
});

test("a program that cannot be followed keeps its verdict, and the page says so", async ({ page, site }) => {
  await open(page, site);
  await run(page, "import sys\nif sys.gettrace(): print(0)\nprint(99)\n", "wrong-answer", "python");
  await expect(page.locator("main")).toContainText("could not be followed");
  await expect(page.getByTestId("finding")).toHaveCount(0);
});

test("a language that does not run here is sent to the test pack", async ({ page, site }) => {
  await open(page, site);
  await typeCode(
    page,
    "fun main() {\n    val gears = List(4) { readln().toMutableList() }\n    println(gears.size)\n}\n",
  );
  await expect(page.locator(".conclusion")).toContainText("This looks like Kotlin");
  await expect(page.locator(".conclusion").getByRole("button", { name: /test pack/i })).toBeVisible();
});
