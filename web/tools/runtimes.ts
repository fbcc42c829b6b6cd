// Packs the language runtimes, from their makers' npm packages and a JDK.

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { shortHash } from "./bundle.ts";
import { LANGUAGES, partsOf, workerScript } from "./parts.ts";
import { CACHE } from "./paths.ts";

/** Gzipped by the build, because static hosts seldom compress such files. */
export type RuntimeFile = { language: string; name: string; packed: Uint8Array };

/** An entry of the list in which the page and the service worker look up a language's files. */
export type Listing = { language: string; name: string; path: string; size: number };

function pack(language: string, name: string, content: string | Uint8Array): RuntimeFile {
  const cached = join(CACHE, `${name}-${shortHash(content)}.bin`);
  if (!existsSync(cached)) {
    writeFileSync(`${cached}.part`, gzipSync(content));
    renameSync(`${cached}.part`, cached);
  }
  return { language, name, packed: readFileSync(cached) };
}

/** `lite` keeps only JavaScript, which needs no large file. */
export function packRuntimes(lite: boolean): RuntimeFile[] {
  mkdirSync(CACHE, { recursive: true });
  const wanted = LANGUAGES.filter((language) => !lite || language === "javascript");
  return wanted.flatMap((language) => [
    pack(language, "worker.js", workerScript(language)),
    ...Object.entries(partsOf(language)).map(([name, content]) => pack(language, name, content)),
  ]);
}
