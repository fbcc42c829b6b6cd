// What each language's runtime is made of, in the site and under Node alike.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.ts";
import { javaLibrary } from "./jdk.ts";
import { PACKAGES, WEB } from "./paths.ts";

/** A folder of `web/runner`. */
export type Language = "javascript" | "python" | "java" | "cpp" | "c";

type Parts = Record<string, Uint8Array>;

function fromPackage(folder: string, names: string[]): Parts {
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(PACKAGES, folder, name))]));
}

function clang(): Parts {
  const modules = ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"];
  return fromPackage("@yowasp/clang/gen", [...modules, "llvm-resources.tar"]);
}

const PARTS: Record<Language, () => Parts> = {
  javascript: () => ({}),
  python: () => fromPackage("pyodide", ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]),
  java: () => ({ classes: javaLibrary() }),
  cpp: clang,
  c: clang,
};

export const LANGUAGES = (Object.keys(PARTS) as Language[]).filter((language) =>
  existsSync(join(WEB, `runner/${language}/worker.ts`)),
);

/** The files that a language's worker is sent as it starts. */
export function partsOf(language: Language): Parts {
  return PARTS[language]();
}

export function workerScript(language: Language): string {
  // A worker from a data: URL has no address for the runtimes to find their parts beside.
  return bundle(`runner/${language}/worker.ts`, { "import.meta.url": '"https://runtime.invalid/"' });
}
