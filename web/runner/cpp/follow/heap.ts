// Rewrites how a solution takes memory, so that `follow.h` knows how much a pointer points at.
// Nothing is given back: a board that is freed at the end would seem to go wrong there.

import type { SyntaxNode, Tree } from "@lezer/common";
import type MagicString from "magic-string";

const C_FUNCTION = /^(?:std)?(?:::)?(malloc|calloc|free)$/;

export function watchHeap(tree: Tree, text: MagicString): void {
  const visit = (node: SyntaxNode): void => {
    const first = node.firstChild;
    if (!first) return;
    if (node.name === "NewExpression" && first.name === "new" && first.nextSibling?.name !== "ArgumentList")
      text.appendLeft(first.to, " (dolligi::Heap{})");
    else if (node.name === "DeleteExpression") text.update(node.from, (node.getChild("]") ?? first).to, "(void)");
    else if (node.name === "CallExpression") {
      const name = C_FUNCTION.exec(text.original.slice(first.from, first.to))?.[1];
      if (name) text.update(first.from, first.to, `dolligi::${name}`);
    }
  };
  tree.iterate({ enter: ({ node }) => visit(node) });
}
