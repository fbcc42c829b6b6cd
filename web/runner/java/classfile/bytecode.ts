// Decodes a method's instructions.

import { OPERATIONS, type Operation } from "./operations.ts";
import type { Code } from "./parse.ts";
import { type Pool, Reader } from "./pool.ts";

export type Instruction = {
  pc: number;
  operation: Operation;
  /** A local's slot, a pool index or a small constant. */
  operand: number;
  /** The amount of `iinc`, or the dimensions of `multianewarray`. */
  extra: number;
  /** Where it may jump. A switch has its default last, after one for each of `cases`. */
  targets: readonly number[];
  cases: readonly number[];
};

const NONE: readonly number[] = [];
const BY_CODE = new Map(Object.values(OPERATIONS).map((operation) => [operation.code, operation]));

export function decode(pool: Pool, code: Code): Instruction[] {
  const reader = new Reader(pool.view, code.start);
  const instructions: Instruction[] = [];
  while (reader.at < code.start + code.length) {
    const pc = reader.at - code.start;
    const first = readOperation(reader);
    const isWidened = first.kind === "widen";
    const operation = isWidened ? readOperation(reader) : first;
    const instruction = { pc, operation, operand: 0, extra: 0, targets: NONE, cases: NONE };
    readOperands(instruction, reader, isWidened);
    instructions.push(instruction);
  }
  return instructions;
}

function readOperation(reader: Reader): Operation {
  const code = reader.u1();
  const operation = BY_CODE.get(code);
  if (!operation) throw new Error(`Unknown opcode ${code}`);
  return operation;
}

function readOperands(instruction: Instruction, reader: Reader, isWidened: boolean): void {
  const { operation, pc } = instruction;
  switch (operation.operands) {
    case undefined:
      if (operation.kind === "load" || operation.kind === "store") instruction.operand = operation.slot ?? 0;
      break;
    case "byte":
      instruction.operand = reader.i1();
      break;
    case "short":
      instruction.operand = reader.i2();
      break;
    case "slot":
      instruction.operand = isWidened ? reader.u2() : reader.u1();
      break;
    case "slotAndAmount":
      instruction.operand = isWidened ? reader.u2() : reader.u1();
      instruction.extra = isWidened ? reader.i2() : reader.i1();
      break;
    case "smallIndex":
      instruction.operand = reader.u1();
      break;
    case "index":
      instruction.operand = reader.u2();
      break;
    case "paddedIndex":
      instruction.operand = reader.u2();
      reader.u2();
      break;
    case "indexAndDimensions":
      instruction.operand = reader.u2();
      instruction.extra = reader.u1();
      break;
    case "offset":
      instruction.targets = [pc + reader.i2()];
      break;
    case "longOffset":
      instruction.targets = [pc + reader.i4()];
      break;
    case "table":
    case "pairs":
      readSwitch(instruction, reader);
      break;
  }
}

function readSwitch(instruction: Instruction, reader: Reader): void {
  const { operation, pc } = instruction;
  // The numbers start at the next multiple of four.
  reader.at += 3 - (pc % 4);
  const otherwise = pc + reader.i4();
  const cases: number[] = [];
  const targets: number[] = [];
  if (operation.operands === "table") {
    const lowest = reader.i4();
    const highest = reader.i4();
    for (let key = lowest; key <= highest; key++) {
      cases.push(key);
      targets.push(pc + reader.i4());
    }
  } else {
    for (let left = reader.i4(); left > 0; left--) {
      cases.push(reader.i4());
      targets.push(pc + reader.i4());
    }
  }
  instruction.cases = cases;
  instruction.targets = [...targets, otherwise];
}
