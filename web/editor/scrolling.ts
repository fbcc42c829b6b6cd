// Where the editor is scrolled to.

import type { Line, Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

function nearestLine(code: Text, line: number): Line {
  return code.line(Math.max(1, Math.min(line, code.lines)));
}

/** The position after a line's indentation. */
export function startOfText(code: Text, line: number): number {
  const { to, text } = nearestLine(code, line);
  return to - text.trimStart().length;
}

/** Brings a line to the middle, unless it is in view. */
export function reveal(view: EditorView, line: number): void {
  const { scrollTop, clientHeight } = view.scrollDOM;
  const { from, top, bottom } = view.lineBlockAt(nearestLine(view.state.doc, line).from);
  const isInView = top >= scrollTop && bottom <= scrollTop + clientHeight;
  if (!isInView) view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "center" }) });
}

/** Some browsers forget how far an element was scrolled once it is hidden. */
export function keepScroll(scroller: HTMLElement): void {
  let top = 0;
  let wasHidden = false;
  scroller.addEventListener("scroll", () => {
    if (scroller.clientHeight > 0 && !wasHidden) top = scroller.scrollTop;
  });
  new ResizeObserver(() => {
    const isHidden = scroller.clientHeight === 0;
    if (wasHidden && !isHidden) scroller.scrollTop = top;
    wasHidden = isHidden;
  }).observe(scroller);
}
