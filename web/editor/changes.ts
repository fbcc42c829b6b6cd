// Tells the user's changes from the page's, and makes the page's.

import { isolateHistory } from "@codemirror/commands";
import { Annotation, type Text, type Transaction } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

export type Entering = "typed" | "pasted" | "recalled";

export const fromPage = Annotation.define<true>();

export function enteringOf(change: Transaction): Entering {
  if (change.isUserEvent("undo") || change.isUserEvent("redo")) return "recalled";
  return change.isUserEvent("input.paste") || change.isUserEvent("input.drop") ? "pasted" : "typed";
}

/** Replaces only the stretch that differs, so that the caret and the scroll stay. It is one step of undo. */
export function rewrite(view: EditorView, code: Text): void {
  if (code.eq(view.state.doc)) return;
  const before = view.state.doc.toString();
  const after = code.toString();
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  view.dispatch({
    changes: { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) },
    annotations: [fromPage.of(true), isolateHistory.of("full")],
  });
}
