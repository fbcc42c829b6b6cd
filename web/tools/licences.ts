// The licences of everything that the site ships. `web/licences/` holds the notices, word for word,
// of what comes without them.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { jdkHome } from "./jdk.ts";
import { ROOT, WEB } from "./paths.ts";

type Notice = { title: string; texts: string[] };
type Package = { name: string; location: string };
type Crate = Record<"package_name" | "package_version" | "repository" | "license", string> & {
  licenses: { license: string; text: string }[];
};

const read = (path: string): string => readFileSync(path, "utf8").trim();

const kept = (title: string, ...files: string[]): Notice => ({
  title,
  texts: files.map((file) => read(join(WEB, "licences", `${file}.txt`))),
});

const RUST = kept(
  "The Rust standard library: MIT OR Apache-2.0, with Unicode's tables. Copyright The Rust Project Contributors",
  "MIT",
  "Apache-2.0",
  "Unicode-3.0",
);

/** What the npm packages of the Python and C++ runtimes were built from. */
const RUNTIMES: Notice[] = [
  kept("pyodide and hiwire: MPL-2.0. Source: https://github.com/pyodide/pyodide, /pyodide/hiwire", "MPL-2.0"),
  kept("CPython, in Pyodide: PSF-2.0, with expat, libffi, zlib, libmpdec and mimalloc", "cpython"),
  kept("HACL*, in Pyodide: MIT. Copyright INRIA, CMU, Microsoft Corporation and HACL* Contributors", "MIT"),
  kept("Emscripten, in Pyodide", "emscripten"),
  kept("musl, in Pyodide and in the C++ runtime", "musl"),
  kept("bzip2, in Pyodide", "bzip2"),
  kept("liblzma, in Pyodide", "xz"),
  kept("Zstandard, in Pyodide", "zstd"),
  kept("SQLite, in Pyodide: in the public domain"),
  kept("stackframe and error-stack-parser, in Pyodide", "stackframe", "error-stack-parser"),
  kept("@yowasp/clang and @yowasp/runtime", "yowasp"),
  kept("nanotar, in @yowasp/clang", "nanotar"),
  kept("LLVM, Clang, LLD, libc++ and compiler-rt: Apache-2.0 WITH LLVM-exception", "Apache-2.0", "LLVM-exception"),
  kept("wasi-libc, in the C++ runtime", "wasi-libc"),
];

/** Those that are linked into the app, from the list that `scripts/licences` generates. */
function crates(): Notice[] {
  const tree = "tree --locked --package=dolligi-app --target=wasm32-unknown-unknown --edges=normal,no-proc-macro";
  const listed = execFileSync("cargo", [...tree.split(" "), "--prefix=none"], { cwd: ROOT, encoding: "utf8" });
  const linked = new Set(listed.match(/^(?!dolligi)\S+ v\S+/gm));
  const known: Crate[] = JSON.parse(read(join(WEB, "licences/crates.json"))).third_party_libraries;
  return [...linked].sort().map((name) => {
    const crate = known.find(({ package_name, package_version }) => `${package_name} v${package_version}` === name);
    if (!crate) throw new Error(`No licence is known for ${name}: run scripts/licences`);
    // Some crates are published without the text that they name.
    const standard = (licence: string): string =>
      read(join(WEB, "licences", `${licence}.txt`)).replace("<year> <copyright holders>", `the authors of ${name}`);
    const texts = crate.licenses.map(({ license, text }) => (text === "NOT FOUND" ? standard(license) : text.trim()));
    return { title: `${name}: ${crate.license}. ${crate.repository}`, texts };
  });
}

function licenceTexts(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
  return names.map((name) => read(join(folder, name)));
}

/** Every npm package that is bundled into the editor or a runtime, and comes with its licence. */
function packages(): Notice[] {
  const tools = ":is(#esbuild, #sirv, #tsx)";
  const query = ["query", "--package-lock-only", `:root .prod:not(${tools}, ${tools} *)`];
  const listed: Package[] = JSON.parse(execFileSync("npm", query, { cwd: WEB, encoding: "utf8" }));
  const notices = listed.map(({ name, location }) => ({
    title: name,
    texts: licenceTexts(join(WEB, location)),
  }));
  return notices.filter(({ texts }) => texts.length > 0);
}

/** The notices that the JDK keeps for the modules that are shipped. Not every packager includes them all. */
function jdkNotices(): string[] {
  const folders = ["java.base", "java.compiler", "jdk.compiler"].map((module) => join(jdkHome(), "legal", module));
  const files = folders.filter(existsSync).flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  return files.filter(existsSync).map(read);
}

function openJdk(): Notice {
  const release = read(join(jdkHome(), "release"));
  const field = (name: string): string | undefined => new RegExp(`^${name}="(.*)"`, "m").exec(release)?.[1];
  const version = field("JAVA_VERSION");
  const origin = [
    `The Java runtime holds class files of build ${field("JAVA_RUNTIME_VERSION") ?? version} by ${field("IMPLEMENTOR")},`,
    "unchanged but for their debug attributes, which jlink removes. To get their source:",
    "",
    `  git clone --depth 1 --branch jdk-${version}-ga https://github.com/openjdk/jdk17u`,
    "",
    "A packager's own patches are in its source package for that build; on Debian and Ubuntu:",
    "",
    "  apt-get source openjdk-17",
    "",
    "The script that picks and packs the classes is web/tools/jdk.ts in Dolligi's source.",
  ].join("\n");
  const { title, texts } = kept(`OpenJDK ${version}: GPL-2.0 WITH Classpath-exception-2.0`, "openjdk");
  return { title, texts: [origin, ...new Set([...texts, ...jdkNotices()])] };
}

export function licences(lite: boolean): string {
  const own = { title: "Dolligi", texts: [read(join(ROOT, "LICENSE"))] };
  const runtimes = lite ? [] : [...RUNTIMES, openJdk()];
  const notices = [own, RUST, ...crates(), ...packages(), ...runtimes];
  return notices.map(({ title, texts }) => [title, ...texts].join("\n\n")).join(`\n\n${"=".repeat(72)}\n\n`);
}
