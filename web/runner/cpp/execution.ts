// One run of a program.

import { ConsoleStdout, wasi as constants, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { type Ending, isStackOverflow, MEMORY_LIMIT, Output, TimeUp } from "../protocol.ts";
import { type Recorder, RecordingFull } from "../recorder.ts";
import type { Program } from "./builder.ts";
import { Crash, Thrown } from "./crash.ts";
import type { Hazard } from "./draft.ts";
import { Files } from "./hazards/files.ts";
import { Host } from "./host.ts";
import type { Instance } from "./instance.ts";
import type { Memory } from "./memory.ts";

type Options = {
  recorder?: Recorder;
  trial?: { hazards: Hazard[]; mostTicks: number };
};

export type Execution = {
  /** Without the line of a crash, which takes time to look up. */
  ending: Ending;
  /** What ended it, unless it exited. */
  error?: unknown;
  host: Host;
  files: Files;
};

const LONGEST_COMPLAINT = 2000;
const MOST_FILE_CHARACTERS = 1 << 24;
/** The library does not check its pointers, so what it writes through a null one lands here. */
const NULL_PAGE_BYTES = 1024;
const LIBRARY_THROW =
  /(\w+) was thrown in -fno-exceptions mode(?: with message "(.*)")?|^(stoi|sto\w+): (no conversion|out of range)/m;

/** What the library says as it aborts, as GCC's would say it of the exception. */
function libraryException(complaint: string): string | undefined {
  const [, type, what, parser, reason] = LIBRARY_THROW.exec(complaint) ?? [];
  const name = type ?? (reason && (reason === "no conversion" ? "invalid_argument" : "out_of_range"));
  const detail = what ?? parser;
  return (
    name && `terminate called after throwing an instance of 'std::${name}'${detail ? `\n  what():  ${detail}` : ""}`
  );
}

/** What a shell on Linux says of a program that ends in this way. */
function nativeWords(error: unknown): string {
  if (error instanceof Crash) return error.message;
  const text = String(error);
  if (/by zero/i.test(text)) return "Floating point exception: an integer is divided by zero";
  if (/out of bounds/i.test(text)) return "Segmentation fault: an address outside the program's memory is used";
  if (/unreachable/i.test(text)) return "Aborted";
  return text;
}

function endingOf(program: Program, error: unknown, complaint: string, grownBytes: number): Ending {
  if (error instanceof TimeUp || error instanceof RecordingFull) return { fault: "time" };
  const message = complaint + nativeWords(error);
  if (isStackOverflow(error)) return { fault: "stack", message };
  if (/thread constructor/.test(complaint)) return { fault: "threads", message };
  if (/bad_alloc/.test(complaint) || grownBytes > MEMORY_LIMIT / 2) return { fault: "memory", message };
  const exception = error instanceof Thrown ? message : libraryException(complaint);
  if (exception) return { fault: program.source.mentions("catch") ? "exceptions" : "runtime", message: exception };
  return { fault: "runtime", message, line: error instanceof Crash ? error.line : undefined };
}

function hasChangedConstants({ constants: { address, bytes } }: Program, memory: Memory): boolean {
  const present = new Uint8Array(memory.buffer, address, bytes.length);
  for (let index = 0; index < bytes.length; index++) if (present[index] !== bytes[index]) return true;
  return false;
}

export async function execute(
  program: Program,
  input: string,
  output: Output,
  milliseconds: number,
  { recorder, trial }: Options,
): Promise<Execution> {
  const inputBytes = new TextEncoder().encode(input);
  const errors = new Output(Number.POSITIVE_INFINITY);
  const streams = [
    new OpenFile(new File(inputBytes)),
    new ConsoleStdout((bytes) => output.write(bytes)),
    new ConsoleStdout((bytes) => {
      errors.write(bytes);
      errors.text = errors.text.slice(-LONGEST_COMPLAINT);
    }),
  ];
  const wasi = new WASI(["solution"], [], streams, { debug: false });
  const written = new Output(MOST_FILE_CHARACTERS);
  const files = new Files(wasi.fds, inputBytes, written, trial?.hazards ?? []);
  const tried = trial && { ...trial, hazards: new Set(trial.hazards.map((hazard) => program.hazards.indexOf(hazard))) };
  const host = new Host(milliseconds, tried);
  let instance: Instance;
  try {
    instance = await program.instances.fresh();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const message = `Not available: enough memory for the global arrays\n${error}`;
    return { ending: { fault: "unsupported", message }, host, files };
  }
  const { memory, exports } = instance;
  const following = recorder && program.follower?.(recorder, memory, () => host.checkTime());
  instance.imports = {
    // There are no folders. The shim's own answer for an open file makes the library exit.
    wasi_snapshot_preview1: { ...wasi.wasiImport, fd_prestat_get: () => constants.ERRNO_BADF },
    dolligi: { ...host.imports(memory, files), ...following },
  };

  const initialBytes = memory.buffer.byteLength;
  try {
    const code = wasi.start({ exports });
    host.outsideLists.checkForWrite(memory);
    if (new Int32Array(memory.buffer, 0, NULL_PAGE_BYTES / 4).some((word) => word !== 0)) {
      throw new Crash("Segmentation fault: a function of the library has written through a null pointer");
    }
    // A negative index may land there too, which at a judge it would not.
    if (!host.overrun && hasChangedConstants(program, memory)) {
      throw new Crash("Segmentation fault: a string literal or a constant has been written to");
    }
    // An answer that went to a file instead is still judged.
    if (output.text === "") output.write(written.text);
    return { ending: code === 0 ? {} : { fault: "runtime", message: `${errors.text}Exit code ${code}` }, host, files };
  } catch (error) {
    return {
      ending: endingOf(program, error, errors.text, memory.buffer.byteLength - initialBytes),
      error,
      host,
      files,
    };
  }
}
