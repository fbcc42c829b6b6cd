// After `sync_with_stdio(false)`, g++ gives `cin` and `cout` buffers of their own, apart from those of
// `scanf` and `printf`. Here they do so only in a trial.

import type { Draft } from "../draft.ts";
import { bracketed, spanOf } from "../syntax/tokens.ts";

export const C_INPUT = ["scanf", "fscanf", "getchar", "getchar_unlocked", "getc", "fgetc", "gets", "fgets", "fread"];
const C_OUTPUT = ["printf", "fprintf", "putchar", "putchar_unlocked", "putc", "fputc", "puts", "fputs", "fwrite"];

export function tryMixedStreams(draft: Draft): void {
  const { source } = draft;
  const mixesInput = source.mentions("cin") && source.mentions(...C_INPUT);
  const mixesOutput = source.mentions("cout") && source.mentions(...C_OUTPUT);
  if (!mixesInput && !mixesOutput) return;
  for (const [index, token] of source.tokens.entries()) {
    if (token.text !== "sync_with_stdio") continue;
    const argument = bracketed(source.tokens, index + 1)?.items[0];
    if (!argument) continue;
    const condition = (isMixed: boolean, detail: string): string =>
      isMixed ? draft.addHazard({ kind: "mixed-io", line: source.lineAt(token.from), detail }) : "false";
    draft.wrap(
      spanOf(argument),
      `dolligi_sync(${condition(mixesInput, "input")}, ${condition(mixesOutput, "output")}, `,
      ")",
    );
  }
}
