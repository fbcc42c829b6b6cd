// The three uses that javac makes of `invokedynamic`: joining strings, a record's methods, and lambdas.

import { isReference, PRIMITIVES, signature } from "../classfile/descriptors.ts";
import type { Pool } from "../classfile/pool.ts";
import { findField } from "../link/classes.ts";
import { textOf } from "../link/heap.ts";
import type { Machine } from "../link/machine.ts";
import { type Implementation, type JavaClass, type JavaObject, Unsupported, type Value } from "../link/types.ts";
import type { Support } from "../run/support.ts";
import { Scope } from "./scope.ts";

type Site = { bootstrap: number; name: string; descriptor: string };
/** A call site with its class, and the pool indices of its bootstrap arguments. */
type Linking = Site & { owner: JavaClass; pool: Pool; extras: number[] };

const Handle = { static: 6, special: 7, constructor: 8 } as const;

export function linkCallSite(support: Support, owner: JavaClass, site: Site): Implementation {
  const [handle = 0, ...extras] = owner.file?.bootstraps[site.bootstrap] ?? [];
  const pool = owner.file?.pool;
  const factory = pool?.handle(handle).owner;
  if (pool && factory === "java/lang/invoke/StringConcatFactory")
    return concatenation(support.machine, { ...site, owner, pool, extras });
  if (pool && factory === "java/lang/runtime/ObjectMethods")
    return recordMethod(support.machine, { ...site, owner, pool, extras });
  if (pool && factory === "java/lang/invoke/LambdaMetafactory")
    return lambda(new Scope(support), { ...site, owner, pool, extras });
  throw new Unsupported(factory);
}

function show(machine: Machine, value: Value, descriptor: string): string {
  const type = isReference(descriptor) ? "Ljava/lang/Object;" : "BS".includes(descriptor) ? "I" : descriptor;
  return textOf(machine.call("java/lang/String", `valueOf(${type})Ljava/lang/String;`, value));
}

function concatenation(machine: Machine, { pool, descriptor, extras }: Linking): Implementation {
  const [ARGUMENT, CONSTANT] = ["\u0001", "\u0002"];
  const [recipe = "", ...constants] = extras.map((index) => pool.name(index));
  const { parameters } = signature(descriptor);
  return (...values) => {
    const [shown, fixed] = [parameters.map((type, index) => show(machine, values[index], type)), [...constants]];
    return machine.heap.string(
      Array.from(recipe, (char) => (char === ARGUMENT ? shown.shift() : char === CONSTANT ? fixed.shift() : char)).join(
        "",
      ),
    );
  };
}

function recordMethod(machine: Machine, { owner, pool, name, extras }: Linking): Implementation {
  const fields = extras.slice(2).map((index) => findField(owner, pool.handle(index).name));
  const hash = (value: Value, type: string): number =>
    machine.call(
      isReference(type) ? "java/util/Objects" : `java/lang/${PRIMITIVES[type]?.box}`,
      `hashCode(${isReference(type) ? "Ljava/lang/Object;" : type})I`,
      value,
    );
  const isSame = (one: Value, other: Value): boolean =>
    Object.is(one, other) || (!!one?.c && machine.send(one, "equals(Ljava/lang/Object;)Z", other) === 1);
  if (name === "hashCode")
    return (record: JavaObject) =>
      fields.reduce((sum, { key, descriptor }) => (Math.imul(sum, 31) + hash(record[key], descriptor)) | 0, 0);
  if (name === "equals")
    return (record: JavaObject, other: Value) =>
      Number(other?.c === owner && fields.every(({ key }) => isSame(record[key], other[key])));
  return (record: JavaObject) => {
    const parts = fields.map((field) => `${field.name}=${show(machine, record[field.key], field.descriptor)}`);
    return machine.heap.string(`${simpleName(owner)}[${parts.join(", ")}]`);
  };
}

export function simpleName({ name, element }: JavaClass): string {
  return element ? `${simpleName(element)}[]` : name.replace(/^.*[$/]\d*|^.*\//, "");
}

/** Boxes, unboxes or widens, as a method reference may need. */
function converted(scope: Scope, value: string, from: string, to: string): string {
  if (from === to || to === "V" || (isReference(from) && isReference(to))) return value;
  if (isReference(from)) {
    const primitive = Object.keys(PRIMITIVES).find((type) => from === `Ljava/lang/${PRIMITIVES[type]?.box};`) ?? to;
    return converted(scope, `${value}.$value`, primitive, to);
  }
  const box = `java/lang/${PRIMITIVES[from]?.box}`;
  if (isReference(to))
    return scope.invocation("static", { owner: box, name: "valueOf", descriptor: `(${from})L${box};` }, [value]);
  return to === "J" ? `BigInt(${value})` : to === "F" ? `Math.fround(Number(${value}))` : `Number(${value})`;
}

function lambda(scope: Scope, { owner, pool, name, descriptor, extras }: Linking): Implementation {
  const { classes } = scope.support.machine;
  const [erased = 0, handle = 0, instantiated = 0] = extras;
  const [target, site, exact] = [pool.handle(handle), signature(descriptor), signature(pool.name(instantiated))];
  const { parameters, result } = signature(target.descriptor);
  const wanted =
    target.kind === Handle.static || target.kind === Handle.constructor
      ? parameters
      : ["Ljava/lang/Object;", ...parameters];
  const [captured, passed] = [
    site.parameters.map((_, index) => `x${index}`),
    exact.parameters.map((_, index) => `a${index}`),
  ];
  const given = [...site.parameters, ...exact.parameters];
  const values = [...captured.map((field) => `o.$${field}`), ...passed].map((value, index) =>
    converted(scope, value, given[index] ?? "", wanted[index] ?? ""),
  );
  const dispatch = target.kind === Handle.static ? "static" : target.kind === Handle.special ? "special" : "virtual";
  const body =
    target.kind === Handle.constructor
      ? `const made=${scope.creation(scope.load(target.owner))};${scope.invocation("special", target, ["made", ...values])};return made`
      : `return ${converted(scope, scope.invocation(dispatch, target, values), result, exact.result)}`;

  const type = classes.synthesise(
    `${owner.name}$$Lambda`,
    [site.result.slice(1, -1), ...(extras.length > 3 ? ["java/io/Serializable"] : [])],
    {
      methods: [{ name, descriptor: pool.name(erased), flags: 0, body: 0 }],
      fields: site.parameters.map((field, index) => ({ name: `x${index}`, descriptor: field, flags: 0, body: 0 })),
    },
  );
  for (const method of type.methods.values())
    Object.assign(method, { isTranslated: true, f: scope.build(`function(o,${passed}){${body}}`) });
  const Instance = classes.constructorOf(type);
  if (captured.length === 0) {
    const only = new Instance();
    return () => only;
  }
  return scope.build(
    `function(${captured}){const o=new ${scope.name(Instance)}();${captured.map((field) => `o.$${field}=${field};`).join("")}return o}`,
  );
}
