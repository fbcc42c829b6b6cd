// How long judging takes, for a disks solution that is right and for one that rounds the average down.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../tools/paths.ts";
import type { Listing } from "../tools/runtimes.ts";
import { type Language, ROUND_DOWN, solution } from "../tools/solutions.ts";
import { chooseProblem, judge } from "./judging.ts";
import { type Benchmark, open, type Row } from "./measure.ts";

/** How long a returning learner takes to get from the first screen to Run. */
const GLANCE_MILLISECONDS = 5000;

const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;

function atMost(what: string, milliseconds: number, limit: number, target: string): Row {
  return { what, measured: seconds(milliseconds), target: `${target} (${seconds(limit)})`, met: milliseconds <= limit };
}

export const code: Benchmark = async function* (page, site) {
  const python = { first: 0, right: 0 };
  for (const language of ["python", "java", "javascript", "cpp"] satisfies Language[]) {
    await page.goto("about:blank");
    await open(page, site);
    await chooseProblem(page, "disks");
    const wrong = solution(language, "disks", ROUND_DOWN[language]);
    const first = (await judge(page, wrong)).ended;
    const right = (await judge(page, solution(language, "disks"))).ended;
    const warm = await judge(page, wrong);
    if (language === "python") Object.assign(python, { first, right });
    if (language === "java") {
      yield atMost("First Run, java", first, python.first, "Python's");
      yield atMost("A right solution, warm, java", right, python.right, "Python's");
    }
    const compiling = language === "cpp" ? warm.compiled : 0;
    yield atMost(`Run to counterexample, warm, ${language}`, warm.shrunk, 3000 + compiling, "3 s, plus compiling C++");
    const forFinding = Math.max(2 * warm.shrunk, 3000 + warm.compiled);
    yield atMost(`Run to finding, warm, ${language}`, warm.ended, forFinding, "twice that, or 3 s plus compiling");
    await page.reload();
    await page.waitForTimeout(GLANCE_MILLISECONDS);
    await page.getByTestId("tab-code").click();
    const returning = (await judge(page)).ended;
    yield atMost(
      `First Run of a return visit, ${language}`,
      returning,
      Math.max(2 * warm.ended, 3000),
      "twice a warm one, or 3 s",
    );
  }
  const list = `runtimes-${await page.locator("meta[name=release]").getAttribute("content")}.json`;
  const listings: Listing[] = JSON.parse(readFileSync(join(DIST, list), "utf8"));
  const megabytes = listings.reduce((sum, { language, size }) => sum + (language === "java" ? size / 1e6 : 0), 0);
  yield {
    what: "Java's download",
    measured: `${megabytes.toFixed(2)} MB`,
    target: "at most 4 MB",
    met: megabytes <= 4,
  };
};
