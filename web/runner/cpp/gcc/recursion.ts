// The browser's stack is shallow, and unoptimised code has large frames: a search of a whole board would
// run out of it. Optimising takes longer, so only a program that calls itself gets any.

import type { SyntaxNode } from "@lezer/common";
import { functionName, parametersOf } from "../syntax/declarations.ts";
import { descendants, type Source } from "../syntax/source.ts";
import type { Optimisation } from "../toolchain/clang.ts";

function callsAny(source: Source, definition: SyntaxNode, names: string[]): boolean {
  const calls = descendants(definition, "CallExpression");
  const callees = calls.flatMap(({ firstChild }) => (firstChild ? source.tokensIn(firstChild).slice(-1) : []));
  return callees.some(({ text }) => names.includes(text));
}

/** A lambda reaches itself through the variable that holds it, or through a parameter. */
function isRecursiveLambda(source: Source, lambda: SyntaxNode): boolean {
  const names = parametersOf(source, lambda).map(({ name }) => name);
  const holder = lambda.parent?.getChild("Identifier");
  if (holder) names.push(source.text(holder));
  return callsAny(source, lambda, names);
}

export function optimisationFor(source: Source): Optimisation {
  if (source.nodes("LambdaExpression").some((lambda) => isRecursiveLambda(source, lambda))) {
    // A call through `std::function` takes eight frames, unless they are inlined.
    return source.mentions("function") ? "all" : "frames";
  }
  const definitions = source.nodes("FunctionDefinition");
  const isRecursive = definitions.some((definition) =>
    callsAny(source, definition, [functionName(source, definition)]),
  );
  return isRecursive ? "frames" : "none";
}
