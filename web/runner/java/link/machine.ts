// The virtual machine as the natives and the host see it: initialising classes, calling and throwing.

import { isStackOverflow } from "../../protocol.ts";
import { zero } from "../classfile/descriptors.ts";
import { Access } from "../classfile/parse.ts";
import { type Pool, Tag } from "../classfile/pool.ts";
import { Classes, findMethod } from "./classes.ts";
import { Heap } from "./heap.ts";
import {
  dotted,
  type Implementation,
  type JavaClass,
  type JavaObject,
  type Method,
  Unsupported,
  type Value,
} from "./types.ts";

export class Machine {
  readonly classes: Classes;
  readonly heap: Heap;
  /** The library's statics that the running program has changed, with what they held. */
  readonly #journal: [statics: Record<string, Value>, key: string, value: Value][] = [];
  #libraryInitialisers = 0;

  constructor(read: (name: string) => Uint8Array | undefined, translate: (method: Method) => Implementation) {
    this.classes = new Classes(read, translate);
    this.heap = new Heap(this.classes);
  }

  get isInitialisingLibrary(): boolean {
    return this.#libraryInitialisers > 0;
  }

  /** Runs a class's initialisers unless they have begun (JVM specification, 5.5). */
  initialise(type: JavaClass): JavaClass {
    if (type.statics.ready) return type;
    if (type.hasFailed) this.raise("java/lang/NoClassDefFoundError", `Could not initialize class ${dotted(type)}`);
    type.statics.ready = true;
    this.#libraryInitialisers += Number(!type.isLearners);
    try {
      this.#runInitialisers(type);
    } catch (error) {
      type.statics.ready = false;
      type.hasFailed = true;
      const thrown = this.asThrowable(error);
      if (thrown.c.ancestors.has(this.classes.load("java/lang/Error"))) throw thrown;
      const wrapper = this.construct("java/lang/ExceptionInInitializerError", "(Ljava/lang/Throwable;)V", thrown);
      throw Object.assign(wrapper, { line: thrown.line });
    } finally {
      this.#libraryInitialisers -= Number(!type.isLearners);
    }
    return type;
  }

  #runInitialisers(type: JavaClass): void {
    const pool = type.file?.pool;
    for (const { flags, body, key } of type.fields.values()) {
      if (pool && flags & Access.static && body) type.statics[key] = this.constant(pool, pool.view.getUint16(body));
    }
    if (type.parent) this.initialise(type.parent);
    if (type.isLearners && !(type.flags & Access.interface)) {
      const hasDefault = ({ methods }: JavaClass): boolean =>
        [...methods.values()].some(({ flags }) => !(flags & (Access.abstract | Access.static)));
      for (const ancestor of type.ancestors)
        if (ancestor.flags & Access.interface && hasDefault(ancestor)) this.initialise(ancestor);
    }
    type.methods.get("<clinit>()V")?.f();
  }

  constant(pool: Pool, index: number): Value {
    const tag = pool.tag(index);
    if (tag === Tag.string) return this.heap.intern(pool.name(index));
    if (tag === Tag.class) return this.heap.mirror(this.classes.load(pool.name(index)));
    if (tag > Tag.double) throw new Unsupported("method handles");
    return pool.number(index);
  }

  /** Writes a static field of the library, so that `reset` can take it back. */
  putStatic(statics: Record<string, Value>, key: string, value: Value): void {
    const isNoted =
      this.isInitialisingLibrary || this.#journal.some((entry) => entry[0] === statics && entry[1] === key);
    if (!isNoted) this.#journal.push([statics, key, statics[key]]);
    statics[key] = value;
  }

  /** Makes the library's present state the one that `reset` returns to. */
  commit(): void {
    this.#journal.length = 0;
  }

  /** Undoes what a program has done to static fields, its own and the library's. */
  reset(): void {
    for (const [statics, key, value] of this.#journal.splice(0)) statics[key] = value;
    for (const type of this.classes.program()) {
      type.statics.ready = false;
      type.hasFailed = false;
      if (type.mirror) type.mirror.$enumConstantDirectory = null;
      for (const { flags, key, descriptor } of type.fields.values())
        if (flags & Access.static) type.statics[key] = zero(descriptor);
    }
  }

  /** Calls a static method, or exactly this class's version of another. */
  call(owner: string, key: string, ...values: Value[]): Value {
    const method = findMethod(this.initialise(this.classes.load(owner)), key);
    if (!method) throw new Unsupported(`${owner}.${key}`);
    return method.f(...values);
  }

  /** Calls a virtual method. */
  send(receiver: JavaObject, key: string, ...values: Value[]): Value {
    return receiver[this.classes.slot(key)](receiver, ...values);
  }

  construct(name: string, descriptor: string, ...values: Value[]): JavaObject {
    const object = this.heap.blank(name);
    this.call(name, `<init>${descriptor}`, object, ...values);
    return object;
  }

  throwable(name: string, message?: string): JavaObject {
    return this.construct(name, "(Ljava/lang/String;)V", message === undefined ? null : this.heap.string(message));
  }

  raise(name: string, message?: string): never {
    throw this.throwable(name, message);
  }

  /**
   * What Java code catches for something thrown. The engine's own checks for null and for depth
   * stand in for the JVM's. Anything else, such as an exit or a flood, is thrown on.
   */
  asThrowable(error: Value): JavaObject {
    if (error.c) return error;
    const isNull = error instanceof TypeError && /null/.test(error.message);
    if (!isNull && !isStackOverflow(error)) throw error;
    const thrown = this.throwable(isNull ? "java/lang/NullPointerException" : "java/lang/StackOverflowError");
    return Object.assign(thrown, { line: error.javaLine, isBrowserLimit: !isNull });
  }
}
