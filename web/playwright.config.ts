import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tools/chromium.ts";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  grepInvert: process.env.DOLLIGI_LONG ? [] : /@long/,
  // Several tests give a program 5 seconds, which a crowded machine would take from them.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions: CHROMIUM, actionTimeout: 60_000, locale: "en-GB", viewport: { width: 1280, height: 800 } },
});
