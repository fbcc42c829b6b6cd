// Packs the language runtimes from their makers' npm packages and a JDK into dist/runtimes/.

import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle, shortHash } from "./bundle.ts";
import { javaLibrary } from "./jdk.ts";
import { CACHE, DIST, PACKAGES } from "./paths.ts";

export type Listing = { language: string; name: string; path: string; size: number };

const FOLDER = "runtimes";

type Parts = Record<string, Uint8Array>;

const fromPackage = (folder: string, ...names: string[]): Parts =>
  Object.fromEntries(names.map((name) => [name, readFileSync(join(PACKAGES, folder, name))]));

/** For each folder of `web/runner`, the files that its worker needs. */
const PARTS: Record<string, () => Parts> = {
  javascript: () => ({}),
  python: () => fromPackage("pyodide", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"),
  java: () => ({ classes: javaLibrary() }),
  cpp: () =>
    fromPackage(
      "@yowasp/clang/gen",
      "llvm.core.wasm",
      "llvm.core2.wasm",
      "llvm.core3.wasm",
      "llvm.core4.wasm",
      "llvm-resources.tar",
    ),
};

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
  const wanted = Object.entries(PARTS).filter(([language]) => !lite || language === "javascript");
  return wanted.flatMap(([language, parts]) => [
    // A worker from a data: URL has no address for the runtimes to find their parts beside.
    pack(
      language,
      "worker.js",
      bundle(`runner/${language}/worker.ts`, { "import.meta.url": '"https://runtime.invalid/"' }),
    ),
    ...Object.entries(parts()).map(([name, content]) => pack(language, name, content)),
  ]);
}
