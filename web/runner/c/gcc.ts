// What gcc 12 accepts as `gnu99` and Clang refuses, and the other way round.

import type { Draft, Mending } from "../cpp/draft.ts";
import { hide, isDeclaredByGcc, isInLibrary } from "../cpp/gcc/names.ts";
import { tryMissingValue } from "../cpp/hazards/returns.ts";
import { functionName, hasSpecifier, variablesOf } from "../cpp/syntax/declarations.ts";
import type { Source } from "../cpp/syntax/source.ts";
import type { Standard } from "../cpp/toolchain/clang.ts";
import { type Diagnostic, hasNote, subjectOf } from "../cpp/toolchain/diagnostics.ts";
import support from "../cpp/toolchain/support.h";

const ONLY_WARNINGS = [
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-pointer-types",
  "incompatible-function-pointer-types",
  "parentheses",
  "return-mismatch",
];

export const GNU99: Standard = {
  name: "gnu99",
  fileName: "solution.c",
  // An `inline` function is inlined at a judge, and so needs no other definition.
  flags: ["-fgnu89-inline", ...ONLY_WARNINGS.map((name) => `-Wno-error=${name}`)],
  // glibc's <stdlib.h> brings `uint` and `int64_t` with it.
  headers: { "stdlib.h": "#include_next <stdlib.h>\n#include <sys/types.h>\n" },
  prelude: support,
  isPrecompiled: false,
};

/** glibc leaves a program free to define its own `index` or `read`. Clang and the library here do not. */
export function hideOwnNames(draft: Draft): void {
  const { source } = draft;
  const top = source.tree.topNode;
  const functions = top.getChildren("FunctionDefinition").map((definition) => functionName(source, definition));
  const declarations = top.getChildren("Declaration").filter((node) => !hasSpecifier(source, node, "extern"));
  const variables = declarations.flatMap((declaration) => variablesOf(source, declaration)).map(({ name }) => name);
  const includes = source.includes();
  for (const name of [...functions, ...variables]) {
    if (isInLibrary(name) && !isDeclaredByGcc(includes, name)) hide(draft, name);
  }
}

/** By WebAssembly's name for it. */
const RETURN_TYPES = new Map(Object.entries({ void: "void", i64: "long long" }));

const declaring = (type: string, name: string): Mending => ({
  apply: (draft) => draft.preface.push(`${type} ${name}();`),
});

/** Whether the name at `offset` is declared as a function that returns nothing. */
function returnsVoid(source: Source, offset: number): boolean {
  return source.tokens[source.indexAt(offset) - 1]?.text === "void";
}

/** A function that is called before it is declared is taken to return an `int`. */
function mendImplicitDeclaration(source: Source, diagnostic: Diagnostic): Mending | undefined {
  const { message, offset } = diagnostic;
  const name = subjectOf(diagnostic) ?? "";
  if (message.startsWith("function signature mismatch")) {
    const type = RETURN_TYPES.get(/-> (\w+) in \/usr/.exec(message)?.[1] ?? "");
    return type ? declaring(type, name) : undefined;
  }
  // gcc lets it turn out to return nothing.
  const isConflict = message.startsWith("conflicting types") && hasNote(diagnostic, /previous implicit declaration/);
  return isConflict && offset !== undefined && returnsVoid(source, offset) ? declaring("void", name) : undefined;
}

/** Its exit code at a judge is whatever the last call returned, which for `printf` is not zero. */
function mendVoidMain(source: Source, offset: number): Mending | undefined {
  const type = source.tokens[source.indexAt(offset)];
  if (type?.text !== "void") return undefined;
  return {
    apply(draft) {
      draft.replace(type, "signed");
      if (!source.mentions("exit")) draft.blockers.push({ kind: "void-main", line: source.lineAt(offset) });
    },
  };
}

export function mendC(source: Source, diagnostic: Diagnostic): Mending | undefined {
  const { message, offset } = diagnostic;
  if (offset !== undefined && message.startsWith("return type of 'main' is not 'int'")) {
    return mendVoidMain(source, offset);
  }
  if (offset !== undefined && /^non-void function .*(does not|should) return a value/.test(message)) {
    return tryMissingValue(source, offset);
  }
  return mendImplicitDeclaration(source, diagnostic);
}

/** Clang takes a `const int` for a constant, which in C it is not. */
export function isRefusedInC({ message }: Diagnostic): boolean {
  return message.startsWith("variable length array folded to constant array");
}
