// Python, by Pyodide. `harness.py` does the running.

import type { PyodideInterface } from "pyodide";
import { now } from "../clock.ts";
import { isStandardInput, Lender, withLending } from "../lending.ts";
import { outline } from "../outline/python.ts";
import { type Ending, type Files, MEMORY_LIMIT, type Output, type Runtime, serve } from "../protocol.ts";
import type { Recorder } from "../recorder.ts";
import deep from "./dolligi_deep.py";
import errors from "./dolligi_errors.py";
import process from "./dolligi_process.py";
import source from "./dolligi_source.py";
import threads from "./dolligi_threads.py";
import tracer from "./dolligi_tracer.py";
import values from "./dolligi_values.py";
import harness from "./harness.py";
import { Relay } from "./relay.ts";

const MODULES = { deep, errors, process, source, threads, tracer, values };
const BROKEN_PIPE = 64;
const INTERRUPT = 2;
const POLLS_PER_LOOK_AT_CLOCK = 64;
const PAGE_BYTES = 65_536;

/** A refused growth reaches the program as a MemoryError. */
function limitMemory(): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MEMORY_LIMIT) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

async function load(files: Files): Promise<PyodideInterface> {
  const { loadPyodide } = await import("pyodide");
  const { default: createPyodideModule } = await import("pyodide/pyodide.asm.mjs");
  return loadPyodide({
    indexURL: import.meta.url,
    packageBaseUrl: import.meta.url,
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    createPyodideModule,
  });
}

/** The world outside the interpreter. `dolligi_process.py` calls the methods below `start`. */
class Host {
  readonly lender = new Lender();
  isTimeUp = false;
  #output: Output | undefined;
  #deadline = Number.POSITIVE_INFINITY;
  #polls = 0;

  constructor(python: PyodideInterface) {
    python.setStdout({
      write: (bytes: Uint8Array): number => {
        try {
          this.#output?.write(bytes);
        } catch {
          // Pyodide passes an error with this shape to the program, and logs any other.
          throw new python.FS.ErrnoError(BROKEN_PIPE);
        }
        return bytes.length;
      },
    });
    python.setStderr({ write: (bytes: Uint8Array): number => bytes.length });
    // The interpreter polls this for signals. It is no buffer, but answers as one would.
    const signals = Object.defineProperty({}, 0, { get: () => this.#signal(), set: () => {} });
    python.setInterruptBuffer(signals as Int32Array);
  }

  #signal(): number {
    this.#polls++;
    if (this.#polls % POLLS_PER_LOOK_AT_CLOCK !== 0 || now() <= this.#deadline) return 0;
    this.isTimeUp = true;
    return INTERRUPT;
  }

  start(output: Output, deadline: number): void {
    this.#output = output;
    this.#deadline = deadline;
    this.isTimeUp = false;
  }

  stopClock(): void {
    this.#deadline = Number.POSITIVE_INFINITY;
  }

  mute(): void {
    this.#output = undefined;
  }

  isStandardInput(path: string): boolean {
    return isStandardInput(path);
  }

  noteInputRead(): void {
    this.lender.hasReadInput = true;
  }

  lends(path: string, line: number): boolean {
    return this.lender.lends(path, line);
  }
}

serve(async (files): Promise<Runtime> => {
  limitMemory();
  const python = await load(files);
  const host = new Host(python);
  for (const [name, text] of Object.entries(MODULES)) python.FS.writeFile(`dolligi_${name}.py`, text);
  python.runPython(harness);
  const prepare: (code: string) => string = python.globals.get("prepare");
  const runInPython: (input: string, host: Host, relay?: Relay) => string = python.globals.get("run");

  function run(input: string, output: Output, milliseconds: number, recorder?: Recorder): Ending {
    host.start(output, now() + milliseconds);
    let ending: Ending;
    try {
      ending = JSON.parse(runInPython(input, host, recorder && new Relay(recorder)));
    } catch (error) {
      // An interpreter that dies prints its own stack, which is not the program's output.
      output.text = "";
      throw error;
    }
    // A bare `except` catches the interrupt too.
    const hasIgnoredTime = host.isTimeUp && ending.fault !== "time" && ending.fault !== "memory";
    return hasIgnoredTime ? { fault: "time" } : ending;
  }

  return withLending({ compile: (code) => JSON.parse(prepare(code)), run, outline }, host.lender);
});
