// The programs of the differential test, and what their comments declare.
//
// A program is `<language>/<kind>-<what>.<ending>`. Its comments start with `//` or `#`:
//
//   input: 3 4            One line of standard input.
//   flags: -std=gnu++20   More flags for the native compiler.
//   error                 The compile or runtime error must name this line.
//   blocker: local-file   This blocker must be reported on this line, and no undeclared one may be.
//   prints: 7             One line of what a program with a blocker prints here.
//   limit: threads        It ends well natively. Here it ends with this fault, or is unsupported in these words.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Language } from "../../runner/node/runtime.ts";
import { WEB } from "../../tools/paths.ts";

export type Program = {
  language: Language;
  /** With its folder, such as `java/null-field.java`. */
  name: string;
  code: string;
  input: string;
  flags: string[];
  errorLine: number | undefined;
  blockers: { kind: string; line: number }[];
  prints: string;
  limit: string | undefined;
};

const FOLDER = join(WEB, "tests/differential");
const MARK = /(?:\/\/|#) (input|flags|error|blocker|prints|limit)(?:: ?(.*))?$/;

function read(language: Language, name: string): Program {
  const code = readFileSync(join(FOLDER, name), "utf8");
  const marks = code.split("\n").flatMap((text, index) => {
    const [, word, value = ""] = MARK.exec(text) ?? [];
    return word ? [{ word, value, line: index + 1 }] : [];
  });
  const marked = (word: string) => marks.filter((mark) => mark.word === word);
  const linesOf = (word: string) => marked(word).reduce((text, { value }) => `${text}${value}\n`, "");
  return {
    language,
    name,
    code,
    input: linesOf("input"),
    flags: marked("flags").flatMap(({ value }) => value.split(" ")),
    errorLine: marked("error")[0]?.line,
    blockers: marked("blocker").map(({ value, line }) => ({ kind: value, line })),
    prints: linesOf("prints"),
    limit: marked("limit")[0]?.value,
  };
}

function firstOfEachKind(names: string[]): string[] {
  const kindOf = (name: string) => name.split("-")[0];
  return names.filter((name, index) => kindOf(name) !== kindOf(names[index - 1] ?? ""));
}

/** `DIFFERENTIAL` is `all`, or a pattern for the names. Without it, C and C++ run only the first of each kind. */
export function chosenPrograms(language: Language): Program[] {
  const folder = join(FOLDER, language);
  const files = existsSync(folder) ? readdirSync(folder).sort() : [];
  const names = files.map((file) => `${language}/${file}`);
  const choice = process.env.DIFFERENTIAL;
  const isQuick = language !== "c" && language !== "cpp";
  let chosen = names;
  if (choice === undefined && !isQuick) chosen = firstOfEachKind(names);
  else if (choice !== undefined && choice !== "all") chosen = names.filter((name) => new RegExp(choice).test(name));
  return chosen.map((name) => read(language, name));
}
