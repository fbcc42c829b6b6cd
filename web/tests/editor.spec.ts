import { DIST } from "../tools/paths.ts";
import { files, listen } from "../tools/server.ts";
import { ROUND_DOWN, solution } from "../tools/solutions.ts";
import { codeOf, DISKS, expect, GEARS, open, paste, run, test, textOf, typeCode } from "./site.ts";

test("the editor loads with Debug; it indents, matches, takes Korean and can be left", async ({
  page,
  site,
  context,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await open(page, site);
  expect(asked.join()).not.toContain("editor-");
  await page.getByRole("button", { name: "Paste my code" }).click();
  await page.getByTestId("code").click();
  await page.keyboard.type("def f():\nreturn (1");
  await expect(page.locator(".tok-keyword").first()).toHaveText("def");
  await expect(page.locator(".cm-matchingBracket")).toHaveCount(2);
  await page.keyboard.press("End");
  await page.keyboard.type(" # ");
  const keyboard = await context.newCDPSession(page);
  for (const syllable of ["ㅎ하한", "ㄱ그글"]) {
    for (const text of syllable)
      await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await keyboard.send("Input.insertText", { text: syllable.at(-1) });
  }
  expect(await codeOf(page)).toBe("def f():\n    return (1) # 한글");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.getByTestId("run")).toBeFocused();
});

test("filling replaces all of a long program, and code past the limit is refused", async ({ page, site }) => {
  await open(page, site);
  for (const code of ["x = [\n  1\n]\n".repeat(900), "y = (\n", "", "1"]) {
    await typeCode(page, code);
    await expect.poll(() => codeOf(page)).toBe(code);
  }
  await paste(page, "# 가\n".repeat(50_000));
  await expect(page.getByText("at most 256 KB")).toBeVisible();
  expect(await codeOf(page)).toBe("1");
});

test("Try shows the raw output for the input on stage, and Ctrl+Enter judges", async ({ page, site }) => {
  await open(page, site, { input: GEARS });
  await typeCode(page, `console.log(" a  b");\n${solution("javascript", "gears")}`);
  await page.getByTestId("try").click();
  await expect.poll(() => textOf(page, "output")).toBe(" a  b\n7\n");
  await page.getByLabel("Random").click();
  await expect(page.getByTestId("output")).toHaveCount(0);
  await page.getByTestId("code").press("Control+Enter");
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "passed", { timeout: 60_000 });
});

test("code pasted as the input moves to the editor in one click", async ({ page, site }) => {
  await open(page, site, { input: DISKS });
  await page.getByTestId("input").fill(solution("cpp", "disks"));
  await page.getByRole("button", { name: "This is code" }).click();
  expect(await codeOf(page)).toBe(solution("cpp", "disks"));
  await expect(page.getByTestId("language")).toHaveValue("cpp");
  await expect(page.getByTestId("input")).toHaveValue(DISKS);
});

test("Paste my code leaves the caret in the editor, at first and once it has loaded", async ({ page, site }) => {
  await open(page, site);
  for (let time = 0; time < 2; time++) {
    await page.getByTestId("view-watch").click();
    await page.getByRole("button", { name: "Paste my code" }).click();
    await expect(page.getByTestId("code")).toBeFocused();
  }
});

test("a starter follows the problem until it is edited", async ({ page, site }) => {
  await open(page, site);
  await page.getByTestId("tab-code").click();
  await page.getByTestId("language").selectOption("javascript");
  await page.getByRole("button", { name: "Start with code" }).click();
  for (const problem of ["gears", "gears-many", "magnets", "disks"]) {
    await page.getByTestId("problem").selectOption(problem);
    await page.getByTestId("try").click();
    await expect(page.getByTestId("output")).toHaveText(problem === "magnets" ? "#1 0 #2 0" : "0");
  }
});

test("a plain field stands in for an editor that cannot be downloaded", { tag: "@noisy" }, async ({ page }) => {
  const serve = files(DIST);
  const server = await listen((request, response) =>
    request.url.includes("editor-") ? response.writeHead(503).end() : serve(request, response),
  );
  await open(page, server.url);
  await run(page, solution("javascript", "gears"), "passed");
  await expect(page.locator("textarea#code")).toBeVisible();
  server.close();
});

for (const [width, height] of [
  [1366, 768],
  [1280, 720],
]) {
  test(`at ${width} × ${height} the whole workspace is in view`, async ({ page, site }) => {
    await page.setViewportSize({ width, height });
    await open(page, site, { problem: "disks" });
    const always = ["input", "problem", "share", "play", "position", "tab-code", "tab-answer", "tab-trace"];
    const expectInView = async (ids) => {
      for (const id of ids) await expect(page.getByTestId(id), id).toBeInViewport({ ratio: 0.99 });
    };
    for (const tab of ["view-watch", "tab-answer", "tab-trace"]) {
      await page.getByTestId(tab).click();
      await expectInView(always);
    }
    await page.getByTestId("tab-code").click();
    await expectInView(always);
    await run(page, solution("javascript", "disks", ROUND_DOWN.javascript), "wrong-answer");
    await expectInView(["input", "problem", "share", "tab-code", "tab-answer", "tab-trace", "run", "try"]);
    const editor = page.locator(".cm-editor");
    await expect(editor).toBeInViewport({ ratio: 0.99 });
    const lineHeight = await page
      .locator(".cm-line")
      .last()
      .evaluate((line) => Number.parseFloat(getComputedStyle(line).lineHeight));
    expect((await editor.boundingBox()).height / lineHeight).toBeGreaterThanOrEqual(25);
  });
}

test("the divider is dragged, and moved by keys", async ({ page, site }) => {
  await open(page, site);
  await page.getByTestId("tab-code").click();
  const divider = page.getByRole("separator");
  const place = async () => (await divider.boundingBox()).x;
  await divider.hover();
  await page.mouse.down();
  await page.mouse.move(760, 300);
  await page.mouse.up();
  await expect.poll(place).toBeGreaterThan(740);
  await divider.press("ArrowLeft");
  await expect.poll(place).toBeLessThan(760);
});
