// java.lang: objects, the system, threads and numbers.

import { textOf } from "../link/heap.ts";
import { Exit, type JavaObject, type Value } from "../link/types.ts";
import { type Environment, lacking, type Natives, no, none, nothing, yes } from "./table.ts";

const MATH = [
  "sin",
  "cos",
  "tan",
  "asin",
  "acos",
  "atan",
  "atan2",
  "log",
  "log10",
  "log1p",
  "expm1",
  "sqrt",
  "sinh",
  "cosh",
  "tanh",
  "floor",
  "ceil",
] as const;

/** A thread died of this. It is no throwable of the thread that started it, so that one cannot catch it. */
export class ThreadDied {
  readonly thread: string;
  readonly error: unknown;

  constructor(thread: string, error: unknown) {
    this.thread = thread;
    this.error = error;
  }
}

export function lang(environment: Environment): Natives {
  const { machine } = environment;
  const { heap, classes } = machine;
  const bits = new DataView(new ArrayBuffer(8));
  const reinterpret =
    (write: (value: Value) => void, read: () => Value) =>
    (value: Value): Value => {
      write(value);
      return read();
    };
  const identityHash = (object: JavaObject | null): number => {
    const { process } = environment;
    process.lastHash = (process.lastHash * 48271) % 2147483647;
    if (object) object.hash ??= process.lastHash;
    return object?.hash ?? 0;
  };
  const setStream =
    (key: string) =>
    (stream: JavaObject): void =>
      machine.putStatic(classes.load("java/lang/System").statics, key, stream);
  const exit = (...values: Value[]): never => {
    throw new Exit(values.at(-1));
  };

  function clone(object: JavaObject): JavaObject {
    if (!object.c.ancestors.has(classes.load("java/lang/Cloneable")))
      machine.raise("java/lang/CloneNotSupportedException", object.c.name);
    const copy = new (classes.constructorOf(object.c))(object.a?.slice());
    for (const { key } of object.c.layout) copy[key] = object[key];
    return copy;
  }

  /** To its end at once, which is one of the orders that a real JVM may choose. */
  function start(thread: JavaObject): void {
    try {
      machine.send(thread, "run()V");
    } catch (error) {
      throw new ThreadDied(textOf(thread.$name), machine.asThrowable(error));
    }
  }

  return {
    "java/lang/Object": {
      getClass: (object) => heap.mirror(object.c),
      hashCode: identityHash,
      clone,
      "notify notifyAll": nothing,
      wait: lacking("threads that wait for each other"),
    },
    "java/lang/System": {
      exit,
      identityHashCode: identityHash,
      currentTimeMillis: () => BigInt(Date.now()),
      nanoTime: () => BigInt(Math.round(performance.now() * 1e6)),
      "getenv(Ljava/lang/String;)Ljava/lang/String; console": none,
      gc: nothing,
      setIn0: setStream("$in"),
      setOut0: setStream("$out"),
      setErr0: setStream("$err"),
    },
    "java/lang/Runtime": {
      "exit halt": exit,
      gc: nothing,
      availableProcessors: yes,
      "maxMemory totalMemory freeMemory": () => 1n << 28n,
      addShutdownHook: lacking("shutdown hooks"),
    },
    "java/lang/Thread": {
      "<init>": (thread, ...values) => {
        thread.$target = values.find((value) => value?.c?.ancestors.has(classes.load("java/lang/Runnable"))) ?? null;
        thread.$name = values.find((value) => value?.c?.name === "java/lang/String") ?? heap.string("Thread-0");
      },
      currentThread: () => {
        environment.process.thread ??= machine.construct(
          "java/lang/Thread",
          "(Ljava/lang/String;)V",
          heap.string("main"),
        );
        return environment.process.thread;
      },
      start,
      "join sleep yield setPriority setDaemon": nothing,
      isAlive: no,
      holdsLock: yes,
      getContextClassLoader: none,
    },
    "java/lang/Throwable": {
      "fillInStackTrace(I)Ljava/lang/Throwable;": (thrown) => thrown,
      getOurStackTrace: () => heap.array("[Ljava/lang/StackTraceElement;", []),
      getStackTrace: lacking("stack traces"),
    },
    "java/lang/NullPointerException": { getExtendedNPEMessage: none },
    "java/lang/String": { intern: (string) => heap.intern(textOf(string), string) },
    "java/lang/StringUTF16": { isBigEndian: no },
    "java/lang/Float": {
      floatToRawIntBits: reinterpret(
        (float) => bits.setFloat32(0, float),
        () => bits.getInt32(0),
      ),
      intBitsToFloat: reinterpret(
        (int) => bits.setInt32(0, int),
        () => bits.getFloat32(0),
      ),
    },
    "java/lang/Double": {
      doubleToRawLongBits: reinterpret(
        (double) => bits.setFloat64(0, double),
        () => bits.getBigInt64(0),
      ),
      longBitsToDouble: reinterpret(
        (long) => bits.setBigInt64(0, long),
        () => bits.getFloat64(0),
      ),
    },
    "java/lang/StrictMath": Object.fromEntries(MATH.map((name) => [name, Math[name]])),
    "java/lang/ref/Reference": {
      "<clinit> reachabilityFence": nothing,
      refersTo0: (reference, object) => Number(reference.$referent === object),
      clear0: (reference) => {
        reference.$referent = null;
      },
    },
  };
}
