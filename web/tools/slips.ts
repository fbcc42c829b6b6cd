// Right solutions in the styles that learners write, and single slips planted in them mechanically.
// In each, a comment such as `//: turn` names the stage of its line and of those that follow.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { WEB } from "./paths.ts";
import { seeded } from "./random.ts";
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

const STRING_LITERAL = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/g;

/** Each way to make one slip in a line. A string literal is never changed: it may name what the program opens. */
function changesOf(text: string): string[] {
  const outsideLiterals = text.replace(STRING_LITERAL, (literal) => '"'.repeat(literal.length));
  return CHANGES.flatMap(([pattern, change]) =>
    [...outsideLiterals.matchAll(pattern)].map(
      ({ 0: found, index }) => text.slice(0, index) + change(found) + text.slice(index + found.length),
    ),
  );
}

/** Every slip, in a seeded order. Some will not compile, and some change nothing. */
export function slips({ code }: Solution): Slip[] {
  const marked = code.split("\n");
  const lines = marked.map((line) => line.replace(MARK, ""));
  const all: Slip[] = [];
  let stage: string | undefined;
  for (const [index, line] of lines.entries()) {
    stage = MARK.exec(marked[index] ?? "")?.[1] ?? stage;
    if (!stage) continue;
    for (const text of changesOf(line)) {
      all.push({ code: lines.with(index, text).join("\n"), line: index + 1, stage, text });
    }
  }
  const random = seeded(code.length);
  return all
    .map((slip) => ({ slip, order: random(1e6) }))
    .sort((a, b) => a.order - b.order)
    .map(({ slip }) => slip);
}
