// Stands in for the parts of Node that are missing here. Editors import them unasked, so they fail only once used.

/** The program used a part of Node that is missing here. */
export class Unsupported extends Error {}

export function lacking(name: string): unknown {
  function fail(): never {
    throw new Unsupported(name);
  }
  return new Proxy(fail, { get: (_, key) => (typeof key === "string" ? lacking(`${name}.${key}`) : fail) });
}

/** `module`, with a stand-in for each of `members` that it lacks. */
export function completed<Module extends object>(name: string, module: Module, members: Set<string>): Module {
  return new Proxy(module, {
    get(target, key) {
      const isLacking = typeof key === "string" && !(key in target) && members.has(key);
      return isLacking ? lacking(`${name}.${key}`) : Reflect.get(target, key);
    },
  });
}

/** One of Node's own errors, which have a code. */
export function nodeError(type: new (message: string) => Error, code: string, message: string): Error {
  return Object.assign(new type(message), { code });
}
