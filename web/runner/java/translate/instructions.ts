// Translates any instruction that does not jump, and the conditions of those that do.

import { type Instruction, Op } from "../classfile/bytecode.ts";
import type { Value } from "../link/types.ts";
import { arithmetic, isWideType } from "./arithmetic.ts";
import { arrayAccess, type Context, creation, fieldAccess, invocation, typeCheck } from "./objects.ts";
import type { Stack } from "./stack.ts";

const COMPARISONS = ["===", "!==", "<", ">=", ">", "<="];

export function translateInstruction(instruction: Instruction, context: Context): void {
  const { op, operand, extra } = instruction;
  const { stack } = context;
  if (op === Op.nop) return;
  if (op < Op.iload) constant(instruction, context);
  else if (op < Op.iaload) stack.push(`l${operand}`, isWideType(op - Op.iload));
  else if (op < Op.istore || (op >= Op.iastore && op < Op.pop)) arrayAccess(op, context);
  else if (op < Op.iastore) store(`l${operand}`, stack.pop(), stack);
  else if (op === Op.iinc) store(`l${operand}`, `l${operand}+(${extra})|0`, stack);
  else if (op <= Op.swap) shuffle(op, stack);
  else if (op < Op.ifeq) arithmetic(op, stack);
  else if (op <= Op.putfield) fieldAccess(instruction, context);
  else if (op <= Op.invokedynamic) invocation(instruction, context);
  else if (op === Op.arraylength) stack.compute(`${stack.pop()}.a.length`);
  else if (op === Op.checkcast || op === Op.instanceof) typeCheck(instruction, context);
  // With one thread, all that is left of a monitor is its check for null.
  else if (op === Op.monitorenter || op === Op.monitorexit) stack.emit(`${stack.pop()}.c`);
  else creation(instruction, context);
}

/** Pops the operands of a conditional jump. */
export function condition(op: number, stack: Stack): string {
  if (op >= Op.ifnull) return `${stack.pop()}${COMPARISONS[op - Op.ifnull]}null`;
  const right = op >= Op.if_icmpeq ? stack.pop() : "0";
  return `${stack.pop()}${COMPARISONS[(op - Op.ifeq) % COMPARISONS.length]}${right}`;
}

function store(local: string, value: string, stack: Stack): void {
  // The value stays on the stack meanwhile, so that its temporary is not taken.
  stack.push(value);
  stack.release(local);
  stack.emit(`${local}=${stack.pop()}`);
}

function constant({ op, operand }: Instruction, { pool, scope, stack }: Context): void {
  let value: Value = operand;
  if (op === Op.aconst_null) value = null;
  else if (op < Op.lconst_0) value = op - Op.iconst_m1 - 1;
  else if (op < Op.fconst_0) value = BigInt(op - Op.lconst_0);
  else if (op < Op.bipush) value = op - (op < Op.dconst_0 ? Op.fconst_0 : Op.dconst_0);
  else if (op >= Op.ldc) value = scope.support.machine.constant(pool, operand);
  const isWide = typeof value === "bigint" || op === Op.ldc2_w || (op >= Op.dconst_0 && op < Op.bipush);
  const text =
    typeof value === "object" && value
      ? scope.name(value)
      : typeof value === "bigint"
        ? `${value}n`
        : Object.is(value, -0)
          ? "-0"
          : String(value);
  stack.push(text[0] === "-" ? `(${text})` : text, isWide);
}

function shuffle(op: number, stack: Stack): void {
  if (op <= Op.pop2) stack.shuffle(op - Op.pop + 1, 0, () => []);
  else if (op === Op.swap) stack.shuffle(1, 1, (upper, lower) => [...upper, ...lower]);
  else stack.shuffle(op < Op.dup2 ? 1 : 2, (op - Op.dup) % 3, (upper, lower) => [...upper, ...lower, ...upper]);
}
