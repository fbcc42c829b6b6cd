// The engine against a typical accepted solution, both as native programs.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, WEB } from "../tools/paths.ts";
import type { Benchmark } from "./measure.ts";
import { LARGEST } from "./responding.ts";

export const native: Benchmark = async function* () {
  const folder = join(ROOT, "target/native");
  const typical = join(folder, "typical");
  const path = join(folder, "input.txt");
  mkdirSync(folder, { recursive: true });
  execFileSync("g++", ["-O2", "-w", "-o", typical, join(WEB, "bench/typical.cpp")]);
  for (const [name, input] of Object.entries(LARGEST)) {
    writeFileSync(path, input);
    const run = (program: string, args: string[]): number[] =>
      execFileSync(program, args, { input, cwd: ROOT, encoding: "utf8" }).split(" ").map(Number);
    const [ourAnswer, ours = 0] = run("cargo", [
      "run",
      "--quiet",
      "--profile=native",
      "--package=dolligi-core",
      "--example=speed",
      path,
    ]);
    const [theirAnswer, theirs = 0] = run(typical, [name.includes("disks") ? "disks" : "gears"]);
    if (ourAnswer !== theirAnswer) throw new Error(`The answers differ: ${ourAnswer} and ${theirAnswer}`);
    const measured = `${(theirs / ours).toFixed(1)} × as fast (${Math.round(ours / 1000)} µs against ${Math.round(theirs / 1000)} µs)`;
    yield { what: `Native engine against C++, ${name}`, measured, target: "at least 3 ×", met: theirs / ours >= 3 };
  }
};
