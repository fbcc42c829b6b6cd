// Reports the learner's variables to the recorder, as JSON.

import type { Recorder } from "../../recorder.ts";
import { Access, type Local } from "../classfile/parse.ts";
import { textOf } from "../link/heap.ts";
import type { Machine } from "../link/machine.ts";
import type { JavaObject, Value } from "../link/types.ts";

const DEEPEST = 4;
const LONGEST_TEXT = 80;

type Frame = { locals: Local[]; values: Value[] };

export class Tracer {
  readonly #machine: Machine;
  readonly #frames: Frame[] = [];
  /** Set for each run. */
  recorder: Recorder | undefined;

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  enter(name: string): void {
    if (this.recorder?.depth === 0) this.#frames.length = 0;
    this.#frames.push({ locals: [], values: [] });
    this.recorder?.enter(name);
  }

  step(line: number, locals: Local[], values: Value[]): void {
    this.#report({ locals, values });
    this.recorder?.step(line);
  }

  leave(locals: Local[], values: Value[]): void {
    this.#report({ locals, values });
    this.#frames.pop();
    this.recorder?.leave();
  }

  unwind(): void {
    this.#frames.pop();
    this.recorder?.unwind();
  }

  #report(innermost: Frame): void {
    const { recorder } = this;
    if (!recorder?.watches(0)) return;
    this.#frames[this.#frames.length - 1] = innermost;
    const report = (depth: number, name: string, value: Value, descriptor: string): void => {
      const data = this.#data(value, descriptor, DEEPEST);
      if (data !== undefined) recorder.variable(depth, name, JSON.stringify(data));
    };
    for (const { fields, statics } of this.#machine.classes.program()) {
      for (const { flags, name, key, descriptor } of fields.values()) {
        if (flags & Access.static && !name.includes("$")) report(0, name, statics[key], descriptor);
      }
    }
    this.#frames.forEach(({ locals, values }, index) => {
      if (!recorder.watches(index + 1)) return;
      for (const [at, { name, descriptor }] of locals.entries()) report(index + 1, name, values[at], descriptor);
    });
  }

  /** `undefined` for what holds no data of the learner's, such as a reader. */
  #data(value: Value, descriptor: string, depth: number): unknown {
    if (descriptor === "Z") return value !== 0;
    if (descriptor === "C") return value < 32 ? value : String.fromCharCode(value);
    if (typeof value === "bigint") return Number(value);
    if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
    return value && depth > 0 ? this.#object(value, depth - 1) : null;
  }

  #object(object: JavaObject, depth: number): unknown {
    const [machine, type] = [this.#machine, object.c];
    const is = (name: string): boolean => type.ancestors.has(machine.classes.load(name));
    const list = ({ a, c }: JavaObject): unknown[] =>
      Array.from(
        a.slice(0, this.recorder?.breadth),
        (element) => this.#data(element, c.element?.primitive ?? "L;", depth) ?? null,
      );
    const elements = (collection: JavaObject): unknown[] =>
      list(machine.send(collection, "toArray()[Ljava/lang/Object;"));
    if (type.element) return list(object);
    if (type.isLearners || type.name === "java/awt/Point") {
      const fields = type.layout.filter(
        ({ name, owner }) => !name.includes("$") && (owner.isLearners || owner === type),
      );
      return Object.fromEntries(
        fields.map(({ name, key, descriptor }) => [name, this.#data(object[key], descriptor, depth)]),
      );
    }
    if (is("java/lang/CharSequence"))
      return textOf(machine.send(object, "toString()Ljava/lang/String;")).slice(0, LONGEST_TEXT);
    const boxed = type.name.startsWith("java/lang/") ? type.fields.get("value") : undefined;
    if (boxed) return this.#data(object[boxed.key], boxed.descriptor, depth);
    // A view of a list throws once the list has changed.
    if (type.name.includes("SubList")) return undefined;
    if (is("java/util/Collection")) return elements(object);
    if (!is("java/util/Map")) return undefined;
    const values = elements(machine.send(object, "values()Ljava/util/Collection;"));
    return Object.fromEntries(
      elements(machine.send(object, "keySet()Ljava/util/Set;")).map((key, index) => [String(key), values[index]]),
    );
  }
}
