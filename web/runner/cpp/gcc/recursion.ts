// Unoptimised, a call through `std::function` takes eight of the browser's frames, and a search of a
// whole board would run out of them.

import { descendants, type Source } from "../syntax/source.ts";

/** Whether a lambda calls the variable that it is stored in. */
export function recursesThroughFunctionObject(source: Source): boolean {
  if (!source.mentions("function")) return false;
  return source.nodes("LambdaExpression").some((lambda) => {
    const holder = lambda.parent?.getChild("Identifier");
    const callees = descendants(lambda, "CallExpression").flatMap(({ firstChild }) => firstChild ?? []);
    return holder != null && callees.some((callee) => source.text(callee) === source.text(holder));
  });
}
