// At a judge `long` and `size_t` have 64 bits, and in WebAssembly 32.

import type { Draft } from "../draft.ts";
import type { Source } from "../syntax/source.ts";
import { bracketed, spanOf, type Token } from "../syntax/tokens.ts";

const TYPE_WORDS = new Set(["long", "int", "double", "signed", "unsigned", "const", "volatile"]);
const LONG_LITERAL = /^(0x[\da-f']+|0b[01']+|[\d']+)(u?l|lu)$/i;
const FOR_LONG_LONG = new Map(
  Object.entries({
    LONG_MAX: "LLONG_MAX",
    LONG_MIN: "LLONG_MIN",
    ULONG_MAX: "ULLONG_MAX",
    SIZE_MAX: "UINT64_MAX",
    atol: "atoll",
    labs: "llabs",
    lround: "llround",
    stol: "stoll",
    stoul: "stoull",
    strtol: "strtoll",
    strtoul: "strtoull",
    __builtin_clzl: "__builtin_clzll",
    __builtin_ctzl: "__builtin_ctzll",
    __builtin_popcountl: "__builtin_popcountll",
  }),
);
/** By function, how many arguments come before the format. */
const FORMAT_POSITIONS = new Map(Object.entries({ printf: 0, fprintf: 1, sprintf: 1, snprintf: 2 }));

/** Whether the token is a `long` in a type that has no other, and is not `long double`. */
function isLoneLong(tokens: Token[], index: number): boolean {
  if (tokens[index]?.text !== "long") return false;
  for (const direction of [-1, 1]) {
    for (let at = index + direction; TYPE_WORDS.has(tokens[at]?.text ?? ""); at += direction) {
      if (tokens[at]?.directive !== tokens[index].directive) break;
      if (tokens[at]?.text === "long" || tokens[at]?.text === "double") return false;
    }
  }
  return true;
}

export function hasLongs({ tokens }: Source): boolean {
  return tokens.some((_, index) => isLoneLong(tokens, index));
}

/** `hooks.h` widens the formats to match. */
export function widenLongs(draft: Draft): void {
  const { tokens } = draft.source;
  for (const [index, token] of tokens.entries()) {
    const wider = FOR_LONG_LONG.get(token.text);
    if (wider && token.parent !== "PreprocDirective") draft.replace(token, wider);
    else if (isLoneLong(tokens, index)) draft.replace(token, "long long");
    else if (token.kind === "Number" && LONG_LITERAL.test(token.text))
      draft.replace(token, token.text.replace(/l/i, "LL"));
  }
}

/** The library's own `size_t` stays narrow, so the learner's must where the two have to agree. */
function needsNarrowSizes(source: Source): boolean {
  const hasSizeFormat = source.tokens.some(({ kind, text }) => kind === "String" && text.includes("%z"));
  const searches = source.tokens.some(({ text }) => /^(r?find|find_(first|last)\w+)$/.test(text));
  return hasSizeFormat || searches || source.mentions("npos", "template", "operator", "stoi", "stoll", "getline");
}

/** So that `size() - 1` of an empty list is -1 in a `long long`, as at a judge. */
export function widenSizes(draft: Draft): void {
  const { source } = draft;
  if (!needsNarrowSizes(source)) {
    for (const token of source.tokens) if (token.text === "size_t") draft.replace(token, "dolligi_size_t");
  }
  if (source.language === "c") return;
  for (const call of source.nodes("CallExpression")) {
    const method = call.getChild("FieldExpression")?.getChild("FieldIdentifier");
    const isSize = method && ["size", "length"].includes(source.text(method));
    if (isSize && call.parent?.name === "BinaryExpression") draft.wrap(call, "dolligi_wide(", ")");
  }
}

/** `support.h` explains the slots. */
export function slotPrintedValues(draft: Draft): void {
  const { tokens } = draft.source;
  for (const [index, token] of tokens.entries()) {
    const position = FORMAT_POSITIONS.get(token.text);
    if (position === undefined || tokens[index + 1]?.text !== "(") continue;
    const [format, ...values] = bracketed(tokens, index + 1)?.items.slice(position) ?? [];
    // A prototype or a macro with `...` does not show its arguments one by one.
    const isOpenEnded = values.flat().some(({ text }) => text === "__VA_ARGS__" || text === "...");
    if (!format?.some(({ kind }) => kind === "String") || values.length === 0 || isOpenEnded) continue;
    draft.wrap(spanOf(format), "dolligi_slotted(", ")");
    for (const value of values) draft.wrap(spanOf(value), "dolligi_slot(", ")");
  }
}
