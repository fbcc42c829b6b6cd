// Turns JavaScript source into a function, with the classes, methods and strings that it names.

import type { Dispatch } from "../classfile/operations.ts";
import { Access } from "../classfile/parse.ts";
import type { MemberReference } from "../classfile/pool.ts";
import { findMethod } from "../link/classes.ts";
import { type Implementation, type JavaClass, Unsupported } from "../link/types.ts";
import type { Support } from "../run/support.ts";

export class Scope {
  readonly support: Support;
  /** Whether the code is a generator, which yields its calls of the learner's methods. */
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
    const [key, [receiver, ...rest]] = [name + descriptor, values];
    if (owner === "java/lang/invoke/VarHandle") return `${receiver}.modes.${name}(${rest})`;
    const method = findMethod(this.load(owner), key);
    if (!method) throw new Unsupported(`${owner}.${name}`);
    const isFinal = method.flags & (Access.private | Access.final) || method.owner.flags & Access.final;
    const isExact = dispatch !== "virtual" || isFinal;
    const before =
      dispatch === "static" ? this.initialising(method.owner) : dispatch === "virtual" ? `${receiver}.c,` : "";
    if (this.#isDeep && method.owner.isLearners) {
      return `(${before}yield R.generator(${isExact ? this.name(method) : `${receiver}.c.virtuals.get(${this.name(key)})`})(${values}))`;
    }
    return isExact
      ? `(${before}${this.name(method)}.f(${values}))`
      : `${receiver}.${this.support.machine.classes.slot(key)}(${values})`;
  }

  build(source: string): Implementation {
    return new Function("R", [...this.#names.values()].join(), `"use strict";return(${source})`)(
      this.support,
      ...this.#names.keys(),
    );
  }
}
