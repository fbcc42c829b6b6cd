// Turns a solution into a function. Every line keeps its number.

import type { AnyNode, CallExpression, ImportDeclaration, Node, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { FILE } from "./places.ts";
import { IMPORT, isLoop, lineOf, SUPERVISOR } from "./syntax.ts";

/** Changes one node, whose `ancestors` end with itself. Children come before their parents. */
export type Edit = (text: MagicString, node: AnyNode, ancestors: AnyNode[]) => void;

/** The calls that can be blockers. Not every browser can say from where a function was called. */
const PLACED_CALLS = ["write", "readFileSync", "readFile", "createReadStream", "openSync"];

function asRequire({ source, specifiers }: ImportDeclaration): string {
  const required = `${IMPORT}(${JSON.stringify(source.value)})`;
  const binding = (specifier: (typeof specifiers)[number]): string =>
    specifier.type === "ImportSpecifier" && specifier.imported.type === "Identifier"
      ? `{ ${specifier.imported.name}: ${specifier.local.name} }`
      : specifier.local.name;
  return specifiers.map((specifier) => `const ${binding(specifier)} = ${required};`).join("");
}

function replace(text: MagicString, node: Node, replacement: string): void {
  const newlines = (node.loc?.end.line ?? 0) - lineOf(node);
  text.update(node.start, node.end, replacement + "\n".repeat(newlines));
}

function place(text: MagicString, { callee, arguments: values }: CallExpression): void {
  const name = callee.type === "MemberExpression" ? callee.property : callee;
  const last = values.at(-1);
  if (!last || name.type !== "Identifier" || !PLACED_CALLS.includes(name.name)) return;
  text.appendLeft(last.end, `,...${SUPERVISOR}.call(${lineOf(name)})`);
}

function supervise(text: MagicString, node: AnyNode): void {
  if (node.type === "ImportDeclaration") {
    replace(text, node, asRequire(node));
  } else if (node.type === "MetaProperty" && node.meta.name === "import") {
    replace(text, node, `Object({ url: "file:///${FILE}", dirname: "." })`);
  } else if (node.type === "CallExpression") {
    place(text, node);
  } else if (isLoop(node)) {
    text.prependRight(node.body.start, `{${SUPERVISOR}.loop(${lineOf(node)});`).appendLeft(node.body.end, "}");
  }
}

/** Loops look at the clock, and imports become calls. `edit` makes any further changes. */
export function rewrite(code: string, tree: Program, edit?: Edit): string {
  const text = new MagicString(code);
  if (code.startsWith("#!")) text.update(0, 2, "//");
  fullAncestor(tree, (node, _state, ancestors) => {
    supervise(text, node);
    edit?.(text, node, ancestors);
  });
  // Only a module may await at its top level, and it is always strict.
  return tree.sourceType === "module" ? `async function () {"use strict";${text}\n}` : `function () {${text}\n}`;
}
