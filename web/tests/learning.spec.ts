// The Problem view, predicting, and what the stage shows of a program's arrays.

import { AxeBuilder } from "@axe-core/playwright";
import { busyGears } from "../tools/inputs.ts";
import { DISKS, expect, GEARS, open, picture, test, textOf } from "./site.ts";

test("the problem is explained under all its names, with rules that play and a folded hint", async ({ page, site }) => {
  await open(page, site, { input: busyGears(5, 1).replace("1 -1", "3 1"), order: "bfs" });
  await page.getByTestId("view-problem").click();
  await expect(page.locator(".statement")).toContainText(/Input.*Output.*1 – 1000.*돌아가는 팔각 의자.*SWEA 4013/s);
  await page.getByLabel("Play this rule").nth(2).click();
  await expect(page.locator(".sketch .cw").first()).toBeAttached();
  await expect(page.locator(".outline")).toBeHidden();
  await page.getByText("Hint: the algorithm").click();
  for (const side of ["i+1", "i-1"]) {
    await page.getByTestId("next").click();
    await expect(page.locator(".outline [aria-current]")).toContainText(side);
  }
  await page.getByTestId("view-watch").click();
  await expect(page.locator(".drawing")).toContainText(/queue31dir/);
});

test("a right prediction of the gears is praised, and a wrong one explained", async ({ page, site }) => {
  await open(page, site, { input: GEARS });
  await page.getByTestId("predict").click();
  await expect(page.getByTestId("answer")).toHaveCount(0);
  await page.getByLabel("Go to the end").click();
  await page.getByTestId("position").fill("2");
  await expect(page.getByTestId("position")).toHaveValue("0");
  for (const gear of [3, 3, 4]) await page.locator(`[data-gear="${gear}"]`).click({ force: true });
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByTestId("predict-on").click();
  await expect(page.locator(".quiz")).toContainText("All right");
  await expect(page.getByTestId("position")).toHaveValue("1");

  await page.getByTestId("predict-on").click();
  await page.locator(".guesses").getByRole("button", { name: "Gear 1" }).click();
  await page.getByTestId("predict-on").click();
  await expect(page.locator(".misses li")).toHaveText([
    /^Gear 2: counter-clockwise.*They differ/,
    /^Gear 3: clockwise.*They differ/,
  ]);
  await page.getByTestId("predict").click();
  await expect(page.getByTestId("answer")).toHaveText("7");
});

test("the traps of the disks come one after another, and a new input ends them", async ({ page, site }) => {
  await open(page, site, { input: DISKS });
  await page.getByTestId("predict").click();
  await page.getByTestId("traps").click();
  await page.locator(".as-array text", { hasText: /^7$/ }).first().click({ force: true });
  await page.getByTestId("predict-on").click();
  await expect(page.locator(".misses li")).toHaveText([/^\[0\]\[3\] = 7: erased.*across the seam/]);
  await page.getByTestId("predict-on").click();
  await expect(page.locator(".quiz h2")).toHaveText("Trap 2 of 5");
  await page.getByTestId("input").fill(GEARS);
  await expect(page.getByTestId("narration")).toContainText("Tap each gear");
  await expect(page.getByTestId("traps")).toBeVisible();
});

test("the array slides with its formula, and the score waits for it", async ({ page, site }) => {
  await open(page, site, { input: GEARS, phase: 2 });
  const done = () => page.locator(".rail").evaluate((rail) => getComputedStyle(rail).getPropertyValue("--done"));
  expect(Number(await done())).toBeCloseTo(1 / 3, 2);
  await page.getByLabel("Speed").selectOption("25");
  await page.getByTestId("next").click();
  const midway = () => [
    document.querySelectorAll(".drawing .shift").length,
    ...[".total", "[data-testid=state]"].map((part) => document.querySelector(part).textContent.slice(-17)),
  ];
  await expect.poll(() => page.evaluate(midway)).toEqual([4, "1 + 0 + 4 + 0 = 5", "10011101\n00000001"]);
  await expect(page.locator(".drawing")).toContainText("new[i] = old[(i + 7) % 8]");
  await expect(page.locator(".figures")).toContainText("Score after command 1");
});

test("one way of counting holds on the stage, in the array and in the sentence", async ({ page, site }) => {
  await open(page, site, { input: GEARS, phase: 1 });
  await page.getByRole("button", { name: "Index from 1" }).click();
  await expect(page.locator(".drawing")).toContainText("[3]≠[7]");
  await expect(page.getByTestId("narration")).toContainText("(index 3)");
  await expect(page.locator(".array th").first()).toHaveText("1");
  await page.getByTestId("labels").selectOption("bits");
  await expect(page.locator('[data-gear="1"]')).toHaveText("10101111");
});

test("a selected number lights its neighbours, and a link carries the labels", async ({ page, site, browser }) => {
  await open(page, site, { input: DISKS });
  await page.getByTestId("labels").selectOption("indices");
  await page.getByRole("button", { name: "Unroll" }).click();
  await page.getByTestId("share").click();
  const fresh = await browser.newPage();
  await fresh.goto(await page.getByTestId("link").inputValue());
  await expect(fresh.locator(".drawing")).toContainText("(2,3)");
  expect(await picture(fresh)).toBe(await picture(page));
  await fresh.close();
  await page.locator(".drawing text", { hasText: "(0,0)" }).click({ force: true });
  const lit = await page.locator('.drawing [fill="var(--neighbour)"]').getAttribute("d");
  expect(lit.match(/M/g)).toHaveLength(3);
});

test("a comparison can be read in an embed at 360 px", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 480 });
  const input = "4 4 1\n7 1 2 7\n3 4 5 6\n8 9 1 2\n11 3 4 5\n2 0 1";
  await open(page, site, { input, step: 1, compare: "no-ring-wrap", embed: 1 });
  await expect(page.locator(".title")).toHaveText(["✓ True run64", "✗ Positions 1 and M are not neighbours78"]);
  await expect(page.locator('.drawing text[fill="var(--ink)"]')).toHaveCount(30);
  const isCut = (name) => name.scrollHeight > name.clientHeight + 1;
  expect(await page.locator(".title span").last().evaluate(isCut)).toBe(false);
  expect(await textOf(page, "answer")).toBe("64");
});
