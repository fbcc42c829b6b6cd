// Rewrites a solution so that it reports its variables before each statement, through `follow.h`.
// Every line keeps its number. What the parser does not understand is left as it is.

import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/cpp";
import MagicString from "magic-string";
import { watchHeap } from "./heap.ts";

/** By name, the expression that describes each variable. */
type Declared = Map<string, string>;
/**
 * The variables in scope, outermost first, and how many of them the frame is sure to hold by now.
 * Listing all of them for every statement would double the time to compile.
 */
type Scope = { variables: string[]; listed: number };

const inner = ({ variables, listed }: Scope): Scope => ({ variables: [...variables], listed });

const DECLARATORS = /^(Identifier|FieldIdentifier|\w+Declarator)$/;
const LOOPS_AND_BRANCHES = /^(If|While|Do|For|Switch)Statement$|^ForRangeLoop$/;

function children(node: SyntaxNode): SyntaxNode[] {
  const all: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (!child.name.endsWith("Comment")) all.push(child);
  return all;
}

const isStatement = ({ name }: SyntaxNode): boolean => /Statement$|^Declaration$|^ForRangeLoop$/.test(name);

class Instrumenter {
  readonly #code: string;
  readonly text: MagicString;

  constructor(code: string) {
    this.#code = code;
    this.text = new MagicString(code);
  }

  /** Anything outside a function's statements: finds the functions, classes and globals in it. */
  search(node: SyntaxNode): void {
    if (node.name === "FunctionDefinition" || node.name === "LambdaExpression") {
      this.#function(node);
      return;
    }
    for (const child of children(node)) this.search(child);
    if (node.name === "FieldDeclarationList" && node.parent?.name !== "UnionSpecifier") this.#class(node);
    if (node.name === "Declaration" && node.parent?.name === "Program" && !/^extern/.test(this.#source(node))) {
      const added = [...this.#declared(node, false).values()].map((variable) => `dolligi::globals.add(${variable})`);
      if (added.length > 0) this.text.appendLeft(node.to, ` static bool dolligi_${node.to} = (${added});`);
    }
  }

  #source({ from, to }: SyntaxNode): string {
    return this.#code.slice(from, to);
  }

  #declared(declaration: SyntaxNode, isLocal: boolean): Declared {
    const declared: Declared = new Map();
    const isParameter = declaration.name.endsWith("ParameterDeclaration");
    const declare = (node: SyntaxNode | undefined, dimensions: number): void => {
      // A pointer to rows of variable length has no type that a template could take.
      if (!node || (node.name === "PointerDeclarator" && dimensions > 0)) return;
      const within = children(node).filter((child) => DECLARATORS.test(child.name));
      if (node.name === "StructuredBindingDeclarator") for (const name of within) declare(name, 0);
      // `vector<int> row(n)` reads as a function. Outside one it is, unless its list starts with a number.
      else if (node.name === "FunctionDeclarator" && (!isLocal || /\(\s*\)$/.test(this.#source(node)))) return;
      else if (node.name.endsWith("Declarator"))
        declare(within[0], dimensions + Number(node.name === "ArrayDeclarator"));
      else if (!(isParameter && dimensions > 0) && !(isLocal && dimensions > 2)) {
        declared.set(this.#source(node), describe(this.#source(node), isLocal ? dimensions : 0));
      }
    };
    const parts = children(declaration);
    // After the declarator of a range or a parameter comes an expression, which may be a name too.
    const declarators = parts.filter((child) => DECLARATORS.test(child.name));
    const isSingle = isParameter || declaration.name === "ForRangeLoop";
    for (const declarator of isSingle ? declarators.slice(0, 1) : declarators) declare(declarator, 0);
    return declared;
  }

  #class(body: SyntaxNode): void {
    const members = body.getChildren("FieldDeclaration").filter((member) => !/^static/.test(this.#source(member)));
    const names = members.flatMap((member) => [...this.#declared(member, false).keys()]);
    const fields = names.map((name) => `dolligi::field("${name}", this->${name});`).join(" ");
    this.text.appendLeft(body.to - 1, ` public: void dolligi_fields() const { ${fields} } `);
  }

  #function(node: SyntaxNode): void {
    const body = node.getChild("CompoundStatement");
    const heading = this.#code.slice(node.from, body?.from);
    if (!body || /constexpr|~/.test(heading)) return;
    let declarator = children(node).find((child) => child.name.endsWith("Declarator"));
    while (declarator && !declarator.getChild("ParameterList")) declarator = declarator.lastChild ?? undefined;
    const parameters = children(declarator?.getChild("ParameterList") ?? node.getChild("ParameterList") ?? body);
    const declarations = parameters.filter(({ name }) => name.endsWith("ParameterDeclaration"));
    const variables = declarations.flatMap((parameter) => [...this.#declared(parameter, true).values()]);
    const scope: Scope = { variables, listed: 0 };
    const name = node.name === "LambdaExpression" ? "lambda" : (/(\w+)\W*?\(/.exec(heading)?.[1] ?? "");
    this.text.appendLeft(body.from + 1, `dolligi::Frame dolligi_frame("${name}");`);
    this.#block(body, scope);
    this.text.appendLeft(body.to - 1, `${frame(scope)}.close();`);
  }

  #step(node: SyntaxNode, scope: Scope): string {
    return `${frame(scope)}.step(${this.#code.slice(0, node.from).split("\n").length})`;
  }

  /** Adds the block's own variables to `scope`. */
  #block(block: SyntaxNode, scope: Scope): void {
    let isUnderstood = true;
    for (const child of children(block)) {
      // A macro such as `rep(i, n)` reads as a statement that lacks its end. What follows is its body.
      if (!isStatement(child)) this.search(child);
      else this.#statement(child, scope, isUnderstood);
      isUnderstood = !child.type.isError && !child.lastChild?.type.isError;
    }
  }

  #statement(node: SyntaxNode, scope: Scope, mayPrefix: boolean): void {
    if (node.name === "CompoundStatement") this.#block(node, inner(scope));
    else if (node.name === "CaseStatement" || node.name === "LabeledStatement") {
      // A jump may have skipped the statements that listed them.
      scope.listed = 0;
      this.#block(node, scope);
    } else {
      const isTestedEachTime =
        node.name === "WhileStatement" && !node.getChild("ConditionClause")?.getChild("Declaration");
      if (mayPrefix && !isTestedEachTime) this.text.appendLeft(node.from, `${this.#step(node, scope)};`);
      if (LOOPS_AND_BRANCHES.test(node.name)) this.#control(node, inner(scope), isTestedEachTime);
      else this.search(node);
      if (node.name === "Declaration") scope.variables.push(...this.#declared(node, true).values());
    }
  }

  #control(node: SyntaxNode, scope: Scope, isTestedEachTime: boolean): void {
    const parts = children(node);
    const opening = parts.findIndex(({ name }) => name === ")");
    const condition = node.getChild("ConditionClause");
    if (condition && isTestedEachTime) this.text.appendLeft(condition.from + 1, `${this.#step(node, scope)},`);
    const declaration =
      node.name === "ForRangeLoop"
        ? node
        : parts.slice(0, Math.max(opening, 0)).find(({ name }) => name === "Declaration");
    if (declaration) scope.variables.push(...this.#declared(declaration, true).values());
    for (const body of parts.slice(opening + 1).filter(isStatement)) {
      if (node.name === "SwitchStatement") this.#block(body, scope);
      else if (!body.lastChild?.type.isError) {
        // The heading of a `for` runs again after each pass.
        const again = node.name.startsWith("For") ? `${this.#step(node, inner(scope))};` : "";
        this.text.appendLeft(body.from, "{{");
        this.#statement(body, inner(scope), true);
        this.text.appendLeft(body.to, `}${again}}`);
      }
    }
  }
}

function describe(name: string, dimensions: number): string {
  const count = (of: string): string => `sizeof ${of} / sizeof ${of}[0]`;
  if (dimensions === 0) return `dolligi::variable("${name}", ${name})`;
  if (dimensions === 1) return `dolligi::array("${name}", &${name}[0], 0, ${count(name)})`;
  return `dolligi::array("${name}", &${name}[0][0], ${count(name)}, ${count(`${name}[0]`)})`;
}

/** The frame, brought up to date. */
function frame(scope: Scope): string {
  const parts = [`dolligi_frame.keep(${scope.listed})`, ...scope.variables.slice(scope.listed)];
  scope.listed = scope.variables.length;
  return `(${parts.join(" << ")})`;
}

export function instrument(code: string): string {
  const instrumenter = new Instrumenter(code);
  // The parser takes `new int*[n]` for a product with a lambda, so it is not shown those stars.
  const tree = parser.parse(code.replace(/\*+(?=\s*\[)/g, (stars) => " ".repeat(stars.length)));
  instrumenter.search(tree.topNode);
  watchHeap(tree, instrumenter.text);
  return instrumenter.text.toString();
}
