// Nothing that the user typed is lost, and no result is shown about something else.

import { readFileSync } from "node:fs";
import { solution } from "../tools/solutions.ts";
import {
  codeOf,
  DISKS,
  drafts,
  expect,
  GEARS,
  link,
  mistakeIds,
  open,
  paste,
  run,
  test,
  textOf,
  typeCode,
} from "./site.ts";

const SMALL = "2 2 1\n1 2\n3 4\n2 0 1\n";
const MAGNET = (teeth) => `1\n${teeth}\n00000000\n00000000\n00000000\n1 1\n`;

test("an input outlives an example, undo, redo and a reload, and edited links are all kept", async ({ page, site }) => {
  await open(page, site);
  await page.getByTestId("input").fill(DISKS);
  await page.getByLabel("Examples").selectOption({ index: 2 });
  await page.getByLabel("Undo").click();
  await page.getByLabel("Redo").click();
  await page.reload();
  for (const input of [GEARS, SMALL]) {
    await page.goto(link(site, { input }));
    await expect(page.getByTestId("input")).toHaveValue(input);
    await page.getByTestId("input").fill(`${input}\n`);
  }
  await page.reload();
  expect(await drafts(page)).toEqual([`${SMALL}\n`, `${GEARS}\n`, DISKS]);
});

test("two tabs never overwrite each other", async ({ page, site, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, site);
  await page.getByTestId("input").fill(GEARS);
  await typeCode(page, "print(7)");
  await page.getByRole("button", { name: "한국어" }).click();
  await other.getByTestId("input").fill(DISKS);
  await other.getByTestId("tab-answer").click();
  await other.getByTestId("my-answer").fill("5");
  await other.locator(".options select").selectOption("200");
  await open(page, `${site}?again`);
  await expect(page.getByLabel("속도")).toHaveValue("200");
  await page.getByTestId("tab-answer").click();
  await expect(page.getByTestId("my-answer")).toHaveValue("5");
  await page.getByTestId("tab-code").click();
  expect(await codeOf(page)).toBe("print(7)");
  expect(await drafts(page)).toEqual([DISKS, GEARS]);
});

test("prints that are too large to keep spare the code", async ({ page, site }) => {
  await open(page, site);
  await typeCode(page, "print(1)");
  await page.getByTestId("tab-trace").click();
  await page.getByTestId("my-trace").fill("1 0 1\n".repeat(1_000_000));
  await expect(page.getByText("over the limit of 4 MB")).toBeVisible();
  await typeCode(page, "print(2)");
  await page.reload();
  await page.getByTestId("tab-code").click();
  expect(await codeOf(page)).toBe("print(2)");
});

test("a verdict goes when the code or the problem changes", async ({ page, site }) => {
  await open(page, site);
  await run(page, solution("javascript", "gears"), "passed");
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-problem", "gears");
  await page.getByTestId("problem").selectOption("magnets");
  await expect(page.getByTestId("verdict")).toHaveCount(0);
  await page.getByTestId("problem").selectOption("gears");
  await expect(page.getByTestId("verdict")).toHaveCount(1);
  await page.getByTestId("code").press("x");
  await expect(page.getByTestId("verdict")).toHaveCount(0);
});

test("an output and prints stay with their input", async ({ page, site }) => {
  await open(page, site, { input: SMALL });
  for (const [tab, field, text, result] of [
    ["tab-answer", "my-answer", "9", "mistake"],
    ["tab-trace", "my-trace", "1 2\n3 3", "divergence"],
  ]) {
    await page.getByTestId(tab).click();
    await page.getByTestId(field).fill(text);
    await expect(page.getByTestId(result).first()).toBeVisible();
    await page.getByTestId("input").fill("2 2 1\n5 6\n7 9\n2 0 1\n");
    await expect(page.getByTestId(field)).toHaveValue("");
    await expect(page.getByTestId(result)).toHaveCount(0);
    await page.getByRole("button", { name: "2 2 1 / 1 2 / 3 4" }).click();
    await expect(page.getByTestId(field)).toHaveValue(text);
  }
});

test("a block with a crash outlives a look at the counterexample", async ({ page, site }) => {
  await open(page, site, { problem: "disks" });
  await page.getByTestId("tab-answer").click();
  const block = readFileSync(new URL("fixtures/block-1.txt", import.meta.url), "utf8");
  await page.getByTestId("my-answer").fill(block);
  await expect.poll(() => mistakeIds(page)).toEqual(["empty-board-division"]);
  await page.getByRole("button", { name: "Compare on the counterexample" }).click();
  await expect(page.locator(".drawing")).toHaveCount(2);
  await expect(page.getByTestId("my-answer")).toHaveValue(block);
  await expect(page.locator(".earlier")).toHaveCount(0);
  expect(await mistakeIds(page)).toEqual(["empty-board-division"]);
});

test("earlier outputs can be seen, corrected and reloaded, and a mended program is right", async ({ page, site }) => {
  await open(page, site, { input: SMALL });
  await page.getByTestId("tab-answer").click();
  await page.locator(".guide input").fill("1");
  await page.keyboard.press("Enter");
  await page.reload();
  await page.getByTestId("tab-answer").click();
  await expect(page.locator(".earlier li")).toContainText("✗");
  await page.getByTestId("my-answer").fill("10");
  await expect(page.locator(".conclusion")).toContainText(/That output is right.*set aside/);
  await page.locator(".earlier .grow").click();
  const answer = await textOf(page, "answer");
  await page.getByLabel("Undo").click();
  await page.locator(".earlier input").fill(answer);
  await page.keyboard.press("Enter");
  await expect(page.locator(".earlier li")).toContainText("✓");
});

test("magnets: prints are read for the case that is picked", async ({ page, site }) => {
  await open(page, site, { input: `2\n${MAGNET("10000000")}${MAGNET("00001000")}` });
  await page.getByTestId("tab-trace").click();
  await page.getByTestId("my-trace").fill("00000100\n00000000\n00000000\n00000000");
  await page.getByTestId("case").selectOption("2");
  await expect(page.getByTestId("divergence")).toHaveAttribute("data-step", "none");
});

test("magnets: the picked case has its answer in view, and outlasts typing", async ({ page, site }) => {
  await open(page, site, { input: `9\n${MAGNET("00000001").repeat(9)}` });
  await page.getByTestId("case").selectOption("7");
  await expect(page.getByTestId("answer").getByText("#7 1")).toBeInViewport({ ratio: 0.9 });
  await page.getByTestId("input").press("Control+End");
  await page.keyboard.type("2 1");
  await expect(page.getByTestId("error")).toBeVisible();
  for (let count = 0; count < 3; count++) await page.keyboard.press("Backspace");
  await expect(page.getByTestId("case")).toHaveValue("7");
});

test("a link's order of contacts lasts only for the visit", async ({ page, site }) => {
  const breadthFirst = async () => {
    await page.getByTestId("view-problem").click();
    await page
      .getByText("The algorithm")
      .evaluate((summary) => summary.closest("details")?.toggleAttribute("open", true));
    return page.getByRole("button", { name: "Breadth-first" });
  };
  await open(page, site);
  await (await breadthFirst()).click();
  await open(page, `${site}?link`, { input: GEARS, phase: 1 });
  await expect(await breadthFirst()).toHaveAttribute("aria-pressed", "false");
  await open(page, site);
  await expect(await breadthFirst()).toHaveAttribute("aria-pressed", "true");
});

test("a paste replaces an untouched example, and the example's problem ends with it", async ({ page, site }) => {
  await open(page, site);
  await page.getByLabel("Examples").selectOption({ label: "An average rounded down" });
  await page.getByTestId("input").click();
  await paste(page, SMALL);
  await expect(page.getByTestId("input")).toHaveValue(SMALL);
  await expect(page.getByTestId("answer")).toHaveText("10");
  await paste(page, GEARS);
  await expect(page.getByTestId("input")).toHaveValue(SMALL + GEARS);
});

// What people have in their browsers. Add fixtures; never change one.
for (const version of [1, 2]) {
  test(`storage of version ${version} opens whole`, async ({ page, site }) => {
    const stored = JSON.parse(readFileSync(new URL(`fixtures/storage-${version}.json`, import.meta.url), "utf8"));
    await open(page, site, { embed: 1 });
    await page.evaluate((items) => void Object.assign(localStorage, items), stored);
    await open(page, `${site}?again`);
    await page.reload();
    await expect(page.getByTestId("answer")).toHaveText("9");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(page.getByLabel("속도")).toHaveValue("200");
    await expect(page.locator(".stage, .looks").getByRole("button", { pressed: true })).toHaveCount(2);
    for (const [tab, field, value] of [
      ["answer", "my-answer", "10"],
      ["trace", "my-trace", "[[2, 2], [3, 2]]"],
    ]) {
      await page.getByTestId(`tab-${tab}`).click();
      await expect(page.getByTestId(field)).toHaveValue(value);
    }
    await page.getByTestId("tab-code").click();
    expect(await codeOf(page)).toBe("print(10)");
    expect(await drafts(page)).toEqual([SMALL, GEARS]);
  });
}

const TROUBLES = {
  corrupt: () =>
    Object.assign(localStorage, {
      "dolligi:1:/some/path/:drafts": '{"current":7',
      "dolligi:2:/some/path/:code.gears": '{"text":7}',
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
