// What translated code calls, under the name `R`.

import { isAssignable } from "../link/classes.ts";
import { ELEMENTS } from "../link/heap.ts";
import type { Machine } from "../link/machine.ts";
import {
  dotted,
  type Implementation,
  type JavaClass,
  type JavaObject,
  type Method,
  Unsupported,
  type Value,
} from "../link/types.ts";
import { type Call, drive } from "./deep.ts";
import type { Tracer } from "./tracer.ts";
import { Watchdog } from "./watchdog.ts";

export class Support {
  readonly machine: Machine;
  readonly watchdog: Watchdog;
  /** How many of the learner's methods are on the browser's stack. */
  depth = 0;
  /** While this is set, the learner's methods are translated so as to report to it. */
  tracer: Tracer | undefined;
  readonly #translateDeep: (method: Method) => Implementation;

  constructor(machine: Machine, translateDeep: (method: Method) => Implementation) {
    this.machine = machine;
    this.watchdog = new Watchdog(machine);
    this.#translateDeep = translateDeep;
  }

  newArray(type: JavaClass, length: number): JavaObject {
    if (length < 0) this.machine.raise("java/lang/NegativeArraySizeException", String(length));
    const Typed = ELEMENTS[type.element?.primitive ?? ""];
    if (length > 1000) this.watchdog.noteArray(length * (Typed?.BYTES_PER_ELEMENT ?? 4));
    return new (type.Instance ?? this.machine.classes.constructorOf(type))(
      Typed ? new Typed(length) : new Array(length).fill(null),
    );
  }

  newArrays(type: JavaClass, lengths: number[]): JavaObject {
    const [length = 0, ...inner] = lengths;
    const negative = inner.find((other) => other < 0);
    if (inner.length > 0) this.watchdog.noteArray(lengths.reduce((product, other) => product * other));
    const array = this.newArray(type, negative ?? length);
    if (type.element && inner.length > 0)
      for (let index = 0; index < length; index++) array.a[index] = this.newArrays(type.element, inner);
    return array;
  }

  isAssignable(from: JavaClass, to: JavaClass): boolean {
    return isAssignable(from, to);
  }

  checkStore({ c: { element } }: JavaObject, value: JavaObject | null): void {
    if (value && element && !isAssignable(value.c, element))
      this.machine.raise("java/lang/ArrayStoreException", dotted(value.c));
  }

  outOfBounds(index: number, { length }: ArrayLike<Value>): never {
    return this.machine.raise(
      "java/lang/ArrayIndexOutOfBoundsException",
      `Index ${index} out of bounds for length ${length}`,
    );
  }

  dividedByZero(): never {
    return this.machine.raise("java/lang/ArithmeticException", "/ by zero");
  }

  badCast(object: JavaObject, type: JavaClass): never {
    return this.machine.raise(
      "java/lang/ClassCastException",
      `class ${dotted(object.c)} cannot be cast to class ${dotted(type)}`,
    );
  }

  unsupported(what: string): never {
    throw new Unsupported(what);
  }

  /** Notes the innermost line of the learner's that something was thrown through. */
  at(error: Value, line: number): Value {
    // WebKit's own errors already have a `line`.
    error[error.c ? "line" : "javaLine"] ??= line || undefined;
    return error;
  }

  toInt(real: number): number {
    return Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, real)) | 0;
  }

  toLong(real: number): bigint {
    if (Number.isNaN(real)) return 0n;
    return real >= 2 ** 63 ? 2n ** 63n - 1n : BigInt(Math.trunc(Math.max(real, -(2 ** 63))));
  }

  /** By way of a double it would be rounded twice, so the bits that a double drops are kept as one. */
  longToFloat(long: bigint): number {
    const isExact = Number.isSafeInteger(Number(long)) || (long & 0x7ffn) === 0n;
    return Math.fround(Number(isExact ? long : (long & ~0x7ffn) | 0x800n));
  }

  generator(method: Method): Implementation {
    method.generator ??= method.owner.isLearners && method.body ? this.#translateDeep(method) : shallow(method);
    return method.generator;
  }

  drive(call: Call): Value {
    return drive(call, () => this.machine.throwable("java/lang/StackOverflowError"));
  }
}

function shallow(method: Method): Implementation {
  // biome-ignore lint/correctness/useYield: it makes no call on the heap
  return function* (...values) {
    return method.f(...values);
  };
}
