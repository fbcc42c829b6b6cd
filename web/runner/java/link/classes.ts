// Loads classes, and finds their members.

import { PRIMITIVES, zero } from "../classfile/descriptors.ts";
import { Access, type Member, parseClass } from "../classfile/parse.ts";
import {
  type Field,
  type Implementation,
  type JavaClass,
  type JavaObject,
  type Method,
  Unsupported,
  type Value,
} from "./types.ts";

type Definition = Pick<JavaClass, "name" | "flags"> &
  Partial<Pick<JavaClass, "file" | "isLearners" | "parent" | "primitive" | "element">> & {
    interfaces?: JavaClass[];
    fields?: Member[];
    methods?: Member[];
  };

const PUBLIC_FINAL = 0x11;

export class Classes {
  readonly primitives: Record<string, JavaClass> = {};
  readonly #library = new Map<string, JavaClass>();
  readonly #slots = new Map<string, string>();
  readonly #read: (name: string) => Uint8Array | undefined;
  readonly #translate: (method: Method) => Implementation;
  #learners = new Map<string, JavaClass>();
  #learnersFiles = new Map<string, Uint8Array>();
  #count = 0;

  constructor(read: (name: string) => Uint8Array | undefined, translate: (method: Method) => Implementation) {
    this.#read = read;
    this.#translate = translate;
    for (const [primitive, { name }] of Object.entries(PRIMITIVES)) {
      this.primitives[primitive] = this.#define({ name, primitive, flags: PUBLIC_FINAL | Access.abstract });
    }
  }

  /** Forgets the learner's classes, and loads these from now on. */
  setProgram(files: Map<string, Uint8Array>): void {
    this.#learnersFiles = files;
    this.#learners = new Map();
  }

  /** The learner's classes that are loaded. */
  program(): Iterable<JavaClass> {
    return this.#learners.values();
  }

  /** `name` is as in a class file: `java/lang/String`, or a descriptor for an array. */
  load(name: string): JavaClass {
    const known = this.#library.get(name) ?? this.#learners.get(name);
    if (known) return known;
    if (name[0] === "[") return this.arrayOf(this.ofDescriptor(name.slice(1)));
    const own = this.#learnersFiles.get(name);
    const bytes = own ?? this.#read(name);
    if (!bytes) throw new Unsupported(name.replaceAll("/", "."));
    const file = parseClass(bytes);
    const parent = file.superName ? this.load(file.superName) : undefined;
    const type = this.#define({
      ...file,
      file,
      parent,
      isLearners: !!own,
      interfaces: file.interfaceNames.map((other) => this.load(other)),
    });
    (own ? this.#learners : this.#library).set(name, type);
    return type;
  }

  ofDescriptor(descriptor: string): JavaClass {
    return this.primitives[descriptor] ?? this.load(descriptor[0] === "L" ? descriptor.slice(1, -1) : descriptor);
  }

  arrayOf(element: JavaClass): JavaClass {
    element.arrayClass ??= this.synthesise(
      `[${element.primitive ?? (element.element ? element.name : `L${element.name};`)}`,
      ["java/lang/Cloneable", "java/io/Serializable"],
      { element },
    );
    return element.arrayClass;
  }

  /** A class that has no file. */
  synthesise(name: string, interfaces: string[], parts: Partial<Definition>): JavaClass {
    return this.#define({
      name,
      flags: PUBLIC_FINAL,
      parent: this.load("java/lang/Object"),
      interfaces: interfaces.map((other) => this.load(other)),
      ...parts,
    });
  }

  /** The property that holds the virtual method with this name and descriptor, in every class. */
  slot(key: string): string {
    const slot = this.#slots.get(key) ?? `m${this.#slots.size}`;
    this.#slots.set(key, slot);
    return slot;
  }

  implementation(method: Method): Implementation {
    if (!method.isTranslated) method.f = this.#translate(method);
    method.isTranslated = true;
    return method.f;
  }

  /** Makes objects of a class with every field zero, or arrays round their elements. */
  constructorOf(type: JavaClass): new (elements?: Value) => JavaObject {
    if (!type.Instance) {
      const fields = type.layout.map(
        ({ key, descriptor }) => `this.${key}=${descriptor === "J" ? "0n" : zero(descriptor)};`,
      );
      type.Instance = new Function("a", type.element ? "this.a=a" : fields.join("")) as NonNullable<
        JavaClass["Instance"]
      >;
      type.Instance.prototype = this.#prototypeOf(type);
    }
    return type.Instance;
  }

  #define({
    name,
    flags,
    file,
    parent,
    primitive,
    element,
    isLearners = false,
    interfaces = [],
    fields = [],
    methods = [],
  }: Definition): JavaClass {
    const layout = [...(parent?.layout ?? [])];
    const type: JavaClass = {
      id: this.#count++,
      name,
      flags,
      file,
      isLearners,
      parent,
      primitive,
      element,
      layout,
      ancestors: new Set(),
      methods: new Map(),
      fields: new Map(),
      statics: { ready: false },
    };
    type.ancestors.add(type);
    for (const other of parent ? [...interfaces, parent] : interfaces)
      for (const ancestor of other.ancestors) type.ancestors.add(ancestor);
    for (const { flags, name, descriptor, body } of methods) {
      const method: Method = {
        flags,
        name,
        descriptor,
        body,
        owner: type,
        isTranslated: false,
        f: (...values) => this.implementation(method)(...values),
      };
      type.methods.set(name + descriptor, method);
    }
    for (const { flags, name, descriptor, body } of fields) {
      // The `$` keeps a field apart from `c`, `a` and the slots; a field that hides another gets more.
      let key = `$${name.replace(/[^\w]/g, (char) => `$${char.charCodeAt(0)}`)}`;
      while (layout.some((other) => other.key === key)) key += "$";
      const field: Field = { flags, name, descriptor, body, owner: type, key };
      type.fields.set(name, field);
      if (flags & Access.static) type.statics[key] = zero(descriptor);
      else layout.push(field);
    }
    return type;
  }

  #prototypeOf(type: JavaClass): object {
    if (type.prototype) return type.prototype;
    const prototype = Object.create(type.parent ? this.#prototypeOf(type.parent) : null);
    const virtuals = new Map(type.parent?.virtuals);
    const install = (key: string, method: Method): void => {
      const slot = this.slot(key);
      const stub: Implementation = (...values) => {
        prototype[slot] = this.implementation(method);
        return method.f(...values);
      };
      virtuals.set(key, method);
      prototype[slot] = method.isTranslated ? method.f : stub;
    };
    prototype.c = type;
    for (const [key, method] of type.methods)
      if (!(method.flags & (Access.private | Access.static)) && key[0] !== "<") install(key, method);
    for (const ancestor of type.ancestors) {
      if (type.parent?.ancestors.has(ancestor)) continue;
      prototype[tagOf(ancestor)] = true;
      if (!(ancestor.flags & Access.interface)) continue;
      for (const [key, method] of ancestor.methods) {
        if (method.flags & (Access.private | Access.static | Access.abstract)) continue;
        const other = virtuals.get(key)?.owner;
        if (!other || (other.flags & Access.interface && ancestor.ancestors.has(other))) install(key, method);
      }
    }
    type.prototype = prototype;
    type.virtuals = virtuals;
    return prototype;
  }
}

/** A property that is true of exactly the instances of a class. */
export const tagOf = (type: JavaClass): string => `i${type.id}`;

export function isAssignable(from: JavaClass, to: JavaClass): boolean {
  return (
    from.ancestors.has(to) ||
    (!!from.element && !!to.element && !from.element.primitive && isAssignable(from.element, to.element))
  );
}

/** In the class or its parents, or else the most specific one of its interfaces. */
export function findMethod(type: JavaClass, key: string): Method | undefined {
  for (let owner: JavaClass | undefined = type; owner; owner = owner.parent) {
    const method = owner.methods.get(key);
    if (method) return method;
  }
  let best: Method | undefined;
  for (const ancestor of type.ancestors) {
    const method = ancestor.methods.get(key);
    const isBetter =
      !best ||
      ancestor.ancestors.has(best.owner) ||
      (best.flags & Access.abstract && !best.owner.ancestors.has(ancestor));
    if (method && isBetter && !(method.flags & (Access.static | Access.private))) best = method;
  }
  return best;
}

export function findField(type: JavaClass, name: string): Field {
  for (const ancestor of type.ancestors) {
    const field = ancestor.fields.get(name);
    if (field) return field;
  }
  throw new Unsupported(`${type.name}.${name}`);
}
