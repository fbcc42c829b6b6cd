// Rewrites how a C++ solution takes memory, so that `follow.h` knows how much a pointer points at.
// Nothing is given back: a board that is freed at the end would seem to go wrong there.

import type { Draft } from "../draft.ts";

const C_FUNCTIONS = ["malloc", "calloc", "free"];

export function watchHeap(draft: Draft): void {
  const { source } = draft;
  for (const { firstChild: keyword } of source.nodes("NewExpression")) {
    const isPlaced = keyword?.nextSibling?.name === "ArgumentList";
    if (keyword?.name === "new" && !isPlaced) draft.replace(keyword, "new (dolligi_Heap{})");
  }
  for (const deletion of source.nodes("DeleteExpression")) {
    const keywords = source.tokensIn({
      from: deletion.from,
      to: (deletion.getChild("]") ?? deletion.firstChild ?? deletion).to,
    });
    for (const token of keywords) draft.replace(token, token.text === "delete" ? "(void)" : " ");
  }
  for (const { firstChild: callee } of source.nodes("CallExpression")) {
    const tokens = callee?.name.endsWith("Identifier") ? source.tokensIn(callee) : [];
    const name = tokens.at(-1);
    const isLibrarys = tokens.slice(0, -1).every(({ text }) => text === "std" || text === "::");
    if (!name || !isLibrarys || !C_FUNCTIONS.includes(name.text)) continue;
    for (const token of tokens) draft.replace(token, token === name ? `dolligi_${name.text}` : " ");
  }
}
