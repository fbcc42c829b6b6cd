import { execFileSync } from "node:child_process";
import { busyDisks, busyGears } from "../tools/inputs.ts";
import { solution } from "../tools/solutions.ts";
import { DISKS, expect, GEARS, open, picture, test, textOf } from "./site.ts";

const TEXTS = [
  GEARS,
  DISKS,
  busyGears(9, 4),
  busyDisks(6, 8, 4),
  GEARS + DISKS,
  GEARS.slice(0, -4),
  "",
  `# ${DISKS.replaceAll("\n", "\n# ")}`,
];
const KEYS = ["ArrowRight", "ArrowLeft", "Home", "End", "+", "-", "Shift+ArrowLeft", "Control+z", "Control+y"];

for (const firstSeed of [14891, 17822]) {
  const tag = firstSeed === 17822 ? "@long" : [];
  test(`300 random actions from seed ${firstSeed} leave picture, state and answer in agreement`, { tag }, async ({
    page,
    site,
  }) => {
    test.slow();
    let seed = firstSeed;
    const below = (count) => {
      seed = (seed * 48271) % 2147483647;
      return seed % count;
    };
    const pick = (items) => items[below(items.length)];
    const press = (selector) =>
      page.locator(selector).evaluateAll((all, index) => all[index % all.length]?.click(), below(1000));
    const actions = [
      () => page.getByTestId("input").fill(pick(TEXTS)),
      () => page.getByTestId("problem").selectOption({ index: below(5) }),
      async () =>
        page
          .getByTestId("position")
          .fill(String(below(1 + Number(await page.getByTestId("position").getAttribute("max"))))),
      () => press("nav button"),
      async () => {
        for (const selector of ["#view-watch", "#tab-edit", ".case-panel button"]) await press(selector);
      },
      () => press(".player button"),
      () => press(".player button, .view-tools button, .narration button"),
      () => press(".masthead .quiet:not(:last-child), .machine-choice button"),
      () =>
        page.evaluate(() => (document.activeElement as HTMLElement).blur()).then(() => page.keyboard.press(pick(KEYS))),
    ];
    await open(page, site);
    let checks = 0;
    for (let count = 1; count <= 300; count++) {
      await pick(actions)();
      if (count % 15 === 0 && (await page.getByTestId("answer").count())) checks += await expectAgreement(page);
    }
    expect(checks).toBeGreaterThan(2);
  });
}

/** Checks the page against a solution in Python, and says whether the text was plain enough to. */
async function expectAgreement(page) {
  const step = await page.getByTestId("position").inputValue();
  await page.getByTestId("position").fill(step);
  const [problem, input] = [
    await page.getByTestId("problem").inputValue(),
    await page.getByTestId("input").inputValue(),
  ];
  if (await page.getByTestId("case").count()) return 0;
  const isGears = problem.startsWith("gears");
  const print = isGears
    ? "print(*gears, sep='\\n', end='|')"
    : "print(*[' '.join(map(str, row)) for row in board], sep='\\n', end='|')";
  const output = execFileSync("python3", ["-c", solution("python", problem, ["# PRINT", print])], {
    input: input.replaceAll("# ", ""),
    encoding: "utf8",
  }).split("|");
  expect(await textOf(page, "answer")).toBe(output.at(-1).trim());
  const state = await textOf(page, "state");
  if (step !== "0") expect(state).toBe(output[Number(step) - 1]);

  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await page.keyboard.press("0");
  await picture(page);
  if (isGears) {
    const drawn = await page
      .locator(".drawing")
      .first()
      .locator("[data-gear]")
      .evaluateAll((gears) => gears.map((gear) => [gear.dataset.gear - 1, gear.textContent]));
    expect(drawn.length).toBeGreaterThan(0);
    for (const [row, letters] of drawn)
      expect(letters.replaceAll("N", "0").replaceAll("S", "1")).toBe(state.split("\n")[row]);
  } else {
    const drawn = await page
      .locator(".drawing")
      .first()
      .locator('text[fill="var(--ink)"], circle[stroke-dasharray]')
      .allTextContents();
    // An erased place is an empty socket.
    expect(drawn.map((text) => text || "0").join(" ")).toBe(state.replaceAll("\n", " "));
  }
  return 1;
}
