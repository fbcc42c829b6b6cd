import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tools/chromium.ts";

/** Slow tests that overlap with others. `scripts/test` says when they run. */
const LONG_TESTS = [
  /cases\.spec\.ts/,
  /accessibility\.spec\.ts.* disks, /,
  /random actions from seed 17822/,
  /the disks test pack runs/,
];

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  grepInvert: process.env.DOLLIGI_LONG ? [] : LONG_TESTS,
  // Several tests give a program 5 seconds, which a crowded machine would take from them.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions: CHROMIUM, actionTimeout: 60_000, locale: "en-GB", viewport: { width: 1280, height: 800 } },
});
