// Parses a solution, and answers questions about its tree.

import { type AnyNode, type Node, type Options, type Pattern, type Program, parse } from "acorn";

/** The name by which rewritten code reaches its `Supervisor`. */
export const SUPERVISOR = "$dolligi";
/** Another name for `require`, which a module may declare for itself. */
export const IMPORT = "$import";

export type Loop = Extract<AnyNode, { type: (typeof LOOPS)[number] }>;
export type AnyFunction = Extract<AnyNode, { params: Pattern[] }>;
export type ParseError = SyntaxError & { pos: number; loc: { line: number } };

const LOOPS = ["ForStatement", "ForInStatement", "ForOfStatement", "WhileStatement", "DoWhileStatement"] as const;
const OPTIONS: Options = {
  ecmaVersion: "latest",
  locations: true,
  preserveParens: true,
  allowReturnOutsideFunction: true,
};

export const isLoop = (node: AnyNode): node is Loop => LOOPS.some((type) => type === node.type);
export const isFunction = (node: AnyNode): node is AnyFunction => "params" in node;
export const lineOf = (node: Node): number => node.loc?.start.line ?? 0;

function tryParse(code: string, sourceType: "script" | "module"): Program | ParseError {
  try {
    return parse(code, { ...OPTIONS, sourceType });
  } catch (error) {
    if (error instanceof SyntaxError) return error as ParseError;
    throw error;
  }
}

/** Code is a module only if it imports something. */
export function parseSolution(code: string): Program | ParseError {
  const script = tryParse(code, "script");
  if (!(script instanceof SyntaxError)) return script;
  const module = tryParse(code, "module");
  if (module instanceof SyntaxError) return module.pos > script.pos ? module : script;
  return module.body.some(({ type }) => type === "ImportDeclaration") ? module : script;
}

export function namesIn(pattern: Pattern | null): string[] {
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
