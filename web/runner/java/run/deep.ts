// Deep recursion. A browser's stack is shallow, so past some depth the learner's methods go on as
// generators, which yield their calls to a loop that keeps the frames on the heap.

import type { Value } from "../link/types.ts";

export type Call = Generator<Call, Value, Value>;

export const MOST_NATIVE_FRAMES = 300;
/** More than a real JVM's default stack holds. */
const MOST_FRAMES = 200_000;
const FRAMES_UNWOUND = 50;

export function drive(first: Call, overflow: () => Value): Value {
  const callers: Call[] = [];
  let running: Call | undefined = first;
  let value: Value;
  let isThrown = false;
  while (running) {
    let step: IteratorResult<Call>;
    try {
      step = isThrown ? running.throw(value) : running.next(value);
      isThrown = false;
    } catch (error) {
      value = error;
      isThrown = true;
      // Unwinding every frame would take seconds, and only a Java throwable can be caught by one.
      running = error instanceof Error && !(error instanceof TypeError) ? undefined : callers.pop();
      continue;
    }
    if (step.done) {
      value = step.value;
      running = callers.pop();
    } else if (callers.length < MOST_FRAMES) {
      callers.push(running);
      running = step.value;
    } else {
      // Only the innermost frames see it, to give it a line.
      value = overflow();
      isThrown = true;
      callers.splice(0, callers.length - FRAMES_UNWOUND);
    }
  }
  if (isThrown) throw value;
  return value;
}
