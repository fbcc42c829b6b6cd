// Makes the Java runtime's class library from a JDK 17. Nothing of the JDK is in the repository.

import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { Jvm } from "../runner/java/jvm.ts";
import { type Index, type Library, packLibrary } from "../runner/java/library.ts";
import { Output } from "../runner/protocol.ts";
import { bundle, shortHash } from "./bundle.ts";
import { CACHE, WEB } from "./paths.ts";

/** Shipped whole. Any other class is shipped only if compiling and running the exercises loads it. */
const WHOLE_PACKAGES = [
  /^host$/,
  /^java\/(io|math|text|lang|lang\/(annotation|constant|ref))$/,
  /^java\/util(\/(function|stream|regex|random|concurrent\/atomic))?$/,
  /^(jdk\/internal\/math|javax\/tools|javax\/lang\/model.*|com\/sun\/source\/tree)$/,
  /^com\/sun\/tools\/javac\/(api|code|comp|jvm|main|parser|tree|util|resources)$/,
];
const TRANSLATIONS = /_(ja|zh_CN)$/;
const HOST = join(WEB, "runner/java/host");
export const EXERCISES = join(WEB, "tests/java");

export function jdkHome(): string {
  const home = process.env.JDK17_HOME;
  if (!home) throw new Error("JDK17_HOME is not set. The scripts in scripts/ find or install a JDK 17");
  return home;
}

const tool = (name: string, ...args: string[]): string =>
  execFileSync(join(jdkHome(), "bin", name), args, { encoding: "utf8", maxBuffer: 1 << 26 });
const filesIn = (folder: string, ending: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .sort();

/** The library file, made once for each JDK and each version of the runtime. */
export function javaLibrary(): Uint8Array<ArrayBuffer> {
  const sources = [HOST, EXERCISES].flatMap((folder) =>
    filesIn(folder, ".java").map((name) => readFileSync(join(folder, name))),
  );
  const cached = join(
    CACHE,
    `java-${shortHash(readFileSync(join(jdkHome(), "release")), bundle("runner/java/worker.ts"), readFileSync(join(WEB, "tools/jdk.ts")), ...sources)}`,
  );
  if (!existsSync(cached)) {
    const hostClasses = mkdtempSync(join(tmpdir(), "dolligi-"));
    const jdk = extract(hostClasses);
    // Another process may be making it too.
    const unfinished = `${cached}.${process.pid}.part`;
    writeFileSync(unfinished, pack(jdk, exercised(jdk)));
    renameSync(unfinished, cached);
    rmSync(hostClasses, { recursive: true });
  }
  return new Uint8Array(readFileSync(cached));
}

type Jdk = {
  /** Every class that could be shipped, with its file. */
  classes: Map<string, string>;
  /** Those, and every other that a program may import. */
  names: string[];
  /** The packages of `java.base`. */
  base: Set<string>;
};

/** `hostClasses` is an empty folder for the classes of `host/`. */
function extract(hostClasses: string): Jdk {
  const folder = join(CACHE, `jdk-${shortHash(readFileSync(join(jdkHome(), "release")))}`);
  const image = join(folder, "image");
  const modules = join(folder, "modules");
  if (!existsSync(modules)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    tool("jlink", "--add-modules=jdk.compiler", "--strip-java-debug-attributes", `--output=${image}`);
    tool("jimage", "extract", `--dir=${modules}.part`, join(image, "lib/modules"));
    tool(
      "jimage",
      "extract",
      `--dir=${modules}.part`,
      "--include=regex:/java.desktop/java/awt/(Point|geom/Point2D.*).class",
      join(jdkHome(), "lib/modules"),
    );
    renameSync(`${modules}.part`, modules);
  }
  const host = filesIn(HOST, ".java").map((name) => join(HOST, name));
  tool(
    "javac",
    "-Xlint:all",
    "-Werror",
    "-g:none",
    "-d",
    hostClasses,
    "--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED",
    ...host,
  );
  const classes = new Map<string, string>();
  const jdkFolders = ["java.desktop", "java.compiler", "jdk.compiler", "java.base"].map((name) => join(modules, name));
  for (const root of [hostClasses, ...jdkFolders]) {
    for (const file of filesIn(root, ".class")) classes.set(file.slice(0, -".class".length), join(root, file));
  }
  const names = [...new Set([...classes.keys(), ...importable()])].sort();
  return { classes, names, base: new Set(filesIn(join(modules, "java.base"), ".class").map(packageOf)) };
}

const packageOf = (name: string): string => dirname(name).replace(/^\.$/, "");

/** The names of the top-level classes of every package that a program may import from. */
function importable(): string[] {
  const exported = new Set(
    [...tool("java", "--describe-module", "java.base").matchAll(/^exports (\S+)$/gm)].map(([, name = ""]) =>
      name.replaceAll(".", "/"),
    ),
  );
  const isPublic = (name: string): boolean =>
    exported.has(packageOf(name)) || /^(javax?|org\/(w3c|xml)|sun\/misc)\//.test(name);
  const listed = [...tool("jimage", "list", join(jdkHome(), "lib/modules")).matchAll(/^\s+([^$\s]+)\.class$/gm)];
  return listed.map(([, name = ""]) => name).filter(isPublic);
}

function exercised({ classes, names, base }: Jdk): Set<string> {
  const used = new Set<string>();
  const library: Library = {
    read(name) {
      const file = classes.get(name);
      used.add(name);
      return file ? readFileSync(file) : undefined;
    },
    list: (packageName) =>
      packageName ? names.filter((name) => name.startsWith(packageName) && packageOf(name) === packageName) : [],
    isBase: (packageName) => base.has(packageName),
  };
  const jvm = new Jvm(library);
  for (const name of filesIn(EXERCISES, ".java")) {
    const compiled = jvm.compile(readFileSync(join(EXERCISES, name), "utf8"));
    const { fault, message, line } = compiled.fault
      ? compiled
      : jvm.run(readFileSync(join(EXERCISES, "input.txt"), "utf8"), new Output(1 << 24), 600_000);
    if (fault && !name.startsWith("Broken"))
      throw new Error(`${name}:${line} does not run on this JDK: ${fault} ${message}`);
  }
  return used;
}

function pack({ classes, names, base }: Jdk, used: Set<string>): Buffer {
  const index: Index = {};
  for (const name of names) {
    const file = classes.get(name);
    const packageName = packageOf(name);
    const isWhole = WHOLE_PACKAGES.some((pattern) => pattern.test(packageName)) && !TRANSLATIONS.test(name);
    const size = file && (isWhole || used.has(name)) ? statSync(file).size : 0;
    if (size === 0 && (name.includes("$") || /^(jdk|sun\/(?!misc)|com)/.test(name))) continue;
    index[packageName] ??= { isBase: base.has(packageName), sizes: {} };
    index[packageName].sizes[basename(name)] = size;
  }
  const shipped = Object.entries(index).flatMap(([packageName, { sizes }]) =>
    Object.keys(sizes)
      .filter((name) => sizes[name])
      .map((name) => join(packageName, name)),
  );
  return Buffer.concat(
    packLibrary(
      index,
      shipped.map((name) => readFileSync(classes.get(name) ?? "")),
    ),
  );
}
