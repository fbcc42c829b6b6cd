// What a learner does in the view of code, with real keys, the real clipboard and a real pointer.

import type { Page } from "@playwright/test";
import { expect, paste } from "./site.ts";

export const JUDGING = { timeout: 400_000 };

export async function pasteOver(page: Page, code: string) {
  await page.getByTestId("tab-code").click();
  await page.locator(".cm-scroller").click();
  await page.keyboard.press("Control+a");
  await paste(page, code);
}

export async function runTo(page: Page, verdict: string) {
  await page.getByTestId("run").click();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", /./, JUDGING);
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", verdict, { timeout: 100 });
}

export async function press(page: Page, key: string, times: number) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

/** The names in the list of solutions, which is closed again. */
export async function solutionNames(page: Page) {
  await page.getByTestId("solutions").click();
  await expect(page.getByTestId("new-solution")).toBeVisible();
  const names = await page.getByTestId("solution").allTextContents();
  await page.keyboard.press("Escape");
  return names;
}

export async function openSolution(page: Page, name: string) {
  await page.getByTestId("solutions").click();
  await page.getByTestId("solution").getByText(name, { exact: true }).click();
}
