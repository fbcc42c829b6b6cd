// Rewrites a solution so that it reports its variables before each statement.
// What the parser does not understand is left as it is.

import type { SyntaxNode } from "@lezer/common";
import type { Draft } from "../draft.ts";
import {
  functionName,
  hasSpecifier,
  isAtTop,
  parametersOf,
  type Variable,
  variablesOf,
} from "../syntax/declarations.ts";
import { children, type Source } from "../syntax/source.ts";

/** The text that a language's instrumented programs report by. */
export type Probes = {
  /** An expression that adds a variable to the running function's list, or to the globals. */
  declare(variable: Variable, isLocal: boolean): string | undefined;
  /** An expression that cuts the running function's list to its first variables. */
  keep(count: number): string;
  /** An expression that reports the listed variables, and that a line is about to run. */
  step(line: number): string;
  /** Statements for the start and the end of a function. */
  enter(name: string): string;
  leave: string;
  /** A declaration that evaluates an expression before `main`. */
  atStart(name: string, expression: string): string;
  /** Members that let a class write its fields. */
  fields?(fields: Variable[], body: SyntaxNode): string;
};

/**
 * The variables in scope, outermost first, and how many of them the function's list is sure to hold by now.
 * Listing all of them for every statement would double the time to compile.
 */
type Scope = {
  variables: string[];
  listed: number;
  /** The statement that reports the heading of the innermost loop, if that is a `for`. */
  nextPass?: string;
};

const inner = (scope: Scope): Scope => ({ ...scope, variables: [...scope.variables] });

const LOOPS = ["WhileStatement", "DoStatement", "ForStatement", "ForRangeLoop"];
const LOOPS_AND_BRANCHES = [...LOOPS, "IfStatement", "SwitchStatement"];

const isStatement = ({ name }: SyntaxNode): boolean => /Statement$|^Declaration$|^ForRangeLoop$/.test(name);

class Instrumenter {
  readonly #draft: Draft;
  readonly #source: Source;
  readonly #probes: Probes;

  constructor(draft: Draft, probes: Probes) {
    this.#draft = draft;
    this.#source = draft.source;
    this.#probes = probes;
  }

  /** Anything outside a function's statements: finds the functions, classes and globals in it. */
  search(node: SyntaxNode): void {
    if (node.name === "FunctionDefinition" || node.name === "LambdaExpression") {
      this.#function(node);
      return;
    }
    for (const child of children(node)) this.search(child);
    if (node.name === "FieldDeclarationList" && node.parent?.name !== "UnionSpecifier") this.#class(node);
    if (node.name === "Declaration" && isAtTop(node)) this.#globals(node);
  }

  /** Goes after all that was inserted here before. */
  #insert(offset: number, text: string): void {
    this.#draft.text.appendLeft(offset, text);
  }

  #declare(variables: Variable[], isLocal: boolean): string[] {
    return variables.flatMap((variable) => this.#probes.declare(variable, isLocal) ?? []);
  }

  #addLocals(declaration: SyntaxNode, scope: Scope): void {
    scope.variables.push(...this.#declare(variablesOf(this.#source, declaration), true));
  }

  #globals(declaration: SyntaxNode): void {
    if (hasSpecifier(this.#source, declaration, "extern")) return;
    const added = this.#declare(variablesOf(this.#source, declaration), false);
    if (added.length === 0) return;
    this.#insert(declaration.to, ` ${this.#probes.atStart(`dolligi_globals_${declaration.to}`, added.join(", "))}`);
  }

  #class(body: SyntaxNode): void {
    const members = body
      .getChildren("FieldDeclaration")
      .filter((member) => !hasSpecifier(this.#source, member, "static"));
    const fields = members.flatMap((member) => variablesOf(this.#source, member));
    this.#insert(body.to - 1, this.#probes.fields?.(fields, body) ?? "");
  }

  #function(node: SyntaxNode): void {
    const body = node.getChild("CompoundStatement");
    const name = functionName(this.#source, node);
    const isConstant = hasSpecifier(this.#source, node, "constexpr", "consteval");
    // A macro such as `rep(i, n) { … }` reads as a function without a type, where only a statement can stand.
    const isMacro = node.name === "FunctionDefinition" && node.parent?.name === "CompoundStatement" && !isAtTop(node);
    if (!body || isConstant || isMacro || name.startsWith("~")) return;
    // An array that is passed is the caller's, and is recorded there.
    const parameters = parametersOf(this.#source, node).filter(({ dimensions }) => dimensions === 0);
    const scope: Scope = { variables: this.#declare(parameters, true), listed: 0 };
    this.#insert(body.from + 1, this.#probes.enter(name));
    this.#block(body, scope);
    this.#insert(body.to - 1, `${this.#update(scope)}; ${this.#probes.leave}`);
  }

  /** Brings the function's list up to date. */
  #update(scope: Scope): string {
    const parts = [this.#probes.keep(scope.listed), ...scope.variables.slice(scope.listed)];
    scope.listed = scope.variables.length;
    return parts.join(", ");
  }

  #step(node: SyntaxNode, scope: Scope): string {
    return `(${this.#update(scope)}, ${this.#probes.step(this.#source.lineAt(node.from))})`;
  }

  /** Adds the block's own variables to `scope`. */
  #block(block: SyntaxNode, scope: Scope): void {
    let isUnderstood = true;
    /** The scope as it was at each `#if` that is open. What is declared under one may not be compiled. */
    const conditions: Scope[] = [];
    for (const child of children(block)) {
      const directive = child.name === "PreprocDirective" ? (child.firstChild?.name ?? "") : "";
      if (directive.startsWith("#e") && conditions.length > 0) Object.assign(scope, conditions.pop(), { listed: 0 });
      if (directive.startsWith("#if") || directive.startsWith("#el")) conditions.push(inner(scope));
      const macroBody = child.name === "FunctionDefinition" ? child.getChild("CompoundStatement") : null;
      if (macroBody) this.#block(macroBody, { ...inner(scope), nextPass: undefined });
      else if (isStatement(child)) this.#statement(child, scope, isUnderstood);
      else this.search(child);
      // A macro such as `rep(i, n)` may also read as a statement that lacks its end. What follows is its body.
      isUnderstood = !child.type.isError && !child.lastChild?.type.isError;
    }
  }

  #statement(node: SyntaxNode, scope: Scope, mayPrefix: boolean): void {
    if (node.name === "CompoundStatement") {
      this.#block(node, inner(scope));
      return;
    }
    if (node.name === "CaseStatement" || node.name === "LabeledStatement") {
      // A jump may have skipped the statements that listed them.
      scope.listed = 0;
      this.#block(node, scope);
      return;
    }
    const condition = node.name === "WhileStatement" ? node.getChild("ConditionClause") : null;
    if (condition && !condition.getChild("Declaration"))
      this.#insert(condition.from + 1, `${this.#step(node, scope)},`);
    else if (mayPrefix) this.#insert(node.from, `${this.#step(node, scope)};`);
    if (mayPrefix && node.name === "ContinueStatement") this.#insert(node.from, scope.nextPass ?? "");

    if (LOOPS_AND_BRANCHES.includes(node.name)) this.#control(node, inner(scope));
    else if (node.name === "TryStatement") this.#block(node.getChild("CompoundStatement") ?? node, inner(scope));
    else this.search(node);
    if (node.name === "Declaration") this.#addLocals(node, scope);
  }

  #control(node: SyntaxNode, scope: Scope): void {
    const parts = children(node);
    const headingLength = parts.findIndex(({ name }) => name === ")") + 1;
    const declaration =
      node.name === "ForRangeLoop" ? node : parts.slice(0, headingLength).find(({ name }) => name === "Declaration");
    if (declaration) this.#addLocals(declaration, scope);
    // The heading of a `for` runs again after each pass.
    const nextPass = node.name.startsWith("For") ? `${this.#step(node, inner(scope))};` : "";
    if (LOOPS.includes(node.name)) scope.nextPass = nextPass;
    for (const body of parts.slice(headingLength).filter(isStatement)) {
      if (node.name === "SwitchStatement") this.#block(body, scope);
      else if (!body.lastChild?.type.isError) {
        this.#insert(body.from, "{{");
        this.#statement(body, inner(scope), true);
        this.#insert(body.to, `}${nextPass}}`);
      }
    }
    const lastTest = node.name === "DoStatement" ? node.getChild("ParenthesizedExpression") : null;
    if (lastTest) this.#insert(lastTest.from + 1, `${this.#step(lastTest, inner(scope))},`);
  }
}

export function instrument(draft: Draft, probes: Probes, spared: number[]): void {
  const instrumenter = new Instrumenter(draft, probes);
  for (const definition of children(draft.source.tree.topNode)) {
    const isSpared = spared.some((offset) => definition.from <= offset && offset <= definition.to);
    if (!isSpared) instrumenter.search(definition);
  }
}
