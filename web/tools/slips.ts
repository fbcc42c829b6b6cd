// Right solutions in the styles that learners write, and single slips planted in them mechanically.
// In each, a comment such as `//: turn` names the stage of its line and of those that follow.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { WEB } from "./paths.ts";
import { EXTENSIONS, type Language } from "./solutions.ts";

export type Solution = { name: string; language: Language; problem: string; code: string };
export type Slip = { code: string; line: number; stage: string; text: string };

const FOLDER = join(WEB, "tests/solutions/styles");
const MARK = /\s*(?:\/\/|#): (\w+)$/;
const swap = (a: string, b: string): [RegExp, (found: string) => string] => [
  new RegExp(`\\b(${a}|${b})\\b(?! *(=[^=]|\\+\\+|--))`, "g"),
  (found) => (found === a ? b : a),
];

const CHANGES: [RegExp, (found: string) => string][] = [
  [/(?<= )[<>]=?(?= )/g, (found) => (found.length > 1 ? found.slice(0, 1) : `${found}=`)],
  [/[=!]=(?==? )/g, (found) => (found === "==" ? "!=" : "==")],
  [/(?<= )[+-](?==? )/g, (found) => (found === "+" ? "-" : "+")],
  [/(?<![\w%"'])\d(?![\w"'])/g, (found) => String(found === "0" ? 1 : Number(found) - 1)],
  [/&&|\|\|/g, (found) => (found === "&&" ? "||" : "&&")],
  [/ [+-] 1\b/g, () => ""],
  [/(?<=[ (])-(?=[a-z])/g, () => ""],
  [/ % \w+/g, () => ""],
  ...[swap("and", "or"), swap("n", "m"), swap("N", "M"), swap("i", "j"), swap("r", "c"), swap("true", "false")],
];

export const SOLUTIONS: Solution[] = readdirSync(FOLDER).flatMap((name) => {
  const languages = (Object.keys(EXTENSIONS) as Language[]).filter((language) =>
    name.endsWith(`.${EXTENSIONS[language]}`),
  );
  return languages.map((language) => ({
    name,
    language,
    problem: name.split("-")[0] ?? "",
    code: readFileSync(join(FOLDER, name), "utf8"),
  }));
});

/** Numbers from 0 up to a bound. */
export function seeded(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** Every slip, in a seeded order. Some will not compile, and some change nothing. */
export function slips({ code }: Solution): Slip[] {
  const [marked, random] = [code.split("\n"), seeded(code.length)];
  const lines = marked.map((line) => line.replace(MARK, ""));
  let stage = "";
  const all = lines.flatMap((text, index) => {
    stage = MARK.exec(marked[index] ?? "")?.[1] ?? stage;
    const changed = CHANGES.flatMap(([pattern, change]) =>
      [...text.matchAll(pattern)].map(
        ({ 0: found, index: at }) => text.slice(0, at) + change(found) + text.slice(at + found.length),
      ),
    );
    return stage
      ? changed.map((text) => ({ code: lines.with(index, text).join("\n"), line: index + 1, stage, text }))
      : [];
  });
  return all
    .map((slip) => ({ slip, order: random(1e6) }))
    .sort((a, b) => a.order - b.order)
    .map(({ slip }) => slip);
}
