// A finding goes to a friend, a study group or a blog.

import { mkdirSync, writeFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { ROUND_DOWN, solution } from "../tools/solutions.ts";
import { JUDGING, pasteOver, runTo, solutionNames } from "./hands.ts";
import { codeOf, download, expect, open, test } from "./site.ts";

const GEARS_CODE = solution("javascript", "gears");
const RIGHT = solution("javascript", "disks");
const WRONG = `// <img src=x> \`\`\`\n${solution("javascript", "disks", ROUND_DOWN.javascript)}`;

test("a link shows the comparison, and holds code only with the tick", async ({ page, site, browser }) => {
  await open(page, site, { problem: "disks" });
  await pasteOver(page, WRONG);
  await runTo(page, "wrong-answer");
  const counterexample = await page.getByTestId("input").inputValue();
  await expect(page.locator(".drawing")).toHaveCount(2);
  await page.getByTestId("share").click();
  const plain = await page.getByTestId("link").inputValue();
  await page.getByTestId("share-code").check();
  await expect(page.getByTestId("link")).toHaveValue(/&code=/);
  const withCode = await page.getByTestId("link").inputValue();
  expect(plain + page.url()).not.toContain("code=");

  const friend = await browser.newPage({ locale: "en-GB" });
  await friend.goto(`${plain}&embed=1`);
  await expect(friend.locator(".drawing")).toHaveCount(2);
  await open(friend, `${site}?own`);
  await pasteOver(friend, GEARS_CODE);
  await friend.goto(withCode);
  await expect.poll(() => codeOf(friend)).toBe(WRONG);
  await expect(friend.getByTestId("input")).toHaveValue(counterexample);
  await expect(friend.locator(".drawing")).toHaveCount(2);
  await expect(friend.getByTestId("stop")).toBeDisabled();
  expect(await solutionNames(friend)).toEqual(["Gears solution 1"]);
  await runTo(friend, "wrong-answer");
  expect(await solutionNames(friend)).toEqual(["Disks solution 1", "Gears solution 1"]);

  await friend.goto(withCode.slice(0, -20));
  await expect(friend.getByTestId("error")).toContainText(/cut short|damaged/);
  await friend.close();
});

test("dropped files are judged into a table, and a row opens its report", async ({ page, site }) => {
  const drop = async (files) => {
    const dataTransfer = await page.evaluateHandle((all) => {
      const transfer = new DataTransfer();
      for (const [name, text] of all) transfer.items.add(new File([text], name));
      return transfer;
    }, files);
    await page.locator("main").dispatchEvent("drop", { dataTransfer });
  };
  await open(page, site);
  await drop(Array.from({ length: 201 }, (_, index) => [`${index}.js`, RIGHT]));
  await expect(page.getByTestId("news")).toContainText("at most 200 files");

  await drop([
    ["a.js", GEARS_CODE],
    ["notes.txt", "hello"],
    ["<i>b.js", WRONG],
  ]);
  await expect(page.getByTestId("news")).toContainText("notes.txt: not opened");
  await expect(page.getByTestId("group")).toContainText("2 judged, 1 passed", JUDGING);
  await expect(page.getByRole("row", { name: "a.js" })).toContainText(/Gears.*Passed.*\d+ ms/);
  const wrong = page.getByRole("row", { name: "<i>b.js" });
  await expect(wrong).toContainText(/Disks.*Wrong answer.*Average/);
  await wrong.getByRole("button").click();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "wrong-answer");
});

test("a dropped folder gives its programs, nested ones too, and no hidden ones", async ({ page, site }, info) => {
  const folder = info.outputPath("study");
  for (const inner of ["week 1", ".git"]) mkdirSync(`${folder}/${inner}`, { recursive: true });
  writeFileSync(`${folder}/week 1/톱니.js`, GEARS_CODE);
  writeFileSync(`${folder}/broken.js`, "console.log(");
  writeFileSync(`${folder}/.git/hook.js`, RIGHT);
  await open(page, site);
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  await expect(page.getByTestId("group")).toContainText("2 judged, 1 passed", JUDGING);
  await expect(page.getByRole("row", { name: "톱니.js" })).toContainText("Passed");
});

test("the write-up has each attempt's fault, picture and change, and the final code", async ({ page, site }) => {
  await open(page, site, { problem: "disks" });
  await pasteOver(page, WRONG);
  await runTo(page, "wrong-answer");
  await pasteOver(page, RIGHT);
  await runTo(page, "passed");
  await page.reload();
  await page.getByTestId("share").click();
  const files = unzipSync(await download(page, () => page.getByTestId("export-write-up").click()));
  const markdown = strFromU8(files["write-up.md"]);
  expect(markdown).toMatch(/Attempt 1: Wrong answer.*rounded down.*\(attempt-1-1\.png\).*````diff.*Attempt 2: Passed/s);
  expect(markdown).toContain(RIGHT);
  expect(strFromU8(files["attempt-1-1.png"].subarray(1, 4))).toBe("PNG");
});
