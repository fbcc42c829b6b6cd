// Instructions on fields, methods, objects and arrays.

import { type Instruction, Op } from "../classfile/bytecode.ts";
import { isWide, signature } from "../classfile/descriptors.ts";
import type { Pool } from "../classfile/pool.ts";
import { findField, tagOf } from "../link/classes.ts";
import { type Implementation, type JavaClass, type Method, Unsupported } from "../link/types.ts";
import { isWideType } from "./arithmetic.ts";
import { linkCallSite } from "./callsites.ts";
import type { Scope } from "./scope.ts";
import type { Stack } from "./stack.ts";

export type Context = { method: Method; pool: Pool; scope: Scope; stack: Stack };

/** By `newarray`'s operand. */
const ARRAY_TYPES = "????ZCFDBSIJ";

export function arrayAccess(op: number, { stack, method }: Context): void {
  const value = op >= Op.iastore ? stack.pop() : undefined;
  const [array, index] = stack.popSeveral(2);
  stack.emit(`t=${array}.a;if(${index}<0||${index}>=t.length)R.outOfBounds(${index},t)`);
  if (op === Op.aastore && method.owner.isLearners) stack.emit(`R.checkStore(${array},${value})`);
  if (value) stack.emit(`t[${index}]=${value}`);
  else stack.compute(`t[${index}]`, isWideType(op - Op.iaload));
}

export function fieldAccess({ op, operand }: Instruction, { method, pool, scope, stack }: Context): void {
  const { owner, name, descriptor } = pool.member(operand);
  const field = findField(scope.load(owner), name);
  const value = op === Op.putstatic || op === Op.putfield ? stack.pop() : undefined;
  const isStatic = op <= Op.putstatic;
  const initialising = isStatic && field.owner !== method.owner ? scope.initialising(field.owner) : "";
  if (initialising) stack.emit(`${initialising}0`);
  const holder = isStatic ? scope.name(field.owner.statics) : stack.pop();
  const isJournalled = isStatic && !field.owner.isLearners && method.name !== "<clinit>";
  if (!value) stack.compute(`${holder}.${field.key}`, isWide(descriptor));
  else
    stack.emit(
      isJournalled ? `R.machine.putStatic(${holder},"${field.key}",${value})` : `${holder}.${field.key}=${value}`,
    );
}

export function invocation({ op, operand }: Instruction, { method, pool, scope, stack }: Context): void {
  const target = op === Op.invokedynamic ? pool.callSite(operand) : pool.member(operand);
  const { parameters, result } = signature(target.descriptor);
  const values = stack.popSeveral(parameters.length + Number(op !== Op.invokestatic && op !== Op.invokedynamic));
  let call: string;
  if ("bootstrap" in target) {
    const site = scope.name({
      f: undefined,
      link: (): Implementation => linkCallSite(scope.support, method.owner, target),
    });
    call = `(${site}.f??=${site}.link())(${values})`;
  } else {
    call = scope.invocation(
      op === Op.invokestatic ? "static" : op === Op.invokespecial ? "special" : "virtual",
      target,
      values,
    );
  }
  if (result === "V") stack.emit(call);
  else stack.compute(call, isWide(result));
}

export function creation({ op, operand, extra }: Instruction, { pool, scope, stack }: Context): void {
  const type = scope.load(op === Op.newarray ? `[${ARRAY_TYPES[operand]}` : pool.name(operand));
  if (op === Op.new) stack.compute(scope.creation(type));
  else if (op === Op.multianewarray) stack.compute(`R.newArrays(${scope.name(type)},[${stack.popSeveral(extra)}])`);
  else
    stack.compute(
      `R.newArray(${scope.name(op === Op.anewarray ? scope.support.machine.classes.arrayOf(type) : type)},${stack.pop()})`,
    );
}

export function typeCheck({ op, operand }: Instruction, { pool, scope, stack }: Context): void {
  const object = op === Op.instanceof ? stack.pop() : stack.peek();
  const type = loadIfShipped(scope, pool.name(operand));
  const test = !type
    ? "false"
    : type.element
      ? `R.isAssignable(${object}.c,${scope.name(type)})`
      : `${object}.${tagOf(type)}===true`;
  if (op === Op.instanceof) stack.compute(`${object}!==null&&${test}?1:0`);
  else if (type) stack.emit(`if(${object}!==null&&!(${test}))R.badCast(${object},${scope.name(type)})`);
}

/** Nothing is an instance of a class that is not here. */
export function loadIfShipped(scope: Scope, name: string): JavaClass | undefined {
  try {
    return scope.load(name);
  } catch (error) {
    if (error instanceof Unsupported) return undefined;
    throw error;
  }
}
