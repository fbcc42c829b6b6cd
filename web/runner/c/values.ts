// Writes a C variable as JSON, in the forms that `cpp/follow/follow.h` gives to those of C++.

import { forwardLink } from "../links.ts";
import type { Field, Type } from "./types.ts";

type Struct = Extract<Type, { kind: "struct" }>;
type Value = null | boolean | number | string | Value[] | { [field: string]: Value };

/** Stands for what cannot be written. */
const UNKNOWN = "...";
const DEEPEST = 5;
/** A link that was never set may point anywhere. */
const LOWEST_ADDRESS = 1 << 16;

function isLink(field: Field, struct: Struct): boolean {
  return field.type.kind === "pointer" && field.type.target() === struct;
}

function character(code: number): Value {
  if (code < 32) return code;
  const text = String.fromCharCode(code);
  return code > 126 || text === '"' || text === "\\" ? "?" : text;
}

function real(value: number): Value {
  return Number.isFinite(value) ? Number(value.toPrecision(15)) : String(value);
}

export class ValueReader {
  readonly #view: DataView;
  readonly #blocks: ReadonlyMap<number, number>;
  readonly #breadth: number;

  /** `blocks` has, by address, the size of each block that a pointer may be followed into. */
  constructor(memory: ArrayBuffer, blocks: ReadonlyMap<number, number>, breadth: number) {
    this.#view = new DataView(memory);
    this.#blocks = blocks;
    this.#breadth = breadth;
  }

  json(type: Type, address: number): string | undefined {
    const value = this.#value(type, address, 1);
    return value === UNKNOWN ? undefined : JSON.stringify(value);
  }

  #value(type: Type, address: number, depth: number): Value {
    if (depth > DEEPEST || type.size === undefined || !this.#isReadable(address, type.size)) return UNKNOWN;
    const view = this.#view;
    switch (type.kind) {
      case "bool":
        return view.getUint8(address) !== 0;
      case "char":
        return character(view.getInt8(address));
      case "float":
        return real(type.size === 4 ? view.getFloat32(address, true) : view.getFloat64(address, true));
      case "signed":
      case "unsigned":
        return this.#integer(address, type.size, type.kind === "signed");
      case "array":
        return this.#list(type.element, address, type.size, depth);
      case "struct":
        return this.#object(type, address, depth);
      case "pointer":
        return this.#target(type.target(), view.getUint32(address, true), depth);
    }
  }

  #isReadable(address: number, size: number): boolean {
    return address >= LOWEST_ADDRESS && address + size <= this.#view.byteLength;
  }

  #integer(address: number, size: number, isSigned: boolean): number {
    const view = this.#view;
    if (size === 1) return isSigned ? view.getInt8(address) : view.getUint8(address);
    if (size === 2) return isSigned ? view.getInt16(address, true) : view.getUint16(address, true);
    if (size === 4) return isSigned ? view.getInt32(address, true) : view.getUint32(address, true);
    return Number(isSigned ? view.getBigInt64(address, true) : view.getBigUint64(address, true));
  }

  #list(element: Type, address: number, bytes: number, depth: number): Value {
    const { size } = element;
    if (!size) return UNKNOWN;
    const count = Math.min(Math.floor(bytes / size), this.#breadth);
    const values: Value[] = [];
    for (let index = 0; index < count; index++) values.push(this.#value(element, address + index * size, depth + 1));
    return values;
  }

  #object(struct: Struct, address: number, depth: number): Value {
    const fields = struct.fields.filter((field) => !isLink(field, struct));
    return Object.fromEntries(
      fields.map(({ name, type, offset }) => [name, this.#value(type, address + offset, depth + 1)]),
    );
  }

  #target(type: Type, address: number, depth: number): Value {
    if (address === 0) return null;
    const bytes = this.#blocks.get(address) ?? 0;
    const count = type.size ? Math.floor(bytes / type.size) : 0;
    if (type.kind === "struct") {
      const linkName = forwardLink(type.fields.filter((field) => isLink(field, type)).map(({ name }) => name));
      const link = type.fields.find(({ name }) => name === linkName);
      if (link) return this.#chain(type, link, address, depth);
      if (count === 1) return this.#value(type, address, depth);
    }
    return count > 0 ? this.#list(type, address, bytes, depth) : UNKNOWN;
  }

  /** The nodes of a linked list, which may be a ring. */
  #chain(struct: Struct, link: Field, first: number, depth: number): Value {
    const nodes: Value[] = [];
    let node = first;
    while (nodes.length < this.#breadth && this.#isReadable(node, struct.size)) {
      nodes.push(this.#object(struct, node, depth));
      node = this.#view.getUint32(node + link.offset, true);
      if (node === first) break;
    }
    return nodes;
  }
}
