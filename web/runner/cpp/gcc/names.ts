// Which of the library's names g++ declares for a solution's includes. `survey.ts` makes the table.
// A name that it would not declare is given another spelling by a macro. Then the learner's own
// `map` or `y1` clashes with nothing, and a `memset` without <cstring> is unknown.

import type { Draft } from "../draft.ts";
import { PRECOMPILED_HEADERS } from "../standards.ts";
import type { Source } from "../syntax/source.ts";
import { isWord } from "../syntax/tokens.ts";
import table from "./names.json";

export const HIDDEN_PREFIX = "dolligi_own_";

const EVERYTHING = "bits/stdc++.h";

/** By name, the headers that declare it, smallest first. C++14 took `gets` away. */
const HEADERS = new Map<string, string[]>([["gets", []]]);
for (const group of table.groups) {
  const [headers = [], names = []] = group.split(": ").map((list) => list.split(" "));
  for (const name of names) HEADERS.set(name, headers);
}
const SURVEYED = new Set([...HEADERS.values()].flat());
const SINCE_17 = new Set(table.since17.split(" "));
const SINCE_20 = new Set(table.since20.split(" "));

export const isInLibrary = (name: string): boolean => HEADERS.has(name);
export const isNewIn17 = (name: string): boolean => SINCE_17.has(name);
export const isNewIn20 = (name: string): boolean => SINCE_20.has(name);

/** The header that a textbook would give for the name. */
export function homeOf(name: string): string | undefined {
  const headers = HEADERS.get(name) ?? [];
  return headers.find((header) => !header.endsWith(".h")) ?? headers[0];
}

export function isDeclaredByGcc(includes: string[], name: string): boolean {
  return HEADERS.get(name)?.some((header) => includes.includes(header)) ?? false;
}

/** Names that a macro must leave alone, since they may be those of members, or are the preprocessor's. */
function fixedNames(source: Source): Set<string> {
  const fixed = new Set(source.nodes("FieldIdentifier").map((field) => source.text(field)));
  const { tokens } = source;
  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1]?.text;
    const scope = tokens[index - 2];
    const isInScope = before === "::" && scope?.text !== "std" && (isWord(scope) || scope?.text === ">");
    const isMember = before === "." || before === "->" || isInScope;
    const isWholeMacro = scope?.kind === "#define" && tokens[index + 1]?.directive !== token.directive;
    const isTested =
      token.parent === "PreprocDirective" || tokens[index - 1]?.text === "defined" || scope?.text === "defined";
    // As in `#define sz size`, which is then used after a dot.
    const mayBeMember = isWholeMacro && token.text === token.text.toLowerCase();
    if (isMember || mayBeMember || isTested) fixed.add(token.text);
  }
  return fixed;
}

export function hide(draft: Draft, name: string): void {
  draft.preface.push(`#undef ${name}`, `#define ${name} ${HIDDEN_PREFIX}${name}`);
}

export function declareAsGcc(draft: Draft): void {
  const { source } = draft;
  const includes = source.includes();
  const fixed = fixedNames(source);
  const names = new Set(source.tokens.filter(isWord).map(({ text }) => text));
  const known = [...names].filter(isInLibrary);

  // The headers that are not precompiled must be read before any name is hidden.
  const isPrecompiled = (name: string): boolean => isDeclaredByGcc(PRECOMPILED_HEADERS, name);
  const needed = known.filter((name) => isDeclaredByGcc(includes, name) && !isPrecompiled(name));
  const homes = needed.flatMap((name) => homeOf(name) ?? []);
  // Other headers mention such a class as `valarray`, and only its own defines it.
  const namesakes = includes.includes(EVERYTHING) ? known.filter((name) => SURVEYED.has(name)) : [];
  const headers = [...includes.filter((header) => SURVEYED.has(header)), ...homes, ...namesakes];
  draft.preface.unshift(...[...new Set(headers)].map((header) => `#include <${header}>`));

  // Nothing is known of what another header declares. A clash is then mended when it shows.
  if (!includes.every((header) => SURVEYED.has(header))) return;
  for (const name of known) {
    if (!isDeclaredByGcc(includes, name) && !fixed.has(name)) hide(draft, name);
  }
}
