import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { DISKS, expect, GEARS, link, open, test } from "./site.ts";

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
  const outer = '.drawing path[fill="var(--cell-alt)"]';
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
  await tabTo("Disk 2, position 2");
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

test("a reload loses nothing", async ({ page, site }) => {
  await open(page, site);
  await page.getByRole("button", { name: "한국어" }).click();
  await page.getByTestId("input").fill(`${DISKS}broken <b>`);
  await page.getByTestId("tab-code").click();
  await page.getByTestId("code").fill("print(1)");
  await page.reload();
  await expect(page.getByTestId("input")).toHaveValue(`${DISKS}broken <b>`);
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await page.getByTestId("tab-code").click();
  await expect(page.getByTestId("code")).toHaveValue("print(1)");
});

test("a link spares the draft until it is edited, and then the draft can be restored", async ({
  page,
  site,
  context,
}) => {
  await open(page, site);
  await page.getByTestId("input").fill(DISKS);
  await page.goto(link(site, { input: GEARS }));
  await expect(page.getByTestId("answer")).toHaveText("7");
  const other = await context.newPage();
  await open(other, site);
  await expect(other.getByTestId("input")).toHaveValue(DISKS);
  await page.getByTestId("input").fill(`${GEARS}\n`);
  await page.reload();
  await expect(page.getByTestId("input")).toHaveValue(`${GEARS}\n`);
  await page.getByRole("button", { name: "Restore the earlier draft" }).click();
  await expect(page.getByTestId("input")).toHaveValue(DISKS);
});

// What people have in their browsers. Add fixtures; never change one.
test("storage of version 1 opens whole", async ({ page, site }) => {
  const stored = JSON.parse(readFileSync(new URL("fixtures/storage-1.json", import.meta.url), "utf8"));
  await page.addInitScript((items) => Object.assign(localStorage, items), stored);
  await open(page, site);
  await expect(page.getByTestId("answer")).toHaveText("9");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByLabel("속도")).toHaveValue("200");
  await expect(page.getByRole("button", { pressed: true })).toHaveCount(2);
  for (const [tab, field, value] of [
    ["answer", "my-answer", "10"],
    ["trace", "my-trace", "[[2, 2], [3, 2]]"],
    ["code", "code", "print(10)"],
  ]) {
    await page.getByTestId(`tab-${tab}`).click();
    await expect(page.getByTestId(field)).toHaveValue(value);
  }
  await page.getByRole("button", { name: "이전에 작성하던 입력 복원" }).click();
  await expect(page.getByTestId("answer")).toHaveText("7");
});

const TROUBLES = {
  corrupt: () =>
    Object.assign(localStorage, {
      "dolligi:1:/some/path/:drafts": '{"current":7',
      "dolligi:1:/some/path/:settings": '{"speed":"fast"}',
    }),
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }),
  full: () => Object.assign(Storage.prototype, { setItem: () => JSON.parse("full") }),
};

for (const [name, trouble] of Object.entries(TROUBLES)) {
  test(`storage that is ${name} does not stop the app`, async ({ page, site }) => {
    await page.addInitScript(trouble);
    await open(page, site);
    await page.getByTestId("input").fill(GEARS);
    await expect(page.getByTestId("answer")).toHaveText("7");
    await expect(page.getByText("not being saved")).toHaveCount(name === "corrupt" ? 0 : 1);
  });
}
