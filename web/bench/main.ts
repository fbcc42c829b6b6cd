// Runs the benchmarks named on the command line, or all of them, and prints their table.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { CHROMIUM } from "../tools/chromium.ts";
import { DIST } from "../tools/paths.ts";
import { files, listen } from "../tools/server.ts";
import { code } from "./code.ts";
import type { Benchmark } from "./measure.ts";
import { native } from "./native.ts";
import { clipboard } from "./pasting.ts";
import { frames, loop } from "./playing.ts";
import { ceiling, diagnosis, limits, paste, size } from "./responding.ts";
import { slowdown } from "./slowdown.ts";

const BENCHMARKS: Record<string, Benchmark> = {
  size,
  ceiling,
  frames,
  paste,
  clipboard,
  native,
  limits,
  diagnosis,
  code,
  slowdown,
  loop,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);

const server = await listen(files(DIST));
const browser = await chromium.launch(CHROMIUM);
console.log(`${cpus().length} × ${cpus()[0]?.model}, Chromium ${browser.version()}\n`);
console.log("| What | Measured | Target | Met |\n|---|---|---|---|");
try {
  for (const name of names) {
    const benchmark = BENCHMARKS[name];
    if (!benchmark) throw new Error(`${name} is none of: ${Object.keys(BENCHMARKS).join(", ")}`);
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, locale: "en-GB" });
    // tsx wraps named functions in this helper, and they take it with them into the page.
    await context.addInitScript("globalThis.__name = (value) => value");
    for await (const { what, measured, target, met } of benchmark(await context.newPage(), server.url)) {
      const outcome = met ? "yes" : "**no**";
      console.log(`| ${what} | ${measured} | ${target ?? "none"} | ${target ? outcome : ""} |`);
      if (target && !met) process.exitCode = 1;
    }
    await context.close();
  }
} finally {
  await browser.close();
  server.close();
}
