// Compiles C++ to WebAssembly, and maps its addresses back to lines.

import type { Tree } from "@yowasp/clang";
import { type Ending, MEMORY_LIMIT } from "../protocol.ts";
import leftovers from "./leftovers.h";
import allHeaders from "./stdc++.h";

const SOURCE = "solution.cpp";
// Unoptimised: it compiles soonest, and a division by zero or an endless loop stays what it is.
const FLAGS = [
  "-std=gnu++17",
  "-O0",
  "-gline-tables-only",
  "-fno-exceptions",
  "-w",
  "-Wno-register",
  "-Wno-c++11-narrowing",
  "-DONLINE_JUDGE",
  "-Iinclude",
];
const LINKER = `-Wl,--wrap=freopen,--wrap=system,--stack-first,-z,stack-size=${32 * 1024 * 1024},--max-memory=${MEMORY_LIMIT}`;

/** `files` is absent if the tool failed. */
type Result = { files?: Tree; output: Blob; log: string };

async function tool(name: "clang++" | "addr2line", args: string[], files: Tree): Promise<Result> {
  const { commands } = await import("@yowasp/clang");
  const [output, errors]: [BlobPart[], BlobPart[]] = [[], []];
  const into = (parts: BlobPart[]) => (bytes: Uint8Array | null) => void (bytes && parts.push(bytes.slice()));
  const options = { stdout: into(output), stderr: into(errors), decodeASCII: false, fetchProgress: () => {} };
  const written = await (async () => commands[name](args, files, options))().catch((error) => {
    if (errors.length === 0) errors.push(String(error));
    return undefined;
  });
  return { files: written, output: new Blob(output), log: await new Blob(errors).text() };
}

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

/** GCC lets `= {0}` clear an array of variable length. Where Clang refused that, this uses memset. */
function clearVariableArrays(code: string, log: string): string {
  const refused = [...log.matchAll(/solution\.cpp:(\d+):\d+: error: variable-sized object may not/g)].map((found) =>
    Number(found[1]),
  );
  const clear = (line: string): string => {
    let calls = "";
    const bare = line.replace(/(\w+)((?: *\[[^\]]+\])+) *=(?: *\{)+ *(?:0|false)?(?:[ ,]*\})+/g, (_, name, sizes) => {
      calls += ` __builtin_memset(${name}, 0, sizeof ${name});`;
      return name + sizes;
    });
    return bare.includes(";") ? bare.replace(";", `;${calls}`) : line;
  };
  return code
    .split("\n")
    .map((line, index) => (refused.includes(index + 1) ? clear(line) : line))
    .join("\n");
}

/** Most of a compilation is the library's headers, so they are kept precompiled between runs. */
let precompiled: { prelude: string; header: Tree[string] | undefined } | undefined;

export async function compile(code: string): Promise<{ binary: Uint8Array<ArrayBuffer> } | { ending: Ending }> {
  const prelude = `${leadingIncludes(code)}\n${leftovers}`;
  const files: Tree = { include: { bits: { "stdc++.h": allHeaders } }, "prelude.h": prelude, [SOURCE]: code };
  if (precompiled?.prelude !== prelude) {
    const args = [
      ...FLAGS,
      "-fpch-instantiate-templates",
      "-Xclang",
      "-fno-pch-timestamp",
      "-x",
      "c++-header",
      "prelude.h",
      "-o",
      "-",
    ];
    // Through stdout, because the compiler's file system copies a whole file for each block written.
    const { files: succeeded, output } = await tool("clang++", args, files);
    precompiled = { prelude, header: succeeded && new Uint8Array(await output.arrayBuffer()) };
  }
  // If the headers alone failed, compiling without them puts the error on the learner's own line.
  const { header } = precompiled;
  const args = [...FLAGS, ...(header ? ["-include-pch", "prelude.pch"] : []), SOURCE, LINKER, "-o", "solution.wasm"];
  const { files: built, log } = await tool("clang++", args, header ? { ...files, "prelude.pch": header } : files);
  const binary = built?.["solution.wasm"];
  if (binary instanceof Uint8Array) return { binary: binary.slice() };
  const mended = clearVariableArrays(code, log);
  return mended === code ? { ending: describe(log) } : compile(mended);
}

function describe(log: string): Ending {
  const first = log.split("\n").find((line) => line.includes("error")) ?? "";
  const line = Number((/solution\.cpp:(\d+)/.exec(first) ?? /solution\.cpp:(\d+)/.exec(log))?.[1] ?? 0);
  if (/exceptions disabled|__cxa_/.test(first)) return { fault: "exceptions", message: log, line };
  if (/'(std::)?j?thread'|<thread>|pthread_/.test(first)) return { fault: "threads", message: log, line };
  return { fault: /sizeof ?\((unsigned )?long\)/.test(first) ? "long" : "compile", message: log, line };
}

/** Debug addresses count from the start of the code section's contents. */
function codeSectionStart(binary: Uint8Array): number {
  const CODE = 10;
  let at = 8;
  while (at < binary.length) {
    const id = binary[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = binary[at++] ?? 0;
      size |= (byte & 0x7f) << shift;
      more = byte > 0x7f;
    }
    if (id === CODE) break;
    at += size;
  }
  return at;
}

/** The innermost line of the learner's source among these offsets into the binary, or 0. */
export async function lineAt(binary: Uint8Array, offsets: number[]): Promise<number> {
  if (offsets.length === 0) return 0;
  const start = codeSectionStart(binary);
  const addresses = offsets.map((offset) => `0x${(offset - start).toString(16)}`);
  const { output } = await tool("addr2line", ["-e", "solution.wasm", ...addresses], { "solution.wasm": binary });
  return Number(/solution\.cpp:([1-9]\d*)/.exec(await output.text())?.[1] ?? 0);
}
