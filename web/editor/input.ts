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

/**
 * A phone keyboard's clipboard, like a script, inserts whole texts as if typed. They are taken as a
 * paste: not indented, and replacing even the selected lines that are out of view.
 */
export const wholeTexts: Extension = EditorView.domEventHandlers({
  beforeinput(event, view) {
    const selection = document.getSelection();
    if (event.inputType !== "insertText" || event.isComposing || !event.data || !selection) return false;
    const range = selection.rangeCount > 0 ? selection.getRangeAt(0) : undefined;
    if (event.data.length < 2 || !range) return false;
    const from = view.posAtDOM(range.startContainer, range.startOffset);
    const to = view.posAtDOM(range.endContainer, range.endOffset);
    const insert = view.state.toText(event.data);
    view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      userEvent: "input.paste",
    });
    return true;
  },
});
