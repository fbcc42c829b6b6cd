// Lines that the page has something to say about.

import { type Extension, type Range, RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** `line` counts from 1. `kind` names a class in `styles/code.css`, which also writes the reason under the line. */
export type Mark = { line: number; kind: "error" | "current" | "suspect" | "aside"; reason: string | null };

export const setMarks = StateEffect.define<Mark[]>();

function decoration({ line, kind, reason }: Mark, code: Text): Range<Decoration> {
  const attributes: Record<string, string> = { "data-line": String(line) };
  if (reason) attributes["data-reason"] = reason;
  return Decoration.line({ class: `${kind}-line`, attributes }).range(code.line(line).from);
}

export const markedLines: Extension = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const wanted = effects.find((effect) => effect.is(setMarks))?.value as Mark[] | undefined;
    if (!wanted) return marks.map(changes);
    const present = wanted.filter(({ line }) => line >= 1 && line <= newDoc.lines);
    const ranges = present.map((mark) => decoration(mark, newDoc));
    return RangeSet.of(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
