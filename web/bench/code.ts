// How long judging takes, for a disks solution that is right and for one that rounds the average down.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { DIST } from "../tools/paths.ts";
import type { Listing } from "../tools/runtimes.ts";
import { type Language, ROUND_DOWN, solution } from "../tools/solutions.ts";
import { type Times, timeRun } from "./judging.ts";
import { type Benchmark, ms, open, type Row } from "./measure.ts";

/** How long a returning learner takes to get from the first screen to Run. */
const GLANCE_MILLISECONDS = 5000;

type Runs = { first: Times; right: Times; warm: Times; returning: Times };

const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;

function atMost(what: string, milliseconds: number, limit: number, target: string): Row {
  return { what, measured: seconds(milliseconds), target: `${target} (${seconds(limit)})`, met: milliseconds <= limit };
}

async function timeRuns(page: Page, site: string, language: Language): Promise<Runs> {
  const judge = async (code: string, verdict: string): Promise<Times> => {
    await page.getByTestId("code").fill(code);
    return timeRun(page, verdict);
  };
  await page.goto("about:blank");
  await open(page, `${site}#problem=disks`);
  await page.getByTestId("tab-code").click();
  const wrong = solution(language, "disks", ROUND_DOWN[language]);
  const first = await judge(wrong, "wrong-answer");
  const right = await judge(solution(language, "disks"), "passed");
  const warm = await judge(wrong, "wrong-answer");

  await page.reload();
  await page.waitForTimeout(GLANCE_MILLISECONDS);
  await page.getByTestId("tab-code").click();
  return { first, right, warm, returning: await timeRun(page, "wrong-answer") };
}

function* rowsOf(language: Language, { right, warm, returning }: Runs): Generator<Row> {
  const clang = language === "c" || language === "cpp" ? warm.compiled : 0;
  yield { what: `A right solution, warm, ${language}`, measured: seconds(right.report) };
  yield atMost(`Run to counterexample, warm, ${language}`, warm.counterexample, 3000 + clang, "3 s, plus Clang");
  yield atMost(
    `Run to the whole report, warm, ${language}`,
    warm.report,
    1.5 * right.report + warm.compiled,
    "1.5 × a right solution, plus compiling",
  );
  const toFix = (warm.fix ?? Number.POSITIVE_INFINITY) - warm.report;
  const fixing = atMost(`Report to fix, warm, ${language}`, toFix, 3 * right.report, "3 × a right solution");
  yield warm.fix === undefined ? { ...fixing, measured: "no full fix" } : fixing;
  const longestTask = Math.max(right.longestTask, warm.longestTask);
  yield {
    what: `Longest block of a warm Run, ${language}`,
    measured: longestTask ? ms(longestTask) : "under 50 ms",
    target: "at most 200 ms",
    met: longestTask <= 200,
  };
  const forReturning = Math.max(2 * warm.report, 3000);
  yield atMost(`First Run of a return visit, ${language}`, returning.report, forReturning, "twice a warm one, or 3 s");
}

async function javasDownload(page: Page): Promise<Row> {
  const list = `runtimes-${await page.locator("meta[name=release]").getAttribute("content")}.json`;
  const listings: Listing[] = JSON.parse(readFileSync(join(DIST, list), "utf8"));
  const megabytes = listings
    .filter(({ language }) => language === "java")
    .reduce((sum, { size }) => sum + size / 1e6, 0);
  return {
    what: "Java's download",
    measured: `${megabytes.toFixed(2)} MB`,
    target: "at most 4 MB",
    met: megabytes <= 4,
  };
}

export const code: Benchmark = async function* (page, site) {
  const python = await timeRuns(page, site, "python");
  yield* rowsOf("python", python);
  const java = await timeRuns(page, site, "java");
  yield* rowsOf("java", java);
  yield atMost("First Run, java", java.first.report, python.first.report, "Python's");
  yield atMost("A right solution, java against python", java.right.report, python.right.report, "Python's");
  yield await javasDownload(page);
  for (const language of ["javascript", "c", "cpp"] as const) {
    yield* rowsOf(language, await timeRuns(page, site, language));
  }
};
