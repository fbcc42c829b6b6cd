// Optimised, a program keeps its counters in registers, and GCC leaves gaps between arrays. So the zero
// that ends a text too long by one seldom does harm at a judge. Here each array gets a margin on both sides.

import type { Draft } from "../draft.ts";
import { globalName, hasSpecifier, isAtTop, variablesOf } from "../syntax/declarations.ts";
import { hasError } from "../syntax/source.ts";

/** A margin is an array of pointers, since that can be declared beside a variable of any type. */
const MARGIN_POINTERS = 4;

export function addMargins(draft: Draft): void {
  const { source } = draft;
  for (const declaration of source.nodes("Declaration")) {
    const isGlobal = isAtTop(declaration);
    const isInBlock = declaration.parent?.name === "CompoundStatement";
    const isExempt = hasSpecifier(source, declaration, "extern", "const", "constexpr", "thread_local", "register");
    if (!(isGlobal || isInBlock) || isExempt || hasError(declaration)) continue;
    for (const variable of variablesOf(source, declaration)) {
      const { nameNode, declarator, dimensions, isPointerToRows } = variable;
      if (dimensions === 0 || isPointerToRows) continue;
      const before = `dolligi_before_${nameNode.from}`;
      const after = `dolligi_after_${nameNode.from}`;
      draft.wrap(declarator, ` *${before}[${MARGIN_POINTERS}], `, `, *${after}[${MARGIN_POINTERS}]`);
      if (!isGlobal) continue;
      // Globals are laid out in the order of their first use, and dropped if they have none.
      const uses = [before, globalName(source, variable), after].map((array) => `(void *)${array}`);
      draft.text.appendLeft(
        declaration.to,
        ` __attribute__((used)) static void *${after}_uses[] = {${uses.join(", ")}};`,
      );
    }
  }
}
