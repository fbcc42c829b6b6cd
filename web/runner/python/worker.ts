// Python, by Pyodide. `harness.py` does the running.

import { type Ending, MEMORY_LIMIT, Output, serve } from "../protocol.ts";
import harness from "./harness.py";

const BROKEN_PIPE = 64;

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
  python.runPython(harness);
  const [prepare, run]: ((text: string) => string)[] = ["prepare", "run"].map((name) => python.globals.get(name));
  const ending = (json: string | undefined): Ending => JSON.parse(json ?? "{}");

  return {
    compile: (code) => ending(prepare?.(code)),
    run(input, sink) {
      output = sink;
      return ending(run?.(input));
    },
  };
});
