// Python, by Pyodide. `harness.py` does the running.

import { outline } from "../outline/python.ts";
import { type Ending, MEMORY_LIMIT, Output, serve } from "../protocol.ts";
import { OUTER_FRAMES, type Recorder } from "../recorder.ts";
import tracer from "./dolligi_tracer.py";
import harness from "./harness.py";

const BROKEN_PIPE = 64;
const INTERRUPT = 2;
const POLLS_PER_LOOK_AT_CLOCK = 64;

/** The recorder as `dolligi_tracer.py` calls it: with all variables at once, as JSON by depth and name. */
function forTracer(recorder: Recorder): object {
  const report = (json: string): void => {
    const scopes: Record<string, object> = JSON.parse(json.replace(/(?<=[ [])(-?Infinity|NaN)(?=[,\]}])/g, "null"));
    for (const [depth, scope] of Object.entries(scopes)) {
      for (const [name, value] of Object.entries(scope)) recorder.variable(Number(depth), name, JSON.stringify(value));
    }
  };
  return {
    breadth: recorder.breadth,
    outer_frames: OUTER_FRAMES,
    enter: (name: string): void => recorder.enter(name),
    leave(json: string): void {
      report(json);
      recorder.leave();
    },
    /** False once the recording is full. */
    step(line: number, json: string): boolean {
      report(json);
      try {
        recorder.step(line);
      } catch {}
      return !recorder.isFull;
    },
  };
}

/** A refused growth reaches the program as a MemoryError. */
function limitMemory(): void {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * 65536 > MEMORY_LIMIT) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

serve(async (files) => {
  limitMemory();
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import("pyodide"),
    import("pyodide/pyodide.asm.mjs"),
  ]);
  const lockFileContents = new TextDecoder().decode(files["pyodide-lock.json"]);
  const python = await loadPyodide({
    indexURL: import.meta.url,
    packageBaseUrl: import.meta.url,
    lockFileContents,
    createPyodideModule,
  });

  let output = new Output(0);
  python.setStdout({
    write(bytes: Uint8Array): number {
      try {
        output.write(bytes);
      } catch {
        // Pyodide passes an error with this shape to the program, and logs any other.
        throw new python.FS.ErrnoError(BROKEN_PIPE);
      }
      return bytes.length;
    },
  });
  python.setStderr({ write: (bytes: Uint8Array): number => bytes.length });
  // The interpreter polls this for signals. It is no buffer, but answers as one would.
  let [deadline, polls] = [Number.POSITIVE_INFINITY, 0];
  const stopClock = (): void => {
    deadline = Number.POSITIVE_INFINITY;
  };
  python.setInterruptBuffer({
    get 0(): number {
      return ++polls % POLLS_PER_LOOK_AT_CLOCK === 0 && performance.now() > deadline ? INTERRUPT : 0;
    },
    set 0(_: number) {},
  } as unknown as Int32Array);
  python.FS.writeFile("dolligi_tracer.py", tracer);
  python.runPython(harness);
  const [prepare, run]: ((...values: unknown[]) => string)[] = ["prepare", "run"].map((name) =>
    python.globals.get(name),
  );
  const ending = (json: string | undefined): Ending => JSON.parse(json ?? "{}");

  return {
    outline,
    compile: (code) => ending(prepare?.(code)),
    run(input, sink, milliseconds, recorder) {
      [output, deadline] = [sink, performance.now() + milliseconds];
      return ending(run?.(input, recorder && forTracer(recorder), stopClock));
    },
  };
});
