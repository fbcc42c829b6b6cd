// Keeps on disk what the page keeps in the browser's cache: a compiler's precompiled header.

import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shortHash } from "../../tools/bundle.ts";
import type { Language } from "../../tools/parts.ts";
import { ROOT } from "../../tools/paths.ts";

export class Keepsake {
  readonly #folder: string;
  /** Named after the runtime's script, so that a changed runtime never gets an old one. */
  readonly #name: string;

  private constructor(language: Language, script: string) {
    this.#folder = join(ROOT, "target/keepsakes", language);
    this.#name = `${shortHash(script)}.kept`;
  }

  /** Only C and C++ may keep anything: they run no script of the learner's that could forge it. */
  static of(language: Language, script: string): Keepsake | undefined {
    return language === "c" || language === "cpp" ? new Keepsake(language, script) : undefined;
  }

  read(): Uint8Array | undefined {
    const path = join(this.#folder, this.#name);
    return existsSync(path) ? readFileSync(path) : undefined;
  }

  write(content: Uint8Array): void {
    mkdirSync(this.#folder, { recursive: true });
    // Another process may be reading, so the file appears whole or not at all.
    const unfinished = join(this.#folder, `${process.pid}.part`);
    writeFileSync(unfinished, content);
    renameSync(unfinished, join(this.#folder, this.#name));
    const outdated = readdirSync(this.#folder).filter((name) => name.endsWith(".kept") && name !== this.#name);
    for (const name of outdated) rmSync(join(this.#folder, name), { force: true });
  }
}
