// A judge has none of the learner's files. A program that cannot do without one gets the test's input in it,
// so that its logic is still judged, and a blocker. A program that copes with the missing file gets neither.

import type { Blocker, Ending, Output, Runtime } from "./protocol.ts";

/** A judge starts programs in its root folder, so a relative path reaches standard input too. */
export function isStandardInput(path: string): boolean {
  return path.endsWith("dev/stdin") || path === "/dev/fd/0" || path === "/proc/self/fd/0";
}

/** What one run has done about files. The runtime fills it in. */
export class Lender {
  isLending = false;
  hasReadInput = false;
  /** The first file that the program asked for. */
  request: Blocker | undefined;

  start(isLending: boolean): void {
    this.isLending = isLending;
    this.hasReadInput = false;
    this.request = undefined;
  }

  /** Whether the file holds the test's input. If not, the runtime fails as it does for a missing file. */
  lends(path: string, line: number): boolean {
    this.request ??= { kind: "local-file", line, detail: path };
    return this.isLending;
  }
}

function outcome({ fault, message }: Ending, output: Output): string {
  return `${fault} ${message} ${output.text}`;
}

export function withLending(runtime: Runtime, lender: Lender): Runtime {
  let needsFile = false;

  function withBlocker(ending: Ending): Ending {
    if (!needsFile || !lender.request) return ending;
    return { ...ending, blockers: [...(ending.blockers ?? []), lender.request] };
  }

  return {
    ...runtime,
    compile(code) {
      needsFile = false;
      return runtime.compile(code);
    },
    async run(input, output, milliseconds, recorder) {
      // A recording cannot be started again.
      lender.start(needsFile || recorder !== undefined);
      const first = await runtime.run(input, output, milliseconds, recorder);
      const hasCoped = !lender.request || (lender.hasReadInput && first.fault !== "runtime");
      if (lender.isLending || hasCoped || first.fatal || output.flooded) return withBlocker(first);

      const firstOutcome = outcome(first, output);
      output.text = "";
      lender.start(true);
      const second = await runtime.run(input, output, milliseconds);
      needsFile = outcome(second, output) !== firstOutcome;
      return withBlocker(second);
    },
  };
}
