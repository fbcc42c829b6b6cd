import type { Page } from "@playwright/test";
import { expect, GEARS, open, test } from "./site.ts";

const BLANK = `예제 입력\n${"00000000\n".repeat(4)}0\n끝`;

/** A point `degrees` clockwise from 12 o'clock, at a share of an element's radius. */
async function around(page: Page, selector: string, degrees: number, share: number) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  const radians = (degrees * Math.PI) / 180;
  return [
    x + (width / 2) * (1 + share * Math.sin(radians)),
    y + (height / 2) * (1 - share * Math.cos(radians)),
  ] as const;
}

async function drag(page: Page, points: (readonly [number, number])[]) {
  await page.mouse.move(...points[0]);
  await page.mouse.down();
  for (const point of points.slice(1)) await page.mouse.move(...point);
  await page.mouse.up();
}

test("a gears case is built by pointer alone, and undone exactly", async ({ page, site }) => {
  await open(page, site, { input: BLANK });
  await page.getByTestId("tab-edit").click();
  await page.mouse.click(...(await around(page, '[data-gear="3"]', 315, 0.75)));
  await drag(page, await Promise.all([0, 20, 45].map((degrees) => around(page, '[data-gear="3"]', degrees, 0.75))));
  await expect(page.getByTestId("input")).toHaveValue("예제 입력\n00000000\n00000000\n00000001\n00000000\n1\n3 1\n끝");
  await expect(page.getByTestId("answer")).toHaveText("4");

  await page.getByLabel("Remove: Gear 3").click();
  await expect(page.getByTestId("problem")).toHaveValue("gears-many");
  await expect(page.getByTestId("notice")).toContainText([/now Many gears/, /Dropped 1 command/]);
  await page.getByLabel("Undo").click({ clickCount: 3 });
  await expect(page.getByTestId("input")).toHaveValue(BLANK);
  await page.getByLabel("Redo").click({ clickCount: 2 });
  await expect(page.getByTestId("answer")).toHaveText("4");
});

test("a disk is turned by hand", async ({ page, site }) => {
  await open(page, site, { input: "2 4 0\n1 2 3 4\n5 6 7 8" });
  await page.getByTestId("tab-edit").click();
  const outer = '.drawing path[fill="var(--disk-1)"]';
  await drag(page, await Promise.all([0, -60, -120, -180].map((degrees) => around(page, outer, degrees, 0.85))));
  await expect(page.getByTestId("input")).toHaveValue("2 4 1\n1 2 3 4\n5 6 7 8\n2 1 2");
});

test("a disks case is built by keyboard alone", async ({ page, site }) => {
  const start = "2 2 0\n1 2\n3 4";
  await open(page, site, { input: start });
  const tabTo = async (name) => {
    for (let count = 0; count < 90; count++) {
      await page.keyboard.press("Tab");
      if (
        await page.evaluate(
          (wanted) => (document.activeElement.ariaLabel ?? document.activeElement.textContent).startsWith(wanted),
          name,
        )
      )
        return;
    }
    throw new Error(`${name} cannot be reached`);
  };
  await tabTo("Commands completed");
  await tabTo("Edit");
  await page.keyboard.press("Enter");
  await tabTo("Disk 2 · [1][1]");
  await page.keyboard.type("1\n");
  await tabTo("Multiples of 2 clockwise by 1");
  await page.keyboard.press("Space");
  await tabTo("Add a position");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("input")).toHaveValue("2 3 1\n1 2 3\n3 1 5\n2 0 1");
  await expect(page.getByTestId("answer")).toHaveText("15");
  for (let count = 0; count < 3; count++) await page.keyboard.press("Control+z");
  await expect(page.getByTestId("input")).toHaveValue(start);
});

test("a refused number gives way to the one in force, and a click on stage selects one", async ({ page, site }) => {
  await open(page, site, { input: "2 4 0\n1 2 3 4\n5 6 7 8" });
  await page.getByTestId("tab-edit").click();
  const field = page.getByLabel("Disk 2 · [1][2]");
  await field.fill("0");
  await field.press("Enter");
  await expect(field).toHaveValue("7");
  await expect(page.getByText("Not changed")).toBeVisible();
  await page.locator(".drawing text", { hasText: "8" }).first().click({ force: true });
  await page.keyboard.type("9\n");
  await expect(page.getByTestId("input")).toHaveValue("2 4 0\n1 2 3 4\n5 6 7 9");
});

test("adding a gear and removing it returns to the same problem and answer", async ({ page, site }) => {
  await open(page, site, { input: GEARS });
  await page.getByTestId("tab-edit").click();
  await page.getByRole("button", { name: "Add a gear" }).click();
  await expect(page.getByTestId("problem")).toHaveValue("gears-many");
  await page.getByLabel("Remove: Gear 5").click();
  await expect(page.getByTestId("problem")).toHaveValue("gears");
  await expect(page.getByTestId("answer")).toHaveText("7");
});

test("undo leaves the caret at the change", async ({ page, site }) => {
  await open(page, site, { input: GEARS });
  const input = page.getByTestId("input");
  await input.press("Control+Home");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("  ");
  await page.keyboard.press("Control+z");
  await expect(input).toHaveValue(GEARS);
  expect(await input.evaluate((area: HTMLTextAreaElement) => area.selectionStart)).toBe(9);
});
