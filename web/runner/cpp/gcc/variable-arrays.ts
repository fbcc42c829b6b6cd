// g++ lets a list initialise an array of variable length, and Clang does not.
// The list goes to an array of fixed size that is declared next, and is copied from there.

import type { Draft, Mending } from "../draft.ts";
import { type Variable, variablesOf } from "../syntax/declarations.ts";
import type { Source } from "../syntax/source.ts";
import { bracketed, type Token } from "../syntax/tokens.ts";

/** The greatest length of the lists at each depth, down to `depth`. */
function shapeOf(list: Token[], depth: number): number[] {
  if (depth === 0 || list[0]?.text !== "{") return [];
  const items = bracketed(list, 0)?.items ?? [];
  const shapes = items.map((item) => shapeOf(item, depth - 1));
  const inner = (shapes[0] ?? []).map((_, level) => Math.max(...shapes.map((shape) => shape[level] ?? 1)));
  return [Math.max(items.length, 1), ...inner];
}

function copyFromFixedArray(draft: Draft, { name, nameNode, declarator, dimensions, isIndirect }: Variable): void {
  const bare = declarator.firstChild;
  if (!bare) return;
  const list = draft.source
    .tokensIn({ from: bare.to, to: declarator.to })
    .filter(({ text }, index) => index > 0 || text !== "=");
  const isText = list.some(({ kind }) => kind === "String") && dimensions === 1;
  const shape = isText ? [""] : shapeOf(list, dimensions);
  const values = `dolligi_values_${nameNode.from}`;
  const row = shape.length > 1 ? "[0]" : "";
  const sizes = (array: string): string => `${array}, sizeof ${array}, sizeof ${array}${row}`;
  draft.text.appendLeft(bare.to, `, ${isIndirect ? "*" : ""}${values}${shape.map((length) => `[${length}]`).join("")}`);
  draft.text.appendLeft(declarator.to, `, *${values}_copied = dolligi_initialise(${sizes(name)}, ${sizes(values)})`);
}

export function mendVariableArray(source: Source, offset: number): Mending | undefined {
  const declaration = source.enclosing(offset, "Declaration");
  const variables = declaration ? variablesOf(source, declaration) : [];
  const variable = variables.find(({ declarator }) => declarator.from <= offset && offset < declarator.to);
  return variable && { apply: (draft) => copyFromFixedArray(draft, variable) };
}
