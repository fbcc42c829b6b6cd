import type { LaunchOptions } from "@playwright/test";

/** `scripts/setup.sh` sets CHROMIUM, unless Playwright's own download is to be used. */
export const CHROMIUM: LaunchOptions = {
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
};
