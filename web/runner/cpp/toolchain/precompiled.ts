// Most of a C++ compilation is the library's headers, so they are precompiled, and kept for the next visit.

import { Buffer } from "buffer/index.js";

/** The recipe is all that went into making the header. */
type Precompiled = { recipe: string; header: Uint8Array };

export class PrecompiledHeaders {
  readonly #headers = new Map<string, Uint8Array>();
  #kept: Precompiled | undefined;
  #toKeep: Precompiled | undefined;
  #lastRecipe: string | undefined;

  constructor(keepsake: ArrayBuffer | undefined) {
    if (!keepsake) return;
    const bytes = Buffer.from(keepsake);
    const end = bytes.indexOf(0);
    this.#kept = { recipe: bytes.toString("utf8", 0, end), header: bytes.slice(end + 1) };
  }

  /** Whether the header last asked for came from an earlier visit. */
  get isUsingKept(): boolean {
    return this.#kept !== undefined && this.#kept.recipe === this.#lastRecipe;
  }

  async get(recipe: string, make: () => Promise<Uint8Array>): Promise<Uint8Array> {
    const isFirst = this.#lastRecipe === undefined;
    this.#lastRecipe = recipe;
    if (this.#kept?.recipe === recipe) return this.#kept.header;
    const header = this.#headers.get(recipe) ?? (await make());
    this.#headers.set(recipe, header);
    // Only one is kept, and the first is that of the usual standard.
    if (isFirst) this.#toKeep = { recipe, header };
    return header;
  }

  forgetKept(): void {
    this.#kept = undefined;
    this.#lastRecipe = undefined;
  }

  /** A newly made header, after its recipe and a zero byte. It is handed over once. */
  keepsake(): ArrayBuffer | undefined {
    const made = this.#toKeep;
    this.#toKeep = undefined;
    return made && (Buffer.concat([Buffer.from(`${made.recipe}\0`), made.header]).buffer as ArrayBuffer);
  }
}
