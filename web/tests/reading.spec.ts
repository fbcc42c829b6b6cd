import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../tools/paths.ts";
import { DISKS, expect, GEARS, open, paste, test, textOf } from "./site.ts";

const CASES = join(ROOT, "../shared/cases");

test("a paste gives the answer at once, and each command's state", async ({ page, site }) => {
  await open(page, site);
  await page.getByTestId("input").fill(GEARS);
  await expect(page.getByTestId("answer")).toHaveText("7");
  await page.getByTestId("position").fill("1");
  expect(await textOf(page, "state")).toBe("10101111\n01111101\n10011101\n00000001");
  await page.getByTestId("position").fill("2");
  await expect(page.locator(".total")).toHaveText("1 + 2 + 4 + 0 = 7");
});

test("the reference cases give their results", async ({ page, site }) => {
  test.skip(!existsSync(CASES), "they are not beside this checkout");
  const read = (name) => readFileSync(join(CASES, name), "utf8");
  const samples = readdirSync(join(CASES, "samples")).filter((name) => name.endsWith(".in"));
  const sample = (name) => ({
    text: read(`samples/${name}`),
    problem: name.replace(/-\d+\.in/, ""),
    answer: read(`samples/${name.replace(".in", ".out")}`).trim(),
  });
  await open(page, site);
  for (const { text, problem, answer, error, line } of [...samples.map(sample), ...JSON.parse(read("pasted.json"))]) {
    await page.getByTestId("input").fill(text);
    if (error) {
      await expect(page.getByTestId("error")).toHaveAttribute("data-line", line ? String(line) : /\d/);
      await expect(page.getByTestId("answer")).toHaveCount(0);
    } else {
      await expect.poll(() => textOf(page, "answer")).toBe(answer);
      await expect(page.getByTestId("problem")).toHaveValue(problem);
    }
  }
});

test("an error selects its spot, and leaves the text alone", async ({ page, site }) => {
  const text = `😀 예제\r\n${GEARS.replace("3 -1", "3 -7").replaceAll("\n", "\r\n")}`;
  await open(page, site, { input: text });
  await page.getByTestId("error").click();
  const input = page.getByTestId("input");
  expect(
    await input.evaluate((area: HTMLTextAreaElement) => area.value.slice(area.selectionStart, area.selectionEnd)),
  ).toBe("-7");
  await expect(input).toHaveValue(text.replaceAll("\r", ""));
});

test("an error far down is scrolled to", async ({ page, site }) => {
  await open(page, site, { input: `1000\n${"10000000\n".repeat(698)}10000200\n${"10000000\n".repeat(301)}0` });
  await page.getByTestId("error").click();
  const [first, last] = await page
    .getByTestId("input")
    .evaluate((area) => [area.scrollTop / 20, (area.scrollTop + area.clientHeight) / 20]);
  expect(first < 699 && last > 700).toBe(true);
});

test("darts can be chosen, until the text is another problem's", async ({ page, site }) => {
  await open(page, site, { input: "2 2 1\n1 2\n3 4\n2 0 1" });
  await expect(page.getByTestId("notice")).toContainText("would be 9");
  await page.getByTestId("problem").selectOption("darts");
  await expect(page.getByTestId("answer")).toHaveText("9");
  await page.getByTestId("input").fill(DISKS);
  await expect(page.getByTestId("problem")).toHaveValue("darts");
  await page.getByTestId("input").fill(GEARS);
  await expect(page.getByTestId("problem")).toHaveValue("gears");
  await page.getByTestId("input").fill("");
  await expect(page.getByTestId("stage")).toContainText("Paste");
  await expect(page.getByTestId("error")).toHaveCount(0);
});

test("each of several inputs can be picked, with its expected output", async ({ page, site }) => {
  await open(page, site, { input: `${GEARS}답: 7\n2 2 1\n1 2\n3 4\n2 0 1\n답: 11` });
  await expect(page.getByText("agrees with ours")).toBeVisible();
  await page.getByTestId("case").selectOption("2");
  await expect(page.getByTestId("answer")).toHaveText("10");
  await expect(page.getByText("is 11, which differs from our 10")).toBeVisible();
});

test("files open in UTF-8, UTF-16 and CP949, picked or dropped", async ({ page, site }) => {
  const text = `입력\n${GEARS}`;
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  const cp949 = Buffer.concat([Buffer.from([0xc0, 0xd4, 0xb7, 0xc2, 0x0a]), Buffer.from(GEARS)]);
  await open(page, site);
  for (const buffer of [cp949, Buffer.from(text), utf16, Buffer.from(utf16).swap16()]) {
    await page.getByTestId("input").fill("");
    await page.getByLabel("Open a file").setInputFiles({ name: "input.txt", mimeType: "text/plain", buffer });
    await expect(page.getByTestId("answer")).toHaveText("7");
    if (buffer !== cp949) await expect(page.getByTestId("input")).toHaveValue(text);
  }
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.alloc(9_000_000) });
  await expect(page.getByText("The file was not opened")).toBeVisible();
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "input.txt"));
    return transfer;
  }, DISKS);
  await page.getByTestId("stage").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByTestId("input")).toHaveValue(DISKS);
});

test("a long paste is folded away, and can still be edited", async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  const text = `2000\n${"10000000\n".repeat(2000)}0`;
  const input = page.getByTestId("input");
  await open(page, site);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await input.press("Control+a");
  await input.press("Control+v");
  await expect(page.getByTestId("answer")).toHaveText("2000");
  await page.getByText("folded away").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type(" ");
  await expect(input).toHaveValue(`${text} `);
  await input.press("Control+v");
  await expect(page.getByText("folded away")).toBeVisible();
  await input.fill(GEARS);
  await expect(page.getByTestId("answer")).toHaveText("7");
});

test("every example and a random input of every problem can be read", async ({ page, site }) => {
  await open(page, site);
  const problems = new Set();
  for (let index = 1; index < (await page.getByLabel("Examples").locator("option").count()); index++) {
    await page.getByLabel("Examples").selectOption({ index });
    const [problem, example] = [
      await page.getByTestId("problem").inputValue(),
      await page.getByTestId("input").inputValue(),
    ];
    await page.getByRole("button", { name: "Random" }).click();
    await expect(page.getByTestId("input")).not.toHaveValue(example);
    await expect(page.getByTestId("problem")).toHaveValue(problem);
    await expect(page.getByTestId("answer")).toHaveText(/\d/);
    problems.add(problem);
  }
  expect(problems.size).toBe(5);
});

test("a paste past the limit is refused in each field, and undo brings the input back", async ({ page, site }) => {
  await open(page, site, { input: GEARS });
  const refuses = async (id) => {
    await page.getByTestId(id).click();
    await paste(page, "1 2 3 4\n".repeat(600_000));
    await expect(page.getByText(/4 MB/)).toBeVisible();
  };
  await refuses("input");
  await page.getByLabel("Undo").click();
  await expect(page.getByTestId("input")).toHaveValue(GEARS);
  for (const tab of ["answer", "trace"]) {
    await page.getByTestId(`tab-${tab}`).click();
    await refuses(`my-${tab}`);
  }
});
