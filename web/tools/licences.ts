// The licences of everything that the site ships.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { javaNotices } from "./jdk.ts";
import { ROOT, WEB } from "./paths.ts";

const RUNTIMES = `Runtimes, downloaded only when code is run

Pyodide: MPL-2.0. Source: https://github.com/pyodide/pyodide
  with CPython and its standard library: PSF-2.0. https://docs.python.org/3/license.html
Clang, LLD and libc++, as built by YoWASP: Apache-2.0 WITH LLVM-exception. https://llvm.org/LICENSE.txt
  with YoWASP's loader: ISC. https://github.com/YoWASP/clang
  with wasi-libc: Apache-2.0 WITH LLVM-exception OR Apache-2.0 OR MIT. https://github.com/WebAssembly/wasi-libc`;

function crates(): string {
  const args = [
    "tree",
    "--locked",
    "--package=dolligi-app",
    "--target=wasm32-unknown-unknown",
    "--edges=normal,no-proc-macro",
    "--prefix=none",
    "--format={p}: {l} {r}",
  ];
  const lines = execFileSync("cargo", args, { cwd: ROOT, encoding: "utf8" }).split("\n");
  const others = lines.filter((line) => line && !line.startsWith("dolligi")).map((line) => line.replace(" (*)", ""));
  return `Rust libraries in the app\n\n${[...new Set(others)].sort().join("\n")}`;
}

/** Every npm package that is bundled into the editor or a runtime, with the licence files that it comes with. */
function packages(): string[] {
  const listed = execFileSync("npm", ["ls", "--omit=dev", "--all", "--parseable"], { cwd: WEB, encoding: "utf8" });
  const [, ...folders] = listed.trim().split("\n");
  return folders.flatMap((folder) => {
    const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
    const name = folder.split("node_modules/").pop();
    return files.map((file) => `${name}\n\n${readFileSync(join(folder, file), "utf8").trim()}`);
  });
}

export function licences(lite: boolean): string {
  const text = (path: string): string => readFileSync(path, "utf8").trim();
  return [
    `Dolligi\n\n${text(join(ROOT, "LICENSE"))}`,
    RUNTIMES,
    ...packages(),
    ...(lite ? [] : [javaNotices()]),
    crates(),
  ].join(`\n\n${"=".repeat(72)}\n\n`);
}
