// Runs a program of the differential test as a judge does, with this machine's own compilers.

import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Language } from "../../runner/node/runtime.ts";
import { shortHash } from "../../tools/bundle.ts";
import { jdkHome } from "../../tools/jdk.ts";
import { CACHE } from "../../tools/paths.ts";
import type { Program } from "./programs.ts";

export type NativeRun = { ending: "ok" | "compile" | "runtime"; printed: string; errors: string };

/** Shell commands. `compile` and `run` are given the source file. */
type Toolchain = { version: string; compile: string; run: string };

const GCC_FLAGS = "-O2 -w -DONLINE_JUDGE -DBOJ -o Main";
const JAVA_FLAGS = "-Xss64m -XX:+UseSerialGC -Dfile.encoding=UTF-8 -Duser.language=en -DONLINE_JUDGE=1 -DBOJ=1";
const TOOLCHAINS: Record<Language, Toolchain> = {
  c: { version: "gcc --version", compile: `gcc -std=gnu99 ${GCC_FLAGS} "$@" -lm`, run: "./Main" },
  cpp: { version: "g++ --version", compile: `g++ -std=gnu++17 ${GCC_FLAGS} "$@"`, run: "./Main" },
  java: {
    version: "java --version",
    // With -g, as in an IDE, a message about null has the variable's name.
    compile: 'javac -J-XX:TieredStopAtLevel=1 -g -encoding UTF-8 "$@"',
    run: `java ${JAVA_FLAGS} Main`,
  },
  python: { version: "python3 --version", compile: 'python3 -m py_compile "$@"', run: 'python3 "$1"' },
  javascript: { version: "node --version", compile: 'node --check "$@"', run: 'node --stack-size=65536 "$1"' },
};
const STACK_KILOBYTES = 262_144;
const RESULTS = join(CACHE, "native-runs");

function shell(command: string, folder: string, values: string[] = []): SpawnSyncReturns<string> {
  const env = { PATH: `${join(jdkHome(), "bin")}:${process.env.PATH}`, HOME: process.env.HOME, LC_ALL: "C.UTF-8" };
  const options = { cwd: folder, env, encoding: "utf8", timeout: 120_000, maxBuffer: 1 << 26 } as const;
  const result = spawnSync("bash", ["-c", command, "bash", ...values], options);
  if (result.error) throw result.error;
  return result;
}

function compileAndRun({ language, name, code, input, flags }: Program, folder: string): NativeRun {
  const { compile, run } = TOOLCHAINS[language];
  const source = `Main${extname(name)}`;
  writeFileSync(join(folder, source), code);
  writeFileSync(join(folder, ".stdin"), input);
  const compiled = shell(compile, folder, [source, ...flags]);
  if (compiled.status !== 0) return { ending: "compile", printed: "", errors: compiled.stderr };
  const { status, stdout, stderr } = shell(`ulimit -s ${STACK_KILOBYTES}; exec ${run} <.stdin`, folder, [source]);
  // The exit code stays 0 when a thread other than the first dies, but the program has crashed all the same.
  const hasCrashed = status !== 0 || stderr.startsWith("Exception in thread");
  return { ending: hasCrashed ? "runtime" : "ok", printed: stdout, errors: stderr };
}

const versions = new Map<Language, string>();

function versionOf(language: Language): string {
  const version = versions.get(language) ?? shell(TOOLCHAINS[language].version, tmpdir()).stdout;
  if (!version) throw new Error(`The differential test needs a native toolchain for ${language}`);
  versions.set(language, version);
  return version;
}

/** A result is kept for as long as the program, the toolchain and this file stay the same. */
export function runNatively(program: Program): NativeRun {
  const key = shortHash(
    program.name,
    program.code,
    versionOf(program.language),
    readFileSync(fileURLToPath(import.meta.url)),
  );
  const kept = join(RESULTS, key);
  if (existsSync(kept)) return JSON.parse(readFileSync(kept, "utf8"));

  const folder = mkdtempSync(join(tmpdir(), "dolligi-"));
  try {
    const result = compileAndRun(program, folder);
    mkdirSync(RESULTS, { recursive: true });
    writeFileSync(`${kept}.${process.pid}`, JSON.stringify(result));
    renameSync(`${kept}.${process.pid}`, kept);
    return result;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
