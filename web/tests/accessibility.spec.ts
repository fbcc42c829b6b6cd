import AxeBuilder from "@axe-core/playwright";
import { ROUND_DOWN, solution } from "../tools/solutions.ts";
import { DISKS, expect, GEARS, open, run, test } from "./site.ts";

// Each machine occurs in each language, in each theme and at each width.
const SETTINGS = [
  ["gears", "en", "light", 1280],
  ["gears", "ko", "dark", 360],
  ["disks", "en", "light", 360],
  ["disks", "ko", "dark", 1280],
] as const;

for (const [machine, lang, colorScheme, width] of SETTINGS) {
  test.describe(() => {
    test.use({ locale: lang, colorScheme, viewport: { width, height: 720 } });
    test(`${machine}, ${lang}, ${colorScheme}, ${width} px`, { tag: machine === "disks" ? "@long" : [] }, async ({
      page,
      site,
    }) => {
      const isGears = machine === "gears";
      await open(page, site, { input: `입력\n${isGears ? GEARS : DISKS}`, phase: 2 });
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      const click = (id) => page.getByTestId(id).click();
      const views = {
        watch: () => click("drafts"),
        edit: () => click("tab-edit"),
        problem: () => click("view-problem"),
        output: () => click("tab-answer").then(() => page.getByTestId("my-answer").fill(isGears ? "6" : "50")),
        prints: () => click("tab-trace"),
        verdict: () =>
          run(page, solution("javascript", machine, isGears ? ["[6]", "[5]"] : ROUND_DOWN.javascript), "wrong-answer"),
        attempts: async () => {
          await click("tab-code");
          await page.getByTestId("code").press("x");
          await click("attempts");
          await page.locator(".shelf-row .actions button").click();
        },
        solutions: () => click("solutions"),
        share: () => click("share"),
      };
      for (const [name, reach] of Object.entries(views)) {
        await reach();
        await page.evaluate(() => scrollTo(0, 0));
        const { violations } = await new AxeBuilder({ page }).exclude("iframe").analyze();
        expect(violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html}`)).toEqual([]);
        expect(await page.evaluate(sidewaysScrollers), name).toEqual([]);
        if (width > 360) continue;
        expect(await page.evaluate(smallTargets), name).toEqual([]);
        // The statement and the pages of code have the screen to themselves.
        if (!["watch", "edit", "output", "prints"].includes(name)) continue;
        await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
        for (const id of ["stage", "play"]) await expect(page.getByTestId(id), name).toBeInViewport({ ratio: 0.95 });
      }
    });
  });
}

function sidewaysScrollers() {
  const scrolls = (element) =>
    element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflowX);
  const wide = [...document.querySelectorAll(":not(textarea)")].filter(
    (element) => scrolls(element) && element.scrollWidth > element.clientWidth + 1,
  );
  return wide.map((element) => element.outerHTML.slice(0, 80));
}

function smallTargets() {
  const targets = [...document.querySelectorAll("button, a, select, input, textarea, summary")]
    .map((target) => (target.matches("[type=checkbox]") ? target.closest("label") : target))
    .filter((target) => target.checkVisibility());
  const isSmall = ({ width, height }) => Math.min(width, height) < 43.9;
  return targets.filter((target) => isSmall(target.getBoundingClientRect())).map((target) => target.outerHTML);
}
