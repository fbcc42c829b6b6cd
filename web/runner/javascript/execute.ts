// Runs a rewritten solution once, as Node would, and says how it ended.

import { inspect } from "node-inspect-extracted";
import { type Ending, isStackOverflow } from "../protocol.ts";
import { RecordingFull } from "../recorder.ts";
import { TooDeep } from "./deep.ts";
import { Unsupported } from "./lacking.ts";
import { scopeOf } from "./modules.ts";
import { FILE, lineOfError } from "./places.ts";
import { Process, type World } from "./process.ts";
import type { Supervisor } from "./supervisor.ts";
import { SUPERVISOR } from "./syntax.ts";

const OUT_OF_MEMORY = /Out of memory|Invalid string length|allocation failed|maximum size/;

/** Resolves once every promise that can settle has. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

/** As Node's last line of an uncaught error. */
function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return `Uncaught ${inspect(error)}`;
  const { code } = error as { code?: unknown };
  const showsCode = typeof code === "string" && code.startsWith("ERR_");
  return showsCode ? `${error.name} [${code}]: ${error.message}` : String(error);
}

function describe(error: unknown, supervisor: Supervisor): Ending {
  if (error instanceof RecordingFull) return { fault: "time", line: supervisor.loopLine };
  const line = lineOfError(error);
  if (error instanceof Unsupported)
    return {
      fault: error.message.startsWith("worker_threads") ? "threads" : "unsupported",
      message: error.message,
      line,
    };
  const message = messageOf(error);
  if (isStackOverflow(message) && !(error instanceof TooDeep)) return { fault: "stack", message, line };
  return OUT_OF_MEMORY.test(message) ? { fault: "memory", line, fatal: true } : { fault: "runtime", message, line };
}

function load(source: string, scope: Record<string, unknown>): () => void {
  // All on the script's first line, so that its lines keep their numbers.
  const wrapped = `(function (${Object.keys(scope)}) { return ${source}; })\n//# sourceURL=${FILE}`;
  // biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's purpose
  const script: () => void = globalThis.eval(wrapped)(...Object.values(scope));
  return () => script.call(scope.exports);
}

async function runToEnd(script: () => void, process: Process, supervisor: Supervisor): Promise<void> {
  const { loop } = process;
  const goesOn = (): boolean => loop.failures.length === 0 && !process.hasExited;
  let task: (() => void) | undefined = script;
  while (task && goesOn()) {
    loop.perform(task);
    await nextTask();
    const isHandled = process.listenerCount("uncaughtException") > 0 && !process.hasExited && !supervisor.isTimeUp;
    if (isHandled)
      for (const error of loop.failures.splice(0)) loop.perform(() => process.emit("uncaughtException", error));
    loop.perform(() => supervisor.checkTime());
    task = loop.next();
  }
  // A rejection is reported in a task of its own.
  await nextTask();
  if (goesOn()) loop.perform(() => process.emit("beforeExit", 0));
  if (goesOn()) loop.perform(() => process.exit());
}

function endingOf(process: Process, supervisor: Supervisor, world: World): Ending {
  if (process.hasExited) {
    supervisor.tracer?.leave();
    return process.exitCode ? { fault: "runtime", message: `Exit code ${process.exitCode}` } : {};
  }
  const ending = describe(process.loop.failures[0], supervisor);
  return world.output.flooded ? { ...ending, line: ending.line || supervisor.loopLine } : ending;
}

export async function execute(source: string, world: World, supervisor: Supervisor): Promise<Ending> {
  const process = new Process(world);
  const scope: Record<string, unknown> = { ...scopeOf(process, world), [SUPERVISOR]: supervisor };
  // A script may also reach these through `global`. They are taken away again after the run.
  for (const name of ["process", "console", "Buffer"]) Reflect.set(globalThis, name, scope[name]);
  const onRejection = (event: PromiseRejectionEvent): void => {
    process.loop.failures.push(event.reason);
  };
  addEventListener("unhandledrejection", onRejection);
  try {
    await runToEnd(() => load(source, scope)(), process, supervisor);
  } finally {
    removeEventListener("unhandledrejection", onRejection);
  }
  if (supervisor.isTimeUp) return { fault: "time", line: supervisor.loopLine };
  return { ...endingOf(process, supervisor, world), blockers: process.blockers };
}
