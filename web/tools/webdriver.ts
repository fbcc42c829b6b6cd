// Starts Firefox and WebKit through WebDriver, since Playwright cannot drive a system's own builds.

import { type ChildProcess, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Builder, type WebDriver } from "selenium-webdriver";
import { listen } from "./server.ts";

export type Engine = "firefox" | "webkit";
export type Session = { driver: WebDriver; downloads: string; end(): Promise<void> };

const { FIREFOX, GECKODRIVER, WEBKIT_DRIVER } = process.env;

/** `scripts/setup.sh` sets these variables where it has found or installed the browser. */
export const isInstalled = (engine: Engine): boolean =>
  Boolean(engine === "firefox" ? FIREFOX && GECKODRIVER : WEBKIT_DRIVER);

const WEBKIT_ENVIRONMENT = {
  WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  WEBKIT_DISABLE_DMABUF_RENDERER: "1",
  LIBGL_ALWAYS_SOFTWARE: "1",
  NO_AT_BRIDGE: "1",
  GIO_USE_PROXY_RESOLVER: "dummy",
};

function capabilities(engine: Engine, downloads: string): object {
  if (engine === "webkit") return { browserName: "MiniBrowser" };
  const prefs = {
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "ui.prefersReducedMotion": 0,
    // The browser is to call nobody.
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "toolkit.telemetry.enabled": false,
  };
  return { browserName: "firefox", "moz:firefoxOptions": { binary: FIREFOX, args: ["-headless"], prefs } };
}

export async function start(engine: Engine, home: string): Promise<Session> {
  const downloads = join(home, "Downloads");
  for (const folder of [downloads, join(home, ".config")]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(home, ".config/user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${downloads}"\n`);
  const free = await listen(() => {});
  free.close();
  const port = `--port=${new URL(free.url).port}`;
  const options = {
    env: { PATH: process.env.PATH, HOME: home, ...WEBKIT_ENVIRONMENT },
    detached: true,
    stdio: "ignore",
  } as const;
  const server: ChildProcess =
    engine === "firefox"
      ? spawn(String(GECKODRIVER), [port, "--websocket-port=0"], options)
      : spawn("xvfb-run", ["-a", "-s", "-screen 0 1400x900x24", String(WEBKIT_DRIVER), port], options);
  while (server.exitCode === null && !(await fetch(`${free.url}status`).catch(() => undefined))) await setTimeout(200);
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(free.url)
    .withCapabilities(capabilities(engine, downloads))
    .build();
  await driver.manage().window().setRect({ width: 1366, height: 860 });
  const end = async (): Promise<void> => {
    await driver.quit();
    if (server.pid) process.kill(-server.pid);
  };
  return { driver, downloads, end };
}
