// Run, edit and run again, without `fill`.

import { EXTENSIONS, type Language, ROUND_DOWN, solution } from "../tools/solutions.ts";
import { JUDGING, pasteOver, press, runTo } from "./hands.ts";
import { codeOf, DISKS, expect, mistakeIds, open, test, textOf } from "./site.ts";

const SLIPS = { ...ROUND_DOWN, javascript: ["/ left.length;", "/ left.length | 0;"] };
const WRONG = solution("javascript", "disks", SLIPS.javascript);
const SCREENS = { laptop: { width: 1366, height: 768 }, phone: { width: 360, height: 740 } };
const LANGUAGES = Object.keys(EXTENSIONS) as Language[];

const numbers = (text: string) => text.split(" ").map(Number);

for (const [language, screen] of [...LANGUAGES.map((one) => [one, "laptop"]), ["javascript", "phone"]]) {
  test(`${language} on a ${screen}: from a wrong paste to Passed`, async ({ page, site }) => {
    test.slow();
    const right = solution(language, "disks");
    const wrong = solution(language, "disks", SLIPS[language]);
    const faultyLine = wrong.split("\n").findIndex((line, index) => line !== right.split("\n")[index]) + 1;
    await page.setViewportSize(SCREENS[screen]);
    await open(page, site, { problem: "disks" });
    await pasteOver(page, wrong);
    await expect(page.getByTestId("language")).toHaveValue(language);
    await runTo(page, "wrong-answer");
    await expect(page.getByTestId("verdict").getByRole("heading").first()).toBeInViewport();

    expect(await mistakeIds(page)).toEqual(["floored-average"]);
    await expect(page.getByTestId("finding")).toHaveAttribute("data-stage", "average");
    await expect(page.getByTestId("input")).toHaveValue(await textOf(page, "counterexample"));
    expect((await textOf(page, "state")).split(/\s/).length).toBeLessThanOrEqual(16);
    await expect(page.getByText("Outside the judge's limits")).toHaveCount(0);

    const suspect = page.getByTestId("suspect").first();
    const marked = Number(await suspect.getAttribute("data-line"));
    await suspect.getByRole("button").first().click();
    await expect(page.getByTestId("code")).toBeFocused();
    await expect(page.locator(`.cm-line[data-line="${marked}"]`)).toBeInViewport();

    expect(marked).toBe(faultyLine);
    const wrongLine = wrong.split("\n")[faultyLine - 1].trimStart();
    const rightLine = right.split("\n")[faultyLine - 1].trimStart();
    await press(page, "Delete", wrongLine.length);
    await expect(page.getByTestId("earlier-result")).toContainText("earlier code");
    await page.keyboard.type(rightLine);
    // The editor may have closed a brace that the line leaves open.
    await press(page, "Delete", (await codeOf(page)).length - right.length);
    expect(await codeOf(page)).toBe(right);

    await runTo(page, "passed");
    await expect(page.getByTestId("last-counterexample")).toHaveAttribute("data-result", "now-passes");
  });
}

test("the result stays while I mend, its marks move, and the next Run tells of its counterexample", async ({
  page,
  site,
}) => {
  await open(page, site, { problem: "disks" });
  await pasteOver(page, WRONG);
  await runTo(page, "wrong-answer");
  const marked = Number(await page.getByTestId("suspect").first().getAttribute("data-line"));
  await page.getByTestId("suspect").first().getByRole("button").first().click();
  await page.keyboard.type("// look here\n\n");
  const earlier = page.getByTestId("earlier-result");
  await expect.poll(async () => numbers(await earlier.getAttribute("data-lines"))[0]).toBe(marked + 2);
  await expect(page.locator(`.cm-line[data-line="${marked + 2}"]`)).toContainText("| 0");
  for (const id of ["verdict", "finding", "fault", "suspect"]) await expect(page.getByTestId(id)).toHaveCount(0);

  await page.getByTestId("play").hover();
  await page.mouse.wheel(0, 2_000);
  await expect(earlier).not.toBeInViewport();
  await page.keyboard.press("Control+Enter");
  await expect(page.getByTestId("last-counterexample")).toHaveAttribute("data-result", "still-fails", JUDGING);
  await expect(page.getByTestId("last-counterexample")).toBeInViewport();
  await expect(earlier).toHaveCount(0);
  await expect(page.getByTestId("code")).toBeFocused();

  await page.reload();
  await expect(earlier).toContainText("Wrong answer");
  expect(await codeOf(page)).toContain("// look here");
});

test("no verdict, view or resize takes the editor's caret, scroll or undo history", async ({ page, site }) => {
  const long = `${WRONG}${"// more\n".repeat(120)}`;
  const scrolled = () => page.locator(".cm-scroller").evaluate((scroller) => scroller.scrollTop);
  await open(page, site, { problem: "disks" });
  await pasteOver(page, long);
  await page.keyboard.type("// a");
  await page.keyboard.press("Control+Enter");
  await expect(page.getByTestId("verdict")).toBeAttached(JUDGING);
  await expect(page.getByText("// a", { exact: true })).toBeInViewport();
  for (const size of [SCREENS.phone, SCREENS.laptop]) {
    await page.setViewportSize(size);
    await page.keyboard.type("b");
  }
  await expect(page.getByText("// abb", { exact: true })).toBeInViewport();

  const top = await scrolled();
  for (const tab of ["view-watch", "tab-answer", "tab-code"]) await page.getByTestId(tab).click();
  await expect.poll(scrolled).toBe(top);
  await page.getByTestId("code").focus();
  await page.keyboard.type("c");
  expect(await codeOf(page)).toBe(`${long}// abbc`);

  await page.keyboard.press("Control+a");
  await page.keyboard.press("Delete");
  await page.keyboard.press("Control+z");
  expect(await codeOf(page)).toBe(`${long}// abbc`);
});

test("a keyboard that replaces a syllable with several characters is typing, not pasting", async ({ page, site }) => {
  await open(page, site);
  await pasteOver(page, "x = 1\n# ");
  await page.keyboard.insertText("한");
  await page.keyboard.press("Shift+ArrowLeft");
  await page.keyboard.insertText("하나");
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText("늘이");
  expect(await codeOf(page)).toBe("x = 1\n# 하늘이");
});

test("a counterexample leaves alone an input that is being typed, and Stop after Try leaves the verdict", async ({
  page,
  site,
}) => {
  const slowly = "const until = Date.now() + 30; while (Date.now() < until);\n";
  const hangs = 'if (require("fs").readFileSync(0, "utf8").includes("777")) for (;;);\n';
  await open(page, site, { input: DISKS });
  await pasteOver(page, `${slowly}${hangs}console.log(-1);`);
  await page.getByTestId("run").click();
  await page.getByTestId("input").click();
  await page.keyboard.press("Control+a");
  const typed = "2 2 1\n777 2\n3 4\n2 0 1";
  await page.keyboard.type(typed, { delay: 40 });
  await expect(page.getByTestId("verdict")).toBeAttached(JUDGING);
  await expect(page.getByTestId("input")).toHaveValue(typed);

  const verdict = await page.getByTestId("verdict").getAttribute("data-verdict");
  await page.getByTestId("try").click();
  await page.getByTestId("stop").click();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", verdict);
});

test("code from a blog is cleaned as it is pasted, which is said and can be undone", async ({ page, site }) => {
  await open(page, site);
  await pasteOver(page, `\`\`\`js\n${WRONG}\`\`\`\n`);
  await expect.poll(async () => (await codeOf(page)).trim()).toBe(WRONG.trim());
  await page.getByTestId("news").getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => codeOf(page)).toContain("```js");
});
