// Turns JavaScript source into a function, with the classes, methods and strings that it names.

import type { Dispatch } from "../classfile/operations.ts";
import { Access } from "../classfile/parse.ts";
import type { MemberReference } from "../classfile/pool.ts";
import { findMethod } from "../link/classes.ts";
import { type Implementation, type JavaClass, Unsupported } from "../link/types.ts";
import type { Support } from "../run/support.ts";

export class Scope {
  readonly support: Support;
  /** Whether the code is a generator, which yields its calls. */
  readonly #isDeep: boolean;
  readonly #names = new Map<unknown, string>();

  constructor(support: Support, isDeep = false) {
    this.support = support;
    this.#isDeep = isDeep;
  }

  /** A name for any value. No text of the learner's ever becomes source. */
  name(value: unknown): string {
    const name = this.#names.get(value) ?? `k${this.#names.size}`;
    this.#names.set(value, name);
    return name;
  }

  load(name: string): JavaClass {
    return this.support.machine.classes.load(name);
  }

  /** An expression and a comma that initialise a class. The learner's start afresh for every case. */
  initialising(type: JavaClass): string {
    return type.statics.ready && !type.isLearners
      ? ""
      : `${this.name(type.statics)}.ready||R.machine.initialise(${this.name(type)}),`;
  }

  creation(type: JavaClass): string {
    return `(${this.initialising(type)}new ${this.name(this.support.machine.classes.constructorOf(type))}())`;
  }

  /** `values` are names or constants. Reading the receiver's class is the check for null. */
  invocation(dispatch: Dispatch, { owner, name, descriptor }: MemberReference, values: string[]): string {
    const key = name + descriptor;
    const [receiver, ...rest] = values;
    if (owner === "java/lang/invoke/VarHandle") return `${receiver}.modes.${name}(${rest})`;
    // A path here is only a name to hand to `Files`.
    if (owner === "java/nio/file/Path" && dispatch === "virtual") throw new Unsupported(`java.nio.file.Path.${name}`);
    const method = findMethod(this.load(owner), key);
    if (!method) throw new Unsupported(`${owner}.${name}`);
    const isFinal = method.flags & (Access.private | Access.final) || method.owner.flags & Access.final;
    const isExact = dispatch !== "virtual" || isFinal;
    let before = "";
    if (dispatch === "static") before = this.initialising(method.owner);
    if (dispatch === "virtual") before = `${receiver}.c,`;
    const direct = isExact
      ? `(${before}${this.name(method)}.f(${values}))`
      : `${receiver}.${this.support.machine.classes.slot(key)}(${values})`;
    if (!this.#isDeep) return direct;

    const target = isExact ? this.name(method) : `${receiver}.c.virtuals.get(${this.name(key)})`;
    const yielded = `(${before}yield R.generator(${target})(${values}))`;
    return method.owner.isLearners ? yielded : `(R.isLibraryDeep?${yielded}:${direct})`;
  }

  build(source: string): Implementation {
    return new Function("R", [...this.#names.values()].join(), `"use strict";return(${source})`)(
      this.support,
      ...this.#names.keys(),
    );
  }
}
