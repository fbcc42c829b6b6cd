// Finds what is shipped in the shipped files themselves, and looks for its notice.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { buildSync } from "esbuild";
import { LANGUAGES } from "../tools/parts.ts";
import { DIST, WEB } from "../tools/paths.ts";

const sections = () => readFileSync(join(DIST, "licences.txt"), "utf8").split(`\n\n${"=".repeat(72)}\n\n`);
const noticeOf = (name: string) => sections().find((text) => text.split("\n")[0].includes(name)) ?? `${name} has none`;
const matches = (text: string, pattern: RegExp) => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))];

function shipped(name: RegExp) {
  const paths = readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter((path) => name.test(path));
  const bytes = (path: string) => (path.endsWith(".bin") ? gunzipSync : Buffer.from)(readFileSync(join(DIST, path)));
  return paths.map((path) => bytes(path).toString("latin1")).join();
}

const GRANT = /Permission (is hereby granted|to use)|Redistribution and use|Grant of Copyright|Grants|'as-is'/;

test("every crate that left its path in the app has its licence text", () => {
  const crates = matches(shipped(/^dolligi.*wasm$/), /cargo\/registry\/src\/[^/]+\/([\w-]+-\d+\.\d+\.\d+)/g);
  expect(crates.length).toBeGreaterThan(5);
  for (const crate of crates) expect(noticeOf(crate.replace(/-(\d+\.)/, " v$1"))).toMatch(GRANT);
  expect(noticeOf("yew v")).toMatch(/Copyright/);
});

test("every npm package in a bundle has its licence text", () => {
  const workers = LANGUAGES.map((language) => `runner/${language}/worker.ts`);
  const { metafile } = buildSync({
    absWorkingDir: WEB,
    entryPoints: ["editor/main.ts", "service-worker.ts", "runner/keeper.ts", ...workers],
    external: ["node:*", "ws", "*.py", "*.h"],
    ...{ bundle: true, format: "esm", write: false, metafile: true, outdir: "unused" },
  });
  const packages = matches(Object.keys(metafile.inputs).join("\n"), /node_modules\/((?:@[^/]+\/)?[^/]+)/g);
  expect(packages).toContain("pyodide");
  for (const name of packages) expect(noticeOf(name)).toMatch(GRANT);
});

test("the libraries inside the runtimes have their notices", () => {
  const python = shipped(/pyodide\.asm\.wasm/);
  const marks = {
    CPython: "PyInit_",
    expat: "expat_",
    libffi: "ffi_call",
    zlib: "PyInit_zlib",
    libmpdec: "mpd_",
    mimalloc: "mimalloc",
    "HACL*": "Hacl_",
    hiwire: "hiwire",
    Emscripten: "emscripten_",
    bzip2: "BZ2_",
    liblzma: "lzma_",
    Zstandard: "ZSTD_",
  };
  for (const [library, mark] of Object.entries(marks)) {
    expect(python.includes(mark), `${library} is no longer shipped`).toBe(true);
    expect(noticeOf(library)).toMatch(GRANT);
  }
  // The other modules of CPython that would bring a library with them.
  expect(matches(python, /PyInit_(_ssl|_hashlib|_uuid|_curses|_dbm|_gdbm|_tkinter|readline)\b/g)).toEqual([]);
  expect(noticeOf("CPython")).toContain("PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2");
  expect(noticeOf("LLVM")).toContain("LLVM Exceptions to the Apache 2.0 License");
});

test("OpenJDK's notice has the licence, the Classpath Exception and the way to the source", () => {
  const notice = noticeOf("OpenJDK");
  expect(notice).toContain("TERMS AND CONDITIONS FOR COPYING, DISTRIBUTION AND MODIFICATION");
  expect(notice).toContain("permission to link this library with independent modules");
  expect(notice).toMatch(/git clone .* jdk-17[\d.]*-ga /);
  expect(notice).not.toContain("undefined");
});
