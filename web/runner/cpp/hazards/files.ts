// Leftovers of local testing. Here every file holds the input, and in a trial it is missing, as at a judge.

import { ConsoleStdout, type Fd, File, OpenFile } from "@bjorn3/browser_wasi_shim";
import type { Blocker, Output } from "../../protocol.ts";
import type { Hazard } from "../draft.ts";
import type { Source } from "../syntax/source.ts";

const STREAMS = new Map(Object.entries({ "/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2, "/dev/null": 2 }));
const OPENERS = ["freopen", "fopen", "ifstream", "ofstream", "fstream", "open"];
const MISSING = -1;

/** The line of the literal with this text, or else of the first of these names. */
function lineOf(source: Source, literal: string, names: string[]): number {
  const written = JSON.stringify(literal);
  const token =
    source.tokens.find(({ text }) => text === written) ?? source.tokens.find(({ text }) => names.includes(text));
  return source.lineAt(token?.from ?? 0);
}

export function fileHazard(source: Source, path: string): Hazard {
  return { kind: "local-file", line: lineOf(source, path, OPENERS), detail: path };
}

export function pauseBlockers(source: Source, commands: Iterable<string>): Blocker[] {
  const pauses = [...commands].filter((command) => /^\s*pause\b/i.test(command));
  return pauses.map((command) => ({ kind: "pause", line: lineOf(source, command, ["system"]) }));
}

/** The files of one run. */
export class Files {
  readonly opened = new Set<string>();
  /** The standard input or output has been sent to a file that is missing. */
  hasLostStream = false;
  readonly #descriptors: Fd[];
  readonly #input: Uint8Array;
  readonly #written: Output;
  readonly #missing: string[];

  /** `descriptors` starts with the standard three, and `written` takes what goes to any file. */
  constructor(descriptors: Fd[], input: Uint8Array, written: Output, tried: Hazard[]) {
    this.#descriptors = descriptors;
    this.#input = input;
    this.#written = written;
    this.#missing = tried.flatMap(({ kind, detail }) =>
      kind === "local-file" && detail !== undefined ? [detail] : [],
    );
  }

  /** Returns the descriptor. */
  open(path: string, isForWriting: boolean): number {
    const stream = STREAMS.get(path);
    if (stream !== undefined) return stream;
    this.opened.add(path);
    const isMissing = this.#missing.includes(path);
    if (isMissing && !isForWriting) return MISSING;
    const write = (bytes: Uint8Array): void => {
      if (!isMissing) this.#written.write(bytes);
    };
    return this.#descriptors.push(isForWriting ? new ConsoleStdout(write) : new OpenFile(new File(this.#input))) - 1;
  }

  /** The standard input or output is sent to a file. Here it stays as it is. */
  reopen(path: string): void {
    if (STREAMS.has(path)) return;
    this.opened.add(path);
    this.hasLostStream ||= this.#missing.includes(path);
  }
}
