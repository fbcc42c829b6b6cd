// The variables and functions that the tree declares.

import type { SyntaxNode } from "@lezer/common";
import { children, type Source } from "./source.ts";

export type Variable = {
  name: string;
  nameNode: SyntaxNode;
  /** All of its part of the declaration, with the initialiser. */
  declarator: SyntaxNode;
  /** How many sizes in brackets follow the name. */
  dimensions: number;
  /** Such as `int (*p)[8]`. */
  isPointerToRows: boolean;
  /** It, or each of its elements, is a pointer or a reference. */
  isIndirect: boolean;
  isInitialised: boolean;
};

const isName = ({ name }: SyntaxNode): boolean => name === "Identifier" || name === "FieldIdentifier";
const isDeclarator = (node: SyntaxNode): boolean => isName(node) || node.name.endsWith("Declarator");

const isParameter = ({ name }: SyntaxNode): boolean =>
  ["ParameterDeclaration", "OptionalParameterDeclaration"].includes(name);

/** Whether it stands in no function and no class. The grammar gives a namespace the body of a function. */
export function isAtTop({ parent }: SyntaxNode): boolean {
  return (
    parent?.name === "Program" || ["NamespaceDefinition", "LinkageSpecification"].includes(parent?.parent?.name ?? "")
  );
}

export function isInFunction(source: Source, { from }: SyntaxNode): boolean {
  const body = source.enclosing(from, "CompoundStatement");
  return body?.firstChild != null && !isAtTop(body.firstChild);
}

/** How to name a global just after its declaration, where the library may have the same name. */
export function globalName({ language }: Source, { name, declarator }: Variable): string {
  return language === "cpp" && declarator.parent?.parent?.name === "Program" ? `::${name}` : name;
}

/** `vector<int> row(n)` reads as a function's prototype. Inside a function it is taken for a variable. */
function isPrototype(source: Source, declarator: SyntaxNode): boolean {
  const isLocal = isInFunction(source, declarator);
  const hasArguments = declarator.getChild("ParameterList")?.getChild("ParameterDeclaration") != null;
  return source.language === "c" || !isLocal || !hasArguments;
}

function variablesIn(source: Source, declarator: SyntaxNode): Variable[] {
  const path = [declarator];
  for (let inner = children(declarator).find(isDeclarator); inner; inner = children(inner).find(isDeclarator)) {
    path.push(inner);
  }
  const count = (...names: string[]): number => path.filter(({ name }) => names.includes(name)).length;
  if (path.some((node) => node.name === "FunctionDeclarator" && isPrototype(source, node))) return [];
  const bindings = path.find(({ name }) => name === "StructuredBindingDeclarator");
  const names = (bindings ? children(bindings) : path).filter(isName);
  return names.map((nameNode) => ({
    name: source.text(nameNode),
    nameNode,
    declarator,
    dimensions: count("ArrayDeclarator"),
    isPointerToRows: source.tokens[source.indexAt(nameNode.to)]?.text === ")" && count("ArrayDeclarator") > 0,
    isIndirect: count("PointerDeclarator", "ReferenceDeclarator") > 0,
    isInitialised: count("InitDeclarator", "FunctionDeclarator") > 0,
  }));
}

/** Takes a declaration, a field, a parameter or a loop over a range. */
export function variablesOf(source: Source, declaration: SyntaxNode): Variable[] {
  // After `=` or `:` comes an expression, which may be a bare name too.
  const declarators = children(declaration).filter(
    (child) => isDeclarator(child) && !["=", ":"].includes(source.tokens[source.indexAt(child.from) - 1]?.text ?? ""),
  );
  return declarators.flatMap((declarator) => variablesIn(source, declarator));
}

/** Whether the declaration has one of these keywords, such as `static`. */
export function hasSpecifier(source: Source, declaration: SyntaxNode, ...keywords: string[]): boolean {
  return children(declaration).some((child) => keywords.includes(source.text(child)));
}

/** The part of a function or a lambda that holds its parameters. */
function functionDeclarator(definition: SyntaxNode): SyntaxNode | undefined {
  let declarator = children(definition).find(({ name }) => name.endsWith("Declarator"));
  while (declarator && !declarator.getChild("ParameterList")) declarator = declarator.lastChild ?? undefined;
  return declarator;
}

export function parametersOf(source: Source, definition: SyntaxNode): Variable[] {
  const list = functionDeclarator(definition)?.getChild("ParameterList");
  const parameters = list ? children(list).filter(isParameter) : [];
  return parameters.flatMap((parameter) => variablesOf(source, parameter));
}

/** Without its class or namespace. */
export function functionName(source: Source, definition: SyntaxNode): string {
  if (definition.name === "LambdaExpression") return "lambda";
  let name = functionDeclarator(definition)?.firstChild;
  while (name?.name === "ScopedIdentifier") name = name.lastChild;
  if (name?.name === "OperatorName") return "operator";
  return name ? source.text(name) : "";
}
