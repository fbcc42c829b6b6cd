// Packs the language runtimes from their makers' npm packages and a JDK into dist/runtimes/.

import { copyFileSync, existsSync, mkdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { shortHash } from "./bundle.ts";
import { LANGUAGES, partsOf, workerScript } from "./parts.ts";
import { CACHE, DIST } from "./paths.ts";

export type Listing = { language: string; name: string; path: string; size: number };

const FOLDER = "runtimes";

/** Gzipped here, because static hosts seldom compress such files; named so that none tries again. */
function pack(language: string, name: string, content: string | Uint8Array): Listing {
  const file = `${name}-${shortHash(content)}.bin`;
  const cached = join(CACHE, file);
  if (!existsSync(cached)) {
    writeFileSync(`${cached}.part`, gzipSync(content));
    renameSync(`${cached}.part`, cached);
  }
  mkdirSync(join(DIST, FOLDER), { recursive: true });
  copyFileSync(cached, join(DIST, FOLDER, file));
  return { language, name, path: `${FOLDER}/${file}`, size: statSync(cached).size };
}

/** `lite` keeps only JavaScript, which needs no large file. */
export function packRuntimes(lite: boolean): Listing[] {
  mkdirSync(CACHE, { recursive: true });
  const wanted = LANGUAGES.filter((language) => !lite || language === "javascript");
  // A file is named by its content, so C and C++ list the same compiler and it is downloaded once.
  return wanted.flatMap((language) => [
    pack(language, "worker.js", workerScript(language)),
    ...Object.entries(partsOf(language)).map(([name, content]) => pack(language, name, content)),
  ]);
}
