import type { Page } from "@playwright/test";
import { busyDisks, busyGears } from "../tools/inputs.ts";
import { DISKS, expect, GEARS, open, picture, test, textOf } from "./site.ts";

/** Presses Next, and measures in degrees how each element is turned at two points of the animation. */
function anglesDuringNext(page: Page, selectors: string[]) {
  return page.evaluate(async (wanted) => {
    document.querySelector<HTMLElement>("[data-testid=next]").click();
    await new Promise(requestAnimationFrame);
    const angle = (selector) => {
      const { a, b } = new DOMMatrix(getComputedStyle(document.querySelector(selector)).transform);
      return (Math.atan2(b, a) * 180) / Math.PI;
    };
    return [200, 500].map((time) => {
      for (const animation of document.getAnimations()) animation.currentTime = time;
      return wanted.map(angle);
    });
  }, selectors);
}

test("gears are part-way round during a turn, each its own way", async ({ page, site }) => {
  await open(page, site, { input: GEARS, phase: 2 });
  const [early, late] = await anglesDuringNext(
    page,
    [2, 3, 4].map((gear) => `[data-gear="${gear}"] > *`),
  );
  expect([early[0], late[0]]).toEqual([0, 0]);
  // They come from where they were: gear 3 counter-clockwise from +45°, gear 4 clockwise from -45°.
  expect(45 > early[1] && early[1] > late[1] && late[1] > 0).toBe(true);
  expect(-45 < early[2] && early[2] < late[2] && late[2] < 0).toBe(true);
});

test("disks turn k cells the commanded way", async ({ page, site }) => {
  await open(page, site, { input: DISKS });
  const [[early], [late]] = await anglesDuringNext(page, [".moving"]);
  expect(-90 < early && early < late && late < 0).toBe(true);
  await expect(page.getByTestId("narration")).toContainText("turns 1 position clockwise");
});

for (const [name, input] of Object.entries({ gears: GEARS, disks: DISKS })) {
  test(`stepping back restores every picture of the ${name}`, async ({ page, site }) => {
    await open(page, site, { input });
    await page.getByLabel("Speed").selectOption("800");
    const look = async () => [await picture(page), await textOf(page, "narration"), await textOf(page, "state")];
    const seen = [];
    for (let phase = 0; phase < 6; phase++) {
      seen.push(await look());
      await page.getByTestId("next").click();
    }
    expect(new Set(seen.map(([markup]) => markup)).size).toBe(6);
    for (const earlier of seen.reverse()) {
      await page.getByTestId("previous").click();
      expect(await look()).toEqual(earlier);
    }
  });
}

test("seeking in mid-animation leaves the right picture", async ({ page, site }) => {
  await open(page, site, { input: DISKS, step: 2 });
  const expected = await picture(page);
  await page.getByLabel("Speed").selectOption("25");
  await page.getByLabel("Go to the start").click();
  await page.getByTestId("play").click();
  await expect(page.locator(".moving")).toHaveCount(2);
  await page.getByRole("button", { name: "Multiples of 3" }).click();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await picture(page)).toBe(expected);
  await expect(page.locator(".commands [aria-current]")).toContainText("3 1 2");
});

test("play runs to the end, and narrates aloud only when paused", async ({ page, site }) => {
  await open(page, site, { input: DISKS });
  await page.getByLabel("Speed").selectOption("400");
  await page.getByTestId("play").click();
  await expect(page.getByTestId("narration")).toHaveAttribute("aria-live", "off");
  await expect(page.getByTestId("play")).toHaveAccessibleName("Play");
  await expect(page.getByTestId("position")).toHaveValue("3");
  await expect(page.getByTestId("narration")).toHaveAttribute("aria-live", "polite");
});

test("with reduced motion nothing is animated", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, site, { input: DISKS });
  await page.evaluate(() => addEventListener("animationstart", () => document.body.classList.add("has-moved")));
  await page.getByTestId("next").click();
  await expect(page.getByTestId("narration")).toContainText("turns 1 position clockwise");
  await picture(page);
  await expect(page.locator(".has-moved")).toHaveCount(0);
});

test("keys drive the player, except in a text field", async ({ page, site }) => {
  await open(page, site, { input: GEARS });
  await page.keyboard.press("End");
  await expect(page.getByTestId("position")).toHaveValue("2");
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByTestId("position")).toHaveValue("1");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Space");
  await page.keyboard.press("Escape");
  await page.getByTestId("input").press("Home");
  await expect(page.getByTestId("position")).toHaveValue("1");
});

test("pointing at a cell marks it in the other view, and the array can be copied", async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, site, { input: DISKS, phase: 1 });
  await expect(page.locator(".array .changed")).toHaveText(["7", "2", "5", "6"]);
  await page.locator(".drawing text", { hasText: "9" }).first().hover({ force: true });
  await expect(page.locator(".pointed-at")).toHaveText("9");
  await page.locator(".array td", { hasText: "8" }).hover();
  await expect(page.locator(".pointed")).toHaveText("Disk 3 · [2][0] = 8");
  await page.getByRole("button", { name: "Python list" }).click();
  expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText()))).toEqual([
    [1, 2, 3, 4],
    [7, 2, 5, 6],
    [8, 9, 1, 2],
  ]);
});

test("a long train follows the action, and its strip moves the view", async ({ page, site }) => {
  await open(page, site, { input: busyGears(1000, 3), step: 2 });
  await expect(page.locator('[data-gear="960"]')).toBeVisible();
  expect(await page.locator("[data-gear]").count()).toBeLessThan(12);
  const { width, height } = await page.locator(".drawing").boundingBox();
  await page.locator(".drawing").click({ position: { x: width / 2, y: height - 14 } });
  await expect(page.locator('[data-gear="500"]')).toBeVisible();
});

test("the array keeps its page under the pointer, and a gear or a command is reached by its number", async ({
  page,
  site,
}) => {
  await open(page, site, { input: busyGears(100, 100), step: 1 });
  const rows = page.locator(".array th[scope=row]");
  await page.locator(".array-card").getByLabel("Later rows").click();
  await expect(rows.first()).toHaveText("48");
  await page.locator(".array td").last().hover();
  await page.mouse.move(0, 0);
  await expect(rows.first()).toHaveText("48");
  for (const [name, number] of [
    ["Go to command", "77"],
    ["Go to gear", "90"],
  ]) {
    await page.getByRole("spinbutton", { name }).fill(number);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByTestId("position")).toHaveValue("77");
  await expect(page.locator('[data-gear="90"]')).toBeVisible();
  await expect(rows.first()).toHaveText("84");
});

test("a large board shows its numbers when zoomed by wheel, keys or pinch", async ({ page, site, context }) => {
  await open(page, site, { input: busyDisks(50, 50, 5) });
  const numbers = page.locator('.drawing text[fill="var(--ink)"]');
  const { x, y } = await page.locator(".drawing").boundingBox();
  const touch = await context.newCDPSession(page);
  const pinch = async () => {
    const fingers = (gap) => [-gap, gap].map((offset, id) => ({ id, x: x + 380 + offset, y: y + 120 }));
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
    for (const gap of [30, 45, 60])
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(gap) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await page.mouse.move(x + 380, y + 120);
  for (const zoom of [() => page.mouse.wheel(0, -200), () => page.keyboard.press("+"), pinch]) {
    await expect(numbers).toHaveCount(0);
    for (let count = 0; count < 6; count++) await zoom();
    await expect(numbers.first()).toBeAttached();
    expect(await numbers.count()).toBeLessThan(1000);
    await page.keyboard.press("0");
  }
  const rings = await picture(page);
  await page.getByRole("button", { name: "Unroll" }).click();
  expect(await picture(page)).not.toBe(rings);
});
