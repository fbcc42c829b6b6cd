// Keeps the worker's global objects fit for run after run.

/** In array elements. Running out of heap would end the whole process, so it is headed off. */
const LONGEST_ARRAY = 10_000_000;
const LARGE = 10_000;
const MOST_HOARDED = 60_000_000;

let hoarded = 0;

function hoard(elements: number): void {
  hoarded += elements;
  if (hoarded > MOST_HOARDED) throw new RangeError("Out of memory");
}

/** Runaway memory is nearly always arrays that are pushed to or filled without end. */
export function guardArrays(): void {
  const { push, fill } = Array.prototype;
  Array.prototype.push = function (this: unknown[], ...items: unknown[]): number {
    const size = (items[0] as ArrayLike<unknown> | undefined)?.length ?? 0;
    // Short lists of short rows are what solutions rebuild all the time.
    if (this.length > 64 || size > LARGE) hoard(this.length > LONGEST_ARRAY ? MOST_HOARDED : size);
    return push.apply(this, items);
  };
  Array.prototype.fill = function (this: unknown[], ...values: Parameters<typeof fill>): unknown[] {
    if (this.length > LARGE) hoard(this.length);
    return fill.apply(this, values);
  };
}

/** Returns a function that undoes whatever a script has since done to the global objects. */
export function snapshotGlobals(): () => void {
  const classes = [Object, Array, String, Number, Map, Set, Function];
  const objects: object[] = [globalThis, Math, JSON, ...classes, ...classes.map((type) => type.prototype)];
  const saved = objects.map((object) => {
    const properties = new Map(
      Reflect.ownKeys(object).map((key) => [key, Object.getOwnPropertyDescriptor(object, key)]),
    );
    return { object: object as Record<PropertyKey, unknown>, properties };
  });
  return () => {
    hoarded = 0;
    for (const { object, properties } of saved) {
      for (const key of Reflect.ownKeys(object)) if (!properties.has(key)) delete object[key];
      for (const [key, property] of properties) {
        if (property?.writable && !Object.is(object[key], property.value)) Object.defineProperty(object, key, property);
      }
    }
  };
}
