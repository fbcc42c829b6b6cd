// Sends a syntax tree as Lezer made it. `crates/core/src/code/outline/` is the other end, and does the reasoning.

import type { Tree } from "@lezer/common";

/** The grammar's name for a node, its start and end in UTF-16 units, and how many nodes it lies within. */
type Row = [name: string, from: number, to: number, depth: number];

/** Every node of a tree, parents before their children, as JSON. */
export function syntaxTree(tree: Tree): string {
  const rows: Row[] = [];
  let depth = 0;
  tree.iterate({
    enter(node) {
      rows.push([node.name, node.from, node.to, depth]);
      depth += 1;
    },
    leave() {
      depth -= 1;
    },
  });
  return JSON.stringify(rows);
}
