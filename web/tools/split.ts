// Optimises the app's WebAssembly, and moves out the functions that only judging calls. They are a
// tenth of it, and the page fetches them with the first runtime (`browser/runtime.rs`).

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The future that `work` in `model/judging.rs` makes. It is made only once the part has been loaded. */
const ENTRY = /model::judging::work::.*closure/;

const binaryen = (tool: string, ...args: string[]): string =>
  execFileSync(tool, args, { encoding: "utf8", maxBuffer: 1 << 28 });

/** The entry, and every function that nothing but those can call. */
function judgingOnly(module: string): string[] {
  const text = binaryen("wasm-dis", module).replace(/\\([0-9a-f]{2})/g, (escaped, hex) =>
    hex === "3a" ? ":" : escaped,
  );
  const NAME = /\$("[^"]+"|[^\s()]+)/g;
  const names = (source: string): string[] =>
    [...source.matchAll(NAME)].map(([, name = ""]) => name.replaceAll('"', ""));
  const [head = "", ...bodies] = text.split(/^ \(func /m);
  const calls = new Map(
    bodies.map((body) => [
      names(body.slice(0, body.indexOf("\n")))[0] ?? "",
      names((body.match(/(call|ref\.func) \$.*/g) ?? []).join("\n")),
    ]),
  );
  const entries = [...calls.keys()].filter((name) => ENTRY.test(name));
  if (entries.length === 0) throw new Error(`No function matches ${ENTRY}`);
  const staying = new Set(names(head.replace(/^ \(data .*/gm, "")).filter((name) => !entries.includes(name)));
  for (const name of staying) {
    for (const callee of calls.get(name) ?? []) staying.add(callee);
  }
  return [...calls.keys()].filter((name) => !staying.has(name));
}

/** Rewrites `module` in place, and returns the part that was moved out. */
export function split(module: string): Uint8Array {
  const folder = mkdtempSync(join(tmpdir(), "dolligi-"));
  const [whole, list, part] = [join(folder, "whole.wasm"), join(folder, "list"), join(folder, "part.wasm")];
  // Functions of like name are alike, and gzip sees a likeness only when they lie close together.
  binaryen("wasm-opt", module, "-Oz", "--reorder-functions-by-name", "--debuginfo", "-o", whole);
  writeFileSync(list, judgingOnly(whole).join("\n"));
  binaryen("wasm-split", whole, `--split-funcs=@${list}`, "--no-placeholders", "-o1", module, "-o2", part);
  const bytes = readFileSync(part);
  rmSync(folder, { recursive: true });
  return bytes;
}
