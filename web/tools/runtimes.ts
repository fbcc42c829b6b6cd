// Packs the language runtimes from their makers' npm packages into dist/runtimes/.

import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle, shortHash } from "./bundle.ts";
import { DIST, PACKAGES } from "./paths.ts";

export type Listing = { language: string; name: string; path: string; size: number };

const PARTS: Record<string, string[]> = {
  javascript: [],
  python: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map((name) => `pyodide/${name}`),
  cpp: ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm", "llvm-resources.tar"].map(
    (name) => `@yowasp/clang/gen/${name}`,
  ),
};
const CACHE = join(PACKAGES, ".cache/dolligi");

/** Gzipped here, because static hosts seldom compress such files; named so that none tries again. */
function pack(language: string, name: string, content: string | Uint8Array): Listing {
  const file = `${name}-${shortHash(content)}.bin`;
  const cached = join(CACHE, file);
  if (!existsSync(cached)) {
    writeFileSync(`${cached}.part`, gzipSync(content));
    renameSync(`${cached}.part`, cached);
  }
  copyFileSync(cached, join(DIST, "runtimes", file));
  return { language, name, path: `runtimes/${file}`, size: statSync(cached).size };
}

/** `lite` keeps only JavaScript, which needs no large file. */
export function packRuntimes(lite: boolean): Listing[] {
  for (const folder of [CACHE, join(DIST, "runtimes")]) mkdirSync(folder, { recursive: true });
  const wanted = Object.entries(PARTS).filter(([, parts]) => !lite || parts.length === 0);
  return wanted.flatMap(([language, parts]) => [
    // A worker from a data: URL has no address for the runtimes to find their parts beside.
    pack(
      language,
      "worker.js",
      bundle(`runner/${language}/worker.ts`, { "import.meta.url": '"https://runtime.invalid/"' }),
    ),
    ...parts.map((part) => pack(language, basename(part), readFileSync(join(PACKAGES, part)))),
  ]);
}
