// The page under quick fingers, on a small phone and with the keyboard alone.

import type { Locator, Page } from "@playwright/test";
import { busyDisks, busyGears } from "../tools/inputs.ts";
import { DISKS, expect, GEARS, open, paste, test } from "./site.ts";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function middleOf(target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2] as const;
}

const focused = (page: Page) => page.locator("#app :focus");

for (const [screen, options] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("every quick press of Next counts, and the button stays under the pointer", async ({ page, site }) => {
      // Each command of these has three phases.
      for (const input of [busyDisks(4, 4, 6), busyGears(3, 6)]) {
        await open(page, site, { input });
        await expect(page.getByTestId("position")).toHaveValue("0");
        const place = await middleOf(page.getByTestId("next"));
        await page.mouse.move(...place);
        // Not one by one, so that a press can arrive before the last one is drawn.
        await Promise.all(Array.from({ length: 12 }, () => [page.mouse.down(), page.mouse.up()]).flat());
        await expect(page.getByTestId("position")).toHaveValue("4");
        await Promise.all(Array.from({ length: 12 }, () => page.keyboard.press("ArrowLeft")));
        await expect(page.getByTestId("position")).toHaveValue("0");
        for (let press = 0; press < 4; press++) {
          await page.mouse.click(...place);
          expect(await middleOf(page.getByTestId("next"))).toEqual(place);
        }
      }
    });

    test("a notice that comes or goes leaves the editor of the board where it is", async ({ page, site }) => {
      await open(page, site, { input: "2 3 1\n1 4 7\n6 4 2\n2 0 1\n" });
      await page.getByTestId("tab-edit").click();
      const cell = page.locator("#cell-0-0");
      const place = await middleOf(cell);
      const darts = page.getByTestId("notice").filter({ hasText: "Darts" });
      for (const [value, notices] of Object.entries({ 3: 1, 7: 0 })) {
        await page.mouse.click(...place);
        await expect(cell).toBeFocused();
        await page.keyboard.press("Control+a");
        await page.keyboard.type(`${value}\n`);
        await expect(darts).toHaveCount(notices);
        expect(Math.abs((await middleOf(cell))[1] - place[1])).toBeLessThan(1);
      }
    });
  });
}

test("presses that come faster than the page is drawn all count", async ({ page, site }) => {
  await open(page, site, { input: busyDisks(4, 4, 6) });
  await page.getByTestId("next").evaluate((next: HTMLElement) => {
    for (let press = 0; press < 12; press++) next.click();
  });
  await expect(page.getByTestId("position")).toHaveValue("4");
});

test.describe("on a short phone", () => {
  test.use(PHONE);

  test("the disks keep their numbers", async ({ page, site }) => {
    for (const side of [4, 6, 8]) {
      await open(page, site, { input: busyDisks(side, side, 1) });
      await expect(page.locator('.drawing:visible text[fill="var(--ink)"]')).toHaveCount(side * side);
    }
  });

  test("the error of a pasted input is on the screen", async ({ page, site }) => {
    await open(page, site);
    const input = page.getByTestId("input");
    // As after scrolling just far enough to reach the field.
    await input.evaluate((field) => field.scrollIntoView({ block: "end" }));
    await input.tap();
    await paste(page, GEARS.replace("3 -1", "3 0"));
    await expect(page.getByTestId("error")).toBeInViewport({ ratio: 1 });
    await expect(input).toBeInViewport();
  });
});

test("the focus stays nearby when what held it goes away", async ({ page, site }) => {
  await open(page, site, { input: DISKS });
  await page.getByTestId("tab-edit").press("Enter");
  await page.getByLabel("Remove: Command 3").press("Enter");
  await expect(page.locator(".case-panel :focus")).toHaveAccessibleName("Remove: Command 2");

  await page.getByLabel("Undo").press("Enter");
  await expect(page.getByLabel("Undo")).toBeDisabled();
  await expect(page.locator(".input-card :focus")).toBeEnabled();

  await page.getByTestId("predict").press("Enter");
  await page.getByTestId("traps").press("Enter");
  await expect(page.locator(".quiz :focus")).toBeVisible();
  await page.getByTestId("predict").press("Enter");

  await page.keyboard.press("?");
  await page.keyboard.press("Escape");
  await expect(focused(page)).toHaveId("predict");

  await page.locator(".invitation button").press("Enter");
  await expect(page.locator(".invitation")).toHaveCount(0);
  await expect(focused(page)).toBeVisible();
});
