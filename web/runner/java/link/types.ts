// How Java's classes and objects look in JavaScript.

import type { ClassFile, Member } from "../classfile/parse.ts";

// biome-ignore lint/suspicious/noExplicitAny: a Java value's type is known only to the bytecode, which javac has checked
export type Value = any;

/**
 * `c` is its class and `a` an array's elements. A field is a property named by `Field.key`, and a
 * virtual method one named by `Classes.slot`, which takes the object as its first argument.
 */
export type JavaObject = { c: JavaClass; [property: string]: Value };

export type Implementation = (...values: Value[]) => Value;

export type Field = Member & { owner: JavaClass; key: string };

export type Method = Member & {
  owner: JavaClass;
  /** Runs it. Until the first call this is a stub that translates it and replaces itself. */
  f: Implementation;
  isTranslated: boolean;
  /** The form that runs on the heap, for deep recursion. */
  generator?: Implementation;
};

export type JavaClass = {
  id: number;
  name: string;
  flags: number;
  /** Absent for arrays, primitives and lambdas. */
  file?: ClassFile;
  isLearners: boolean;
  parent?: JavaClass;
  /** Itself, then all that it extends or implements. */
  ancestors: Set<JavaClass>;
  /** By name and descriptor. */
  methods: Map<string, Method>;
  fields: Map<string, Field>;
  /** The instance fields, inherited ones too. */
  layout: Field[];
  /** The static fields. `ready` is set once initialisation has begun. */
  statics: Record<string, Value>;
  hasFailed?: boolean;
  /** The descriptor, if it is a primitive type. */
  primitive?: string;
  element?: JavaClass;
  // Made when first needed.
  arrayClass?: JavaClass;
  mirror?: JavaObject;
  prototype?: object;
  virtuals?: Map<string, Method>;
  Instance?: new (elements?: Value) => JavaObject;
};

/** A loop such as `while (true)`. Its head has no instruction, so a class file lacks that line. */
export type BareLoop = { firstLine: number; lastLine: number };

/** The program needs something that this JVM lacks. Java code cannot catch it. */
export class Unsupported extends Error {}

/** Thrown by `System.exit`. */
export class Exit {
  readonly code: number;

  constructor(code: number) {
    this.code = code;
  }
}

export const dotted = (type: JavaClass): string => type.name.replaceAll("/", ".");
