// What translated code calls, under the name `R`.

import { isAssignable } from "../link/classes.ts";
import { ELEMENTS } from "../link/heap.ts";
import type { Machine } from "../link/machine.ts";
import {
  type BareLoop,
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

/** With more loops than this inside one another, a recursion is passing through the library. */
const MOST_NESTED_DRIVES = 4;
const FRAMES_SHOWN = 4;

export class Support {
  readonly machine: Machine;
  readonly watchdog: Watchdog;
  /** How many of the learner's methods are on the browser's stack, and an allowance for the library's. */
  depth = 0;
  /** While this is set, the learner's methods are translated so as to report to it. */
  tracer: Tracer | undefined;
  bareLoops: BareLoop[] = [];
  /** The learner's line that last called something which may open a file. */
  openingLine = 0;
  /** Whether the library's methods go on the heap too, which is slower. */
  isLibraryDeep = false;
  #drives = 0;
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

  nullUsed(message: string): never {
    return this.machine.raise("java/lang/NullPointerException", message);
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

  /** Something is thrown out of one of the learner's methods. */
  leaving(error: Value, method: Method, line: number): Value {
    const thrown = this.at(error instanceof TypeError ? this.machine.asThrowable(error) : error, line);
    if (!thrown.c) return thrown;
    thrown.frames ??= [];
    // A `finally` has moved the line on since the throw.
    const place = thrown.frames.length === 0 ? thrown.line : line;
    if (thrown.frames.length < FRAMES_SHOWN)
      thrown.frames.push(`${dotted(method.owner)}.${method.name}(Main.java:${place})`);
    return thrown;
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
    method.generator ??= this.#translateDeep(method);
    return method.generator;
  }

  drive(call: Call): Value {
    this.#drives++;
    this.isLibraryDeep ||= this.#drives > MOST_NESTED_DRIVES;
    try {
      return drive(call, () => this.machine.throwable("java/lang/StackOverflowError"));
    } finally {
      this.#drives--;
      if (this.#drives === 0) this.isLibraryDeep = false;
    }
  }
}
