// JavaScript, by the browser's own engine.

import { outline } from "../outline/javascript.ts";
import { type Ending, isStackOverflow, serve, TimeUp } from "../protocol.ts";
import { RecordingFull } from "../recorder.ts";
import { guardArrays, snapshotGlobals } from "./globals.ts";
import { Exit, Process, scopeOf, Unsupported } from "./node.ts";
import { rewrite, SUPERVISOR } from "./rewrite.ts";
import { Supervisor } from "./supervisor.ts";

const FILE = "solution.js";
/** Resolves once every promise that can settle has. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

function lineOf(error: unknown): number {
  const {
    stack = "",
    line = 0,
    sourceURL = FILE,
  } = Object(error) as { stack?: string; line?: number; sourceURL?: string };
  // WebKit's traces have no lines for evaluated code, but its errors do.
  return Number(/solution\.js:(\d+)/.exec(stack)?.[1] ?? (sourceURL === FILE ? line : 0));
}

function describe(error: unknown, loopLine: number): Ending {
  if (error instanceof TimeUp || error instanceof RecordingFull) return { fault: "time", line: loopLine };
  const [message, line] = [String(error), lineOf(error)];
  if (error instanceof Unsupported) {
    return { fault: /worker_threads/.test(message) ? "threads" : "unsupported", message: error.message, line };
  }
  if (isStackOverflow(error)) return { fault: "stack", message, line };
  const isFull = /Out of memory|Invalid string length|allocation failed|maximum size/.test(message);
  return isFull ? { fault: "memory", line, fatal: true } : { fault: "runtime", message, line };
}

serve(() => {
  const sources = { given: "", untouched: "", instrumented: "" };
  let failures: unknown[] = [];
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    failures.push(event.reason);
  });
  guardArrays();
  const restoreGlobals = snapshotGlobals();

  async function execute(source: string, process: Process, input: string, supervisor: Supervisor): Promise<void> {
    const scope = { ...scopeOf(process, input), [SUPERVISOR]: supervisor };
    // All on the script's first line, so that its lines keep their numbers.
    const wrapped = `(function (${Object.keys(scope)}) { return ${source}; })\n//# sourceURL=${FILE}`;
    // biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's purpose
    let task: (() => void) | undefined = globalThis.eval(wrapped)(...Object.values(scope));
    for (; task && failures.length === 0 && !process.hasExited; task = process.loop.next()) {
      task();
      await nextTask();
      supervisor.checkTime();
    }
    // A rejection is reported in a task of its own.
    await nextTask();
    if (failures.length === 0) process.exit();
  }

  return {
    outline,
    compile(code) {
      sources.given = code.replace(/^#!/, "//");
      try {
        sources.untouched = rewrite(sources.given, false);
        return {};
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
        return { fault: "compile", message: String(error), line: (error as { loc?: { line: number } }).loc?.line ?? 0 };
      }
    },
    instrument() {
      sources.instrumented = rewrite(sources.given, true);
      return {};
    },
    async run(input, output, milliseconds, recorder) {
      const [process, supervisor] = [new Process(input, output), new Supervisor(milliseconds, recorder)];
      failures = [];
      const source = recorder ? sources.instrumented : sources.untouched;
      await execute(source, process, input, supervisor).catch((error: unknown) => failures.unshift(error));
      restoreGlobals();
      const [failure] = failures;
      if (process.hasExited || failure instanceof Exit) {
        supervisor.leave();
        return process.exitCode ? { fault: "runtime", message: `Exit code ${process.exitCode}` } : {};
      }
      const ending = describe(failure, supervisor.line);
      return output.flooded ? { ...ending, line: ending.line || supervisor.line } : ending;
    },
  };
});
