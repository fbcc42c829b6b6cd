// Translates any instruction that does not end its block.

import type { Instruction } from "../classfile/bytecode.ts";
import { isWideType } from "../classfile/operations.ts";
import type { Value } from "../link/types.ts";
import { arithmetic, canDivideByZero, comparison, conversion, negation, shift } from "./arithmetic.ts";
import * as objects from "./objects.ts";
import type { Scope } from "./scope.ts";
import type { Stack } from "./stack.ts";

export function translateInstruction({ operation, operand, extra }: Instruction, context: objects.Context): void {
  const { pool, scope, stack } = context;
  switch (operation.kind) {
    case "constant":
      stack.push(literal(operation.value, scope), isWideType(operation.type));
      break;
    case "immediate":
      stack.push(literal(operand, scope));
      break;
    case "pooled":
      stack.push(literal(scope.support.machine.constant(pool, operand), scope), operation.isWide);
      break;
    case "load":
      stack.push(`l${operand}`, isWideType(operation.type));
      break;
    case "store":
      store(`l${operand}`, stack);
      break;
    case "increment":
      stack.push(`l${operand}+(${extra})|0`);
      store(`l${operand}`, stack);
      break;
    case "discard":
      stack.shuffle(operation.slots, 0, () => []);
      break;
    case "duplicate":
      stack.shuffle(operation.slots, operation.under, (upper, lower) => [...upper, ...lower, ...upper]);
      break;
    case "swap":
      stack.shuffle(1, 1, (upper, lower) => [...upper, ...lower]);
      break;
    case "arithmetic": {
      const [left, right] = stack.popPair();
      if (canDivideByZero(operation.type, operation.operator)) stack.emit(`if(!${right})R.dividedByZero()`);
      stack.compute(arithmetic(operation.type, left, operation.operator, right), isWideType(operation.type));
      break;
    }
    case "shift": {
      const [value, distance] = stack.popPair();
      stack.compute(shift(operation.type, value, operation.operator, distance), isWideType(operation.type));
      break;
    }
    case "bitwise":
      stack.compute(stack.popPair().join(operation.operator), isWideType(operation.type));
      break;
    case "negate":
      stack.compute(negation(operation.type, stack.pop()), isWideType(operation.type));
      break;
    case "convert":
      stack.compute(conversion(stack.pop(), operation.from, operation.to), isWideType(operation.to));
      break;
    case "compare":
      stack.compute(comparison(...stack.popPair(), operation.unordered));
      break;
    case "loadElement":
      objects.loadElement(operation.type, context);
      break;
    case "storeElement":
      objects.storeElement(operation.type, context);
      break;
    case "length":
      stack.compute(`${stack.pop()}.a.length`);
      break;
    case "getField":
      objects.getField(pool.member(operand), operation.isStatic, context);
      break;
    case "putField":
      objects.putField(pool.member(operand), operation.isStatic, context);
      break;
    case "invoke":
      objects.invoke(pool.member(operand), operation.dispatch, context);
      break;
    case "invokeDynamic":
      objects.invokeDynamic(pool.callSite(operand), context);
      break;
    case "newObject":
      stack.compute(scope.creation(scope.load(pool.name(operand))));
      break;
    case "newPrimitiveArray":
      objects.newPrimitiveArray(operand, context);
      break;
    case "newArray":
      objects.newArray(pool.name(operand), context);
      break;
    case "newArrays":
      stack.compute(`R.newArrays(${scope.name(scope.load(pool.name(operand)))},[${stack.popSeveral(extra)}])`);
      break;
    case "cast":
      objects.cast(pool.name(operand), context);
      break;
    case "instanceOf":
      objects.instanceOf(pool.name(operand), context);
      break;
    case "monitor":
      // With one thread, all that is left of a monitor is its check for null.
      stack.emit(`${stack.pop()}.c`);
      break;
  }
}

function store(local: string, stack: Stack): void {
  // The value stays on the stack meanwhile, so that its temporary is not taken.
  stack.release(local);
  stack.emit(`${local}=${stack.pop()}`);
}

function literal(value: Value, scope: Scope): string {
  if (value !== null && typeof value === "object") return scope.name(value);
  if (Object.is(value, -0)) return "(-0)";
  const text = typeof value === "bigint" ? `${value}n` : String(value);
  return value < 0 ? `(${text})` : text;
}
