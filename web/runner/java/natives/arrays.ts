// Copying arrays, with a real JVM's complaints.

import { isAssignable } from "../link/classes.ts";
import type { JavaObject } from "../link/types.ts";
import type { Environment, Natives } from "./table.ts";

/** A shorter copy is quicker element by element. */
const LONG_COPY = 64;

function describe({ c: { element }, a }: JavaObject): string {
  return `${element?.primitive ? element.name : "object array"}[${a.length}]`;
}

function rangeError(source: JavaObject, from: number, target: JavaObject, to: number, count: number): string {
  if (from < 0) return `source index ${from} out of bounds for ${describe(source)}`;
  if (to < 0) return `destination index ${to} out of bounds for ${describe(target)}`;
  if (count < 0) return `length ${count} is negative`;
  if (from + count > source.a.length) return `last source index ${from + count} out of bounds for ${describe(source)}`;
  return `last destination index ${to + count} out of bounds for ${describe(target)}`;
}

export function arrays({ machine, support }: Environment): Natives {
  function arraycopy(source: JavaObject, from: number, target: JavaObject, to: number, count: number): void {
    const read = source.a;
    const written = target.a;
    if (!read || !written || read.constructor !== written.constructor)
      machine.raise("java/lang/ArrayStoreException", "arraycopy: type mismatch");
    if (from < 0 || to < 0 || count < 0 || from + count > read.length || to + count > written.length) {
      const problem = rangeError(source, from, target, to, count);
      machine.raise("java/lang/ArrayIndexOutOfBoundsException", `arraycopy: ${problem}`);
    }
    if (source.c !== target.c && !isAssignable(source.c, target.c))
      for (let at = 0; at < count; at++) support.checkStore(target, read[from + at]);
    if (count > LONG_COPY && read.subarray) written.set(read.subarray(from, from + count), to);
    else if (read === written && from < to) for (let at = count - 1; at >= 0; at--) written[to + at] = read[from + at];
    else for (let at = 0; at < count; at++) written[to + at] = read[from + at];
  }

  return { "java/lang/System": { arraycopy } };
}
