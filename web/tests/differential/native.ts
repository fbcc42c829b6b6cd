// Runs a program of the differential test as a judge does, with this machine's own compilers.

import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import type { Language } from "../../runner/node/runtime.ts";
import { shortHash } from "../../tools/bundle.ts";
import { jdkHome } from "../../tools/jdk.ts";
import { CACHE, WEB } from "../../tools/paths.ts";
import type { Program } from "./programs.ts";

export type NativeRun = { ending: "ok" | "compile" | "runtime"; printed: string; errors: string };

/** Shell commands. `compile` and `run` are given the source file. */
type Toolchain = { version: string; compile: string; run: string };

const GCC_FLAGS = "-O2 -w -DONLINE_JUDGE -DBOJ -o Main";
const JAVA_FLAGS =
  "-Xss64m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 -Duser.language=en -DONLINE_JUDGE=1 -DBOJ=1";
const TOOLCHAINS: Record<Language, Toolchain> = {
  c: { version: "gcc --version", compile: `gcc -std=gnu99 ${GCC_FLAGS} "$@" -lm`, run: "./Main" },
  cpp: { version: "g++ --version", compile: `g++ -std=gnu++17 ${GCC_FLAGS} "$@"`, run: "./Main" },
  // `CompileAll.java` has been there before.
  java: { version: "java --version", compile: "! cat errors.txt >&2", run: `java ${JAVA_FLAGS} Main` },
  python: { version: "python3 --version", compile: 'python3 -m py_compile "$@"', run: 'python3 "$1"' },
  javascript: { version: "node --version", compile: 'node --check "$@"', run: 'node --stack-size=65536 "$1"' },
};
const STACK_KILOBYTES = 262_144;
const COMPILE_ALL = join(WEB, "tests/differential/CompileAll.java");
const RESULTS = join(CACHE, "native-runs");

function shell(command: string, folder: string, values: string[] = []): SpawnSyncReturns<string> {
  const env = { PATH: `${join(jdkHome(), "bin")}:${process.env.PATH}`, HOME: process.env.HOME, LC_ALL: "C.UTF-8" };
  const options = { cwd: folder, env, encoding: "utf8", timeout: 120_000, maxBuffer: 1 << 26 } as const;
  const result = spawnSync("bash", ["-c", command, "bash", ...values], options);
  if (result.error) throw result.error;
  return result;
}

const sourceName = ({ name }: Program): string => `Main${extname(name)}`;

function compileAndRun(program: Program, folder: string): NativeRun {
  const { compile, run } = TOOLCHAINS[program.language];
  const source = sourceName(program);
  const compiled = shell(compile, folder, [source, ...program.flags]);
  if (compiled.status !== 0) return { ending: "compile", printed: "", errors: compiled.stderr };
  const { status, stderr } = shell(`ulimit -s ${STACK_KILOBYTES}; exec ${run} <.stdin >>.stdout`, folder, [source]);
  const printed = readFileSync(join(folder, ".stdout"), "utf8");
  // The exit code stays 0 when a thread other than the first dies, but the program has crashed all the same.
  const hasCrashed = status !== 0 || stderr.startsWith("Exception in thread");
  return { ending: hasCrashed ? "runtime" : "ok", printed, errors: stderr };
}

const versions = new Map<Language, string>();

function versionOf(language: Language): string {
  const version = versions.get(language) ?? shell(TOOLCHAINS[language].version, tmpdir()).stdout;
  if (!version) throw new Error(`The differential test needs a native toolchain for ${language}`);
  versions.set(language, version);
  return version;
}

/** A result is kept for as long as the program and the toolchain stay the same. */
function resultPath({ language, name, code }: Program): string {
  return join(RESULTS, shortHash(name, code, versionOf(language), JSON.stringify(TOOLCHAINS[language])));
}

function keep(program: Program, result: NativeRun): void {
  const path = resultPath(program);
  mkdirSync(RESULTS, { recursive: true });
  writeFileSync(`${path}.${process.pid}`, JSON.stringify(result));
  renameSync(`${path}.${process.pid}`, path);
}

export function runNatively(programs: Program[]): Map<Program, NativeRun> {
  const root = mkdtempSync(join(tmpdir(), "dolligi-"));
  const fresh = programs.filter((program) => !existsSync(resultPath(program)));
  const folderOf = (program: Program): string => join(root, program.name);
  try {
    for (const program of fresh) {
      mkdirSync(folderOf(program), { recursive: true });
      writeFileSync(join(folderOf(program), sourceName(program)), program.code);
      writeFileSync(join(folderOf(program), ".stdin"), program.input);
    }
    const javaFolders = fresh.filter(({ language }) => language === "java").map(folderOf);
    if (javaFolders.length > 0) shell(`java ${JAVA_FLAGS} "$@"`, root, [COMPILE_ALL, ...javaFolders]);
    for (const program of fresh) keep(program, compileAndRun(program, folderOf(program)));
  } finally {
    rmSync(root, { recursive: true });
  }
  return new Map(programs.map((program) => [program, JSON.parse(readFileSync(resultPath(program), "utf8"))]));
}
