// What the judges accept runs here, and what they reject does not pass. It needs no browser.
// The programs lie outside the repository, so these tests are skipped without them.

import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { NodeRuntime } from "../runner/node/runtime.ts";
import { ROOT } from "../tools/paths.ts";

const CASES = join(ROOT, "../shared/cases");
const ENDINGS = { python: ".py", javascript: ".js", java: ".java", c: ".c", cpp: ".cpp" };
/** The entries that meet a limit of the browser, each with its fault. `docs/running-code.md` lists them. */
const BROWSER_LIMITS = {};

const read = (path) => readFileSync(join(CASES, path), "utf8");

async function runOnSample(runtime, code) {
  const compiled = await runtime.compile(code);
  if (compiled.fault) return compiled;
  const ran = await runtime.run(read("samples/gears-1.in"), { milliseconds: 60_000 });
  return { ...ran, blockers: [...(compiled.blockers ?? []), ...(ran.blockers ?? [])] };
}

function expectPrinted({ fault, message, printed, blockers }, output, name) {
  const outcome = { fault, printed: printed.trimEnd(), blockers };
  expect.soft(outcome, `${name} ${message ?? ""}`).toEqual({ printed: output, blockers: [] });
}

test.skip(!existsSync(CASES), "../shared/cases is absent");
test.describe.configure({ timeout: 600_000 });

// The `rejects` entries need a whole verdict, and `crates/programs` checks them.
for (const [language, ending] of Object.entries(ENDINGS)) {
  test(`${language}: programs print or fail as on a judge`, async () => {
    const entries = JSON.parse(read("judges/index.json")).filter(({ file }) => extname(file) === ending);
    const runtime = new NodeRuntime(language);
    try {
      for (const { file, judge, output } of entries.filter(({ judge }) => judge !== "rejects")) {
        const ran = await runOnSample(runtime, read(`judges/${file}`));
        const isRefused = ran.fault === "compile" || ran.fault === "runtime" || ran.blockers?.length > 0;
        if (file in BROWSER_LIMITS) expect.soft(ran.fault, file).toBe(BROWSER_LIMITS[file]);
        else if (judge === "prints") expectPrinted(ran, output, file);
        else expect.soft(isRefused, file).toBe(true);
      }
    } finally {
      await runtime.stop();
    }
  });
}

test("javascript: every way to read the input works as in Node", async () => {
  const runtime = new NodeRuntime("javascript");
  try {
    for (const { name, code, prints } of JSON.parse(read("node-idioms.json")))
      expectPrinted(await runOnSample(runtime, code), prints, name);
  } finally {
    await runtime.stop();
  }
});
