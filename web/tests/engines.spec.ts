// The whole product, once over, in Firefox and in WebKit.

import { readdirSync } from "node:fs";
import { expect as impatient, test } from "@playwright/test";
import { LANGUAGES } from "../tools/parts.ts";
import { DIST } from "../tools/paths.ts";
import { files, listen } from "../tools/server.ts";
import { crashingSolution, ROUND_DOWN, solution } from "../tools/solutions.ts";
import { isInstalled, start } from "../tools/webdriver.ts";
import { DISKS } from "./site.ts";

const expect = impatient.configure({ timeout: 60_000 });

for (const engine of ["firefox", "webkit"] as const) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
  test(`${engine}: paste, play, export, each language, containment and offline`, async ({}, info) => {
    test.skip(!isInstalled(engine), `${engine} is not installed`);
    test.setTimeout(900_000);
    const requests = [];
    const site = await listen(files(DIST));
    const listener = await listen((request, response) => response.end(String(requests.push(request.url))));
    const { driver, downloads, end } = await start(engine, info.outputPath("home"));
    const on = (id, action, ...values) =>
      driver.executeScript(`const it = document.querySelector("[data-testid=${id}]"); return ${action}`, ...values);
    const text = (id) => on(id, "it?.textContent");
    const click = async (id) => {
      await expect
        .poll(() => on(id, "it && !it.matches(':disabled, [aria-disabled=true]')"), { message: id })
        .toBe(true);
      await on(id, "it.click()");
    };
    const fill = async (id, value) => {
      await expect.poll(() => on(id, "Boolean(it)"), { message: id }).toBe(true);
      await on(
        id,
        "(it.focus(), it.select ? it.select() : getSelection().selectAllChildren(it), document.execCommand('insertText', false, arguments[0]))",
        value,
      );
    };
    const run = async (code) => {
      await fill("code", code);
      await expect.poll(() => text("verdict")).toBeNull();
      await click("run");
      await expect.poll(() => text("verdict"), { timeout: 300_000 }).not.toBeNull();
      return on("verdict", "({ ...it.dataset, text: it.textContent })");
    };
    try {
      await driver.get(`${site.url}#lang=en`);
      await fill("input", DISKS);
      await expect.poll(() => text("answer")).toBe("46");
      await click("play");
      await expect.poll(() => on("position", "it.value")).not.toBe("0");
      await click("share");
      for (const [index, format] of ["svg", "png"].entries()) {
        await click(`export-${format}`);
        await expect
          .poll(() => readdirSync(downloads).filter((name) => /\.(svg|png)$/.test(name)).length)
          .toBe(index + 1);
      }
      await click("share");

      await click("tab-code");
      await driver.executeScript("document.querySelector('.stage').style.display = 'none'");
      for (const language of LANGUAGES) {
        expect(await run(solution(language, "disks", ROUND_DOWN[language]))).toMatchObject({ verdict: "wrong-answer" });
        expect(await on("finding", "it?.dataset.stage"), language).toBe("average");
        // These get their line from the engine's own stack trace.
        if (language !== "javascript" && language !== "c") continue;
        const { code, line } = crashingSolution(language);
        expect(await run(code)).toMatchObject({ verdict: "runtime-error", line: String(line) });
      }
      await run(`const url = "${listener.url}";
        const request = new XMLHttpRequest();
        for (const attempt of [() => { request.open("GET", url, false); request.send(); }, () => new WebSocket(url.replace("http", "ws")),
          () => WorkerGlobalScope.prototype.fetch.call(globalThis, url).catch(() => {}), () => import(url).catch(() => {}), () => importScripts(url)]) {
          try { attempt(); } catch {}
        }
        console.log(globalThis.origin + typeof localStorage + typeof document);`);
      expect(
        await driver.executeScript("return document.querySelector('.its-outputs > :last-child .code').textContent"),
      ).toBe("nullundefinedundefined");
      expect(requests).toEqual([]);

      await expect.poll(() => driver.executeScript("return Boolean(navigator.serviceWorker.controller)")).toBe(true);
      site.close();
      await driver.get("about:blank");
      await driver.get(`${site.url}#problem=disks`);
      await click("tab-code");
      expect(await run(solution("javascript", "disks"))).toMatchObject({ verdict: "passed" });
    } finally {
      await end();
      site.close();
      listener.close();
    }
  });
}
