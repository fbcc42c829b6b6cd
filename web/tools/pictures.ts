// Takes every committed picture from the running product.

import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import { CHROMIUM } from "./chromium.ts";
import { DIST, ROOT, WEB } from "./paths.ts";
import { files, listen } from "./server.ts";
import { SOLUTIONS } from "./slips.ts";

const PICTURES = join(ROOT, "docs/pictures");
const STATIC = join(WEB, "static");

const server = await listen(files(DIST));
const browser = await chromium.launch(CHROMIUM);
mkdirSync(PICTURES, { recursive: true });

async function open(fragment: string, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    reducedMotion: "reduce",
    ...options,
  });
  await page.goto(`${server.url}#${fragment}`);
  await page.getByTestId("answer").waitFor();
  return page;
}

async function shoot(page: Page, name: string, folder = PICTURES): Promise<void> {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(folder, name) });
}

async function save(page: Page, button: string, name: string): Promise<void> {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByTestId(button).click()]);
  await download.saveAs(join(PICTURES, name));
}

for (const [language, name] of [
  ["en", "gears.gif"],
  ["ko", "gears.ko.gif"],
] as const) {
  const page = await open(`lang=${language}`);
  await page.getByTestId("share").click();
  await page.locator(".share input[type=number]").last().fill("2");
  await page.keyboard.press("Tab");
  await save(page, "export-gif", name);
}

const FIGURES = {
  "teeth.png": ["phase=1&labels=indices", "export-png"],
  "queue.png": ["phase=2&order=bfs&labels=bits", "export-png"],
  "layout.png": ["problem=disks&phase=2&labels=indices&base=1", "export-png"],
  "steps.png": ["problem=disks", "export-sheet"],
} as const;
for (const [name, [fragment, button]] of Object.entries(FIGURES)) {
  const page = await open(fragment);
  await page.getByTestId("share").click();
  await save(page, button, name);
}

const watch = await open("problem=disks&phase=2");
await shoot(watch, "disks.png");

const answer = await open(`input=${encodeURIComponent("2 3 1\n1 3 6\n5 4 3\n2 0 1\n")}`, {
  viewport: { width: 1280, height: 1000 },
});
await answer.getByTestId("tab-answer").click();
await answer.getByTestId("my-answer").fill("20");
await answer.getByTestId("mistake").first().waitFor();
await shoot(answer, "diagnosis.png");

const gears = SOLUTIONS.find(({ name }) => name === "gears-array.cpp")?.code ?? "";
const code = await open("problem=gears", { viewport: { width: 1366, height: 768 } });
await code.getByTestId("tab-code").click();
await code.getByTestId("code").fill(gears.replace(/ *\/\/:.*/g, "").replace("gear[g - 1][2]", "gear[g - 1][6]"));
await code.getByTestId("run").click();
await code.locator("[data-testid=fix]:not([data-fix=searching])").waitFor({ timeout: 120_000 });
await code.getByTestId("suspect").first().getByRole("button").click();
await shoot(code, "code.png");
await code.getByRole("button", { name: "한국어" }).click();
await shoot(code, "code.ko.png");

await shoot(
  await open("phase=3&lang=ko", { viewport: { width: 360, height: 740 }, deviceScaleFactor: 1.5, hasTouch: true }),
  "phone.png",
);
await shoot(await open("phase=3&lang=ko", { viewport: { width: 1200, height: 630 } }), "preview.png", STATIC);

for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<body style="margin:10%;background:#f4f2ee;line-height:0">${readFileSync(join(STATIC, "icon.svg"), "utf8")}`,
  );
  await shoot(page, `icon-${size}.png`, STATIC);
}

await browser.close();
server.close();
