// Lezer's grammar misreads a few things that solutions often have, and then all that follows them.
// It is shown a stand-in for each, of the same length, so that the tree's offsets are those of the code.

import type { Tree } from "@lezer/common";
import { parser } from "@lezer/cpp";
import { bracketed, isWord, type Span, type Token, tokenise } from "./tokens.ts";

export type Language = "c" | "cpp";

/** Ordinary names in C. */
const CPP_KEYWORDS = new Set(
  `catch class concept delete explicit export friend mutable namespace new operator private protected public requires
  template this throw try typename using virtual`.split(/\s+/),
);
const BEFORE_BLOCK = new Set(["else", "do", "try", "const", "mutable", "noexcept", "struct", "union", "enum"]);

type StandIn = Span & { text: string };

const blank = ({ from, to }: Span): StandIn => ({ from, to, text: "" });

/** `int a{}, b[2]{};` reads as the definition of a function, and stands in as `int a=0, b[2]=0;`. */
function braceInitialiser(tokens: Token[], index: number): StandIn[] {
  const before = tokens[index - 1];
  const brace = tokens[index];
  if (brace?.text !== "{" || !["CompoundStatement", "⚠"].includes(brace.parent)) return [];
  const followsName = isWord(before) && !BEFORE_BLOCK.has(before?.text ?? "");
  if (!followsName && before?.text !== "]") return [];
  const closing = bracketed(tokens, index)?.closing;
  if (closing === undefined || ![";", ","].includes(tokens[closing + 1]?.text ?? "")) return [];
  const inside = tokens.slice(index, closing + 1);
  const isClassBody = ["struct", "class", "enum", "union"].includes(tokens[index - 2]?.text ?? "");
  if (isClassBody || inside.some(({ text }) => text === ";")) return [];
  return [...inside.map(blank), { from: brace.from, to: brace.from + 2, text: "=0" }];
}

/** `int (*p)[8]` reads as a call, and stands in as `int   p [8]`. */
function pointerToRows(tokens: Token[], index: number): StandIn[] {
  const [type, opening, star, name, closing, bracket] = tokens.slice(index, index + 6);
  if (opening?.text !== "(" || star?.text !== "*" || closing?.text !== ")" || bracket?.text !== "[") return [];
  const startsStatement = [undefined, ";", "{", "}", "struct", "const", "static"].includes(tokens[index - 1]?.text);
  const isOwnType = isWord(type) && type?.kind.endsWith("Identifier") && startsStatement;
  const isType = isOwnType || type?.kind === "PrimitiveType" || type?.kind === "TypeSize";
  return isType && isWord(name) ? [opening, star, closing].map(blank) : [];
}

/** `new int*[n]` reads as a product with a lambda, and stands in without its stars. */
function starsBeforeSize(tokens: Token[], index: number): StandIn[] {
  let end = index;
  while (tokens[end]?.text === "*") end++;
  return tokens[end]?.text === "[" ? tokens.slice(index, end).map(blank) : [];
}

function keywordAsName(tokens: Token[], index: number): StandIn[] {
  const token = tokens[index];
  return token && CPP_KEYWORDS.has(token.text) ? [{ from: token.from, to: token.from + 1, text: "_" }] : [];
}

const STAND_INS = { c: [pointerToRows, keywordAsName], cpp: [pointerToRows, braceInitialiser, starsBeforeSize] };

export function parse(code: string, language: Language, tokens = tokenise(code)): Tree {
  const shown = code.split("");
  for (const [index, token] of tokens.entries()) {
    if (token.directive) continue;
    for (const { from, to, text } of STAND_INS[language].flatMap((find) => find(tokens, index))) {
      for (let at = from; at < to; at++) shown[at] = text[at - from] ?? " ";
    }
  }
  return parser.parse(shown.join(""));
}
