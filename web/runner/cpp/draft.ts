// The learner's code as it is being rewritten for one compilation. Every line keeps its number.

import { Buffer } from "buffer/index.js";
import MagicString from "magic-string";
import type { Blocker } from "../protocol.ts";
import type { Source } from "./syntax/source.ts";
import type { Span } from "./syntax/tokens.ts";
import type { Unit } from "./toolchain/clang.ts";

/**
 * A place where a judge may do otherwise than this runtime. A trial run takes the other way there,
 * and if the outcome changes, the hazard is a blocker.
 */
export type Hazard = Blocker;

/** A change that one of the compiler's diagnostics calls for. */
export type Mending = {
  apply(draft: Draft): void;
  /** The program compiles without it, so it is dropped if it gets in the way. */
  isOptional?: boolean;
};

export class Draft {
  readonly source: Source;
  /** Edits add text, or replace a single token, so that no two of them can conflict. */
  readonly text: MagicString;
  /** Lines that are compiled before the code. */
  readonly preface: string[] = [];
  /** The program asks about each by its index. */
  readonly hazards: Hazard[] = [];
  readonly blockers: Blocker[] = [];
  /** By name, the bytes set aside for each global that is too large for an object file. */
  readonly rooms = new Map<string, number>();

  constructor(source: Source) {
    this.source = source;
    this.text = new MagicString(source.code);
  }

  /** A later wrapping of the same span goes around an earlier one. */
  wrap({ from, to }: Span, before: string, after: string): void {
    this.text.prependRight(from, before);
    this.text.appendLeft(to, after);
  }

  replace({ from, to }: Span, text: string): void {
    this.text.update(from, to, text);
  }

  /** Returns the condition that holds in a trial of this hazard. */
  addHazard(hazard: Hazard): string {
    this.hazards.push(hazard);
    return `DOLLIGI_IS_TRIED(${this.hazards.length - 1})`;
  }

  unit(): Unit {
    const hasPointers = this.source.nodes("PointerDeclarator").length > 0;
    return { preface: `${this.preface.join("\n")}\n`, code: this.text.toString(), hasPointers };
  }

  /** Maps a line and a column in bytes, as the compiler counts them, to an offset in the learner's code. */
  locator(): (line: number, column: number) => number {
    const lines = this.text.toString().split("\n");
    const { mappings } = this.text.generateDecodedMap({ hires: true });
    return (line, column) => {
      const characters = Buffer.from(lines[line - 1] ?? "").toString("utf8", 0, column - 1).length;
      const segment = mappings[line - 1]?.findLast(([written]) => written <= characters);
      return this.source.lineSpan(line).from + (segment?.[3] ?? 0);
    };
  }
}
