// Small programs give the same output and the same ending natively and in the runtimes. It needs no browser.
// `differential/programs.ts` says how to write one, and how to run them all.

import { expect, test } from "@playwright/test";
import { NodeRuntime } from "../runner/node/runtime.ts";
import { runNatively } from "./differential/native.ts";
import { chosenPrograms } from "./differential/programs.ts";

/** Finds the words that name an error in what a native run reports. Python rewords its messages in each version. */
const ERROR_WORDS = {
  python: /^(\w+(?:Error|Exception|Iteration))\b(?![\s\S]*^Traceback)/m,
  java: /^Exception in thread "[^"]*" (.*?)(?: \(.* loader .*\))?$/m,
  javascript: /^(\w*Error\b.*)$/m,
};

/** The other blockers are rejected only by some versions of a toolchain, or by chance. */
const ALWAYS_REJECTED = ["local-file", "write-not-string"];
const isRunNatively = ({ blockers }) => blockers.every(({ kind }) => ALWAYS_REJECTED.includes(kind));

async function runHere(runtime, { code, input }) {
  const compiled = await runtime.compile(code);
  if (compiled.fault) return { ...compiled, blockers: compiled.blockers ?? [] };
  const ran = await runtime.run(input, { milliseconds: 60_000 });
  return { ...ran, blockers: [...(compiled.blockers ?? []), ...(ran.blockers ?? [])] };
}

function compare(program, here, native) {
  const about = `${program.name} ${here.message ?? ""}`;
  const ending = here.fault ?? "ok";
  const asText = (blockers) => [...new Set(blockers.map(({ kind, line }) => `${kind} on line ${line}`))].sort();
  expect.soft(asText(here.blockers), about).toEqual(asText(program.blockers));
  if (program.blockers.length > 0) {
    expect.soft([ending, here.printed.trimEnd()], about).toEqual(["ok", program.prints.trimEnd()]);
    if (native) expect.soft([native.ending, native.printed], about).not.toEqual(["ok", here.printed]);
    return;
  }

  if (program.limit) {
    expect.soft(native.ending, `${about} ${native.errors}`).toBe("ok");
    expect.soft(ending === "unsupported" ? here.message : ending, about).toContain(program.limit);
    return;
  }
  expect.soft(ending, `${about} ${native.errors.slice(0, 500)}`).toBe(native.ending);
  // What a crashed C program had not yet flushed is lost, and how much that is depends on its library.
  const keepsOutput = native.ending === "ok" || program.language in ERROR_WORDS;
  if (keepsOutput) expect.soft(here.printed, about).toBe(native.printed);
  if (program.errorLine) expect.soft(here.line, about).toBe(program.errorLine);
  const words = ERROR_WORDS[program.language]?.exec(native.errors)?.[1];
  if (words && native.ending === "runtime") expect.soft(here.message ?? "", program.name).toContain(words);
}

for (const language of ["python", "javascript", "java", "c", "cpp"] as const) {
  const programs = chosenPrograms(language);
  if (programs.length === 0) continue;
  test(`${language}: ${programs.length} programs end as they do natively`, async () => {
    test.setTimeout(120_000 + programs.length * 30_000);
    const natives = runNatively(programs.filter(isRunNatively));
    const runtime = new NodeRuntime(language);
    try {
      for (const program of programs) compare(program, await runHere(runtime, program), natives.get(program));
    } finally {
      await runtime.stop();
    }
  });
}
