// How smoothly the page plays, and that it stops costing anything when it stops.

import type { CDPSession, Page } from "@playwright/test";
import { type Benchmark, open, timePaste, wasmMegabytes } from "./measure.ts";
import { LARGEST } from "./responding.ts";

const LOOP_MINUTES = 5;

/** Frames per second over `seconds`: in all, and while something is turning. */
function frameRates(page: Page, seconds: number): Promise<{ all: number; turning: number }> {
  return page.evaluate(async (duration) => {
    const all: number[] = [];
    const turning: number[] = [];
    const start = await new Promise<number>(requestAnimationFrame);
    for (let last = start; last < start + duration * 1000; ) {
      const wasTurning = document
        .getAnimations()
        .some((animation) => (animation as CSSAnimation).animationName === "turn");
      const now = await new Promise<number>(requestAnimationFrame);
      all.push(now - last);
      if (wasTurning) turning.push(now - last);
      last = now;
    }
    const rate = (gaps: number[]): number => (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap, 0);
    return { all: rate(all), turning: rate(turning) };
  }, seconds);
}

export const frames: Benchmark = async function* (page, site) {
  await open(page, site);
  for (const [name, text] of Object.entries(LARGEST)) {
    await timePaste(page, text);
    const idle = (await frameRates(page, 2)).all;
    await page.getByTestId("play").click();
    const { all, turning } = await frameRates(page, 20);
    for (const [when, rate, least] of [
      ["while turning", turning, 0.9],
      ["over all phases", all, 0.8],
    ] as const) {
      const measured = `${(rate / idle).toFixed(2)} of idle (${rate.toFixed(0)} of ${idle.toFixed(0)} a second)`;
      yield { what: `Frames ${when}, ${name}`, measured, target: `at least ${least}`, met: rate / idle >= least };
    }
  }
};

async function metrics(session: CDPSession): Promise<(name: string) => number> {
  const { metrics: all } = await session.send("Performance.getMetrics");
  return (name) => all.find((metric) => metric.name === name)?.value ?? Number.NaN;
}

export const loop: Benchmark = async function* (page, site) {
  await open(page, site);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  await timePaste(page, LARGEST["50×50 disks"]);
  await page.getByLabel("Speed").selectOption("800");
  await page.getByLabel("Repeat").click();
  const playFor = async (minutes: number): Promise<{ nodes: number; wasm: number; heap: number }> => {
    await page.getByTestId("play").click();
    await page.waitForTimeout(minutes * 60_000);
    await page.getByLabel("Go to the start").click();
    await page.waitForTimeout(1000);
    await session.send("HeapProfiler.collectGarbage");
    const read = await metrics(session);
    return { nodes: read("Nodes"), wasm: await wasmMegabytes(page), heap: read("JSHeapUsedSize") / 2 ** 20 };
  };
  const before = await playFor(0.5);
  const after = await playFor(LOOP_MINUTES);
  const change = (key: keyof typeof before, digits: number): string =>
    `${before[key].toFixed(digits)} → ${after[key].toFixed(digits)}`;
  yield {
    what: `Looping for ${LOOP_MINUTES} minutes at 8×`,
    measured: `DOM nodes ${change("nodes", 0)}, WebAssembly ${change("wasm", 1)} MB, JavaScript heap ${change("heap", 1)} MB`,
    target: "no growth (heap: within 10%)",
    met: after.nodes <= before.nodes && after.wasm <= before.wasm && after.heap <= before.heap * 1.1,
  };

  const paused = await metrics(session);
  await page.waitForTimeout(10_000);
  const later = await metrics(session);
  const growth = (name: string): number => later(name) - paused(name);
  const script = growth("ScriptDuration");
  const passes = growth("RecalcStyleCount") + growth("LayoutCount");
  const measured = `${(script * 1000).toFixed(1)} ms of script, ${passes} style or layout passes`;
  yield { what: "Paused for 10 seconds", measured, target: "no work", met: script + passes === 0 };
};
