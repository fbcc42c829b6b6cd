// As much reflection as the library's own collections, enums and atomics need.

import { Access } from "../classfile/parse.ts";
import { findField, isAssignable } from "../link/classes.ts";
import { textOf } from "../link/heap.ts";
import { dotted, type JavaObject, type Value } from "../link/types.ts";
import { simpleName } from "../translate/callsites.ts";
import { type Environment, lacking, type Natives, no, none, nothing } from "./table.ts";

const ACCESS_SUPER = 0x20;

export function reflect({ machine, support }: Environment): Natives {
  const { heap, classes } = machine;
  const reflection = lacking("reflection");

  function varHandle(_lookup: JavaObject, { of }: JavaObject, name: JavaObject): object {
    const { key } = findField(of, textOf(name));
    const getAndSet = (object: JavaObject, value: Value): Value => {
      const old = object[key];
      object[key] = value;
      return old;
    };
    const compareAndSet = (object: JavaObject, expected: Value, value: Value): number =>
      Number(object[key] === expected && getAndSet(object, value) === expected);
    return {
      modes: { set: getAndSet, setRelease: getAndSet, getAndSet, compareAndSet, weakCompareAndSet: compareAndSet },
    };
  }

  return {
    "java/lang/Class": {
      "desiredAssertionStatus isHidden": no,
      "getClassLoader getModule": none,
      isArray: ({ of }) => Number(!!of.element),
      isPrimitive: ({ of }) => Number(!!of.primitive),
      isInterface: ({ of }) => Number((of.flags & Access.interface) !== 0),
      getModifiers: ({ of }) => of.flags & ~ACCESS_SUPER,
      initClassName: ({ of }) => heap.intern(dotted(of)),
      getSimpleName: ({ of }) => heap.string(simpleName(of)),
      getSuperclass: ({ of }) => (of.parent && !(of.flags & Access.interface) ? heap.mirror(of.parent) : null),
      isInstance: ({ of }, object) => Number(object !== null && isAssignable(object.c, of)),
      isAssignableFrom: ({ of }, other) => Number(isAssignable(other.of, of)),
      getPrimitiveClass: (name) =>
        Object.values(classes.primitives)
          .filter((type) => type.name === textOf(name))
          .map((type) => heap.mirror(type))[0],
      getEnumConstantsShared: ({ of }) => machine.call(of.name, `values()[L${of.name};`),
      forName: (name) => heap.mirror(machine.initialise(classes.load(textOf(name).replaceAll(".", "/")))),
      // The library asks for a field only to learn its offset.
      getDeclaredField: ({ of }, name) =>
        support.depth > 0 && !machine.isInitialisingLibrary ? reflection() : findField(of, textOf(name)),
      isAnnotationPresent: () => (support.depth > 0 ? reflection() : 0),
      "privateGetDeclaredFields privateGetDeclaredMethods privateGetDeclaredConstructors getResource": reflection,
      // HashMap asks, to order a crowded bucket. It copes without.
      getGenericInterfaces: none,
    },
    "java/lang/reflect/Array": {
      newArray: ({ of }, length) => support.newArray(classes.arrayOf(of), length),
      getLength: ({ a }) => a.length,
    },
    "jdk/internal/reflect/Reflection": {
      getCallerClass: none,
      "<clinit> registerFieldsToFilter registerMethodsToFilter": nothing,
    },
    "java/lang/invoke/MethodHandles": {
      "<clinit>": nothing,
      lookup: () => heap.blank("java/lang/invoke/MethodHandles$Lookup"),
    },
    "java/lang/invoke/MethodHandles$Lookup": {
      "<clinit>": nothing,
      ensureInitialized: (_, { of }) => heap.mirror(machine.initialise(of)),
      findVarHandle: varHandle,
    },
  };
}
