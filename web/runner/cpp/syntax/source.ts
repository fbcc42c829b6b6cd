// The learner's code, with its tree and its tokens.

import type { SyntaxNode, Tree } from "@lezer/common";
import { type Language, parse } from "./parse.ts";
import { type Span, type Token, tokenise } from "./tokens.ts";

export class Source {
  readonly code: string;
  readonly language: Language;
  readonly tokens: Token[];
  readonly tree: Tree;
  readonly #lineStarts: number[];
  readonly #texts: Set<string>;

  constructor(code: string, language: Language) {
    this.code = code;
    this.language = language;
    this.tokens = tokenise(code);
    this.tree = parse(code, language, this.tokens);
    this.#lineStarts = [0, ...[...code.matchAll(/\n/g)].map(({ index }) => index + 1)];
    this.#texts = new Set(this.tokens.map(({ text }) => text));
  }

  text({ from, to }: Span): string {
    return this.code.slice(from, to);
  }

  /** Lines count from 1. */
  lineAt(offset: number): number {
    return this.#lineStarts.findLastIndex((start) => start <= offset) + 1;
  }

  lineSpan(line: number): Span {
    const end = this.code.length;
    return { from: this.#lineStarts[line - 1] ?? end, to: (this.#lineStarts[line] ?? end + 1) - 1 };
  }

  /** Whether any of these is a token. */
  mentions(...texts: string[]): boolean {
    return texts.some((text) => this.#texts.has(text));
  }

  /** The index of the first token that starts at or after `offset`. */
  indexAt(offset: number): number {
    const index = this.tokens.findIndex(({ from }) => from >= offset);
    return index < 0 ? this.tokens.length : index;
  }

  tokensIn({ from, to }: Span): Token[] {
    return this.tokens.slice(this.indexAt(from), this.indexAt(to));
  }

  /** Every node with one of these names, in the order of the code. */
  nodes(...names: string[]): SyntaxNode[] {
    return descendants(this.tree.topNode, ...names);
  }

  /** The innermost node with one of these names around the character at `offset`. */
  enclosing(offset: number, ...names: string[]): SyntaxNode | undefined {
    let node: SyntaxNode | null = this.tree.resolveInner(offset, 1);
    while (node && !names.includes(node.name)) node = node.parent;
    return node ?? undefined;
  }

  /** The headers that are included, whether or not a condition guards them. */
  includes(): string[] {
    const headers = this.nodes("PreprocDirective").flatMap((directive) => {
      const header = directive.getChild("SystemLibString") ?? directive.getChild("String");
      return header && directive.firstChild?.name === "#include" ? [header] : [];
    });
    return headers.map((header) => this.text(header).slice(1, -1).trim());
  }
}

/** Comments are left out. */
export function children(node: SyntaxNode): SyntaxNode[] {
  const all: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (!child.name.endsWith("Comment")) all.push(child);
  }
  return all;
}

/** The node itself counts too. */
export function descendants(node: SyntaxNode, ...names: string[]): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  node.cursor().iterate((inner) => {
    if (names.includes(inner.name)) found.push(inner.node);
  });
  return found;
}

export function hasError(node: SyntaxNode): boolean {
  return descendants(node, "⚠").length > 0;
}
