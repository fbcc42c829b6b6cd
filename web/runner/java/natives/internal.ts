// jdk.internal, and java.security's part in starting up.

import { findField } from "../link/classes.ts";
import { textOf } from "../link/heap.ts";
import type { Implementation, JavaObject, Value } from "../link/types.ts";
import { type Environment, lacking, type Natives, no, none, nothing, yes } from "./table.ts";

const TYPES = ["Int", "Long", "Reference", "Boolean", "Byte", "Short", "Char", "Float", "Double"];

export function internal({ machine }: Environment): Natives {
  // An array's offsets are its indices. A field's is its key's place in this list.
  const keys: string[] = [];
  const offset = (key: string): bigint => BigInt(keys.includes(key) ? keys.indexOf(key) : keys.push(key) - 1);
  const get = (_: unknown, object: JavaObject, at: bigint): Value =>
    object.a ? object.a[Number(at)] : object[keys[Number(at)] ?? ""];
  const put = (_: unknown, object: JavaObject, at: bigint, value: Value): void => {
    if (object.a) object.a[Number(at)] = value;
    else object[keys[Number(at)] ?? ""] = value;
  };
  const compareAndSet = (unsafe: unknown, object: JavaObject, at: bigint, expected: Value, value: Value): number => {
    if (get(unsafe, object, at) !== expected) return 0;
    put(unsafe, object, at, value);
    return 1;
  };
  const forEachType = (name: string, implementation: Implementation): Natives[string] => ({
    [TYPES.map((type) => name.replaceAll("*", type)).join(" ")]: implementation,
  });
  const initialise = (...values: JavaObject[]): void => void machine.initialise(values.at(-1)?.of);

  return {
    "jdk/internal/misc/Unsafe": {
      ...forEachType("get* get*Volatile", get),
      ...forEachType("put* put*Volatile", put),
      ...forEachType("compareAndSet*", compareAndSet),
      arrayBaseOffset0: no,
      arrayIndexScale0: yes,
      "storeFence loadFence fullFence": nothing,
      ensureClassInitialized0: initialise,
      objectFieldOffset0: (_, { key }) => offset(key),
      objectFieldOffset1: (_, { of }, name) => offset(findField(of, textOf(name)).key),
      park: lacking("threads that wait for each other"),
    },
    "jdk/internal/misc/VM": {
      initialize: nothing,
      getSavedProperty: none,
      "isBooted isModuleSystemInited": yes,
      initLevel: () => 4,
      getNanoTimeAdjustment: (seconds) => BigInt(Date.now()) * 1_000_000n - seconds * 1_000_000_000n,
    },
    "jdk/internal/misc/CDS": {
      "isDumpingClassList0 isDumpingArchive0 isSharingEnabled0": no,
      initializeFromArchive: nothing,
      getRandomSeedForDumping: () => 0n,
    },
    "jdk/internal/access/SharedSecrets": { ensureClassInitialized: initialise },
    // Says that every element is left to compare one by one.
    "jdk/internal/util/ArraysSupport": { vectorizedMismatch: (_one, _from, _other, _otherFrom, length) => ~length },
    "java/security/AccessController": {
      doPrivileged: (action) => machine.send(action, "run()Ljava/lang/Object;"),
      getContext: none,
    },
  };
}
