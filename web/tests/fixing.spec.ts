// The tested fix: found after the report, and shown and applied only when asked for.

import { solution } from "../tools/solutions.ts";
import { codeOf, expect, open, run, test } from "./site.ts";

const RIGHT = solution("javascript", "gears");
const WRONG = RIGHT.replace("i >= 0", "i > 0");
const FAULTY_LINE = String(RIGHT.split("\n").findIndex((line) => line.includes("i >= 0")) + 1);
const SEARCHING = { timeout: 60_000 };

test("a fix is kept back until it is asked for, and is applied as one edit", async ({ page, site }) => {
  await open(page, site);
  await run(page, WRONG, "wrong-answer");
  const fix = page.getByTestId("fix");
  await expect(fix).toHaveAttribute("data-fix", "full", SEARCHING);
  await expect(page.getByTestId("suspect").first()).toHaveAttribute("data-line", FAULTY_LINE);
  await expect(fix).not.toContainText("i >= 0");
  await expect(page.getByTestId("apply-fix")).toHaveCount(0);

  await page.getByTestId("show-fix").click();
  await expect(fix.locator(".added")).toContainText("i >= 0");
  expect(await codeOf(page)).toBe(WRONG);

  await page.getByTestId("apply-fix").click();
  await expect.poll(() => codeOf(page)).toBe(RIGHT);
  await expect(fix).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await expect.poll(() => codeOf(page)).toBe(WRONG);
  await expect(fix).toHaveAttribute("data-fix", "full");
});

test("a search gives way to the next Run, and says so when it finds nothing", async ({ page, site }) => {
  await open(page, site);
  await run(page, RIGHT.replace("gear.slice(-turns[i]) + gear.slice(0, -turns[i])", "gear"), "wrong-answer");
  await expect(page.getByTestId("fix")).toHaveAttribute("data-fix", "searching");
  await run(page, RIGHT, "passed");
  await expect(page.getByTestId("fix")).toHaveCount(0);

  await run(page, "console.log(7);", "wrong-answer");
  await expect(page.getByTestId("fix")).toHaveAttribute("data-fix", "none", SEARCHING);
  await expect(page.getByTestId("show-fix")).toHaveCount(0);
});
