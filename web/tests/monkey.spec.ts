// Two tabs are used at random, with only real keys, the real clipboard and a real pointer.
// MONKEY_SEEDS=20 MONKEY_STEPS=200 makes a long run of it.

import { seeded } from "../tools/random.ts";
import { ROUND_DOWN, solution } from "../tools/solutions.ts";
import { JUDGING, pasteOver } from "./hands.ts";
import { codeOf, download, expect, open, test } from "./site.ts";

const SEEDS = Number(process.env.MONKEY_SEEDS ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 35);

/** The monkey adds only comments, so the first line tells what a program's verdict must be. */
const PROGRAMS = [
  `// passed\n${solution("javascript", "gears")}`,
  `// wrong-answer\n${solution("javascript", "gears", ["[6]", "[5]"])}`,
  `// wrong-answer\n${solution("javascript", "disks", ROUND_DOWN.javascript)}`,
];

class Monkey {
  /** Every version that was run, or rested for a second. */
  owed = new Set<string>();
  /** For each tab, the versions that it ran. */
  ran = new Map();
  marks = 0;

  constructor(
    readonly roll,
    readonly tabs,
  ) {
    for (const tab of tabs) this.ran.set(tab, new Set());
  }

  pick(choices) {
    return choices[this.roll(choices.length)];
  }

  async enterEditor(page) {
    await page.getByTestId("tab-code").click();
    await page.locator(".cm-scroller").click({ position: { x: 120, y: 10 + this.roll(200) } });
  }

  async type(page) {
    await this.enterEditor(page);
    await page.keyboard.press("Control+End");
    const before = await codeOf(page);
    const comment = ` // 메모 ${this.marks++}`;
    await page.keyboard.type(comment, { delay: this.pick([0, 20]) });
    expect(await codeOf(page)).toBe(before + comment);
  }

  async pasteProgram(page) {
    const program = `${this.pick(PROGRAMS)}// ${this.marks++}`;
    await pasteOver(page, program);
    await expect.poll(() => codeOf(page)).toBe(program);
  }

  async deleteAllAndUndo(page) {
    await this.enterEditor(page);
    const before = await codeOf(page);
    for (const key of ["Control+a", "Delete", "Control+z"]) await page.keyboard.press(key);
    expect(await codeOf(page)).toBe(before);
  }

  async run(page) {
    await this.enterEditor(page);
    const code = await codeOf(page);
    await page.keyboard.press("Control+Enter");
    this.owed.add(code);
    this.ran.get(page).add(code);
    if (this.roll(3) === 0) await expect(page.getByTestId("stop")).toBeDisabled(JUDGING);
  }

  async stop(page) {
    await page.getByTestId("tab-code").click();
    await page.getByTestId("stop").click({ force: true });
  }

  async rest(page) {
    const code = await codeOf(page);
    await page.waitForTimeout(1_000);
    if (code === (await codeOf(page))) this.owed.add(code);
  }

  async lookElsewhere(page) {
    const before = await codeOf(page);
    await page.getByTestId(this.pick(["view-watch", "view-problem", "tab-answer"])).click();
    await page.setViewportSize({ width: this.pick([1000, 1366]), height: this.pick([600, 768]) });
    await page.getByTestId("tab-code").click();
    expect(await codeOf(page)).toBe(before);
  }

  async typeInput(page) {
    const input = page.getByTestId("input");
    await input.click();
    await page.keyboard.press("Control+End");
    const word = `word${this.marks++}`;
    await page.keyboard.type(`\n${word}`, { delay: 30 });
    expect(await input.inputValue()).toContain(word);
  }

  async openFromList(page) {
    const kind = this.pick(["solution", "attempt"]);
    await page.getByTestId("tab-code").click();
    await page.getByTestId(`${kind}s`).click();
    await expect(page.locator(".drop-down")).toBeVisible();
    const listed = await page.getByTestId(kind).all();
    if (listed.length > 0) await this.pick(listed).click();
    else await page.keyboard.press("Escape");
  }

  async reload(page) {
    const before = await codeOf(page);
    await page.reload();
    await expect.poll(() => codeOf(page)).toBe(before);
  }

  async check(page) {
    const { code, verdict } = await page.evaluate(() => ({
      code: document.querySelector<HTMLTextAreaElement>("#code").value,
      verdict: document.querySelector<HTMLElement>("[data-testid=verdict]")?.dataset.verdict,
    }));
    if (verdict) expect(this.ran.get(page).has(code), "a verdict is shown for code that was not run").toBe(true);
    if (verdict && verdict !== "stopped") expect(code.split("\n")[0]).toBe(`// ${verdict}`);
    await expect.poll(async () => this.missingFrom(await page.evaluate(storedCode))).toEqual([]);
  }

  missingFrom(kept) {
    return [...this.owed].filter((code) => !kept.includes(code));
  }
}

/** Reads the database directly, since looking through the page would be a step of its own. */
async function storedCode() {
  const result = (request) =>
    new Promise<never>((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database: IDBDatabase = await result(indexedDB.open("dolligi:3:/some/path/"));
  const items: string[] = await result(database.transaction("items").objectStore("items").getAll());
  database.close();
  return items.map((item) => JSON.parse(item).code);
}

const MOVES = ["type", "type", "type", "run", "run", "pasteProgram", "deleteAllAndUndo", "stop", "rest"];
const RARER_MOVES = ["lookElsewhere", "typeInput", "openFromList", "reload"];

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`seed ${seed}: no key and no version is lost, and no verdict is about other code`, async ({
    page,
    site,
    context,
  }) => {
    test.setTimeout(STEPS * 10_000);
    const monkey = new Monkey(seeded(seed), [page, await context.newPage()]);
    for (const tab of monkey.tabs) {
      await open(tab, site);
      if (tab === page) await monkey.pasteProgram(tab);
      else await monkey.enterEditor(tab);
    }
    let tab = page;
    for (let step = 1; step <= STEPS; step++) {
      if (monkey.roll(4) === 0) tab = monkey.pick(monkey.tabs);
      const move = monkey.pick([...MOVES, ...RARER_MOVES]);
      await test.step(`${step}: ${move} in tab ${monkey.tabs.indexOf(tab) + 1}`, async () => {
        await tab.bringToFront();
        await monkey[move](tab);
        await monkey.check(tab);
      });
    }
    await tab.getByTestId("solutions").click();
    const saved = await download(tab, () => tab.getByRole("button", { name: "Save all to a file" }).click());
    const { solutions, versions } = JSON.parse(saved.toString());
    expect(monkey.owed.size).toBeGreaterThan(0);
    expect(monkey.missingFrom([...solutions, ...versions].map(({ code }) => code))).toEqual([]);
  });
}
