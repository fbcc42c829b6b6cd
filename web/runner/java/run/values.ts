// Turns a solution's values into the data of a recording.

import { forwardLink, nodesFrom } from "../../links.ts";
import { textOf } from "../link/heap.ts";
import type { Machine } from "../link/machine.ts";
import type { Field, JavaClass, JavaObject, Value } from "../link/types.ts";

const DEEPEST = 5;
const LONGEST_TEXT = 80;
const FIRST_PRINTABLE = 32;
const ANY_REFERENCE = "Ljava/lang/Object;";

/** Leaves out what javac adds and what a class of the library holds. */
function ownFields(type: JavaClass): Field[] {
  return type.layout.filter(({ name, owner }) => !name.includes("$") && (owner.isLearners || owner === type));
}

export class DataWriter {
  readonly #machine: Machine;
  /** How many entries of any list are written. */
  readonly #breadth: number;

  constructor(machine: Machine, breadth: number) {
    this.#machine = machine;
    this.#breadth = breadth;
  }

  /** `undefined` for what holds no data of the learner's, such as a reader. */
  data(value: Value, descriptor: string, depth = DEEPEST, isEntry = false): unknown {
    if (descriptor === "Z") return value !== 0;
    if (descriptor === "C") return value < FIRST_PRINTABLE ? value : String.fromCharCode(value);
    if (typeof value === "bigint") return Number(value);
    if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
    return value && depth > 0 ? this.#object(value, depth - 1, isEntry) : null;
  }

  #object(object: JavaObject, depth: number, isEntry: boolean): unknown {
    const machine = this.#machine;
    const type = object.c;
    const is = (name: string): boolean => type.ancestors.has(machine.classes.load(name));
    if (type.element) return this.#elements(object, depth);
    if (type.isLearners || type.name === "java/awt/Point") return this.#instance(object, depth, isEntry);
    const boxed = type.parent?.name === "java/lang/Number" || is("java/lang/Character") || is("java/lang/Boolean");
    const content = boxed ? type.fields.get("value") : undefined;
    if (content) return this.data(object[content.key], content.descriptor);
    if (is("java/lang/CharSequence"))
      return textOf(machine.send(object, "toString()Ljava/lang/String;")).slice(0, LONGEST_TEXT);
    // A view of a list throws once the list has changed.
    if (type.name.includes("SubList")) return undefined;
    if (is("java/util/Collection")) return this.#items(object, depth);
    if (!is("java/util/Map")) return undefined;
    const keys = this.#items(machine.send(object, "keySet()Ljava/util/Set;"), depth);
    const values = this.#items(machine.send(object, "values()Ljava/util/Collection;"), depth);
    return Object.fromEntries(keys.map((key, index) => [String(key), values[index]]));
  }

  #elements({ a: elements, c: type }: JavaObject, depth: number): unknown[] {
    const descriptor = type.element?.primitive ?? ANY_REFERENCE;
    const count = Math.min(elements.length, this.#breadth);
    const entries = [];
    for (let index = 0; index < count; index++)
      entries.push(this.data(elements[index], descriptor, depth, true) ?? null);
    return entries;
  }

  #items(collection: JavaObject, depth: number): unknown[] {
    return this.#elements(this.#machine.send(collection, "toArray()[Ljava/lang/Object;"), depth);
  }

  #instance(object: JavaObject, depth: number, isEntry: boolean): unknown {
    const fields = ownFields(object.c);
    const links = fields.filter(({ descriptor }) => descriptor === `L${object.c.name};`);
    const others = fields.filter((field) => !links.includes(field));
    const withoutLinks = (node: JavaObject): object =>
      Object.fromEntries(others.map(({ name, key, descriptor }) => [name, this.data(node[key], descriptor, depth)]));

    const forward = forwardLink(links.map(({ name }) => name));
    const link = links.find(({ name }) => name === forward);
    // Gears in a list that know their neighbours are still one gear each.
    const isRow = isEntry && others.some(({ descriptor }) => descriptor.length > 1);
    if (!link || isRow) return withoutLinks(object);
    return nodesFrom(object, (node) => node[link.key] ?? undefined, this.#breadth).map(withoutLinks);
  }
}
