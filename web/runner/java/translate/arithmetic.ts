// Arithmetic, conversions and comparisons, with Java's overflow and rounding.

import { Op } from "../classfile/bytecode.ts";
import type { Stack } from "./stack.ts";

const [INT, LONG, FLOAT, DOUBLE] = [0, 1, 2, 3];

/** `type` is an opcode's place in its family. */
export const isWideType = (type: number): boolean => type === LONG || type === DOUBLE;

function narrowed(type: number, exact: string): string {
  if (type === INT) return `${exact}|0`;
  if (type === LONG) return `BigInt.asIntN(64,${exact})`;
  return type === FLOAT ? `Math.fround(${exact})` : exact;
}

/** From each type to the three others, in the order of the opcodes. */
const CONVERSIONS: [to: number, convert: (value: string) => string][] = [
  [LONG, (int) => `BigInt(${int})`],
  [FLOAT, (int) => `Math.fround(${int})`],
  [DOUBLE, (int) => int],
  [INT, (long) => `Number(BigInt.asIntN(32,${long}))`],
  [FLOAT, (long) => `R.longToFloat(${long})`],
  [DOUBLE, (long) => `Number(${long})`],
  [INT, (float) => `R.toInt(${float})`],
  [LONG, (float) => `R.toLong(${float})`],
  [DOUBLE, (float) => float],
  [INT, (double) => `R.toInt(${double})`],
  [LONG, (double) => `R.toLong(${double})`],
  [FLOAT, (double) => `Math.fround(${double})`],
  [INT, (int) => `${int}<<24>>24`],
  [INT, (int) => `${int}&65535`],
  [INT, (int) => `${int}<<16>>16`],
];

/** Any opcode from `iadd` to `dcmpg`, but `iinc`. */
export function arithmetic(op: number, stack: Stack): void {
  const right = stack.pop();
  const conversion = CONVERSIONS[op - Op.i2l];
  if (conversion) {
    stack.compute(conversion[1](right), isWideType(conversion[0]));
  } else if (op >= Op.ineg && op < Op.ishl) {
    stack.compute(narrowed(op - Op.ineg, `-${right}`), isWideType(op - Op.ineg));
  } else if (op >= Op.lcmp) {
    // Of each pair of comparisons of reals, the first gives -1 for NaN and the second 1.
    const left = stack.pop();
    stack.compute(`${left}>${right}?1:${left}<${right}?-1:${left}===${right}?0:${(op - Op.lcmp) % 2 ? -1 : 1}`);
  } else if (op >= Op.ishl) {
    stack.compute(bitwise(op, stack.pop(), right), op % 2 === LONG);
  } else {
    const [left, type, operator] = [stack.pop(), (op - Op.iadd) % 4, "+-*/%"[(op - Op.iadd) >> 2]];
    if (op >= Op.idiv && type <= LONG) stack.emit(`if(!${right})R.dividedByZero()`);
    const mayLoseBits = type === INT && operator === "*";
    stack.compute(
      mayLoseBits ? `Math.imul(${left},${right})` : narrowed(type, left + operator + right),
      isWideType(type),
    );
  }
}

function bitwise(op: number, left: string, right: string): string {
  const operator = ["<<", ">>", ">>>", "&", "|", "^"][(op - Op.ishl) >> 1];
  if (op >= Op.iand) return left + operator + right;
  if (op % 2 === INT) return narrowed(INT, left + operator + right);
  return narrowed(LONG, `${operator === ">>>" ? `BigInt.asUintN(64,${left})>>` : left + operator}BigInt(${right}&63)`);
}
