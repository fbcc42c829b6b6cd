// CodeMirror, as the page uses it. `crates/app/src/browser/editor.rs` is the other end.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, redo } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension, type StateEffect } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { type Entering, enteringOf, fromPage, rewrite } from "./changes.ts";
import { filesGoToPage, lengthLimit, wholeTexts } from "./input.ts";
import { type Mark, markedLines, setMarks } from "./marks.ts";
import { keepScroll, reveal, startOfText } from "./scrolling.ts";

type Manuscript = {
  solution: string;
  code: string;
  changes: number;
  language: string;
  label: string;
  placeholder: string;
  marks: Mark[];
};

type EditorEvent =
  { kind: "changed"; code: string; entering: Entering; count: number } | { kind: "run" | "entered" | "too-long" };

/** A solution that is not the open one, as the user left it. */
type SetAside = { state: EditorState; scroll: StateEffect<unknown> };

const SYNTAXES: Record<string, Extension> = {
  python: python(),
  java: java(),
  c: cpp(),
  cpp: cpp(),
  javascript: javascript(),
};

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  readonly #settings = new Compartment();
  readonly #setAside = new Map<string, SetAside>();
  readonly #tell: (event: EditorEvent) => void;
  #shown: Manuscript | undefined;
  /** How many changes the page has been told of. */
  #changes = 0;

  constructor(parent: Element, listener: (json: string) => void, mostBytes: number) {
    this.#tell = (event) => listener(JSON.stringify(event));
    const run = (): boolean => {
      this.#tell({ kind: "run" });
      return true;
    };
    const keys = [{ key: "Mod-Enter", run }, { key: "Mod-Shift-z", run: redo }, ...closeBracketsKeymap];
    this.#extensions = [
      lineNumbers(),
      history({ minDepth: 1000 }),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      markedLines,
      wholeTexts,
      filesGoToPage,
      lengthLimit(mostBytes, () => this.#tell({ kind: "too-long" })),
      // Escape and then Tab leaves the editor; CodeMirror does that by itself.
      keymap.of([...keys, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.domEventObservers({ focus: () => this.#tell({ kind: "entered" }) }),
      EditorView.updateListener.of(({ transactions, state }) => {
        const change = transactions.find((one) => one.docChanged && !one.annotation(fromPage));
        if (!change) return;
        this.#changes++;
        this.#tell({ kind: "changed", code: state.doc.toString(), entering: enteringOf(change), count: this.#changes });
      }),
      this.#settings.of([]),
    ];
    this.#view = new EditorView({ parent, extensions: this.#extensions });
    keepScroll(this.#view.scrollDOM);
    // Only the lines in view are in the page, so the crash screen and scripts read this.
    Object.defineProperty(this.#view.contentDOM, "value", { get: () => this.#view.state.doc.toString() });
  }

  show(json: string): void {
    const next: Manuscript = JSON.parse(json);
    // More has been typed since. The page will show that next.
    if (next.changes < this.#changes) return;
    const last = this.#shown;
    this.#shown = next;

    const view = this.#view;
    const code = view.state.toText(next.code);
    // A paste may start another solution, and must still be undone like any edit.
    const goesOn = last?.solution === next.solution || last?.changes !== next.changes || code.eq(view.state.doc);
    const isSwapped = !last || !goesOn;
    if (isSwapped) this.#swap(last?.solution, next);
    rewrite(view, code);

    if (isSwapped || last.language !== next.language || last.label !== next.label) this.#describe(next);
    // Marks that stay as they were are left alone, and so is a Korean syllable in the making.
    const hasNewMarks = JSON.stringify(next.marks) !== JSON.stringify(last?.marks);
    if (hasNewMarks || !view.composing) this.#mark(next.marks, last?.marks ?? []);
  }

  goTo(line: number): void {
    const view = this.#view;
    const go = (): void => {
      const anchor = startOfText(view.state.doc, line);
      view.dispatch({ selection: { anchor } });
      view.focus();
      reveal(view, line);
    };
    this.#tell({ kind: "entered" });
    if (view.dom.offsetParent) go();
    else whenInView(view.dom, go);
  }

  focus(): void {
    whenInView(this.#view.dom, () => this.#view.focus());
  }

  destroy(): void {
    this.#view.destroy();
  }

  #swap(leaving: string | undefined, { solution, code }: Manuscript): void {
    const view = this.#view;
    if (leaving) this.#setAside.set(leaving, { state: view.state, scroll: view.scrollSnapshot() });
    const earlier = this.#setAside.get(solution);
    view.setState(earlier?.state ?? EditorState.create({ doc: code, extensions: this.#extensions }));
    view.dispatch({ effects: earlier?.scroll ?? EditorView.scrollIntoView(0) });
  }

  #describe({ language, label, placeholder: hint }: Manuscript): void {
    const attributes = {
      id: "code",
      "data-testid": "code",
      "aria-label": label,
      "aria-describedby": "editor-keys",
      tabindex: "0",
    };
    const settings = [SYNTAXES[language] ?? [], placeholder(hint), EditorView.contentAttributes.of(attributes)];
    this.#view.dispatch({ effects: this.#settings.reconfigure(settings) });
  }

  /** Only stepping through the program scrolls, and never under the user's hands. */
  #mark(marks: Mark[], earlier: Mark[]): void {
    const stepped = (all: Mark[]): number | undefined => all.find(({ kind }) => kind === "current")?.line;
    this.#view.dispatch({ effects: setMarks.of(marks) });
    const line = stepped(marks);
    if (line !== undefined && line !== stepped(earlier) && !this.#view.hasFocus) reveal(this.#view, line);
  }
}

/** On a phone the editor is a page of its own, which takes a moment to appear. */
function whenInView(element: Element, act: () => void): void {
  const observer = new ResizeObserver(() => {
    if (element.clientHeight === 0) return;
    observer.disconnect();
    act();
  });
  observer.observe(element);
}
