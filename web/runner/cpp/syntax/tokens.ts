// The leaves of a syntax tree, in order. They hold even where the parser has misread how they fit together.

import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/cpp";

export type Span = { from: number; to: number };

export type Token = Span & {
  text: string;
  /** The node's name. Punctuation that the tree leaves out has none. */
  kind: string;
  /** The name of the node that holds it. */
  parent: string;
  /** The preprocessor's directive that it is in. */
  directive?: Span;
};

const LITERALS = new Set(["String", "RawString", "CharLiteral", "SystemLibString"]);
const OPENING = new Set(["(", "[", "{"]);
const CLOSING = new Set([")", "]", "}"]);

export function isWord(token: Token | undefined): boolean {
  return token !== undefined && !LITERALS.has(token.kind) && /^[A-Za-z_]\w*$/.test(token.text);
}

/** Comments are left out, and the bodies of macros are taken apart too. */
export function tokenise(code: string, start = 0, enclosing?: Span): Token[] {
  const tokens: Token[] = [];

  function add(from: number, to: number, kind: string, parent: string, directive: Span | undefined): void {
    tokens.push({ from: start + from, to: start + to, text: code.slice(from, to), kind, parent, directive });
  }

  function addUnnamed(from: number, to: number, parent: string, directive: Span | undefined): void {
    for (const { 0: text, index } of code.slice(from, to).matchAll(/\w+|->|::|[^\s\\]/g)) {
      add(from + index, from + index + text.length, "", parent, directive);
    }
  }

  function visit(node: SyntaxNode, outer: Span | undefined): void {
    const directive = outer ?? (node.name === "PreprocDirective" ? { from: node.from, to: node.to } : undefined);
    if (node.name.endsWith("Comment")) return;
    if (node.name === "PreprocArg") {
      tokens.push(...tokenise(code.slice(node.from, node.to), start + node.from, directive));
    } else if (
      LITERALS.has(node.name) ||
      (!node.firstChild && !node.type.isError && /^[\w#.]/.test(code.charAt(node.from)))
    ) {
      if (node.to > node.from) add(node.from, node.to, node.name, node.parent?.name ?? "", directive);
    } else {
      let at = node.from;
      for (let child = node.firstChild; child; child = child.nextSibling) {
        addUnnamed(at, child.from, node.name, directive);
        visit(child, directive);
        at = child.to;
      }
      addUnnamed(at, node.to, node.firstChild ? node.name : (node.parent?.name ?? ""), directive);
    }
  }

  visit(parser.parse(code).topNode, enclosing);
  return tokens;
}

/** What stands between the commas inside the bracket at `opening`, and the index of the bracket that closes it. */
export function bracketed(tokens: Token[], opening: number): { items: Token[][]; closing: number } | undefined {
  const items: Token[][] = [[]];
  let depth = 0;
  for (let index = opening + 1; index < tokens.length; index++) {
    const token = tokens[index];
    if (!token || token.directive !== tokens[opening]?.directive) return undefined;
    if (OPENING.has(token.text)) depth++;
    if (CLOSING.has(token.text)) depth--;
    if (depth < 0) return { items: items.filter((item) => item.length > 0), closing: index };
    if (depth === 0 && token.text === ",") items.push([]);
    else items.at(-1)?.push(token);
  }
  return undefined;
}

export function spanOf(tokens: Token[]): Span {
  return { from: tokens[0]?.from ?? 0, to: tokens.at(-1)?.to ?? 0 };
}
