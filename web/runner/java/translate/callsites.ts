// The three uses that javac makes of `invokedynamic`: joining strings, a record's methods, and lambdas.

import { isReference, PRIMITIVES, signature } from "../classfile/descriptors.ts";
import type { Dispatch } from "../classfile/operations.ts";
import type { CallSite, Pool } from "../classfile/pool.ts";
import { findField } from "../link/classes.ts";
import { textOf } from "../link/heap.ts";
import type { Machine } from "../link/machine.ts";
import { type Implementation, type JavaClass, type JavaObject, Unsupported, type Value } from "../link/types.ts";
import type { Support } from "../run/support.ts";
import { Scope } from "./scope.ts";

/** A call site with its class, and the pool indices of its bootstrap arguments. */
type Linking = CallSite & { owner: JavaClass; pool: Pool; extras: number[] };

const Handle = { static: 6, special: 7, constructor: 8 } as const;
/** A stream puts about this many of the library's frames on the stack before it calls a lambda. */
const LAMBDA_FRAMES = 10;
const Recipe = { argument: "\u0001", constant: "\u0002" } as const;

export function linkCallSite(support: Support, owner: JavaClass, site: CallSite): Implementation {
  const [handle = 0, ...extras] = owner.file?.bootstraps[site.bootstrap] ?? [];
  const pool = owner.file?.pool;
  const factory = pool?.handle(handle).owner;
  if (pool && factory === "java/lang/invoke/StringConcatFactory")
    return concatenation(support.machine, { ...site, owner, pool, extras });
  if (pool && factory === "java/lang/runtime/ObjectMethods")
    return recordMethod(support.machine, { ...site, owner, pool, extras });
  if (pool && factory === "java/lang/invoke/LambdaMetafactory")
    return lambda(support, { ...site, owner, pool, extras });
  throw new Unsupported(factory);
}

/** The type that the `String.valueOf` for a value takes. */
function shownAs(descriptor: string): string {
  if (isReference(descriptor)) return "Ljava/lang/Object;";
  return descriptor === "B" || descriptor === "S" ? "I" : descriptor;
}

function show(machine: Machine, value: Value, descriptor: string): string {
  return textOf(machine.call("java/lang/String", `valueOf(${shownAs(descriptor)})Ljava/lang/String;`, value));
}

function concatenation(machine: Machine, { pool, descriptor, extras }: Linking): Implementation {
  const [recipe = "", ...constants] = extras.map((index) => pool.name(index));
  const { parameters } = signature(descriptor);
  return (...values) => {
    const shown = parameters.map((type, index) => show(machine, values[index], type));
    const fixed = [...constants];
    let text = "";
    for (const char of recipe) {
      if (char === Recipe.argument) text += shown.shift();
      else if (char === Recipe.constant) text += fixed.shift();
      else text += char;
    }
    return machine.heap.string(text);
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
  if (to === "J") return `BigInt(${value})`;
  return to === "F" ? `Math.fround(Number(${value}))` : `Number(${value})`;
}

function dispatchOf(handleKind: number): Dispatch {
  if (handleKind === Handle.static) return "static";
  return handleKind === Handle.special ? "special" : "virtual";
}

/** The method of a lambda's object, which passes what it has captured and its own arguments on. */
function forwarder(support: Support, { owner, pool, descriptor, extras }: Linking, isDeep: boolean): Implementation {
  const scope = new Scope(support, isDeep);
  const [, handle = 0, instantiated = 0] = extras;
  const target = pool.handle(handle);
  const captured = signature(descriptor).parameters;
  const exact = signature(pool.name(instantiated));
  const { parameters, result } = signature(target.descriptor);
  const hasReceiver = target.kind !== Handle.static && target.kind !== Handle.constructor;
  const wanted = hasReceiver ? ["Ljava/lang/Object;", ...parameters] : parameters;
  const given = [...captured, ...exact.parameters];
  const passed = exact.parameters.map((_, index) => `a${index}`);
  const values = [...captured.map((_, index) => `o.$x${index}`), ...passed].map((value, index) =>
    converted(scope, value, given[index] ?? "", wanted[index] ?? ""),
  );
  let body: string;
  if (target.kind === Handle.constructor) {
    const construction = scope.invocation("special", target, ["made", ...values]);
    body = `const made=${scope.creation(scope.load(target.owner))};${construction};return made`;
  } else {
    const call = scope.invocation(dispatchOf(target.kind), target, values);
    body = `const result=${call};return ${converted(scope, "result", result, exact.result)}`;
  }
  if (owner.isLearners && !isDeep) body = `R.depth+=${LAMBDA_FRAMES};try{${body}}finally{R.depth-=${LAMBDA_FRAMES}}`;
  return scope.build(`function${isDeep ? "*" : ""}(o,${passed}){${body}}`);
}

function lambda(support: Support, linking: Linking): Implementation {
  const { owner, pool, name, descriptor, extras } = linking;
  const { classes } = support.machine;
  const [erased = 0] = extras;
  const site = signature(descriptor);
  const captured = site.parameters.map((_, index) => `x${index}`);
  const type = classes.synthesise(
    `${owner.name}$$Lambda`,
    [site.result.slice(1, -1), ...(extras.length > 3 ? ["java/io/Serializable"] : [])],
    {
      methods: [{ name, descriptor: pool.name(erased), flags: 0, body: 0 }],
      fields: site.parameters.map((field, index) => ({ name: `x${index}`, descriptor: field, flags: 0, body: 0 })),
    },
  );
  for (const method of type.methods.values()) {
    method.isTranslated = true;
    method.f = forwarder(support, linking, false);
    method.generator = (...values) => {
      method.generator = forwarder(support, linking, true);
      return method.generator(...values);
    };
  }
  const Instance = classes.constructorOf(type);
  if (captured.length === 0) {
    const only = new Instance();
    return () => only;
  }
  const scope = new Scope(support);
  const capturing = captured.map((field) => `o.$${field}=${field};`).join("");
  return scope.build(`function(${captured}){const o=new ${scope.name(Instance)}();${capturing}return o}`);
}
