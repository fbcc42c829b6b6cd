// Turns a solution into the body of a function. Every line keeps its number.

import { type AnyNode, type ImportDeclaration, type Node, type Pattern, type Program, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";

/** The name by which the rewritten code reaches its `Supervisor`. */
export const SUPERVISOR = "$dolligi";

const isLoop = ({ type }: Node): boolean => /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(type);
const isFunction = ({ type }: Node): boolean => /^(Arrow)?Function/.test(type);
const lineOf = (node: Node): number => node.loc?.start.line ?? 0;

/** Throws a SyntaxError with its place. */
export function parseSolution(code: string): Program {
  const options = { ecmaVersion: "latest", locations: true, allowReturnOutsideFunction: true } as const;
  return parse(code, { ...options, sourceType: /^\s*import\b[^(]/m.test(code) ? "module" : "script" });
}

function asRequire({ source, specifiers }: ImportDeclaration): string {
  const required = `require(${JSON.stringify(source.value)})`;
  const binding = (specifier: (typeof specifiers)[number]): string =>
    specifier.type === "ImportSpecifier" && specifier.imported.type === "Identifier"
      ? `{ ${specifier.imported.name}: ${specifier.local.name} }`
      : specifier.local.name;
  return specifiers.map((specifier) => `const ${binding(specifier)} = ${required};`).join("");
}

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((property) =>
        namesIn(property.type === "Property" ? property.value : property),
      );
    case "RestElement":
      return namesIn(pattern.argument);
    case "AssignmentPattern":
      return namesIn(pattern.left);
    default:
      return [];
  }
}

/** The variables that a node gives to the code at `position` within it. */
function declaredBy(node: AnyNode, position: number): string[] {
  if ("params" in node) return node.params.flatMap(namesIn);
  const { body, init, left } = node as { body?: AnyNode | AnyNode[]; init?: AnyNode; left?: AnyNode };
  return [body, init, left]
    .flat()
    .flatMap((part) =>
      part?.type === "VariableDeclaration" && part.end <= position
        ? part.declarations.flatMap(({ id }) => namesIn(id))
        : [],
    );
}

/** Adds the calls that report one node, whose `ancestors` end with itself. */
function record(text: MagicString, node: AnyNode, ancestors: AnyNode[]): void {
  const owner = ancestors.findLastIndex((ancestor) => isFunction(ancestor) && ancestor !== node);
  const parent = ancestors.at(-2);
  const variables = (scopes: AnyNode[], position: number): string =>
    `() => ({ ${[...new Set(scopes.flatMap((scope) => declaredBy(scope, position)))]} })`;
  const step = (at: Node, position: number): string =>
    `${SUPERVISOR}.step(${lineOf(at)}, ${owner < 0}, ${variables(ancestors.slice(Math.max(owner, 0)), position)});`;
  if (node.type === "Program") text.append(`\n;${SUPERVISOR}.settle(${variables([node], node.end)});`);
  if ("params" in node && node.body.type === "BlockStatement") {
    const key = parent && "key" in parent ? parent.key : parent && "id" in parent ? parent.id : undefined;
    const [name] = [node.id, key].flatMap((id) => (id?.type === "Identifier" ? [id.name] : []));
    text.prependLeft(node.body.start + 1, `${SUPERVISOR}.enter("${name ?? `function:${lineOf(node)}`}"); try {`);
    text.appendLeft(node.body.end - 1, `} finally { ${SUPERVISOR}.leave(); }`);
  }
  const isStatement = /Statement$|^VariableDeclaration$/.test(node.type) && !/^(Block|Empty)/.test(node.type);
  if (!isStatement || !parent || "directive" in node || parent.type === "LabeledStatement") return;
  if (isLoop(parent) && "body" in parent && parent.body !== node) return;
  text.prependRight(node.start, step(node, node.start));
  if (parent.type === "IfStatement") text.prependRight(node.start, "{").appendLeft(node.end, "}");
}

/** Loops look at the clock. With `isRecorded`, every statement also reports its variables. */
export function rewrite(code: string, isRecorded: boolean): string {
  const [tree, text] = [parseSolution(code), new MagicString(code)];
  fullAncestor(tree, (node, _state, ancestors) => {
    if (node.type === "ImportDeclaration") {
      text.update(node.start, node.end, asRequire(node) + code.slice(node.start, node.end).replace(/.+/g, ""));
    }
    if (isLoop(node) && "body" in node) {
      const body = node.body as Node;
      text.prependRight(body.start, `{${SUPERVISOR}.loop(${lineOf(node)});`).appendLeft(body.end, "}");
    }
    if (isRecorded) record(text, node, ancestors);
  });
  // Only a module may await at its top level.
  return `${tree.sourceType === "module" ? "async " : ""}function () {${text}\n}`;
}
