import AxeBuilder from "@axe-core/playwright";
import { DISKS, expect, GEARS, open, test } from "./site.ts";

const TABS = ["commands", "array", "rules", "edit", "answer", "trace", "code"];

for (const [machine, input] of Object.entries({ gears: GEARS, disks: DISKS })) {
  for (const [locale, lang] of [
    ["en-GB", "en"],
    ["ko-KR", "ko"],
  ]) {
    for (const colorScheme of ["light", "dark"] as const) {
      for (const width of [1280, 360]) {
        test.describe(() => {
          test.use({ locale, colorScheme, viewport: { width, height: 720 } });
          test(`${machine}, ${lang}, ${colorScheme}, ${width} px`, async ({ page, site }) => {
            await open(page, site, { input: `입력\n${input}`, phase: 2 });
            await expect(page.locator("html")).toHaveAttribute("lang", lang);
            for (const id of ["answer", "play"]) await expect(page.getByTestId(id)).toBeInViewport({ ratio: 1 });
            for (const tab of TABS) {
              await page.getByTestId(`tab-${tab}`).click();
              if (tab === "answer") await page.getByTestId("my-answer").fill(machine === "gears" ? "6" : "50");
              if (tab === "code") await page.getByTestId("share").click();
              const axe = new AxeBuilder({ page });
              const { violations } = await (tab === "commands" || tab === "code"
                ? axe
                : axe.include(".tools")
              ).analyze();
              expect(violations.map(({ id, nodes }) => `${tab}: ${id} at ${nodes[0].html}`)).toEqual([]);
              expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
              if (width === 360) expect(await page.evaluate(smallTargets)).toEqual([]);
            }
          });
        });
      }
    }
  }
}

function smallTargets() {
  const targets = [...document.querySelectorAll("button, a, select, input, textarea, summary")].filter((target) =>
    target.checkVisibility(),
  );
  const isSmall = ({ width, height }) => Math.min(width, height) < 43.9;
  return targets.filter((target) => isSmall(target.getBoundingClientRect())).map((target) => target.outerHTML);
}
