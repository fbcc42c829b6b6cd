// How many times as long one search of a board takes in each runtime as it does natively, built as a judge builds it.
// `crates/core/src/runner/clock.rs` stretches the time limit by these factors.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { measurePace } from "../runner/clock.ts";
import { NodeRuntime } from "../runner/node/runtime.ts";
import { LANGUAGES, type Language } from "../tools/parts.ts";
import { ROOT, WEB } from "../tools/paths.ts";
import type { Row } from "./measure.ts";

type Command = [program: string, ...args: string[]];
/** `rounds` keep the native program busy for a few tenths of a second. */
type Workload = { file: string; rounds: number; build?: Command; run: Command };

const SOURCES = join(WEB, "bench/slowdown");
const BUILT = join(ROOT, "target/slowdown");
const BINARY = join(BUILT, "search");
const TRIES = 3;

const WORKLOADS: Record<Language, Workload> = {
  python: { file: "search.py", rounds: 200, run: ["python3", "search.py"] },
  javascript: { file: "search.cjs", rounds: 3_000, run: ["node", "search.cjs"] },
  java: {
    file: "Main.java",
    rounds: 5_000,
    build: ["javac", "-d", BUILT, "Main.java"],
    run: ["java", "-cp", BUILT, "Main"],
  },
  c: { file: "search.c", rounds: 5_000, build: ["gcc", "-O2", "-w", "-o", BINARY, "search.c"], run: [BINARY] },
  cpp: { file: "search.cpp", rounds: 2_000, build: ["g++", "-O2", "-o", BINARY, "search.cpp"], run: [BINARY] },
};

function execute([program, ...args]: Command, input = ""): string {
  return execFileSync(program, args, { input, cwd: SOURCES, encoding: "utf8" });
}

function timeNatively(command: Command, rounds: number): { printed: string; milliseconds: number } {
  const start = performance.now();
  const printed = execute(command, String(rounds));
  return { printed, milliseconds: performance.now() - start };
}

async function slowdownOf(language: Language): Promise<number> {
  const { file, rounds, build, run } = WORKLOADS[language];
  if (build) execute(build);
  const runtime = new NodeRuntime(language);
  await runtime.compile(readFileSync(join(SOURCES, file), "utf8"));
  const times = { starting: [] as number[], native: [] as number[], here: [] as number[] };
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const native = timeNatively(run, rounds);
    const here = await runtime.run(String(rounds), { milliseconds: 120_000 });
    if (here.printed !== native.printed) throw new Error(`${file} printed ${here.printed}, not ${native.printed}`);
    times.starting.push(timeNatively(run, 0).milliseconds);
    times.native.push(native.milliseconds);
    times.here.push(here.milliseconds ?? Number.NaN);
  }
  await runtime.stop();
  return Math.min(...times.here) / (Math.min(...times.native) - Math.min(...times.starting));
}

export async function* slowdown(): AsyncGenerator<Row> {
  yield { what: "This machine's pace", measured: measurePace(500).toFixed(2) };
  mkdirSync(BUILT, { recursive: true });
  for (const language of LANGUAGES) {
    yield { what: `Slowdown against native, ${language}`, measured: `${(await slowdownOf(language)).toFixed(1)} ×` };
  }
}
