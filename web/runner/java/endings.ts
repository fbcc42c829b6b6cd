// Says how a run ended, from what was thrown out of it.

import { type Ending, type Output, TimeUp } from "../protocol.ts";
import { RecordingFull } from "../recorder.ts";
import { textOf } from "./link/heap.ts";
import type { Machine } from "./link/machine.ts";
import { Exit, type JavaObject, Unsupported, type Value } from "./link/types.ts";

/** As a real JVM prints it, with the learner's frames alone. */
function trace(machine: Machine, thrown: JavaObject): string {
  const causes: JavaObject[] = [];
  for (let cause = thrown; cause && !causes.includes(cause); cause = cause.$cause) causes.push(cause);
  const describe = (cause: JavaObject): string =>
    [textOf(machine.send(cause, "toString()Ljava/lang/String;")), ...(cause.frames ?? [])].join("\n\tat ");
  return causes.map(describe).join("\nCaused by: ");
}

export function endingOf(machine: Machine, error: Value, thread: string, output: Output): Ending {
  const line = error.javaLine;
  if (error instanceof Exit)
    return error.code === 0 ? {} : { fault: "runtime", message: `Exit code ${error.code}`, line };
  if (error instanceof TimeUp || error instanceof RecordingFull) return { fault: "time", line };
  if (output.flooded) return { fault: "flood", line };
  // It may have stopped the library half way through something.
  if (error instanceof Unsupported) return { fault: "unsupported", message: error.message, line, fatal: true };
  const thrown = machine.asThrowable(error);
  if (thrown.isBrowserLimit) return { fault: "stack", line: thrown.line, fatal: true };
  const fault = thrown.c.name === "java/lang/OutOfMemoryError" ? "memory" : "runtime";
  return { fault, message: `Exception in thread "${thread}" ${trace(machine, thrown)}`, line: thrown.line };
}
