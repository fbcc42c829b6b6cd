/** Ends a run as a judge's machine would, where WebAssembly by itself would go on. */
export class Crash extends Error {
  /** If it is absent, the stack trace has it. */
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

/** The program has thrown a C++ exception. */
export class Thrown extends Crash {}
