// A local variable that is declared without a value starts at zero here, and in a trial with garbage.

import type { Draft } from "../draft.ts";
import { hasSpecifier, isAtTop, variablesOf } from "../syntax/declarations.ts";
import { hasError } from "../syntax/source.ts";

/** Odd, so that a `bool` is true, and as an address out of bounds. */
const GARBAGE_BYTE = 0x55;

export function tryUninitialised(draft: Draft): void {
  const { source } = draft;
  for (const declaration of source.nodes("Declaration")) {
    const isLoopStart = declaration.parent?.name === "ForStatement";
    const isInBlock = ["CompoundStatement", "CaseStatement"].includes(declaration.parent?.name ?? "");
    const isExempt = hasSpecifier(source, declaration, "static", "extern", "register", "const", "thread_local");
    if (!(isInBlock || isLoopStart) || isAtTop(declaration) || isExempt || hasError(declaration)) continue;
    for (const { name, nameNode, declarator, dimensions, isInitialised } of variablesOf(source, declaration)) {
      if (isInitialised) continue;
      const isTried = draft.addHazard({ kind: "uninitialised", line: source.lineAt(nameNode.from), detail: name });
      const isPlain = `DOLLIGI_IS_PLAIN(${name}${"[0]".repeat(dimensions)})`;
      const fill = `${isPlain} && ${isTried} && __builtin_memset((void *)&${name}, ${GARBAGE_BYTE}, sizeof ${name})`;
      // As one more declarator it fits in the heading of a loop too, but no jump may pass it in C++.
      if (isLoopStart)
        draft.text.appendLeft(declarator.to, `, *dolligi_filled_${nameNode.from} = (${fill}, DOLLIGI_NULL)`);
      else draft.text.appendLeft(declaration.to, ` ${fill};`);
    }
  }
}
