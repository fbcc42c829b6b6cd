// Compiles C++ to WebAssembly.

import type { Tree } from "@yowasp/clang";
import { Buffer } from "buffer/index.js";
import { type Ending, MEMORY_LIMIT } from "../../protocol.ts";
import assertion from "./assertion.h";
import { describe, mend, type Unit } from "../gcc/mendings.ts";
import allHeaders from "../stdc++.h";
import support from "./support.h";
import { tool } from "./tools.ts";

const SOURCE = "solution.cpp";
const frontend = (...flags: string[]): string[] => flags.flatMap((flag) => ["-Xclang", flag]);
// Unoptimised: it compiles soonest, and a division by zero or an endless loop stays what it is.
const FLAGS = [
  ...["-std=gnu++17", "-O0", "-gline-tables-only", "-fno-exceptions", "-fno-strict-return", "-Iinclude"],
  ...["-w", "-Wno-register", "-Wno-c++11-narrowing", "-Wno-reserved-user-defined-literal", "-ferror-limit=0"],
  ...["-DONLINE_JUDGE", "-DBOJ", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"],
  ...["RANDOM_SHUFFLE", "BINDERS", "AUTO_PTR", "UNARY_BINARY_FUNCTION"].map(
    (name) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${name}`,
  ),
  // support.h handles both.
  ...frontend("-fsanitize=array-bounds", "-fsanitize-recover=array-bounds"),
  ...frontend(
    "-fsanitize-coverage-type=2",
    "-fsanitize-coverage-trace-pc",
    "-fsanitize-coverage-ignorelist=library.txt",
  ),
];
const LINKER = `-Wl,--wrap=freopen,--wrap=system,--stack-first,-z,stack-size=${32 * 1024 * 1024},--max-memory=${MEMORY_LIMIT}`;
const FILES: Tree = {
  include: { bits: { "stdc++.h": allHeaders }, __assertion_handler: assertion },
  "library.txt": "fun:_ZNSt*\nfun:_ZNKSt*\nfun:_ZN7dolligi*\n",
};
/** Much faster than to a file: the compiler's file system copies a whole file for each block written. */
const TO_STDOUT = ["-o", "-"];
const MOST_MENDINGS = 4;

export type Built = { binary: Uint8Array<ArrayBuffer>; unit: Unit } | { ending: Ending };
type Precompiled = { prelude: string; header: Uint8Array | undefined; origin: "kept" | "new" | "handed over" };

/** The `#include <…>` lines that the code starts with, comments aside. */
function leadingIncludes(code: string): string {
  const lines = code
    .replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "")
    .split("\n")
    .map((line) => line.trim());
  const end = lines.findIndex((line) => !/^(#\s*include\s*<.*>|#\s*pragma.*|#define _CRT_\w+.*|)$/.test(line));
  return lines
    .slice(0, end < 0 ? undefined : end)
    .filter((line) => line.includes("include"))
    .join("\n");
}

export class Compiler {
  /** Most of a compilation is the library's headers, so they are kept precompiled. */
  #precompiled: Precompiled | undefined;

  constructor(keepsake: ArrayBuffer | undefined) {
    if (!keepsake) return;
    const bytes = Buffer.from(keepsake);
    const end = bytes.indexOf(0);
    this.#precompiled = { prelude: bytes.toString("utf8", 0, end), header: bytes.slice(end + 1), origin: "kept" };
  }

  /** A newly precompiled header, after its source and a zero byte. */
  keepsake(): ArrayBuffer | undefined {
    const precompiled = this.#precompiled;
    if (!precompiled?.header || precompiled.origin !== "new") return undefined;
    precompiled.origin = "handed over";
    return Buffer.concat([Buffer.from(`${precompiled.prelude}\0`), precompiled.header]).buffer as ArrayBuffer;
  }

  /** Compiles, mending what only Clang and libc++ refuse. */
  async compile(unit: Unit, mendings = MOST_MENDINGS): Promise<Built> {
    const prelude = `${leadingIncludes(unit.code)}\n${support}`;
    const files = { ...FILES, "prelude.h": prelude, "preface.h": unit.preface, [SOURCE]: unit.code };
    if (this.#precompiled?.prelude !== prelude) {
      const args = ["-fpch-instantiate-templates", ...frontend("-fno-pch-timestamp"), "-xc++-header", "prelude.h"];
      const { files: succeeded, output } = await tool("clang++", [...FLAGS, ...args, ...TO_STDOUT], files);
      this.#precompiled = { prelude, header: succeeded && output, origin: "new" };
    }
    // If the headers alone failed, compiling without them puts the error on the learner's own line.
    const { header, origin } = this.#precompiled;
    const included = [...(header ? ["-include-pch", "prelude.pch"] : []), "-include", "preface.h"];
    const args = [...FLAGS, ...included, "-c", SOURCE, ...TO_STDOUT];
    const object = await tool("clang++", args, { ...files, "prelude.pch": header ?? "" });
    const linking = [...FLAGS, "solution.o", LINKER, "-o", "solution.wasm"];
    const { files: built, log } = object.files
      ? await tool("clang++", linking, { "solution.o": object.output })
      : object;
    const binary = built?.["solution.wasm"];
    if (binary instanceof Uint8Array) return { binary: binary.slice(), unit };
    if (origin === "kept" && /PCH|precompiled|AST file/.test(log)) {
      this.#precompiled = undefined;
      return this.compile(unit, mendings);
    }
    const mended = mendings > 0 ? mend(unit, log) : undefined;
    return mended ? this.compile(mended, mendings - 1) : { ending: describe(unit.code, log) };
  }
}
