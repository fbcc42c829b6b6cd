// A call's arguments may be evaluated in any order. Clang goes from the left, and GCC from the right.
// Where one argument changes what another reads, a trial goes from the right.

import type { SyntaxNode } from "@lezer/common";
import type { Blocker } from "../../protocol.ts";
import type { Draft } from "../draft.ts";
import { isInFunction } from "../syntax/declarations.ts";
import { children, hasError, type Source } from "../syntax/source.ts";
import type { Diagnostic } from "../toolchain/diagnostics.ts";
import { type Effects, EffectsOfCode } from "./effects.ts";

/** The second branch of a condition is a copy, which would not do in these places. */
const NEEDS_REFERENCE = ["FieldExpression", "SubscriptExpression", "UpdateExpression", "PointerExpression"];

const disturbs = (one: Effects, other: Effects): boolean => [...one.changes].some((name) => other.reads.has(name));

/** A macro may evaluate an argument twice, or not at all. */
function isMacroWithParameters({ tokens }: Source, name: string): boolean {
  return tokens.some((token, index) => {
    const next = tokens[index + 1];
    return token.text === name && tokens[index - 1]?.kind === "#define" && next?.text === "(" && next.from === token.to;
  });
}

/** The call, with the entangled arguments evaluated beforehand from the right. */
function reversedCall(draft: Draft, callee: string, all: SyntaxNode[], entangled: SyntaxNode[]): string {
  const text = ({ from, to }: SyntaxNode): string => draft.text.slice(from, to);
  const name = (argument: SyntaxNode): string => `dolligi_argument_${argument.from}`;
  const isC = draft.source.language === "c";
  const declarations = entangled
    .toReversed()
    .map((argument) => `${isC ? "__auto_type" : "auto &&"} ${name(argument)} = ${text(argument)};`);
  const passed = all.map((argument) => (entangled.includes(argument) ? name(argument) : text(argument)));
  return `({ ${declarations.join(" ")} ${callee}(${passed.join(", ")}); })`;
}

function tryArguments(draft: Draft, effectsOfCode: EffectsOfCode, list: SyntaxNode): void {
  const { source } = draft;
  const call = list.parent;
  const callee = call?.firstChild;
  const all = children(list).filter(({ name }) => !["(", ",", ")"].includes(name));
  if (!call || !callee || callee.to > list.from || all.length < 2 || hasError(call)) return;
  const effects = all.map((argument) => effectsOfCode.of(argument));
  const entangled = all.filter((argument, index) => {
    const own = effects[index];
    const isEntangled = effects.some((other) => own && other !== own && (disturbs(own, other) || disturbs(other, own)));
    return isEntangled && argument.name !== "InitializerList";
  });
  // The copy must fit on one line, for the others to keep their numbers.
  const isOnOneLine = [callee, ...all].every((node) => !source.text(node).includes("\n"));
  if (entangled.length < 2 || !isOnOneLine) return;

  // In the draft, it starts with whatever has been put around the whole call.
  const calleeText = source.text(callee);
  const hazard = { kind: "evaluation-order", line: source.lineAt(list.from) };
  if (call.name === "CallExpression") {
    if (isMacroWithParameters(source, source.text(callee)) || NEEDS_REFERENCE.includes(call.parent?.name ?? "")) return;
    draft.wrap(call, `(${draft.addHazard(hazard)} ? ${reversedCall(draft, calleeText, all, entangled)} : `, ")");
  } else {
    const type = `decltype(${calleeText})`;
    draft.wrap(list, `(${draft.addHazard(hazard)} ? ${reversedCall(draft, type, all, entangled)} : ${type}`, ")");
  }
}

export function tryEvaluationOrder(draft: Draft): void {
  const { source } = draft;
  const effects = new EffectsOfCode(source);
  for (const node of source.nodes("CallExpression", "InitDeclarator", "FunctionDeclarator")) {
    if (!isInFunction(source, node)) continue;
    // `Command c(read(), read())` may read as a prototype.
    const isConstruction = source.language === "cpp" && node.parent?.name === "Declaration";
    const list = node.getChild("ArgumentList") ?? (isConstruction ? node.getChild("ParameterList") : null);
    if (list) tryArguments(draft, effects, list);
  }
}

/**
 * The compiler's own warning, for what is not a call's argument. It also warns of two changes to one
 * variable, but `at = ++at % 8` does the same everywhere.
 */
export function unsequencedBlockers(source: Source, diagnostics: Diagnostic[]): Blocker[] {
  const blockers: Blocker[] = [];
  for (const { message, offset } of diagnostics) {
    if (offset === undefined || !message.startsWith("unsequenced modification and access")) continue;
    if (source.enclosing(offset, "ArgumentList")) continue;
    blockers.push({ kind: "evaluation-order", line: source.lineAt(offset) });
  }
  return blockers;
}
