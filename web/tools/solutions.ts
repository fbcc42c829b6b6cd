// Right solutions in each language, and the ways to plant a mistake in them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Language } from "./parts.ts";
import { WEB } from "./paths.ts";

export type { Language };
export type Change = [from: string, to: string];

export const EXTENSIONS: Record<Language, string> = {
  python: "py",
  javascript: "cjs",
  c: "c",
  cpp: "cpp",
  java: "java",
};

export const ROUND_DOWN: Record<Language, Change> = {
  python: ["sum(left) / len", "sum(left) // len"],
  javascript: ["Math.sign(average", "Math.sign(Math.floor(average)"],
  c: ["(double)sum", "sum"],
  cpp: ["(double)sum", "sum"],
  java: ["(double) sum", "sum"],
};

/** A change that makes the solution of `disks` crash, on the line that it changes. */
const CRASHES = {
  javascript: ["let board = rest", "let board = rest.none"],
  c: ["int main() {", "int main() { __builtin_trap();"],
} satisfies Record<string, Change>;

function changed(code: string, [from, to]: Change): string {
  if (!code.includes(from)) throw new Error(`The solution has no ${from}`);
  return code.replace(from, () => to);
}

function rightSolution(language: Language, problem: string): string {
  const read = (name: string): string =>
    readFileSync(join(WEB, `tests/solutions/${name}.${EXTENSIONS[language]}`), "utf8");
  if (problem === "disks") return read("disks");
  if (problem === "darts") return changed(read("disks"), ROUND_DOWN[language]);
  return changed(read("gears"), ['"gears"', `"${problem}"`]);
}

export function solution(language: Language, problem: string, ...changes: Change[]): string {
  return changes.reduce(changed, rightSolution(language, problem));
}

/** A solution of `disks` that crashes, and the line on which it does. */
export function crashingSolution(language: keyof typeof CRASHES): { code: string; line: number } {
  const crash = CRASHES[language];
  const code = solution(language, "disks", crash);
  return { code, line: code.slice(0, code.indexOf(crash[1])).split("\n").length };
}
