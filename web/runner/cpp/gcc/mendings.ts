// What g++ accepts and Clang refuses, and the other way round.

import type { Draft, Mending } from "../draft.ts";
import { watchMissingReturn } from "../hazards/returns.ts";
import type { Source } from "../syntax/source.ts";
import { type Diagnostic, hasNote, subjectOf } from "../toolchain/diagnostics.ts";
import { HIDDEN_PREFIX, hide, homeOf, isDeclaredByGcc, isNewIn17, isNewIn20 } from "./names.ts";
import { mendVariableArray } from "./variable-arrays.ts";

const NON_CONST_LESS = `#ifndef DOLLIGI_LESS
#define DOLLIGI_LESS
template <class T> auto operator<(const T &a, const T &b) -> decltype(const_cast<T &>(a).operator<(const_cast<T &>(b))) {
  return const_cast<T &>(a).operator<(const_cast<T &>(b));
}
#endif`;
const WORDS_OF_20 = ["contains", "starts_with", "ends_with", "concept", "requires", "consteval", "constinit"];

const inserting = (offset: number, text: string): Mending => ({
  apply: (draft) => draft.text.prependRight(offset, text),
});

/** The learner's global has the name of something in the library. */
function mendClash(source: Source, diagnostic: Diagnostic, rename: (draft: Draft) => void): Mending | undefined {
  const name = subjectOf(diagnostic) ?? "";
  if (!diagnostic.notes.some(({ file }) => file?.startsWith("/usr/"))) return undefined;
  if (!isDeclaredByGcc(source.includes(), name)) return { apply: rename };
  if (!isNewIn17(name)) return undefined;
  const declaration = diagnostic.notes.find((note) => note.offset !== undefined) ?? diagnostic;
  const blocker = { kind: "ambiguous-name", line: source.lineAt(declaration.offset ?? 0), detail: name };
  return {
    apply(draft) {
      rename(draft);
      draft.blockers.push(blocker);
    },
  };
}

function mendAmbiguity(source: Source, diagnostic: Diagnostic, offset: number): Mending | undefined {
  const name = subjectOf(diagnostic) ?? "";
  // Inside a macro, the last note has the place where the name is written.
  const places = [
    offset,
    ...diagnostic.notes.filter(({ message }) => message.startsWith("expanded from")).map((note) => note.offset),
  ];
  const place = places.find((at) => at !== undefined && source.tokens[source.indexAt(at)]?.text === name);
  if (place === undefined) return undefined;
  return mendClash(source, diagnostic, (draft) =>
    draft.replace({ from: place, to: place + name.length }, ` ::${name}`),
  );
}

export function mendCpp(source: Source, diagnostic: Diagnostic): Mending | undefined {
  const { message, offset, file } = diagnostic;
  if (file?.endsWith("__algorithm/comp.h") && hasNote(diagnostic, /not marked const|would lose const/)) {
    return { apply: (draft) => draft.preface.unshift(NON_CONST_LESS) };
  }
  if (offset === undefined) return undefined;
  if (/^reference to '\w+' is ambiguous/.test(message)) return mendAmbiguity(source, diagnostic, offset);
  if (/^redefinition of '\w+' as different kind/.test(message)) {
    return mendClash(source, diagnostic, (draft) => hide(draft, subjectOf(diagnostic) ?? ""));
  }
  if (message.startsWith("a type specifier is required") && source.tokens[source.indexAt(offset)]?.text === "main") {
    return inserting(offset, "signed ");
  }
  if (message.startsWith("variable-sized object may not")) return mendVariableArray(source, offset);
  if (message.includes("does not return a value")) return watchMissingReturn(source, offset);
  return undefined;
}

/** g++ lets only a variable be narrowed in braces. */
export function isRefusedInCpp({ message }: Diagnostic): boolean {
  return /^(constant expression evaluates to|ISO C\+\+ requires field designators)/.test(message);
}

export function looksLikeCpp20(source: Source, error: Diagnostic): boolean {
  const name = subjectOf(error) ?? "";
  const hasSpaceship = source.tokens.some(
    ({ text, from }) => text === "<" && source.text({ from, to: from + 3 }) === "<=>",
  );
  const isOfLanguage = /C\+\+20|'auto' not allowed in function prototype|no matching function for call to 'erase/.test(
    error.message,
  );
  return isNewIn20(name) || WORDS_OF_20.includes(name) || source.mentions("concept") || hasSpaceship || isOfLanguage;
}

/** Says, as g++ does, which header is missing. */
export function missingHeader(error: Diagnostic): string | undefined {
  const subject = subjectOf(error) ?? "";
  const name = subject.replace(HIDDEN_PREFIX, "");
  const isUnknown = /undeclared identifier|no (member|template|type) named|unknown type name/.test(error.message);
  const isHidden = subject !== name || name === name.toUpperCase();
  const header = isUnknown && isHidden ? homeOf(name) : undefined;
  return header && `'${name}' is declared in <${header}>; did you forget to '#include <${header}>'?`;
}
