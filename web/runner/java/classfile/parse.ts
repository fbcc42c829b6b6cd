// The structure of a class file (JVM specification, 4.1 and 4.7).

import { Pool, Reader } from "./pool.ts";

export const Access = {
  public: 0x1,
  private: 0x2,
  static: 0x8,
  final: 0x10,
  native: 0x100,
  interface: 0x200,
  abstract: 0x400,
} as const;

/** `body` is where a method's code or a field's constant starts, or 0. */
export type Member = { flags: number; name: string; descriptor: string; body: number };

export type ClassFile = {
  pool: Pool;
  flags: number;
  name: string;
  superName: string | undefined;
  interfaceNames: string[];
  fields: Member[];
  methods: Member[];
  /** For each bootstrap method, the pool indices of its handle and its arguments. */
  bootstraps: number[][];
};

export type Handler = { from: number; to: number; target: number; type: string | undefined };
export type Local = { from: number; to: number; name: string; descriptor: string; slot: number };
export type Code = {
  start: number;
  length: number;
  slots: number;
  handlers: Handler[];
  lines: Map<number, number>;
  locals: Local[];
};

/** Calls `read` at the start of each attribute, and goes on from its end. */
function attributes(reader: Reader, pool: Pool, read: (name: string) => void): void {
  for (let left = reader.u2(); left > 0; left--) {
    const name = pool.text(reader.u2());
    const length = reader.i4();
    const end = reader.at + length;
    read(name);
    reader.at = end;
  }
}

export function parseClass(bytes: Uint8Array): ClassFile {
  const MAGIC_AND_VERSION = 8;
  const reader = new Reader(new DataView(bytes.buffer, bytes.byteOffset, bytes.length), MAGIC_AND_VERSION);
  const pool = new Pool(reader);
  const member = (): Member => {
    const found = { flags: reader.u2(), name: pool.text(reader.u2()), descriptor: pool.text(reader.u2()), body: 0 };
    attributes(reader, pool, (name) => {
      if (name === "Code" || name === "ConstantValue") found.body = reader.at;
    });
    return found;
  };
  const flags = reader.u2();
  const name = pool.name(reader.u2());
  const superIndex = reader.u2();
  const interfaceNames = reader.list(() => pool.name(reader.u2()));
  const fields = reader.list(member);
  const methods = reader.list(member);
  let bootstraps: number[][] = [];
  attributes(reader, pool, (attribute) => {
    if (attribute === "BootstrapMethods")
      bootstraps = reader.list(() => [reader.u2(), ...reader.list(() => reader.u2())]);
  });
  return {
    pool,
    flags,
    name,
    superName: superIndex ? pool.name(superIndex) : undefined,
    interfaceNames,
    fields,
    methods,
    bootstraps,
  };
}

export function parseCode(pool: Pool, body: number): Code {
  const MAX_STACK_BYTES = 2;
  const reader = new Reader(pool.view, body + MAX_STACK_BYTES);
  const slots = reader.u2();
  const length = reader.i4();
  const start = reader.at;
  reader.at += length;
  const handlers = reader.list((): Handler => {
    const range = { from: reader.u2(), to: reader.u2(), target: reader.u2() };
    const type = reader.u2();
    return { ...range, type: type ? pool.name(type) : undefined };
  });
  const code: Code = { start, length, slots, handlers, lines: new Map(), locals: [] };
  attributes(reader, pool, (name) => {
    if (name === "LineNumberTable") code.lines = new Map(reader.list(() => [reader.u2(), reader.u2()]));
    if (name !== "LocalVariableTable") return;
    code.locals = reader.list(() => {
      const from = reader.u2();
      return {
        from,
        to: from + reader.u2(),
        name: pool.text(reader.u2()),
        descriptor: pool.text(reader.u2()),
        slot: reader.u2(),
      };
    });
  });
  return code;
}
