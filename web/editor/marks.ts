// Lines that the page has something to say about.

import { type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** `line` counts from 1. `kind` names a class in `styles/debug.css`. */
export type Mark = { line: number; kind: "error" | "current" | "suspect" };

export const setMarks = StateEffect.define<Mark[]>();

export const markedLines: Extension = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const wanted = effects.find((effect) => effect.is(setMarks))?.value as Mark[] | undefined;
    if (!wanted) return marks.map(changes);
    const present = wanted.filter(({ line }) => line >= 1 && line <= newDoc.lines);
    const ranges = present.map(({ line, kind }) =>
      Decoration.line({ class: `${kind}-line`, attributes: { "data-line": String(line) } }).range(
        newDoc.line(line).from,
      ),
    );
    return RangeSet.of(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
