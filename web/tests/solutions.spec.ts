// Solutions, attempts and inputs as documents.

import { ROUND_DOWN, solution } from "../tools/solutions.ts";
import { JUDGING, openSolution, pasteOver, press, runTo, solutionNames } from "./hands.ts";
import { codeOf, DISKS, download, drafts, expect, GEARS, open, test } from "./site.ts";

const GEARS_CODE = solution("javascript", "gears");
const DISKS_CODE = solution("javascript", "disks");
const WRONG = solution("javascript", "disks", ROUND_DOWN.javascript);

const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

test("another program pasted over a solution keeps both, and an attempt is compared and opened", async ({
  page,
  site,
}) => {
  await open(page, site);
  await pasteOver(page, GEARS_CODE);
  await runTo(page, "passed");
  await pasteOver(page, WRONG);
  await runTo(page, "wrong-answer");
  await pasteOver(page, DISKS_CODE);
  await runTo(page, "passed");
  expect(await solutionNames(page)).toEqual(["Disks solution 1", "Gears solution 1"]);

  await page.reload();
  await page.getByTestId("attempts").click();
  await expect(page.getByTestId("attempt")).toHaveText(["Attempt 2", "Attempt 1"]);
  await page.getByRole("button", { name: "Compare", exact: true }).click();
  await expect(page.getByTestId("comparison").locator(".removed")).toContainText("Math.floor");
  await page.getByTestId("attempt").last().click();
  await expect.poll(() => codeOf(page)).toBe(WRONG);

  await openSolution(page, "Gears solution 1");
  await expect.poll(() => codeOf(page)).toBe(GEARS_CODE);
  await expect(page.getByTestId("problem")).toHaveValue("gears");
});

test("a solution is renamed, deleted and restored, and its name stays text", async ({ page, site }) => {
  const name = "<b>내 풀이</b>";
  await open(page, site);
  await pasteOver(page, GEARS_CODE);
  await page.getByTestId("solutions").click();
  await page.getByRole("button", { name: "Rename Gears solution 1" }).click();
  await page.keyboard.type(`${name}\n`);
  await expect(page.getByTestId("solution")).toHaveText(name);
  await page.getByRole("button", { name: `Delete ${name}` }).click();
  await expect.poll(() => codeOf(page)).toBe("");
  await page.getByTestId("news").getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => codeOf(page)).toBe(GEARS_CODE);
  expect(await solutionNames(page)).toEqual([name]);
});

test("all solutions go to a file and come back elsewhere, and a damaged file is refused", async ({
  page,
  site,
  browser,
}) => {
  await open(page, site, { problem: "disks" });
  await pasteOver(page, WRONG);
  await runTo(page, "wrong-answer");
  await pasteOver(page, GEARS_CODE);
  await page.reload();
  await page.getByTestId("solutions").click();
  const saved = await download(page, () => page.getByRole("button", { name: "Save all to a file" }).click());

  const elsewhere = await browser.newPage({ locale: "en-GB" });
  await open(elsewhere, site);
  await elsewhere.getByTestId("tab-code").click();
  await elsewhere.getByTestId("solutions").click();
  await elsewhere.getByTestId("restore-solutions").setInputFiles(file("cut.json", saved.subarray(0, 400)));
  await expect(elsewhere.getByTestId("news")).toContainText(/breaks off at line \d+/);
  await elsewhere.getByTestId("restore-solutions").setInputFiles(file("all.json", saved));
  await expect(elsewhere.getByTestId("solution")).toHaveCount(2);
  await elsewhere.locator("[data-testid=solution][data-verdict=wrong-answer]").click();
  await expect(elsewhere.getByTestId("attempts")).toContainText("1");
  await expect.poll(() => codeOf(elsewhere)).toBe(WRONG);
  await elsewhere.close();
});

test("editing one solution in two tabs keeps both texts", async ({ page, site, context }) => {
  await open(page, site);
  await pasteOver(page, GEARS_CODE);
  await page.keyboard.type("// one");
  const other = await context.newPage();
  await open(other, site);
  await other.getByTestId("tab-code").click();
  await other.locator(".cm-scroller").click();
  await other.keyboard.press("Control+End");
  await press(other, "Backspace", 3);
  await other.keyboard.type("two");
  await expect(page.getByTestId("news")).toContainText("Both are kept");
  expect([await codeOf(page), await codeOf(other)]).toEqual([`${GEARS_CODE}// one`, `${GEARS_CODE}// two`]);
  expect(await solutionNames(other)).toHaveLength(2);
});

test("files become solutions and are judged, and one that is no program is refused by name", async ({ page, site }) => {
  const inCp949 = Buffer.concat([
    Buffer.from("// "),
    Buffer.from([0xc5, 0xe9, 0xb4, 0xcf]),
    Buffer.from(`\n${GEARS_CODE}`),
  ]);
  await open(page, site);
  await page.getByTestId("tab-code").click();
  await page
    .getByTestId("open-solutions")
    .setInputFiles([
      file("민수.js", inCp949),
      file("photo.png", "\x89PNG\0\0"),
      file("지아.js", WRONG.replaceAll("\n", "\r\n")),
    ]);
  await expect(page.getByTestId("news")).toContainText(/민수\.js: it is not saved as UTF-8.*photo\.png: not opened/s);
  await page.getByTestId("solutions").click();
  const listed = (name) => page.getByTestId("solution").filter({ hasText: name });
  await expect(listed("민수.js")).toHaveAttribute("data-verdict", "passed", JUDGING);
  await expect(listed("지아.js")).toHaveAttribute("data-verdict", "wrong-answer", JUDGING);
  await listed("지아.js").click();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-problem", "disks");
  expect(await codeOf(page)).toBe(WRONG);
});

test("an input that is erased to type another is kept, and inputs are deleted and restored", async ({ page, site }) => {
  await open(page, site);
  await page.getByTestId("input").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.type(GEARS);
  await press(page, "Backspace", GEARS.length);
  await page.keyboard.type(DISKS);
  expect(await drafts(page)).toEqual([DISKS, GEARS]);
  await page.getByTestId("drafts").click();
  await page.getByRole("button", { name: "Delete Input 1" }).click();
  await expect(page.getByTestId("draft")).toHaveCount(1);
  await page.getByTestId("news").getByRole("button", { name: "Undo" }).click();
  await expect(page.getByTestId("drafts")).toContainText("(2)");
});

const TROUBLES = {
  unavailable: () => Object.assign(IDBFactory.prototype, { open: () => JSON.parse("blocked") }),
  full: () => Object.assign(IDBObjectStore.prototype, { put: () => JSON.parse("full") }),
};

for (const [name, trouble] of Object.entries(TROUBLES)) {
  test(`a database that is ${name} is said at once, and the code can still go to a file`, async ({ page, site }) => {
    await page.addInitScript(trouble);
    await open(page, site);
    await pasteOver(page, GEARS_CODE);
    await expect(page.getByRole("alert").getByText("not being saved")).toBeVisible();
    const saved = await download(page, () => page.getByRole("button", { name: "Save all to a file" }).click());
    expect(JSON.parse(saved.toString()).solutions[0].code).toBe(GEARS_CODE);
  });
}

test("the browser is asked to keep the storage once there is a solution", async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(Object.assign(window, { hasAsked: true }));
  });
  await open(page, site);
  expect(await page.evaluate("window.hasAsked")).toBeUndefined();
  await pasteOver(page, GEARS_CODE);
  await expect.poll(() => page.evaluate("window.hasAsked")).toBe(true);
});
