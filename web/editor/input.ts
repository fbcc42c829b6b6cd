// What may go into the editor, and how.

import { EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** Refuses a user's change that makes the code grow past `mostBytes`. */
export function lengthLimit(mostBytes: number, onRefusal: () => void): Extension {
  const filter = EditorState.transactionFilter.of((transaction) => {
    const { newDoc, startState } = transaction;
    const grows = newDoc.length > startState.doc.length && transaction.annotation(Transaction.userEvent) !== undefined;
    if (!grows || (newDoc.length <= mostBytes && new Blob([newDoc.toString()]).size <= mostBytes)) return transaction;
    queueMicrotask(onRefusal);
    return [];
  });
  // Before the editor cuts it into lines, which for megabytes takes most of a second.
  const paste = (event: ClipboardEvent): boolean => {
    const isTooLong = (event.clipboardData?.getData("text/plain").length ?? 0) > mostBytes;
    if (isTooLong) onRefusal();
    return isTooLong;
  };
  return [filter, EditorView.domEventHandlers({ paste })];
}

/** A Korean keyboard may replace a syllable with this many characters at once. */
const LONGEST_KEYSTROKE = 8;

/**
 * A phone keyboard's clipboard, like a script, inserts whole texts as if typed. They are taken as a
 * paste: not indented, and replacing even the selected lines that are out of view.
 */
export const wholeTexts: Extension = EditorView.domEventHandlers({
  beforeinput({ inputType, isComposing, data }, view) {
    const selection = document.getSelection();
    if (inputType !== "insertText" || isComposing || !data || data.length < 2 || !selection?.rangeCount) return false;
    const range = selection.getRangeAt(0);
    const from = view.posAtDOM(range.startContainer, range.startOffset);
    const to = view.posAtDOM(range.endContainer, range.endOffset);
    const insert = view.state.toText(data);
    const replacesAll = to - from === view.state.doc.length && Math.max(to, data.length) > LONGEST_KEYSTROKE;
    if (insert.lines === 1 && !replacesAll) return false;
    view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      userEvent: "input.paste",
    });
    return true;
  },
});

/** A dropped file becomes a solution of its own, which the page sees to. */
export const filesGoToPage: Extension = EditorView.domEventHandlers({
  drop: (event) => (event.dataTransfer?.files.length ?? 0) > 0,
});
