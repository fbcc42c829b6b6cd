import { GifReader } from "omggif";
import { busyDisks, busyGears } from "../tools/inputs.ts";
import { listen } from "../tools/server.ts";
import { DISKS, download, expect, GEARS, link, open, picture, test, textOf } from "./site.ts";

const MARKUP = '<img src=x onerror="document.title=1"></text><script>document.title=1</script>';

test("a link opens the same moment in a fresh profile", async ({ page, site, browser }) => {
  await open(page, site, { input: GEARS + DISKS, case: 2, problem: "darts", step: 1, compare: "direction-swapped" });
  await page.getByTestId("next").click();
  await page.getByTestId("share").click();
  const address = await page.getByTestId("link").inputValue();
  await expect(page).toHaveURL(address);
  expect(await page.evaluate(() => history.length)).toBe(2);

  const fresh = await browser.newPage();
  await fresh.goto(address);
  await expect(fresh.locator(".drawing")).toHaveCount(2);
  await expect(fresh.getByTestId("problem")).toHaveValue("darts");
  expect([await picture(fresh), await textOf(fresh, "narration")]).toEqual([
    await picture(page),
    await textOf(page, "narration"),
  ]);
  await fresh.close();
});

test("a changed fragment is picked up, and a damaged link shows no input", async ({ page, site }) => {
  await open(page, site, { input: busyDisks(50, 50, 50) });
  await page.getByTestId("share").click();
  const address = await page.getByTestId("link").inputValue();
  expect(address.length).toBeLessThan(7000);
  await page.goto(link(site, { input: GEARS, step: 99, lang: "ko", unknown: 1 }));
  await expect(page.getByTestId("position")).toHaveValue("2");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await page.goto(address.slice(0, -20));
  await expect(page.getByTestId("error")).toContainText("링크가 잘렸거나");
  await expect(page.getByTestId("answer")).toHaveCount(0);
});

test("Escape closes Share, and the focus returns to its button", async ({ page, site }) => {
  await open(page, site);
  await page.getByTestId("share").click();
  await expect(page.getByTestId("link")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("link")).toHaveCount(0);
  await expect(page.getByTestId("share")).toBeFocused();
});

test("past 100,000 characters the address stops following, and says so", async ({ page, site }) => {
  await open(page, site, { input: GEARS });
  let seed = 1;
  const value = () => {
    seed = (seed * 48271) % 2147483647;
    return 1 + (seed % 9999);
  };
  await page.getByTestId("input").fill(`200 200 0 ${Array.from({ length: 40_000 }, value).join(" ")}`);
  await expect(page.getByText("the address bar no longer follows")).toBeVisible();
  await expect(page).toHaveURL(site);
});

test("the offered embed runs on another origin at 320 px, within its range, and stores nothing", async ({
  page,
  site,
  browser,
}) => {
  await open(page, site, { input: DISKS });
  await page.getByTestId("share").click();
  await page.getByLabel("First command").fill("2");
  await page.getByLabel("Last command").fill("2");
  await page.keyboard.press("Tab");
  const snippet = await textOf(page, "snippet");

  const blog = await listen((_, response) =>
    response.setHeader("content-type", "text/html").end(`<div style="width:320px">${snippet}</div>`),
  );
  const reader = await browser.newPage();
  await reader.goto(blog.url);
  const embed = reader.frames()[1];
  await expect(embed.getByTestId("position")).toHaveValue("1");
  await expect(embed.getByTestId("input")).toHaveCount(0);
  await expect(async () => {
    await embed.getByTestId("next").press("Enter", { timeout: 1000 });
    expect(await embed.getByTestId("position").inputValue()).toBe("2");
  }).toPass({ timeout: 30_000 });
  await embed.getByTestId("next").press("ArrowRight");
  await expect(embed.getByTestId("position")).toHaveValue("2");
  const traces = async () => [
    localStorage.length,
    (await caches.keys()).length,
    document.documentElement.scrollWidth,
    document.documentElement.scrollHeight,
  ];
  expect(await embed.evaluate(traces)).toEqual([0, 0, 320, 480]);
  const [full] = await Promise.all([reader.waitForEvent("popup"), embed.getByRole("link").click()]);
  await expect(full.getByTestId("input")).toHaveValue(DISKS);
  await full.getByTestId("share").click();
  expect((await download(full, () => full.getByTestId("export-svg").click())).toString()).toContain("<svg");
  await reader.context().close();
  blog.close();
});

test("a tab that an older snippet opens says how to get its downloads back", async ({ site, browser }) => {
  const frame = `<iframe src="${link(site, { input: GEARS, embed: 1 })}" width="600" height="480" sandbox="allow-scripts allow-same-origin allow-popups"></iframe>`;
  const blog = await listen((_, response) => response.setHeader("content-type", "text/html").end(frame));
  const reader = await browser.newPage();
  await reader.goto(blog.url);
  const [full] = await Promise.all([reader.waitForEvent("popup"), reader.frames()[1].getByRole("link").click()]);
  await full.getByTestId("share").click();
  await expect(full.locator(".share")).toContainText("open a new tab yourself");
  await expect(full.getByTestId("export-svg")).toBeDisabled();
  await reader.goto(await full.getByTestId("link").inputValue());
  await reader.getByTestId("share").click();
  expect((await download(reader, () => reader.getByTestId("export-svg").click())).toString()).toContain("<svg");
  await reader.context().close();
  blog.close();
});

/** Exports a sheet, and gives its name and the markup of each picture that was drawn on it. */
async function sheet(page) {
  const blobs = await page.evaluateHandle(() => {
    const made = [];
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      made.push(blob);
      return createObjectURL(blob);
    };
    return made;
  });
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByTestId("export-sheet").click()]);
  const pictures = await blobs.evaluate((made) => Promise.all(made.slice(0, -1).map((blob) => blob.text())));
  return { name: file.suggestedFilename(), tiles: pictures.filter((markup) => markup.includes("<text")) };
}

test("a sheet and a table hold the range that was chosen", async ({ page, site }) => {
  await open(page, site, { input: busyDisks(3, 4, 8) });
  await page.getByTestId("share").click();
  await page.getByLabel("First command").click({ clickCount: 3 });
  for (const key of ["3", "Tab", "4", "Tab"]) await page.keyboard.press(key);
  await expect(page.getByTestId("export-sheet")).toHaveText("Commands 3–4 on one sheet");
  const { name, tiles } = await sheet(page);
  expect(name).toBe("dolligi-disks-steps-2-4.png");
  expect(tiles.map((tile) => /after command (\d+)/.exec(tile)[1])).toEqual(["2", "3", "4"]);
  const table = await download(page, () => page.getByTestId("export-table").click());
  expect(table.toString().match(/^\| \d+/gm)).toEqual(["| 2", "| 3", "| 4"]);
});

test("a sheet shows every gear of twelve and every number of 20 × 20, whatever the zoom", async ({ page, site }) => {
  for (const [input, each, count] of [
    [busyGears(12, 1), />[NS]</g, 96],
    [busyDisks(20, 20, 1), /font-size="1\d[.\d]*"[^>]*>\d+</g, 400],
  ] as const) {
    await open(page, site, { input });
    await page.getByLabel("Zoom in").click();
    if (!(await page.getByTestId("link").isVisible())) await page.getByTestId("share").click();
    const { tiles } = await sheet(page);
    expect(tiles.map((tile) => tile.match(each).length)).toEqual([count, count]);
  }
});

for (const [machine, input] of Object.entries({ gears: GEARS, disks: DISKS })) {
  test(`pictures of the ${machine} decode, and the GIF moves`, async ({ page, site }) => {
    await open(page, site, { input: `${MARKUP}\n${input}`, step: 1, lang: "ko" });
    await page.getByTestId("share").click();
    const take = (format) => download(page, () => page.getByTestId(`export-${format}`).click());

    const svg = (await take("svg")).toString();
    const text = await page.evaluate((markup) => {
      const parsed = new DOMParser().parseFromString(markup.replace(/<\/text>/g, " </text>"), "image/svg+xml");
      return parsed.querySelector("parsererror") ? "" : parsed.documentElement.textContent;
    }, svg);
    expect(text).toContain(await textOf(page, "narration"));
    expect(svg).not.toMatch(/var\(|<script|<img|fill=""/);

    const size = await page.evaluate(
      async (bytes) => (await createImageBitmap(new Blob([new Uint8Array(bytes)]))).width,
      [...(await take("png"))],
    );
    expect(size).toBe(1520);

    const gif = new GifReader(await take("gif"));
    const pixels = new Uint8Array(gif.width * gif.height * 4);
    const frames = new Set();
    for (let index = 0; index < gif.numFrames(); index++) {
      gif.decodeAndBlitFrameRGBA(index, pixels);
      frames.add(pixels.reduce((hash, byte) => (hash * 31 + byte) | 0, 0));
    }
    expect(frames.size).toBeGreaterThan(20);
  });
}

test("a sheet and a table hold every step, and each file's name says which", async ({ page, site }) => {
  await open(page, site, { input: `${MARKUP}\n${GEARS}`, step: 1, labels: "bits" });
  await page.getByTestId("share").click();
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  const take = (format) => download(page, () => page.getByTestId(`export-${format}`).click());
  expect((await take("table")).toString().split("\n")).toEqual([
    "| # | Command | Gear 1 | Gear 2 | Gear 3 | Gear 4 | Total |",
    "|--:|---|---|---|---|---|--:|",
    "| 0 | Start | `10101111` | `01111101` | `11001110` | `00000010` | 5 |",
    "| 1 | `3 -1` | `10101111` | `01111101` | `10011101` | `00000001` | 5 |",
    "| 2 | `1 1` | `11010111` | `11111010` | `11001110` | `00000001` | 7 |",
    "",
  ]);
  const coloursOfQuarters = async (bytes) => {
    const sheet = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const [width, height] = [sheet.width / 2, sheet.height / 2];
    const canvas = new OffscreenCanvas(sheet.width, sheet.height).getContext("2d");
    canvas.drawImage(sheet, 0, 0);
    const quarters = [0, 1, 2, 3].map((at) => canvas.getImageData((at % 2) * width, (at >> 1) * height, width, height));
    return quarters.map(({ data }) => new Set(new Uint32Array(data.buffer)).size);
  };
  const colours = await page.evaluate(coloursOfQuarters, [...(await take("sheet"))]);
  expect(colours.map((count) => count > 100)).toEqual([true, true, true, false]);
  expect(new Set(colours).size).toBe(4);
  expect((await take("svg")).toString()).toMatch(/^(?!.*>[NS]<).*new\[i\] = old/s);
  expect(names).toEqual(["dolligi-gears-steps-0-2.md", "dolligi-gears-steps-0-2.png", "dolligi-gears-step-1.svg"]);
  const address = await page.getByTestId("link").inputValue();
  expect(await textOf(page, "markdown")).toContain(`(dolligi-gears-step-1.png)\n\n[Open in Dolligi](<${address}>)`);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Copy the picture" }).click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
});

test("a long run's embed holds the range shown, and too long a GIF offers one that fits", async ({ page, site }) => {
  await open(page, site, { input: busyDisks(20, 20, 50), step: 20 });
  await page.getByTestId("share").click();
  await expect(page.getByTestId("snippet")).toContainText("step=19&amp;embed=1&amp;from=20&amp;to=20");
  await page.getByLabel("Last command").fill("50");
  await page.keyboard.press("Tab");
  await page.getByTestId("export-gif").click();
  await expect(page.getByText("would be too large")).toBeVisible();
  await page.getByRole("button", { name: "commands 20 to 31" }).click();
  await expect(page.getByLabel("Last command")).toHaveValue("31");
  await expect(page.getByRole("progressbar")).toBeVisible();
  for (const [from, to, min, max] of [
    [3, 2, "1", "3"],
    [7, 9, "2", "3"],
  ]) {
    await open(page, site, { input: DISKS, embed: 1, from, to });
    await expect(page.getByTestId("position")).toHaveValue(String(min));
    await expect(page.getByTestId("position")).toHaveAttribute("max", String(max));
  }
});

test("a long GIF can be cancelled", async ({ page, site }) => {
  await open(page, site, { input: busyDisks(20, 20, 12) });
  await page.getByTestId("share").click();
  await page.getByRole("button", { name: "All", exact: true }).click();
  await page.getByTestId("export-gif").click();
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", "0");
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  // An export that went on would keep drawing frames.
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      document.title = "still drawing";
      return createObjectURL(blob);
    };
  });
  await page.waitForTimeout(1500);
  await expect(page).toHaveTitle(/Dolligi/);
  expect((await download(page, () => page.getByTestId("export-svg").click())).toString()).toContain("<svg");
  await expect(page).toHaveTitle("still drawing");
});

test("markup stays text in every field and link", async ({ page, site }) => {
  await open(page, site, { input: `${MARKUP}\n${GEARS}`, compare: MARKUP, lang: MARKUP, problem: MARKUP });
  await expect(page.getByTestId("notice").first()).toContainText("<img src=x");
  for (const [tab, field] of [
    ["answer", "my-answer"],
    ["trace", "my-trace"],
  ]) {
    await page.getByTestId(`tab-${tab}`).click();
    await page.getByTestId(field).fill(MARKUP);
  }
  await page.getByTestId("tab-code").click();
  await page.getByTestId("code").fill(`console.log('${MARKUP}'); throw new Error('${MARKUP}');`);
  await page.getByTestId("run").click();
  await expect(page.getByTestId("verdict")).toContainText(MARKUP);
  await expect(page.locator("#app :is(script, img[src=x])")).toHaveCount(0);
  await expect(page).toHaveTitle(/Dolligi/);
});
