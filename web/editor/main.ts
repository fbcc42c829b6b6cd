// CodeMirror, as the page uses it. `crates/app/src/browser/editor.rs` is the other end.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { lengthLimit, wholeTexts } from "./input.ts";
import { type Mark, markedLines, setMarks } from "./marks.ts";

type Listener = (kind: "changed" | "run" | "too-long", code: string) => void;

const SYNTAXES: Record<string, Extension> = { python: python(), java: java(), cpp: cpp(), javascript: javascript() };

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  readonly #settings = new Compartment();
  #owner = "";
  #described = "";
  /** Texts that were reported as typed, and that the page has yet to show back. */
  #unconfirmed: string[] = [];
  #isShowing = false;

  constructor(parent: Element, listener: Listener, mostBytes: number) {
    const run = (): boolean => {
      listener("run", "");
      return true;
    };
    this.#extensions = [
      lineNumbers(),
      history(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      markedLines,
      wholeTexts,
      lengthLimit(mostBytes, () => listener("too-long", "")),
      // Escape and then Tab leaves the editor; CodeMirror does that by itself.
      keymap.of([{ key: "Mod-Enter", run }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged || this.#isShowing) return;
        const code = state.doc.toString();
        this.#unconfirmed.push(code);
        listener("changed", code);
      }),
      this.#settings.of([]),
    ];
    this.#view = new EditorView({ parent, extensions: this.#extensions });
    // Only the lines in view are in the page, so the crash screen and scripts read this.
    Object.defineProperty(this.#view.contentDOM, "value", { get: () => this.#view.state.doc.toString() });
  }

  show(code: string, owner: string, language: string, label: string, hint: string): void {
    const view = this.#view;
    // An echo of what was typed must not disturb the caret or a Korean syllable in the making.
    const echo = this.#unconfirmed.indexOf(code);
    this.#unconfirmed = echo < 0 ? [] : this.#unconfirmed.slice(echo + 1);
    if (echo < 0 && code !== view.state.doc.toString()) {
      this.#isShowing = true;
      if (owner === this.#owner) view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } });
      else view.setState(EditorState.create({ doc: code, extensions: this.#extensions }));
      this.#isShowing = false;
      this.#described = "";
    }
    this.#owner = owner;
    if (this.#described === language + label) return;
    this.#described = language + label;
    const attributes = {
      id: "code",
      "data-testid": "code",
      "aria-label": label,
      "aria-describedby": "editor-keys",
      tabindex: "0",
    };
    const settings = [SYNTAXES[language] ?? [], placeholder(hint), EditorView.contentAttributes.of(attributes)];
    view.dispatch({ effects: this.#settings.reconfigure(settings) });
  }

  mark(error: number, current: number, suspects: Uint32Array): void {
    const marks: Mark[] = [
      ...Array.from(suspects, (line): Mark => ({ line, kind: "suspect" })),
      { line: error, kind: "error" },
      { line: current, kind: "current" },
    ];
    this.#view.dispatch({ effects: setMarks.of(marks) });
    const first = current || error || suspects[0];
    if (first) this.#scrollTo(first);
  }

  goTo(line: number): void {
    this.#view.dispatch({ selection: { anchor: this.#startOf(line) }, scrollIntoView: true });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #startOf(line: number): number {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines))).from;
  }

  /** Scrolls the editor alone: on a phone, the page must stay where the user has it. */
  #scrollTo(line: number): void {
    const { scrollDOM } = this.#view;
    const { top, bottom } = this.#view.lineBlockAt(this.#startOf(line));
    const isInView = top >= scrollDOM.scrollTop && bottom <= scrollDOM.scrollTop + scrollDOM.clientHeight;
    if (!isInView) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }
}
