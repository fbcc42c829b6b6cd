// Node's `assert`.

import { strictCircularDeepEqual } from "fast-equals";
import { inspect } from "node-inspect-extracted";

type Comparison = (actual: unknown, expected: unknown) => boolean;

class AssertionError extends Error {
  override readonly name = "AssertionError";
  readonly code = "ERR_ASSERTION";
}

export const isDeepStrictEqual: Comparison = strictCircularDeepEqual;

// biome-ignore lint/suspicious/noDoubleEquals: this is what `assert.equal` does
const isLooselyEqual: Comparison = (actual, expected) => actual == expected;

function fail(message: string | Error = "Failed"): never {
  throw message instanceof Error ? message : new AssertionError(message);
}

function demand(isEqual: Comparison, wanted: boolean): (actual: unknown, expected: unknown, message?: string) => void {
  return (actual, expected, message) => {
    if (isEqual(actual, expected) === wanted) return;
    fail(message ?? `${inspect(actual)} ${wanted ? "!==" : "==="} ${inspect(expected)}`);
  };
}

export function makeAssert(): object {
  function ok(value: unknown, message = "The expression evaluated to a falsy value"): void {
    if (!value) fail(message);
  }
  return Object.assign(ok, {
    AssertionError,
    ok,
    strict: ok,
    fail,
    equal: demand(isLooselyEqual, true),
    notEqual: demand(isLooselyEqual, false),
    strictEqual: demand(Object.is, true),
    notStrictEqual: demand(Object.is, false),
    deepEqual: demand(isDeepStrictEqual, true),
    deepStrictEqual: demand(isDeepStrictEqual, true),
    notDeepStrictEqual: demand(isDeepStrictEqual, false),
  });
}
