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

/** Runs its arguments until they end or its standard input closes, and then ends its whole process group. */
const GUARD = 'exec 3<&0; { read -r _ <&3; kill 0; } & "$@"; kill 0';

/** The pipe closes however this process ends, so no driver or browser can outlive it. */
function spawnGuarded(command: string[], home: string): ChildProcess {
  return spawn("sh", ["-c", GUARD, "guard", ...command], {
    env: { PATH: process.env.PATH, HOME: home, ...WEBKIT_ENVIRONMENT },
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
}

function driverCommand(engine: Engine, port: string): string[] {
  if (engine === "firefox") return [String(GECKODRIVER), `--port=${port}`, "--websocket-port=0"];
  // It makes its own authority file, since it cannot take one whose path has a space.
  const display = ["xvfb-run", "-a", "-s", "-screen 0 1400x900x24"];
  // Without a bus, WebKit starts one outside the process group.
  return [...display, "dbus-run-session", "--", String(WEBKIT_DRIVER), `--port=${port}`];
}

async function connect(engine: Engine, server: ChildProcess, url: string, downloads: string): Promise<WebDriver> {
  while (!(await fetch(`${url}status`).catch(() => undefined))) {
    if (server.exitCode !== null || server.signalCode !== null)
      throw new Error(`The driver of ${engine} did not start`);
    await setTimeout(200);
  }
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(url)
    .withCapabilities(capabilities(engine, downloads))
    .build();
  await driver.manage().window().setRect({ width: 1366, height: 860 });
  return driver;
}

export async function start(engine: Engine, home: string): Promise<Session> {
  const downloads = join(home, "Downloads");
  for (const folder of [downloads, join(home, ".config")]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(home, ".config/user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${downloads}"\n`);
  const free = await listen(() => {});
  free.close();
  const server = spawnGuarded(driverCommand(engine, new URL(free.url).port), home);
  const stopServer = (): void => void server.stdin?.destroy();
  try {
    const driver = await connect(engine, server, free.url, downloads);
    return { driver, downloads, end: () => driver.quit().finally(stopServer) };
  } catch (error) {
    stopServer();
    throw error;
  }
}
