// From one build to the next, with a tab open and then offline.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { assemble } from "../tools/assemble.ts";
import { shortHash } from "../tools/bundle.ts";
import { DIST } from "../tools/paths.ts";
import { files, listen } from "../tools/server.ts";
import { codeOf, DISKS, expect, install, test } from "./site.ts";

const HASH = /-([0-9a-f]{16})(?=\.)/;
const PYTHON = 'import sys\nprint("python", len(sys.stdin.read().split()))\n';
const JAVASCRIPT = 'console.log("javascript", require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).length);\n';

const read = (path: string) => readFileSync(join(DIST, path));
const firstRelease = () => JSON.parse(String(read("release.json"))).name;
const releaseOf = (page: Page) => page.locator("meta[name=release]").getAttribute("content");

/** Builds a later release from dist/, in which the app, its scripts and styles, and the workers all differ. */
function laterRelease(folder: string, mark = "next") {
  let page = String(read("index.html")).replace(/<meta (http-equiv|name="release"|name="editor")[^>]*>/g, "");
  const pageFiles = new Map();
  for (const path of readdirSync(DIST).filter((name) => page.includes(name) || name.endsWith(".png"))) {
    const customSection = Buffer.from([0, mark.length + 1, mark.length, ...Buffer.from(mark)]);
    const change = path.endsWith(".wasm") ? customSection : Buffer.from(HASH.test(path) ? `\n/* ${mark} */` : "");
    pageFiles.set(path.replace(HASH, ""), Buffer.concat([read(path), change]));
    page = page.replaceAll(path, path.replace(HASH, ""));
  }
  const runtimes = JSON.parse(String(read(`runtimes-${firstRelease()}.json`)))
    .filter(({ language }) => ["python", "javascript"].includes(language))
    .map(({ language, name, path }) => ({
      language,
      name,
      packed: name === "worker.js" ? gzipSync(`${gunzipSync(read(path))}\n// ${mark}`) : read(path),
    }));
  assemble(folder, { page, pageFiles, runtimes, licences: "" });
  return JSON.parse(readFileSync(join(folder, "release.json"), "utf8")).name;
}

/** A host whose site can be replaced whole, as by a deployment. */
async function host() {
  let serve = files(DIST);
  const asked = [];
  const server = await listen((request, response) => {
    asked.push(request.url);
    serve(request, response);
  });
  const publish = (handler) => {
    serve = handler;
    asked.length = 0;
  };
  return { ...server, asked, publish };
}

/** Waits until the service worker of the published release has taken over or has given up. */
function update(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker.state;
  });
}

async function pressTry(page: Page, language: string, code: string) {
  await page.getByTestId("tab-code").click();
  await page.getByTestId("code").fill(code);
  await page.getByTestId("language").selectOption(language);
  await page.getByTestId("try").click();
}

async function expectToRun(page: Page, language: "python" | "javascript") {
  await pressTry(page, language, language === "python" ? PYTHON : JAVASCRIPT);
  await expect(page.getByTestId("output")).toHaveText(`${language} 24`, { timeout: 60_000 });
}

async function visit(page: Page, url: string) {
  await install(page, url);
  await page.getByTestId("input").fill(DISKS);
}

test("the hash in a file's name is that of the bytes that are served", () => {
  const paths = readdirSync(DIST, { recursive: true, encoding: "utf8" });
  const hashed = paths.filter((path) => /\.(wasm|js|css|bin)$/.test(path) && path !== "service-worker.js");
  expect(hashed.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  for (const path of hashed) expect(HASH.exec(path)?.[1], path).toBe(shortHash(read(path)));
});

test("after an update the open tab still runs Python, and so does the new release offline", async ({
  page,
  context,
}, info) => {
  const server = await host();
  await visit(page, server.url);
  await expectToRun(page, "python");
  // This ends Python's sandbox, so the open tab will have to start it again.
  await expectToRun(page, "javascript");

  const next = laterRelease(info.outputPath("next"));
  server.publish(files(info.outputPath("next")));
  expect(await update(page)).toBe("activated");
  // The interpreter itself has not changed.
  expect(server.asked.filter((path) => path.includes("runtimes/")).map((path) => path.replace(HASH, ""))).toEqual([
    "/runtimes/worker.js.bin",
    "/runtimes/worker.js.bin",
  ]);
  server.close();

  await expectToRun(page, "python");
  expect(await releaseOf(page)).toBe(firstRelease());
  await page.close();

  const later = await context.newPage();
  await later.goto(server.url);
  expect(await releaseOf(later)).toBe(next);
  await expect(later.getByTestId("input")).toHaveValue(DISKS);
  await expectToRun(later, "python");
  await expect(later.locator(".cm-editor")).toBeVisible();
});

test("an update that is cut off leaves the release before it working offline", async ({ page }, info) => {
  const server = await host();
  await visit(page, server.url);
  await expectToRun(page, "javascript");

  laterRelease(info.outputPath("next"));
  const next = files(info.outputPath("next"));
  server.publish((request, response) =>
    request.url.includes("runtimes/") ? response.end("Sign in to this network") : next(request, response),
  );
  expect(await update(page)).toBe("redundant");
  server.close();

  await page.reload();
  expect(await releaseOf(page)).toBe(firstRelease());
  await expectToRun(page, "javascript");
});

test("the files of the release before last are deleted", async ({ page }, info) => {
  const server = await host();
  await visit(page, server.url);
  await expectToRun(page, "javascript");
  const names = [];
  for (const mark of ["second", "third"]) {
    names.push(laterRelease(info.outputPath(mark), mark));
    server.publish(files(info.outputPath(mark)));
    expect(await update(page)).toBe("activated");
  }
  const kept = await page.evaluate(async () => {
    const all = await caches.keys();
    const runtimes = await caches.open(all.find((name) => name.endsWith("runtimes")));
    return { caches: all.map((name) => name.split(" ").at(-1)), workers: (await runtimes.keys()).length };
  });
  expect(kept.caches.toSorted()).toEqual([...names, "runtimes"].toSorted());
  expect(kept.workers).toBe(2);
  server.close();
});

test(
  "a tab that lacks a runtime offers the new version, and keeps the work",
  { tag: "@noisy" },
  async ({ page }, info) => {
    const server = await host();
    await visit(page, server.url);
    server.publish((_, response) => response.writeHead(404).end());
    await pressTry(page, "javascript", JAVASCRIPT);
    await expect(page.getByText("Check your connection")).toBeVisible();

    const next = laterRelease(info.outputPath("next"));
    server.publish(files(info.outputPath("next")));
    const code = `${JAVASCRIPT}// typed just now`;
    await pressTry(page, "javascript", code);
    await expect(page.getByText("There is a new version")).toBeVisible();
    await expect(page.getByText("Check your connection")).toHaveCount(0);
    await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);

    expect(await releaseOf(page)).toBe(next);
    await expect(page.getByTestId("input")).toHaveValue(DISKS);
    await page.getByTestId("tab-code").click();
    await expect.poll(() => codeOf(page)).toBe(code);
    await page.getByTestId("try").click();
    await expect(page.getByTestId("output")).toHaveText("javascript 24");
    server.close();
  },
);
