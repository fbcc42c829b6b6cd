// The edits for a recorded run: every statement, and every test of a loop, reports to the `Tracer`.

import type { AnyNode, Node, Program, VariableDeclaration } from "acorn";
import { full } from "acorn-walk";
import type MagicString from "magic-string";
import { type AnyFunction, isFunction, isLoop, type Loop, lineOf, namesIn, SUPERVISOR } from "./syntax.ts";

const TRACER = `${SUPERVISOR}.tracer`;

function declarationsOf(node: AnyNode): VariableDeclaration[] {
  const { body, init, left, consequent } = node as Partial<
    Record<"body" | "init" | "left" | "consequent", AnyNode | AnyNode[]>
  >;
  return [body, init, left, consequent].flat().filter((part) => part?.type === "VariableDeclaration");
}

/** The source of a function that gives the variables which `scopes` have declared before `position`. */
function variablesAt(scopes: AnyNode[], position: number): string {
  const names = new Set<string>();
  for (const scope of scopes) {
    if (isFunction(scope)) for (const name of scope.params.flatMap(namesIn)) names.add(name);
    for (const { kind, end, declarations } of declarationsOf(scope)) {
      for (const name of declarations.flatMap(({ id }) => namesIn(id))) {
        if (end <= position) names.add(name);
        // Until then it hides any outer variable of its name, and cannot be read.
        else if (kind !== "var") names.delete(name);
      }
    }
  }
  return `() => ({ ${[...names]} })`;
}

/** An expression that reports `line`, with the variables that are in scope at `position`. */
function step(line: number, position: number, ancestors: AnyNode[]): string {
  const owner = ancestors.findLastIndex(isFunction);
  const isTopLevel = owner < 0;
  const scopes = isTopLevel ? ancestors : ancestors.slice(owner);
  return `${TRACER}.step(${line}, ${isTopLevel}, ${variablesAt(scopes, position)})`;
}

function nameOf(node: AnyFunction, parent: AnyNode | undefined): string {
  const { key, id } = (parent ?? {}) as { key?: AnyNode; id?: AnyNode };
  const name = node.id ?? key ?? id;
  const isNamed = name?.type === "Identifier" || name?.type === "PrivateIdentifier";
  return isNamed ? name.name : `function:${lineOf(node)}`;
}

function reportCalls(text: MagicString, node: AnyFunction, ancestors: AnyNode[]): void {
  if (node.body.type !== "BlockStatement") return;
  const outermost = ancestors.findIndex(isFunction);
  const captured = variablesAt(ancestors.slice(outermost, -1), Number.POSITIVE_INFINITY);
  const name = JSON.stringify(nameOf(node, ancestors.at(-2)));
  text.prependLeft(node.body.start + 1, `${TRACER}.enter(${name}, ${captured}); try {`);
  text.appendLeft(node.body.end - 1, `} finally { ${TRACER}.leave(); }`);
}

function wrap(text: MagicString, node: Node, before: string, after: string): void {
  text.prependRight(node.start, before).appendLeft(node.end, after);
}

function reportTests(text: MagicString, loop: Loop, ancestors: AnyNode[]): void {
  if (loop.type === "ForOfStatement" && !loop.await) {
    const again = step(lineOf(loop), loop.start, ancestors.slice(0, -1));
    wrap(text, loop.right, ` ${TRACER}.each(() => ${again}, `, ")");
  } else if ("test" in loop && loop.test) {
    const line = lineOf(loop.type === "DoWhileStatement" ? loop.test : loop);
    wrap(text, loop.test, `(${step(line, loop.test.start, ancestors)}, `, ")");
  } else {
    wrap(text, loop.body, `{${step(lineOf(loop), loop.body.start, ancestors)};`, "}");
  }
}

function isReportedStatement(node: AnyNode, parent: AnyNode): boolean {
  const isStatement = node.type.endsWith("Statement") || node.type === "VariableDeclaration";
  if (!isStatement || node.type === "BlockStatement" || node.type === "EmptyStatement") return false;
  // A label must stay next to its loop, and the test of a `while` reports that loop's line.
  if ("directive" in node || parent.type === "LabeledStatement" || node.type === "WhileStatement") return false;
  return !isLoop(parent) || parent.body === node;
}

export function instrument(text: MagicString, node: AnyNode, ancestors: AnyNode[]): void {
  const parent = ancestors.at(-2);
  if (node.type === "Program") text.append(`\n;${TRACER}.settle(${variablesAt([node], node.end)});`);
  if (isFunction(node)) reportCalls(text, node, ancestors);
  if (isLoop(node)) reportTests(text, node, ancestors);
  if (!parent || !isReportedStatement(node, parent)) return;
  const report = `${step(lineOf(node), node.start, ancestors.slice(0, -1))};`;
  if (parent.type === "IfStatement") wrap(text, node, `{${report}`, "}");
  else text.prependRight(node.start, report);
}

/** The names that are assigned to and never declared. They become properties of the global object. */
export function undeclaredNames(tree: Program): string[] {
  const assigned = new Set<string>();
  const declared = new Set<string>();
  full(tree, (node) => {
    if (node.type === "AssignmentExpression") for (const name of namesIn(node.left)) assigned.add(name);
    if (node.type === "VariableDeclarator") for (const name of namesIn(node.id)) declared.add(name);
  });
  return [...assigned].filter((name) => !declared.has(name));
}
