// Right solutions in each language, and the ways to plant a mistake in them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { WEB } from "./paths.ts";

export type Language = "python" | "javascript" | "cpp" | "java";
export type Change = [from: string, to: string];

export const EXTENSIONS: Record<Language, string> = { python: "py", javascript: "cjs", cpp: "cpp", java: "java" };

export const ROUND_DOWN: Record<Language, Change> = {
  python: ["sum(left) / len", "sum(left) // len"],
  javascript: ["Math.sign(average", "Math.sign(Math.floor(average)"],
  cpp: ["(double)sum", "sum"],
  java: ["(double) sum", "sum"],
};

export function solution(language: Language, problem: string, ...changes: Change[]): string {
  const isDisks = problem === "disks" || problem === "darts";
  const code = readFileSync(
    join(WEB, `tests/solutions/${isDisks ? "disks" : "gears"}.${EXTENSIONS[language]}`),
    "utf8",
  );
  const own: Change[] = problem === "darts" ? [ROUND_DOWN[language]] : isDisks ? [] : [['"gears"', `"${problem}"`]];
  return [...own, ...changes].reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`The solution has no ${from}`);
    return text.replace(from, () => to);
  }, code);
}
