// Reads what the compiler and the linker have said.

type Remark = {
  severity: "error" | "warning" | "note";
  message: string;
  /** Absent for the linker's remarks. */
  file?: string;
  /** Its place in the learner's code, if it is there. */
  offset?: number;
};

export type Diagnostic = Remark & { notes: Remark[] };

const REMARK = /^(?:(.+?):(\d+):(\d+): |wasm-ld: )?(?:fatal )?(error|warning|note): (.*(?:\n>>>.*)*)/gm;

export function readDiagnostics(log: string, locate: (line: number, column: number) => number): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const [, file, line, column, severity, message = ""] of log.matchAll(REMARK)) {
    const offset = file?.startsWith("solution.") ? locate(Number(line), Number(column)) : undefined;
    const remark: Remark = { severity: severity as Remark["severity"], message, file, offset };
    if (severity === "note") diagnostics.at(-1)?.notes.push(remark);
    else diagnostics.push({ ...remark, notes: [] });
  }
  return diagnostics;
}

/** The first name in quotes, without its namespace. */
export function subjectOf({ message }: Diagnostic): string | undefined {
  return /(?:'|symbol: |mismatch: )(?:std::)?(\w+)/.exec(message)?.[1];
}

export function hasNote({ notes }: Diagnostic, pattern: RegExp): boolean {
  return notes.some(({ message }) => pattern.test(message));
}
