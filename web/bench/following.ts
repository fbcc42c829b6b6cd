// How often following names the stage and the line of a planted slip.

import type { Page } from "@playwright/test";
import { type Slip, SOLUTIONS, type Solution, slips } from "../tools/slips.ts";
import { chooseProblem, judge, type Said } from "./judging.ts";
import { type Benchmark, open, type Row } from "./measure.ts";

/** Per solution. Only those that end in a wrong answer count, since a crash names its own line. */
const SLIPS = Number(process.env.SLIPS ?? 12);

type Trial = Said & { slip: Slip; language: string };

function row(group: string, trials: Trial[]): Row {
  const rate = (holds: (trial: Trial) => boolean): number =>
    Math.round((100 * trials.filter(holds).length) / trials.length);
  const among = (list: "suspects" | "byCoverage", count: number): number =>
    rate((trial) => trial[list].slice(0, count).includes(trial.slip.line));
  const [stage, five, first] = [
    rate(({ stage, slip }) => stage === slip.stage),
    among("suspects", 5),
    among("suspects", 1),
  ];
  const isAll = group === "all";
  return {
    what: `Following, ${group} (${trials.length} slips)`,
    measured: `stage ${stage}%, line among five ${five}%, first ${first}% (coverage alone: ${among("byCoverage", 5)}%, ${among("byCoverage", 1)}%)`,
    target: isAll ? "90%, 80%, 50%" : "none",
    met: !isAll || (stage >= 90 && five >= 80 && first >= 50),
  };
}

async function plant(page: Page, site: string, solutions: Solution[]): Promise<Trial[]> {
  await open(page, site);
  const trials: Trial[] = [];
  for (const solution of solutions.toSorted((a, b) => a.language.localeCompare(b.language))) {
    const wanted = trials.length + SLIPS;
    for (const slip of slips(solution)) {
      if (trials.length === wanted) break;
      await chooseProblem(page, solution.problem);
      const said = await judge(page, slip.code);
      if (said.verdict === "wrong-answer") trials.push({ ...said, slip, language: solution.language });
      console.error(
        `${solution.name}:${slip.line} ${slip.stage}: ${said.verdict} ${said.stage} ${said.suspects} [${said.board}] ${slip.text.trim()}`,
      );
    }
  }
  return trials;
}

export const following: Benchmark = async function* (page, site) {
  // Compiling C++ takes as long as all the rest, so it has a page of its own.
  const [cpp, others] = [true, false].map((isCpp) =>
    SOLUTIONS.filter(({ language }) => (language === "cpp") === isCpp),
  );
  const second = await page.context().browser()?.newPage({ locale: "en-GB" });
  await second?.addInitScript("globalThis.__name = (value) => value");
  const trials = (await Promise.all([plant(page, site, others ?? []), plant(second ?? page, site, cpp ?? [])])).flat();
  await second?.close();
  const groupsOf = ({ language, slip }: Trial): string[] => [language, slip.stage, "all"];
  for (const group of [...new Set(trials.flatMap(groupsOf))].sort()) {
    yield row(
      group,
      trials.filter((trial) => groupsOf(trial).includes(group)),
    );
  }
};
