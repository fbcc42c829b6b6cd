// The edits that make a solution's functions generators, for `deep.ts` to run.

import type { AnyNode, CallExpression } from "acorn";
import { full } from "acorn-walk";
import type MagicString from "magic-string";
import { MARK } from "./deep.ts";
import { type AnyFunction, isFunction, namesIn, SUPERVISOR } from "./syntax.ts";

const STACK = `${SUPERVISOR}.heapStack`;
/** A call inside one of these cannot become a `yield` of the function around it. */
const BARRIERS = ["ChainExpression", "PropertyDefinition", "StaticBlock"];

const verdicts = new WeakMap<AnyFunction, boolean>();

/** Whether its body would mean the same inside a generator of its own. */
function canBeGenerator(node: AnyFunction): boolean {
  const known = verdicts.get(node);
  if (known !== undefined) return known;
  let isPossible = !node.async && !node.generator;
  full(node, (inner) => {
    const isSpecialName = inner.type === "Identifier" && (inner.name === "arguments" || inner.name === "yield");
    const isCallInParameters = inner.type === "CallExpression" && inner.start < node.body.start;
    if (isSpecialName || isCallInParameters || inner.type === "Super" || inner.type === "MetaProperty")
      isPossible = false;
  });
  verdicts.set(node, isPossible);
  return isPossible;
}

function makeGenerator(text: MagicString, { params, body }: AnyFunction): void {
  const names = params.flatMap(namesIn);
  const start = `${STACK}.start(this,[${names}],function*(${names}){`;
  if (body.type === "BlockStatement") {
    text.prependLeft(body.start + 1, `return ${start}`).appendLeft(body.end - 1, `})${MARK}`);
  } else {
    text.prependRight(body.start, `${start}return (`).appendLeft(body.end, `)}${MARK})`);
  }
}

function yieldCall(text: MagicString, call: CallExpression): void {
  const { callee } = call;
  if (callee.type === "MemberExpression") {
    text.prependRight(callee.start, `${STACK}.callee(${STACK}.receiver=`);
    text.appendLeft(callee.object.end, `,${STACK}.receiver`);
  } else {
    text.prependRight(callee.start, `${STACK}.callee(void 0,`);
  }
  text.appendLeft(callee.end, ")");
  // The space keeps it apart from a keyword, as in `return[...]`.
  text.prependRight(call.start, ` ${STACK}.result(yield `).appendLeft(call.end, ")");
}

export function deepen(text: MagicString, node: AnyNode, ancestors: AnyNode[]): void {
  if (isFunction(node) && canBeGenerator(node)) makeGenerator(text, node);
  if (node.type !== "CallExpression") return;
  const owner = ancestors.findLast((ancestor) => isFunction(ancestor) || BARRIERS.includes(ancestor.type));
  if (owner && isFunction(owner) && canBeGenerator(owner)) yieldCall(text, node);
}
