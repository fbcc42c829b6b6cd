// An object file of WebAssembly spells out every zero of a global, which takes too long for a large array.
// Such an array becomes an alias for a row of single bytes, each aligned far from the last. The gaps are its room.

import type { SyntaxNode } from "@lezer/common";
import type { Draft, Mending } from "../draft.ts";
import { hasSpecifier, type Variable, variablesOf } from "../syntax/declarations.ts";
import { hasError, type Source } from "../syntax/source.ts";
import type { Token } from "../syntax/tokens.ts";
import type { Diagnostic } from "../toolchain/diagnostics.ts";

const GAP_BYTES = 2 * 1024 * 1024;
const ZERO_INITIALISER = new Set(["=", "{", "}", ",", "0", "false", "NULL"]);

type GlobalArray = { declaration: SyntaxNode; variable: Variable; initialiser: Token[] };

function zeroedArrays(source: Source): GlobalArray[] {
  const declarations = source.tree.topNode
    .getChildren("Declaration")
    .filter(
      (declaration) => !hasError(declaration) && !hasSpecifier(source, declaration, "extern", "const", "constexpr"),
    );
  return declarations.flatMap((declaration) =>
    variablesOf(source, declaration).flatMap((variable) => {
      const tokens = source.tokensIn(variable.declarator);
      const initialiser = tokens.slice(tokens.findLastIndex(({ text }) => text === "]") + 1);
      const isZeroed = initialiser.every(({ text }) => ZERO_INITIALISER.has(text));
      const hasSize = tokens[tokens.findIndex(({ text }) => text === "[") + 1]?.text !== "]";
      const isArray = variable.dimensions > 0 && !variable.isPointerToRows;
      return isArray && hasSize && isZeroed ? [{ declaration, variable, initialiser }] : [];
    }),
  );
}

/** Only the compiler knows the sizes, so it is made to complain of the large ones. */
export function assertSmallGlobals(draft: Draft): void {
  for (const { declaration, variable } of zeroedArrays(draft.source)) {
    const { name } = variable;
    if (draft.rooms.has(name)) continue;
    const size = `(DOLLIGI_IS_PLAIN(${name}) ? sizeof ${name} : 0)`;
    draft.text.appendLeft(declaration.to, ` _Static_assert(${size} < ${GAP_BYTES}, "large global ${name}");`);
  }
}

function moveToRoom(draft: Draft, { declaration, variable, initialiser }: GlobalArray, bytes: number): void {
  const room = `dolligi_room_${variable.nameNode.from}`;
  const gaps = Math.ceil(bytes / GAP_BYTES);
  const posts = Array.from({ length: gaps + 1 }, (_, index) => `${room}_${index} = 0`);
  draft.preface.push(`DOLLIGI_GLOBALS(__attribute__((used, aligned(${GAP_BYTES}))) char ${posts.join(", ")};)`);
  // The linker may leave a gap before the first post of each room, and before the first of all.
  draft.rooms.set(variable.name, (gaps + 2) * GAP_BYTES);
  draft.replace(variable.nameNode, `(*${room}_type)`);
  for (const token of initialiser) draft.replace(token, " ");
  const alias = `extern __typeof__(*${room}_type) ${variable.name} __attribute__((alias("${room}_0")));`;
  draft.text.appendLeft(declaration.to, ` ${alias}`);
}

export function mendLargeGlobal(source: Source, { message, notes }: Diagnostic): Mending | undefined {
  const name = /large global (\w+)/.exec(message)?.[1];
  const bytes = /evaluates to '(\d+) </.exec(notes.map((note) => note.message).join())?.[1];
  if (!name || !bytes) return undefined;
  const array = zeroedArrays(source).find(({ variable }) => variable.name === name);
  return array && { apply: (draft) => moveToRoom(draft, array, Number(bytes)) };
}
