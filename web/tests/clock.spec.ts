// The runtimes' clock. It needs no browser.

import { expect, test } from "@playwright/test";
import { now } from "../runner/clock.ts";

test("a long gap between two looks at the clock counts as one second", () => {
  const before = now();
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1_300);
  expect(now() - before).toBeCloseTo(1_000);
});
