// JavaScript, by the browser's own engine.

import { parse } from "acorn";
import { type Ending, isStackOverflow, type Output, serve } from "../protocol.ts";
import { Exit, environment } from "./node.ts";

const FILE = "solution.js";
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
function guardArrays(): void {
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
function snapshotGlobals(): () => void {
  const classes = [Object, Array, String, Number, Map, Set, Function];
  const objects: object[] = [globalThis, Math, JSON, ...classes, ...classes.map((type) => type.prototype)];
  const saved = objects.map((object) => {
    const properties = new Map(
      Reflect.ownKeys(object).map((key) => [key, Object.getOwnPropertyDescriptor(object, key)]),
    );
    return { object: object as Record<PropertyKey, unknown>, properties };
  });
  return () => {
    for (const { object, properties } of saved) {
      for (const key of Reflect.ownKeys(object)) if (!properties.has(key)) delete object[key];
      properties.forEach((property, key) => {
        if (property?.writable && !Object.is(object[key], property.value)) Object.defineProperty(object, key, property);
      });
    }
  };
}

/** Resolves once every promise that can settle has. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

function describe(error: unknown): Ending {
  if (error instanceof Exit) return error.code === 0 ? {} : { fault: "runtime", message: `Exit code ${error.code}` };
  const message = String(error);
  const line = Number(/solution\.js:(\d+)/.exec(error instanceof Error ? (error.stack ?? "") : "")?.[1] ?? 0);
  if (isStackOverflow(error)) return { fault: "stack", message, line };
  if (/Out of memory|Invalid string length|allocation failed|maximum size/.test(message))
    return { fault: "memory", line, fatal: true };
  return { fault: /worker_threads/.test(message) ? "threads" : "runtime", message, line };
}

serve(() => {
  let source = "";
  let failures: unknown[] = [];
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    failures.push(event.reason);
  });
  guardArrays();
  const restoreGlobals = snapshotGlobals();

  async function execute(input: string, output: Output): Promise<void> {
    const { scope, tasks } = environment(input, output);
    // All on the script's first line, so that its lines keep their numbers.
    const wrapped = `(function (${Object.keys(scope)}) { return function () {${source}\n}; })\n//# sourceURL=${FILE}`;
    // biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's purpose
    tasks.unshift(globalThis.eval(wrapped)(...Object.values(scope)));
    for (let task = tasks.shift(); task && failures.length === 0; task = tasks.shift()) {
      task();
      await nextTask();
    }
    // A rejection is reported in a task of its own.
    await nextTask();
  }

  return {
    compile(code) {
      source = code.replace(/^#!/, "//");
      try {
        parse(source, { ecmaVersion: "latest", allowReturnOutsideFunction: true });
        return {};
      } catch (error) {
        return { fault: "compile", message: String(error), line: (error as { loc?: { line: number } }).loc?.line ?? 0 };
      }
    },
    async run(input, output) {
      [failures, hoarded] = [[], 0];
      await execute(input, output).catch((error: unknown) => failures.unshift(error));
      restoreGlobals();
      return failures.length > 0 ? describe(failures[0]) : {};
    },
  };
});
