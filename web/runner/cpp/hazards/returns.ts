// A function that promises a value and comes to its end. The compiler's warning says where that may happen.

import type { SyntaxNode } from "@lezer/common";
import type { Mending } from "../draft.ts";
import { functionName } from "../syntax/declarations.ts";
import { children, type Source } from "../syntax/source.ts";

function functionAt(source: Source, offset: number): SyntaxNode | undefined {
  return source.enclosing(offset, "FunctionDefinition", "LambdaExpression");
}

/** Whether the type that it returns may be a reference, or a struct of the learner's. */
function returnsOwnObject(source: Source, definition: SyntaxNode): boolean {
  const bodies = source.nodes("FieldDeclarationList").flatMap(({ parent }) => parent ?? []);
  const declarations = bodies.map((body) => (body.parent?.name === "TypeDefinition" ? body.parent : body));
  const names = [...bodies, ...declarations]
    .flatMap((node) => node.getChildren("TypeIdentifier"))
    .map((name) => source.text(name));
  const isOwn = (part: SyntaxNode): boolean => part.name === "StructSpecifier" || names.includes(source.text(part));
  if (definition.getChild("ReferenceDeclarator")) return true;
  return !definition.getChild("PointerDeclarator") && children(definition).some(isOwn);
}

/** In C++, to get there at all is undefined, and g++ -O2 runs on into other code. Here the function returns. */
export function watchMissingReturn(source: Source, brace: number): Mending | undefined {
  if (source.code[brace] !== "}") return undefined;
  const definition = functionAt(source, brace);
  const canMakeValue = definition?.name === "FunctionDefinition" && !returnsOwnObject(source, definition);
  const ending = `dolligi_missing_return(${source.lineAt(brace)});${canMakeValue ? " return {};" : ""}`;
  return { isOptional: true, apply: (draft) => draft.text.prependRight(brace, ending) };
}

/** In C it matters only if the value is used. The offset is that of a closing brace or of a bare `return`. */
export function tryMissingValue(source: Source, offset: number): Mending | undefined {
  const token = source.tokens[source.indexAt(offset)];
  const definition = functionAt(source, offset);
  if (!token || !definition || returnsOwnObject(source, definition)) return undefined;
  const isMain = functionName(source, definition) === "main";
  return {
    isOptional: true,
    apply(draft) {
      const value = isMain
        ? "0"
        : `${draft.addHazard({ kind: "missing-return", line: source.lineAt(offset) })} ? 0x55555555 : 0`;
      if (token.text === "}") draft.text.prependRight(offset, `return ${value};`);
      if (token.text === "return") draft.text.appendLeft(token.to, ` ${value}`);
    },
  };
}
