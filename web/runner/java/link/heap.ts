// Makes arrays, strings and class objects, and reads strings back.

import type { Classes } from "./classes.ts";
import type { JavaClass, JavaObject, Value } from "./types.ts";

export const ELEMENTS: Record<string, { new (length: number): Value; BYTES_PER_ELEMENT: number }> = {
  I: Int32Array,
  J: BigInt64Array,
  Z: Int8Array,
  B: Int8Array,
  C: Uint16Array,
  S: Int16Array,
  F: Float32Array,
  D: Float64Array,
};

export class Heap {
  readonly #classes: Classes;
  readonly #interned = new Map<string, JavaObject>();

  constructor(classes: Classes) {
    this.#classes = classes;
  }

  /** An object whose constructor has not run. */
  blank(name: string): JavaObject {
    return new (this.#classes.constructorOf(this.#classes.load(name)))();
  }

  array(descriptor: string, elements: ArrayLike<Value>): JavaObject {
    return new (this.#classes.constructorOf(this.#classes.load(descriptor)))(elements);
  }

  bytes({ buffer, byteOffset, length }: Uint8Array): JavaObject {
    return this.array("[B", new Int8Array(buffer, byteOffset, length));
  }

  /** The `java.lang.Class` of a class. Its `of` leads back. */
  mirror(type: JavaClass): JavaObject {
    type.mirror ??= Object.assign(this.blank("java/lang/Class"), {
      of: type,
      $componentType: type.element ? this.mirror(type.element) : null,
    });
    return type.mirror;
  }

  /** A Java string holds Latin-1 where it can, and otherwise UTF-16. */
  string(text: string): JavaObject {
    const isUtf16 = /[\u0100-\uffff]/.test(text);
    const units = isUtf16 ? new Uint16Array(text.length) : new Int8Array(text.length);
    for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
    const string = this.blank("java/lang/String");
    string.$value = this.array("[B", isUtf16 ? new Int8Array(units.buffer) : units);
    string.$coder = Number(isUtf16);
    return string;
  }

  intern(text: string, string?: JavaObject): JavaObject {
    const interned = this.#interned.get(text) ?? string ?? this.string(text);
    this.#interned.set(text, interned);
    return interned;
  }
}

export const bytesOf = ({ a }: JavaObject): Uint8Array => new Uint8Array(a.buffer, a.byteOffset, a.length);

export function textOf({ $value: { a }, $coder }: JavaObject): string {
  let text = "";
  for (let index = 0; index < a.length; index += 1 + $coder) {
    text += String.fromCharCode((a[index] & 0xff) | ($coder ? (a[index + 1] & 0xff) << 8 : 0));
  }
  return text;
}
