import type { LaunchOptions } from "@playwright/test";

/** `scripts/setup.sh` sets CHROMIUM, unless Playwright's own download is to be used. */
export const CHROMIUM: LaunchOptions = {
  executablePath: process.env.CHROMIUM,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    // The headless shell has no such handler, so an access outside a WebAssembly memory would end the whole tab.
    ...(process.env.CHROMIUM?.includes("headless-shell") ? ["--disable-features=WebAssemblyTrapHandler"] : []),
    "--no-first-run",
  ],
};
