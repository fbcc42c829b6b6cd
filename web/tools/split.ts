// Optimises the app's WebAssembly, and moves out the functions that only the Debug views, judging and
// exports call. The page fetches them when they are first needed (`browser/extras.rs`).

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Each is only ever called through a pointer, and only once the extras have been loaded. */
const ENTRIES = [
  /views::debug::(loaded_view|.*Stateful.*::view$)/,
  /model::judging::work::.*closure/,
  /export::make::.*closure/,
  /diagnose::evidence::diagnose::.*closure/,
  /diagnose::trace::trace::.*closure/,
];
/** The optimiser merges equal functions under one of their names, so a short one may serve others too. */
const SHORTEST_ENTRY = 4000;

const binaryen = (tool: string, ...args: string[]): string =>
  execFileSync(tool, args, { encoding: "utf8", maxBuffer: 1 << 28 });

/** The entries, and every function that nothing but those can call. */
function extrasOnly(module: string): string[] {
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
  const long = [...calls.keys()].filter((_, index) => (bodies[index]?.length ?? 0) >= SHORTEST_ENTRY);
  const entries = ENTRIES.flatMap((entry) => {
    const matching = long.filter((name) => entry.test(name));
    if (matching.length === 0) throw new Error(`No function matches ${entry}`);
    return matching;
  });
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
  writeFileSync(list, extrasOnly(whole).join("\n"));
  binaryen("wasm-split", whole, `--split-funcs=@${list}`, "--no-placeholders", "-o1", module, "-o2", part);
  const bytes = readFileSync(part);
  rmSync(folder, { recursive: true });
  return bytes;
}
