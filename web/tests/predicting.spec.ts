// Predicting keeps its secret, and asks about what is in view.

import { busyGears } from "../tools/inputs.ts";
import { expect, GEARS, open, test } from "./site.ts";

test("the answer stays hidden and the guess is kept, in the Problem view and after a reload", async ({
  page,
  site,
}) => {
  await open(page, site, { input: GEARS, step: 1 });
  await page.getByTestId("predict").click();
  await page.locator(".guesses").getByRole("button", { name: "Gear 2" }).click();
  const expectQuestion = async () => {
    await expect(page.locator(".guessed")).toHaveText("Gear 2clockwise");
    await expect(page.locator(".narration .command")).toContainText("Command 2");
    await expect(page.getByTestId("answer")).toHaveCount(0);
  };
  await page.getByTestId("view-problem").click();
  await expect(page.locator(".statement")).toBeVisible();
  await expect(page.getByTestId("answer")).toHaveCount(0);
  await page.getByTestId("view-watch").click();
  await expectQuestion();
  await page.reload();
  await expectQuestion();
  await page.getByTestId("predict").click();
  await page.reload();
  await expect(page.getByTestId("answer")).toHaveText("7");
});

test("on a long train the stage, the list and the array are at the command that is asked", async ({ page, site }) => {
  await open(page, site, { input: busyGears(100, 3) });
  await page.getByLabel("Speed").selectOption("800");
  await page.getByTestId("predict").click();
  for (const gear of [41, 60]) {
    await expect(page.locator(".narration .command")).toContainText(`Gear ${gear} `);
    await expect(page.locator(`[data-gear="${gear}"]`)).toBeInViewport();
    await expect(page.locator(".commands [aria-current]")).toContainText(`Gear ${gear} `);
    await expect(page.locator(".array th[scope=row]", { hasText: String(gear - 1) })).toBeVisible();
    await page.getByTestId("predict-on").click();
    await page.getByTestId("predict-on").click();
  }
});

test("a double click or a held key goes on by one step only", async ({ page, site }) => {
  await open(page, site, { input: GEARS });
  await page.getByTestId("predict").dblclick();
  const onward = page.getByTestId("predict-on");
  await onward.dblclick();
  await expect(onward).toHaveText("Next command");
  await onward.dblclick();
  await expect(onward).toHaveText("Check");
  await expect(page.locator(".narration .command")).toContainText("Command 2");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(onward).toHaveText("Start again");
});
