// C++: compiled once, then run in a new WebAssembly instance for each case.

import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { outline } from "../outline/cpp.ts";
import { type Ending, isStackOverflow, MEMORY_LIMIT, Output, serve, TimeUp } from "../protocol.ts";
import { type Recorder, RecordingFull } from "../recorder.ts";
import { Compiler } from "./toolchain/clang.ts";
import follow from "./follow/follow.h";
import type { Unit } from "./gcc/mendings.ts";
import { Host } from "./host.ts";
import { instrument } from "./follow/instrument.ts";
import { lineAt } from "./toolchain/lines.ts";

type Program = {
  unit: Unit;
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

async function run(
  program: Program,
  input: string,
  output: Output,
  milliseconds: number,
  recorder?: Recorder,
): Promise<Ending> {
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
  const host = new Host(milliseconds, recorder);
  const imports = { wasi_snapshot_preview1: wasi.wasiImport, dolligi: host.imports(() => exports.memory) };
  const exports = (await WebAssembly.instantiate(program.module, imports)).exports as Exports;
  try {
    const code = wasi.start({ exports });
    return {
      overrun: host.overrun,
      ...(code !== 0 && { fault: "runtime", message: `${errors.text}Exit code ${code}` }),
    };
  } catch (error) {
    if (error instanceof RecordingFull) return { fault: "time" };
    const place = { overrun: host.overrun, line: recorder ? 0 : await crashLine(program, error) };
    if (error instanceof TimeUp) return { fault: "time", ...place };
    const ending = { message: `${errors.text}${error}`, ...place };
    if (isStackOverflow(error)) return { fault: "stack", ...ending };
    if (/thread constructor/.test(errors.text)) return { fault: "threads", ...ending };
    const isFull = /bad_alloc/.test(errors.text) || exports.memory.buffer.byteLength > MEMORY_LIMIT * 0.6;
    return { fault: isFull ? "memory" : "runtime", ...ending };
  }
}

serve((files) => {
  Error.stackTraceLimit = 40;
  const compiler = new Compiler(files.keepsake);
  const programs: { untouched?: Program; instrumented?: Program } = {};

  async function build(kind: keyof typeof programs, unit: Unit): Promise<Ending> {
    const built = await compiler.compile(unit, kind === "untouched" ? undefined : 0);
    if ("ending" in built) return built.ending;
    programs[kind] = { ...built, module: await WebAssembly.compile(built.binary), lines: new Map() };
    return {};
  }

  let compiled: string | undefined;
  return {
    outline,
    async compile(code) {
      // The runtime compiles as it starts, and Run mostly asks for the same code.
      if (code === compiled) return {};
      [compiled, programs.untouched, programs.instrumented] = [undefined, undefined, undefined];
      const ending = await build("untouched", { code, preface: "" });
      if (!ending.fault) compiled = code;
      return ending;
    },
    instrument() {
      const unit = programs.untouched?.unit;
      if (!unit || programs.instrumented) return {};
      return build("instrumented", { code: instrument(unit.code), preface: `${follow}\n${unit.preface}` });
    },
    run(input, output, milliseconds, recorder) {
      const program = recorder ? programs.instrumented : programs.untouched;
      return program ? run(program, input, output, milliseconds, recorder) : { fault: "compile" };
    },
    keepsake: () => compiler.keepsake(),
  };
});
