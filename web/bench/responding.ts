// How soon the page answers: the first visit, a paste, a seek and a diagnosis.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { busyDisks, busyGears } from "../tools/inputs.ts";
import { DIST } from "../tools/paths.ts";
import { type Benchmark, median, ms, open, type Timing, timeInput, timePaste, wasmMegabytes } from "./measure.ts";

export const LARGEST = { "50×50 disks": busyDisks(50, 50, 50), "1,000 gears": busyGears(1000, 1000) };
const SMALLEST = "2 3 1\n1 3 6\n5 4 3\n2 0 1\n";
const TARGET_KILOBYTES = 700;
/** The first visit misses its target. The tests hold it under this, so that it grows no further unnoticed. */
const CEILING_KILOBYTES = 1_150;
const REPEATS = 7;

const firstVisit = (mostKilobytes: number): Benchmark =>
  async function* (page, site) {
    // A browser with a window also asks for these.
    const fetched = new Set(["icon.svg", "manifest.webmanifest"]);
    page.on("request", (request) => fetched.add(request.url().slice(site.length) || "index.html"));
    await open(page, site);
    const kilobytes =
      [...fetched].reduce((sum, path) => sum + gzipSync(readFileSync(join(DIST, path))).length, 0) / 1000;
    yield {
      what: "First visit, gzipped",
      measured: `${kilobytes.toFixed(1)} KB`,
      target: `at most ${mostKilobytes} KB`,
      met: kilobytes <= mostKilobytes,
    };
  };

export const size = firstVisit(TARGET_KILOBYTES);
export const ceiling = firstVisit(CEILING_KILOBYTES);

export const paste: Benchmark = async function* (page, site) {
  await open(page, site);
  for (const [name, text] of Object.entries(LARGEST)) {
    const small: number[] = [];
    const large: number[] = [];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      small.push((await timePaste(page, SMALLEST)).milliseconds);
      large.push((await timePaste(page, text)).milliseconds);
    }
    const time = median(large);
    const ratio = time / median(small);
    const measured = `${ms(time)}, ${ratio.toFixed(1)} × the smallest example`;
    yield {
      what: `Paste to answer and picture, ${name}`,
      measured,
      target: "at most 3 ×, or 100 ms",
      met: ratio <= 3 || time <= 100,
    };

    const last = Number(await page.getByTestId("position").getAttribute("max"));
    const seeks: number[] = [];
    for (let index = 1; index <= 20; index++) {
      seeks.push(
        (await timeInput(page, "position", String(1 + ((index * 613) % last)), "[data-testid=stage] svg")).milliseconds,
      );
    }
    const slowest = Math.max(...seeks);
    yield {
      what: `Seek, ${name}`,
      measured: `${ms(median(seeks))}, slowest of 20 ${ms(slowest)}`,
      target: "at most 50 ms",
      met: slowest <= 50,
    };
  }
};

export const limits: Benchmark = async function* (page, site) {
  const sizes: [string, string, string, number][] = [
    ["500×500×500 disks", busyDisks(500, 500, 500), busyDisks(250, 250, 250), 8],
    ["10,000 gears × 10,000 commands", busyGears(10_000, 10_000), busyGears(5000, 5000), 4],
  ];
  await open(page, site);
  for (const [name, text, half, work] of sizes) {
    const halves: Timing[] = [];
    const wholes: Timing[] = [];
    for (let repeat = 0; repeat < 3; repeat++) {
      halves.push(await timePaste(page, half));
      wholes.push(await timePaste(page, text));
    }
    const usual = (timings: Timing[]): number => median(timings.map((timing) => timing.milliseconds));
    const milliseconds = usual(wholes);
    const longestTask = Math.max(...wholes.map((timing) => timing.longestTask));
    const megabytes = await wasmMegabytes(page);
    const growth = milliseconds / usual(halves);
    yield { what: `${name}: answer`, measured: ms(milliseconds), target: "at most 2 s", met: milliseconds <= 2000 };
    yield {
      what: `${name}: longest block`,
      measured: longestTask ? ms(longestTask) : "under 50 ms",
      target: "at most 200 ms",
      met: longestTask <= 200,
    };
    yield {
      what: `${name}: WebAssembly memory`,
      measured: `${Math.round(megabytes)} MB`,
      target: "under 128 MB",
      met: megabytes < 128,
    };
    yield {
      what: `${name}: time against half the size`,
      measured: `${growth.toFixed(1)} ×`,
      target: `at most ${work} ×`,
      met: growth <= work,
    };
  }
};

export const diagnosis: Benchmark = async function* (page, site) {
  await open(page, site);
  await page.getByTestId("tab-answer").click();
  for (const [name, text] of Object.entries(LARGEST)) {
    await page.getByTestId("my-answer").fill("");
    await timePaste(page, text);
    const { milliseconds, longestTask } = await timeInput(page, "my-answer", "1", ".finding");
    const measured = `${ms(milliseconds)} in all, longest block ${longestTask ? ms(longestTask) : "under 50 ms"}`;
    yield {
      what: `Diagnosing a wrong answer, ${name}`,
      measured,
      target: "no block over 200 ms",
      met: longestTask <= 200,
    };
  }
};
