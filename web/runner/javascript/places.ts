// Finds the learner's line in an error.

export const FILE = "solution.js";

/** 0 if the error has not passed through the solution. */
export function lineOfError(error: unknown): number {
  const { stack, line, sourceURL } = Object(error) as { stack?: unknown; line?: number; sourceURL?: string };
  const inStack = /solution\.js:(\d+)/.exec(String(stack))?.[1];
  if (inStack) return Number(inStack);
  // WebKit's traces have no lines for evaluated code, but its errors do.
  return sourceURL === undefined || sourceURL === FILE ? (line ?? 0) : 0;
}
