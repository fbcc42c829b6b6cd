// A class file's bytes and its constant pool (JVM specification, 4.4). Entries are decoded when asked for.

export const Tag = {
  text: 1,
  int: 3,
  float: 4,
  long: 5,
  double: 6,
  class: 7,
  string: 8,
  handle: 15,
  methodType: 16,
} as const;

export type MemberReference = { owner: string; name: string; descriptor: string };
/** An `invokedynamic`. `bootstrap` is the index of the method that links it. */
export type CallSite = { bootstrap: number; name: string; descriptor: string };

export class Reader {
  readonly view: DataView;
  at: number;

  constructor(view: DataView, at: number) {
    this.view = view;
    this.at = at;
  }

  u1(): number {
    return this.view.getUint8(this.at++);
  }

  i1(): number {
    return this.view.getInt8(this.at++);
  }

  u2(): number {
    this.at += 2;
    return this.view.getUint16(this.at - 2);
  }

  i2(): number {
    return (this.u2() << 16) >> 16;
  }

  i4(): number {
    this.at += 4;
    return this.view.getInt32(this.at - 4);
  }

  /** A count, and that many items. */
  list<T>(item: () => T): T[] {
    const items: T[] = [];
    for (let left = this.u2(); left > 0; left--) items.push(item());
    return items;
  }
}

export class Pool {
  readonly view: DataView;
  readonly #offsets: Int32Array;
  readonly #texts: (string | undefined)[] = [];

  /** Leaves `reader` just past the pool. */
  constructor(reader: Reader) {
    this.view = reader.view;
    this.#offsets = new Int32Array(reader.u2());
    for (let index = 1; index < this.#offsets.length; index++) {
      const tag = reader.u1();
      this.#offsets[index] = reader.at;
      if (tag === Tag.long || tag === Tag.double) index++;
      reader.at += tag === Tag.text ? 2 + this.view.getUint16(reader.at) : entrySize(tag);
    }
  }

  tag(index: number): number {
    return this.view.getUint8(this.#offset(index) - 1);
  }

  /** Java's modified UTF-8 spells UTF-16 units one by one, which no library decoder accepts. */
  text(index: number): string {
    const known = this.#texts[index];
    if (known !== undefined) return known;
    const { view } = this;
    const units: number[] = [];
    let at = this.#offset(index) + 2;
    const end = at + this.#link(index);
    const sixMoreBits = (): number => view.getUint8(at++) & 0x3f;
    while (at < end) {
      const first = view.getUint8(at++);
      if (first < 0x80) units.push(first);
      else if (first < 0xe0) units.push(((first & 0x1f) << 6) | sixMoreBits());
      else units.push(((first & 0x0f) << 12) | (sixMoreBits() << 6) | sixMoreBits());
    }
    this.#texts[index] = String.fromCharCode(...units);
    return this.#texts[index];
  }

  /** The text of a class, a string or a method type. */
  name(index: number): string {
    return this.text(this.#link(index));
  }

  number(index: number): number | bigint {
    const tag = this.tag(index);
    const at = this.#offset(index);
    if (tag === Tag.int) return this.view.getInt32(at);
    if (tag === Tag.float) return this.view.getFloat32(at);
    return tag === Tag.long ? this.view.getBigInt64(at) : this.view.getFloat64(at);
  }

  member(index: number): MemberReference {
    const type = this.#link(index, 2);
    return { owner: this.name(this.#link(index)), name: this.name(type), descriptor: this.text(this.#link(type, 2)) };
  }

  callSite(index: number): CallSite {
    const type = this.#link(index, 2);
    return { bootstrap: this.#link(index), name: this.name(type), descriptor: this.text(this.#link(type, 2)) };
  }

  handle(index: number): MemberReference & { kind: number } {
    return { kind: this.view.getUint8(this.#offset(index)), ...this.member(this.#link(index, 1)) };
  }

  #offset(index: number): number {
    return this.#offsets[index] ?? 0;
  }

  #link(index: number, offset = 0): number {
    return this.view.getUint16(this.#offset(index) + offset);
  }
}

function entrySize(tag: number): number {
  const FIRST_MODULE_TAG = 19;
  if (tag === Tag.long || tag === Tag.double) return 8;
  if (tag === Tag.handle) return 3;
  return tag === Tag.class || tag === Tag.string || tag === Tag.methodType || tag >= FIRST_MODULE_TAG ? 2 : 4;
}
