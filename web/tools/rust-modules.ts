// Which file of a Rust crate uses which. A name is followed through re-exports to the file that defines it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export type SourceFile = {
  /** From the crate's `src`. */
  name: string;
  /** Without comments, string literals and unit tests. */
  code: string;
  /** The files whose items its code uses. Declaring a module or re-exporting an item is no use of it. */
  uses: Set<SourceFile>;
};

/** Such as `["super", "cells", "Geometry"]`. */
type Path = string[];

type Module = {
  file: SourceFile;
  parent?: Module;
  children: Map<string, Module>;
  /** The path behind each name that a `use` brings in. */
  imports: Map<string, Path>;
};

const COMMENT_OR_LITERAL = /\/\/.*|r(#+)"[\s\S]*?"\1|'(?:\\.|[^\\'])'|"(?:\\[\s\S]|[^\\"])*"/g;
const UNIT_TESTS = /#\[cfg\(test\)\]\s*mod \w+ \{[\s\S]*/;
const USE = /(pub(?:\(\w+\))? )?\buse ([\w\s:{},*]+);/g;
const MODULE_DECLARATION = /\bmod \w+;/g;
const VISIBILITY = /\bpub\([^)]*\)/g;
const PATH = /(?<![\w.])\w+(?:::\w+)*/g;

/** Turns `a::{b, c::{d, e}}` into `a::b`, `a::c::d` and `a::c::e`. */
function expandBraces(tree: string): string[] {
  const innermost = /((?:\w+::)*)\{([^{}]*)\}/;
  let flat = tree;
  while (innermost.test(flat)) {
    flat = flat.replace(innermost, (_, prefix: string, list: string) =>
      itemsOf(list)
        .map((item) => prefix + item)
        .join(","),
    );
  }
  return itemsOf(flat);
}

function itemsOf(list: string): string[] {
  return list
    .split(",")
    .map((item) => item.trim())
    .filter((item) => item !== "");
}

function importsOf(code: string): Map<string, Path> {
  const imports = new Map<string, Path>();
  for (const [, , tree = ""] of code.matchAll(USE)) {
    for (const item of expandBraces(tree)) {
      const [written = "", alias] = item.split(" as ");
      const path = written.replace(/::self$/, "").split("::");
      imports.set(alias ?? path.at(-1) ?? "", path);
    }
  }
  return imports;
}

function readModule(folder: string, name: string, parent?: Module): Module {
  const text = readFileSync(join(folder, name), "utf8");
  const code = text.replace(COMMENT_OR_LITERAL, "").replace(UNIT_TESTS, "");
  const module: Module = {
    file: { name, code, uses: new Set() },
    parent,
    children: new Map(),
    imports: importsOf(code),
  };
  const directory = name.replace(/(^|\/)(lib|main|mod)\.rs$/, "").replace(/\.rs$/, "");
  for (const [, child = ""] of code.matchAll(/(?<!#\[cfg\(test\)\]\s*(?:pub )?)\bmod (\w+);/g)) {
    const isSingleFile = readdirSync(join(folder, directory)).includes(`${child}.rs`);
    const childName = join(directory, isSingleFile ? `${child}.rs` : `${child}/mod.rs`);
    module.children.set(child, readModule(folder, childName, module));
  }
  return module;
}

function rootOf(module: Module): Module {
  return module.parent ? rootOf(module.parent) : module;
}

/** The module that defines what a path names, as seen from `from`. A name that is not ours stays in `from`. */
function resolve(from: Module, [first, ...rest]: Path): Module {
  if (first === undefined) return from;
  if (first === "crate") return resolve(rootOf(from), rest);
  if (first === "super") return resolve(from.parent ?? from, rest);
  if (first === "self") return resolve(from, rest);
  const child = from.children.get(first);
  const imported = from.imports.get(first);
  // A module and a function may share a name, and only the module can be followed by more.
  if (child && (rest.length > 0 || !imported)) return resolve(child, rest);
  if (imported && (child || imported[0] !== first)) return resolve(from, [...imported, ...rest]);
  return from;
}

function withDescendants(module: Module): Module[] {
  return [module, ...[...module.children.values()].flatMap(withDescendants)];
}

/** Every file of the crate whose sources are in `folder`, but for those that hold only tests. */
export function readCrate(folder: string, rootFile: string): SourceFile[] {
  const modules = withDescendants(readModule(folder, rootFile));
  for (const module of modules) {
    const body = module.file.code.replace(USE, "").replace(MODULE_DECLARATION, "").replace(VISIBILITY, "");
    for (const [written] of body.matchAll(PATH)) {
      const path = written.split("::");
      // On its own, the name of a module can only be that of a variable.
      const target = resolve(module, path);
      const isVariable = written === "self" || (path.length === 1 && target.parent?.children.get(written) === target);
      if (target !== module && !isVariable) module.file.uses.add(target.file);
    }
  }
  return modules.map((module) => module.file);
}
