// Decodes a method's instructions (JVM specification, chapter 6).

import type { Code } from "./parse.ts";
import { type Pool, Reader } from "./pool.ts";

/** Where each family of opcodes starts. Within one they go by type: int, long, float, double, reference. */
// biome-ignore format: a table
export const Op = {
  nop: 0, aconst_null: 1, iconst_m1: 2, lconst_0: 9, fconst_0: 11, dconst_0: 14, bipush: 16, sipush: 17,
  ldc: 18, ldc_w: 19, ldc2_w: 20, iload: 21, iload_0: 26, iaload: 46, istore: 54, istore_0: 59, iastore: 79, aastore: 83,
  pop: 87, pop2: 88, dup: 89, dup2: 92, swap: 95, iadd: 96, idiv: 108, ineg: 116, ishl: 120, iand: 126, iinc: 132, i2l: 133, i2b: 145,
  lcmp: 148, ifeq: 153, if_icmpeq: 159, goto: 167, tableswitch: 170, lookupswitch: 171, ireturn: 172, return: 177,
  getstatic: 178, putstatic: 179, getfield: 180, putfield: 181, invokevirtual: 182, invokespecial: 183, invokestatic: 184,
  invokeinterface: 185, invokedynamic: 186, new: 187, newarray: 188, anewarray: 189, arraylength: 190, athrow: 191,
  checkcast: 192, instanceof: 193, monitorenter: 194, monitorexit: 195, wide: 196, multianewarray: 197, ifnull: 198, ifnonnull: 199, goto_w: 200,
} as const;

export type Instruction = {
  pc: number;
  /** Short and wide forms are given as the general one. */
  op: number;
  /** A local's slot, a pool index or a small constant. */
  operand: number;
  /** The amount of `iinc`, or the dimensions of `multianewarray`. */
  extra: number;
  /** Where it may jump. A switch has its default last, after one for each of `cases`. */
  targets: number[];
  cases: number[];
};

const NONE: number[] = [];
const TYPES_OF_LOCALS = 5;

export function decode(pool: Pool, code: Code): Instruction[] {
  const reader = new Reader(pool.view, code.start);
  const instructions: Instruction[] = [];
  while (reader.at < code.start + code.length) {
    const instruction = {
      pc: reader.at - code.start,
      op: reader.u1(),
      operand: 0,
      extra: 0,
      targets: NONE,
      cases: NONE,
    };
    const isWide = instruction.op === Op.wide;
    if (isWide) instruction.op = reader.u1();
    readOperands(instruction, reader, isWide);
    instructions.push(instruction);
  }
  return instructions;
}

function readOperands(instruction: Instruction, reader: Reader, isWide: boolean): void {
  const { op, pc } = instruction;
  const general = op < Op.istore ? Op.iload : Op.istore;
  const short = op - general - TYPES_OF_LOCALS;
  if (op === Op.iinc || (op >= general && short < 0)) {
    instruction.operand = isWide ? reader.u2() : reader.u1();
    if (op === Op.iinc) instruction.extra = isWide ? reader.i2() : reader.i1();
  } else if (short >= 0 && short < 4 * TYPES_OF_LOCALS) {
    instruction.op = general + (short >> 2);
    instruction.operand = short & 3;
  } else if (op === Op.bipush || op === Op.sipush) {
    instruction.operand = op === Op.bipush ? reader.i1() : reader.i2();
  } else if (op === Op.ldc || op === Op.newarray) {
    instruction.operand = reader.u1();
  } else if ((op >= Op.ifeq && op <= Op.goto) || op >= Op.ifnull) {
    instruction.targets = [pc + (op === Op.goto_w ? reader.i4() : reader.i2())];
  } else if (op === Op.tableswitch || op === Op.lookupswitch) {
    readSwitch(instruction, reader);
  } else if (hasPoolIndex(op)) {
    instruction.operand = reader.u2();
    if (op === Op.multianewarray) instruction.extra = reader.u1();
    if (op === Op.invokeinterface || op === Op.invokedynamic) reader.u2();
  }
}

function hasPoolIndex(op: number): boolean {
  if (op === Op.ldc_w || op === Op.ldc2_w || op === Op.multianewarray) return true;
  return op >= Op.getstatic && op <= Op.instanceof && op !== Op.arraylength && op !== Op.athrow;
}

function readSwitch(instruction: Instruction, reader: Reader): void {
  const { op, pc } = instruction;
  reader.at += 3 - (pc & 3);
  const otherwise = pc + reader.i4();
  const low = op === Op.tableswitch ? reader.i4() : 0;
  const count = op === Op.tableswitch ? reader.i4() - low + 1 : reader.i4();
  instruction.cases = [];
  instruction.targets = [];
  for (let index = 0; index < count; index++) {
    instruction.cases.push(op === Op.tableswitch ? low + index : reader.i4());
    instruction.targets.push(pc + reader.i4());
  }
  instruction.targets.push(otherwise);
}
