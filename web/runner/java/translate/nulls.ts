// The checks for null in the learner's methods, with the messages that a real JVM gives (JEP 358).

import type { Instruction } from "../classfile/bytecode.ts";
import { signature, sourceName } from "../classfile/descriptors.ts";
import type { ElementType } from "../classfile/operations.ts";
import type { Code } from "../classfile/parse.ts";
import type { MemberReference, Pool } from "../classfile/pool.ts";
import type { Origin, Stack } from "./stack.ts";

/** What an instruction cannot do to null, and how many operands lie above the one that it is done to. */
type Use = { action: string; depth: number };

/** A real JVM follows an expression back through this many steps. */
const MOST_STEPS = 5;

function className(name: string): string {
  const dotted = name.startsWith("[") ? name : name.replaceAll("/", ".");
  return dotted === "java.lang.Object" || dotted === "java.lang.String" ? dotted.slice("java.lang.".length) : dotted;
}

function parameterName(descriptor: string): string {
  const name = sourceName(descriptor);
  const isShortened = name.startsWith("java.lang.Object") || name.startsWith("java.lang.String");
  return isShortened ? name.slice("java.lang.".length) : name;
}

function methodName({ owner, name, descriptor }: MemberReference): string {
  return `${className(owner)}.${name}(${signature(descriptor).parameters.map(parameterName).join(", ")})`;
}

function arrayName(type: ElementType): string {
  if (type === "reference") return "object";
  return type === "byte" ? "byte/boolean" : type;
}

function useOf({ operation, operand }: Instruction, pool: Pool): Use | undefined {
  switch (operation.kind) {
    case "loadElement":
      return { action: `load from ${arrayName(operation.type)} array`, depth: 1 };
    case "storeElement":
      return { action: `store to ${arrayName(operation.type)} array`, depth: 2 };
    case "length":
      return { action: "read the array length", depth: 0 };
    case "throw":
      return { action: "throw exception", depth: 0 };
    case "monitor":
      return { action: "enter synchronized block", depth: 0 };
    case "getField":
      return operation.isStatic ? undefined : { action: `read field "${pool.member(operand).name}"`, depth: 0 };
    case "putField":
      return operation.isStatic ? undefined : { action: `assign field "${pool.member(operand).name}"`, depth: 1 };
    case "invoke": {
      if (operation.dispatch !== "virtual") return undefined;
      const method = pool.member(operand);
      return { action: `invoke "${methodName(method)}"`, depth: signature(method.descriptor).parameters.length };
    }
    default:
      return undefined;
  }
}

function written(origin: Origin | undefined, steps = MOST_STEPS): string | undefined {
  if (!origin || steps === 0) return undefined;
  if (origin.kind === "element")
    return `${written(origin.array, steps - 1) ?? "..."}[${written(origin.index, steps) ?? "..."}]`;
  const holder = origin.kind === "field" ? written(origin.holder, steps - 1) : undefined;
  return holder ? `${holder}.${origin.name}` : origin.name;
}

/** The operand that an instruction is about to use, and the message if it is null. */
export function nullCheck(
  instruction: Instruction,
  pool: Pool,
  stack: Stack,
): { operand: string; message: string } | undefined {
  const use = useOf(instruction, pool);
  if (!use) return undefined;
  const { text, origin } = stack.peek(use.depth);
  const source = written(origin);
  if (source === "this") return undefined;
  const subject = origin?.kind === "call" ? `the return value of "${source}"` : `"${source}"`;
  return { operand: text, message: `Cannot ${use.action}${source ? ` because ${subject} is null` : ""}` };
}

/** Where the value that an instruction is about to push comes from, if a message could say. */
export function originOf(instruction: Instruction, pool: Pool, code: Code, stack: Stack): Origin | undefined {
  const { operation, operand, pc } = instruction;
  switch (operation.kind) {
    case "constant":
      return { kind: "plain", name: String(operation.value) };
    case "immediate":
      return { kind: "plain", name: String(operand) };
    case "load": {
      const local = code.locals.find(({ slot, from, to }) => slot === operand && from <= pc && pc <= to);
      return { kind: "plain", name: local?.name ?? `<local${operand}>` };
    }
    case "loadElement":
      if (operation.type !== "int" && operation.type !== "reference") return undefined;
      return { kind: "element", array: stack.peek(1).origin, index: stack.peek().origin };
    case "getField": {
      const { owner, name } = pool.member(operand);
      if (operation.isStatic) return { kind: "plain", name: `${className(owner)}.${name}` };
      return { kind: "field", holder: stack.peek().origin, name };
    }
    case "invoke": {
      const method = pool.member(operand);
      return signature(method.descriptor).result === "V" ? undefined : { kind: "call", name: methodName(method) };
    }
    default:
      return undefined;
  }
}
