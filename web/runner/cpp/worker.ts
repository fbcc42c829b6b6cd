// C++: compiled once, then run in a new WebAssembly instance for each case.

import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { type Ending, isStackOverflow, MEMORY_LIMIT, Output, serve } from "../protocol.ts";
import { compile, lineAt } from "./clang.ts";

type Program = {
  binary: Uint8Array;
  module: WebAssembly.Module;
  /** Shrinking meets the same crash again and again. */
  lines: Map<string, number>;
};
type Exports = { memory: WebAssembly.Memory; _start: () => unknown };

const LONGEST_COMPLAINT = 2000;

async function crashLine(program: Program, error: unknown): Promise<number> {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const offsets = [...stack.matchAll(/wasm-function\[\d+\]:(0x[0-9a-f]+)/g)].map((frame) => Number(frame[1]));
  const line = program.lines.get(String(offsets)) ?? (await lineAt(program.binary, offsets));
  program.lines.set(String(offsets), line);
  return line;
}

async function run(program: Program, input: string, output: Output): Promise<Ending> {
  const errors = new Output(Number.POSITIVE_INFINITY);
  const streams = [
    new OpenFile(new File(new TextEncoder().encode(input))),
    new ConsoleStdout((bytes) => output.write(bytes)),
    new ConsoleStdout((bytes) => {
      errors.write(bytes);
      errors.text = errors.text.slice(-LONGEST_COMPLAINT);
    }),
  ];
  const wasi = new WASI(["solution"], [], streams, { debug: false });
  const instance = await WebAssembly.instantiate(program.module, { wasi_snapshot_preview1: wasi.wasiImport });
  const exports = instance.exports as Exports;
  try {
    const code = wasi.start({ exports });
    return code === 0 ? {} : { fault: "runtime", message: `${errors.text}Exit code ${code}` };
  } catch (error) {
    const ending = { message: `${errors.text}${error}`, line: output.flooded ? 0 : await crashLine(program, error) };
    if (isStackOverflow(error)) return { fault: "stack", ...ending };
    if (/thread constructor/.test(errors.text)) return { fault: "threads", ...ending };
    const isFull = /bad_alloc/.test(errors.text) || exports.memory.buffer.byteLength > MEMORY_LIMIT * 0.6;
    return { fault: isFull ? "memory" : "runtime", ...ending };
  }
}

serve(() => {
  Error.stackTraceLimit = 40;
  let program: Program | undefined;
  return {
    async compile(code) {
      const result = await compile(code);
      if ("ending" in result) return result.ending;
      program = { binary: result.binary, module: await WebAssembly.compile(result.binary), lines: new Map() };
      return {};
    },
    run: (input, output) => (program ? run(program, input, output) : { fault: "compile" }),
  };
});
