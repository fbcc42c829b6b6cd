// Instructions on fields, methods, objects and arrays.

import { isWide, signature } from "../classfile/descriptors.ts";
import { type Dispatch, type ElementType, isWideType } from "../classfile/operations.ts";
import type { CallSite, MemberReference, Pool } from "../classfile/pool.ts";
import { findField, tagOf } from "../link/classes.ts";
import { type Field, type Implementation, type JavaClass, type Method, Unsupported } from "../link/types.ts";
import { linkCallSite } from "./callsites.ts";
import type { Scope } from "./scope.ts";
import type { Stack } from "./stack.ts";

export type Context = { method: Method; pool: Pool; scope: Scope; stack: Stack };

/** By `newarray`'s operand. */
const PRIMITIVE_ARRAYS: Record<number, string> = {
  4: "[Z",
  5: "[C",
  6: "[F",
  7: "[D",
  8: "[B",
  9: "[S",
  10: "[I",
  11: "[J",
};

/** Leaves the array's elements in `t`. */
function checkIndex(array: string, index: string, stack: Stack): void {
  stack.emit(`t=${array}.a;if(${index}<0||${index}>=t.length)R.outOfBounds(${index},t)`);
}

export function loadElement(type: ElementType, { stack }: Context): void {
  const [array, index] = stack.popPair();
  checkIndex(array, index, stack);
  stack.compute(`t[${index}]`, isWideType(type));
}

export function storeElement(type: ElementType, { stack, method }: Context): void {
  const value = stack.pop();
  const [array, index] = stack.popPair();
  checkIndex(array, index, stack);
  if (type === "reference" && method.owner.isLearners) stack.emit(`R.checkStore(${array},${value})`);
  stack.emit(`t[${index}]=${value}`);
}

/** The object that holds a class's static fields, once the class is initialised. */
function staticsOf({ owner }: Field, { method, scope, stack }: Context): string {
  const initialising = owner === method.owner ? "" : scope.initialising(owner);
  if (initialising) stack.emit(`${initialising}0`);
  return scope.name(owner.statics);
}

export function getField({ owner, name, descriptor }: MemberReference, isStatic: boolean, context: Context): void {
  const { scope, stack } = context;
  const field = findField(scope.load(owner), name);
  const holder = isStatic ? staticsOf(field, context) : stack.pop();
  stack.compute(`${holder}.${field.key}`, isWide(descriptor));
}

export function putField({ owner, name }: MemberReference, isStatic: boolean, context: Context): void {
  const { method, scope, stack } = context;
  const field = findField(scope.load(owner), name);
  const value = stack.pop();
  const holder = isStatic ? staticsOf(field, context) : stack.pop();
  const mustBeUndone = isStatic && !field.owner.isLearners && method.name !== "<clinit>";
  if (mustBeUndone) stack.emit(`R.machine.putStatic(${holder},"${field.key}",${value})`);
  else stack.emit(`${holder}.${field.key}=${value}`);
}

function finishCall(call: string, result: string, stack: Stack): void {
  if (result === "V") stack.emit(call);
  else stack.compute(call, isWide(result));
}

export function invoke(target: MemberReference, dispatch: Dispatch, { scope, stack }: Context): void {
  const { parameters, result } = signature(target.descriptor);
  const receivers = dispatch === "static" ? 0 : 1;
  const values = stack.popSeveral(receivers + parameters.length);
  finishCall(scope.invocation(dispatch, target, values), result, stack);
}

export function invokeDynamic(site: CallSite, { method, scope, stack }: Context): void {
  const { parameters, result } = signature(site.descriptor);
  const values = stack.popSeveral(parameters.length);
  const link = (): Implementation => linkCallSite(scope.support, method.owner, site);
  const linked = scope.name({ f: undefined, link });
  finishCall(`(${linked}.f??=${linked}.link())(${values})`, result, stack);
}

export function newPrimitiveArray(typeCode: number, { scope, stack }: Context): void {
  const type = scope.load(PRIMITIVE_ARRAYS[typeCode] ?? "");
  stack.compute(`R.newArray(${scope.name(type)},${stack.pop()})`);
}

export function newArray(elementName: string, { scope, stack }: Context): void {
  const type = scope.support.machine.classes.arrayOf(scope.load(elementName));
  stack.compute(`R.newArray(${scope.name(type)},${stack.pop()})`);
}

/** An expression about an object that is not null. */
function isInstance(object: string, type: JavaClass, scope: Scope): string {
  return type.element ? `R.isAssignable(${object}.c,${scope.name(type)})` : `${object}.${tagOf(type)}===true`;
}

export function instanceOf(typeName: string, { scope, stack }: Context): void {
  const object = stack.pop();
  const type = loadIfShipped(scope, typeName);
  stack.compute(type ? `${object}!==null&&${isInstance(object, type, scope)}?1:0` : "0");
}

export function cast(typeName: string, { scope, stack }: Context): void {
  const object = stack.peek().text;
  const type = loadIfShipped(scope, typeName);
  if (!type) return;
  stack.emit(`if(${object}!==null&&!(${isInstance(object, type, scope)}))R.badCast(${object},${scope.name(type)})`);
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
