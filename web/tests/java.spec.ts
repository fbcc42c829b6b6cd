// The Java runtime against a real JDK. It needs no browser.

import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { decode } from "../runner/java/classfile/bytecode.ts";
import { OPERATIONS } from "../runner/java/classfile/operations.ts";
import { parseClass, parseCode } from "../runner/java/classfile/parse.ts";
import { Jvm } from "../runner/java/jvm.ts";
import { unpackLibrary } from "../runner/java/library.ts";
import { Output } from "../runner/protocol.ts";
import { EXERCISES, javaLibrary, jdkHome } from "../tools/jdk.ts";

const INPUT = readFileSync(join(EXERCISES, "input.txt"), "utf8");
const NAMES = readdirSync(EXERCISES).filter((name) => name.endsWith(".java"));
const sourceOf = (name) => readFileSync(join(EXERCISES, name), "utf8");
const inMain = (body) => `public class Main { public static void main(String[] args) throws Exception {\n${body}\n} }`;

let jvm: Jvm;
test.beforeAll(() => {
  jvm = new Jvm(unpackLibrary(javaLibrary().buffer));
});

function ours(code, milliseconds = 60_000) {
  const compiled = jvm.compile(code);
  const output = new Output(1 << 24);
  return { ...(compiled.fault ? compiled : jvm.run(INPUT, output, milliseconds)), printed: output.text };
}

function real(folder, tool, ...args) {
  const env = { ...process.env, LC_ALL: "C.UTF-8", JAVA_TOOL_OPTIONS: "-Dfile.encoding=UTF-8 -Duser.language=en" };
  return spawnSync(join(jdkHome(), "bin", tool), args, {
    cwd: folder,
    input: INPUT,
    encoding: "utf8",
    env,
    maxBuffer: 1 << 24,
  });
}

function realJavac(folder, code) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "Main.java"), code.replace("public class", "class"));
  return real(folder, "javac", "-g", "-XDstringConcat=inline", "-Xdiags:compact", "-d", ".", "Main.java");
}

function expectSameAsReal(folder, code) {
  expect(realJavac(folder, code).status).toBe(0);
  const { printed, ...ending } = ours(code.replace("public class", "class"));
  expect(ending).toEqual({});
  for (const [name, bytes] of jvm.classFiles)
    expect(Buffer.from(bytes).equals(readFileSync(join(folder, `${name}.class`))), name).toBe(true);
  const main = [...jvm.classFiles.keys()].find((name) => !name.includes("$"));
  expect(printed).toBe(real(folder, "java", main).stdout);
}

for (const name of NAMES) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
  test(`${name} compiles and runs as on a real JDK`, ({}, info) => {
    if (!name.startsWith("Broken")) return expectSameAsReal(info.outputPath(), sourceOf(name));
    const [, line, words] = /Main\.java:(\d+): error: ([^:\n]*)/.exec(
      realJavac(info.outputPath(), sourceOf(name)).stderr,
    );
    expect(ours(sourceOf(name))).toMatchObject({
      fault: "compile",
      line: Number(line),
      message: expect.stringContaining(words),
    });
  });
}

test("the exercises hold every opcode that javac emits for a method of ordinary size", () => {
  const seen = new Set();
  for (const name of ["Arithmetic.java", "Language.java"]) {
    jvm.compile(sourceOf(name));
    for (const { pool, methods } of [...jvm.classFiles.values()].map(parseClass)) {
      for (const { body } of methods.filter((method) => method.body))
        for (const { operation } of decode(pool, parseCode(pool, body))) seen.add(operation);
    }
  }
  const unseen = Object.entries(OPERATIONS).filter(([, operation]) => !seen.has(operation) && !("slot" in operation));
  const rare = ["nop", "ldc_w", "swap", "wide", "goto_w"];
  expect(unseen.map(([name]) => name).filter((name) => !rare.includes(name))).toEqual([]);
});

// biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
test("seeded random arithmetic gives a real JVM's results", ({}, info) => {
  let seed = 17822;
  const pick = (items) => {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length];
  };
  const whole = ["byte", "short", "char", "int", "long"];
  const real = ["float", "double"];
  const expression = (type, depth) => {
    const of = pick([...whole, ...real, "int", "long"]);
    const operand = () => expression(of, depth - 1);
    const operators = [..."+-*", ...(real.includes(of) ? "/%" : ["<<", ">>", ">>>", ..."&|^"])];
    const forms = [
      () => `${operand()} ${pick(operators)} ${operand()}`,
      () => `${of}V ${pick(operators)}= ${operand()}`,
      () => `${of}A[intV++ & 1] ${pick(operators)}= ${operand()}`,
      () => `${operand()} ${pick(["<", ">=", "=="])} ${operand()} ? ${operand()} : -${operand()}`,
      () => `${operand()} ${pick(["/", "%"])} (${expression("long", depth - 1)} | 1)`,
    ];
    return `(${type}) (${depth === 0 ? pick([`${of}V`, `${of}V++`, `--${of}A[0]`, `${seed}L * ${seed}`, `${seed % 200}.5`, `${seed % 70}`]) : pick(forms)()})`;
  };
  const locals = [...whole, ...real]
    .map((type) => `${type} ${type}V = (${type}) seed; ${type}[] ${type}A = {3, 77};`)
    .join("\n");
  const method = (_, index) =>
    `static void m${index}(long seed) { ${locals}\n${Array.from({ length: 12 }, () => `System.out.println(0 + ${expression(pick([...whole, ...real]), 3)});`).join("\n")} }`;
  const methods = Array.from({ length: 25 }, method);
  const calls = methods.map((_, index) => `m${index}(seed);`).join("");
  expectSameAsReal(
    info.outputPath(),
    `class Main { ${methods.join("\n")}\npublic static void main(String[] a) { for (long seed : new long[] {0, -9, 1L << 33, 123456789}) { ${calls} } } }`,
  );
});

test("every case starts afresh, the library too", () => {
  const code = `import java.util.*; public class 풀이 { static int runs; public static void main(String[] args) {
    System.out.print(++runs + " " + Locale.getDefault() + " " + System.getProperty("seen"));
    Locale.setDefault(Locale.KOREA); System.setProperty("seen", "yes"); System.out.close(); System.setOut(null); } }`;
  const again = new Output(100);
  expect(ours(code).printed).toBe("1 en_US null");
  jvm.run("", again, 1000);
  expect(again.text).toBe("1 en_US null");
});

test("what only Java 8 accepts compiles, and using a class that is not here is a limit", () => {
  const imports = `import com.sun.org.apache.xpath.internal.operations.Bool; import sun.security.util.Length;
    import jdk.nashorn.internal.ir.*; import org.omg.CORBA.INTERNAL; import jdk.internal.misc.VM;`;
  expect(ours(imports + inMain("for (int _ = 0; _ < 2; _++) System.out.print(_);"))).toEqual({ printed: "01" });
  expect(ours(imports + inMain("new Bool().operate();"))).toMatchObject({ fault: "unsupported", line: 3 });
});

test("each ending has its line, and what is lacking is named", () => {
  const endings = [
    ["new java.util.ArrayList<>().get(0);", "runtime", "IndexOutOfBoundsException"],
    ["int[] none = null; none[0]++;", "runtime", "NullPointerException"],
    ["new Thread(() -> { throw new IllegalStateException(); }).start();", "runtime", "IllegalStateException"],
    ["System.exit(3);", "runtime", "Exit code 3"],
    ["while (args != null) {\nargs.clone();\n}", "time"],
    ["var all = new java.util.ArrayList<int[]>(); while (true) all.add(new int[100000]);", "memory"],
    ["Main.class.getDeclaredMethods();", "unsupported", "reflection"],
    ["java.time.ZonedDateTime.now();", "unsupported", "java.time.ZonedDateTime"],
    ["new javax.swing.JFrame().pack();", "unsupported", "javax.swing.JFrame"],
  ];
  for (const [body, fault, words] of endings) {
    const ending = ours(inMain(body), fault === "time" ? 300 : 60_000);
    expect(ending, body).toMatchObject({ fault, line: 2, ...(words && { message: expect.stringContaining(words) }) });
  }
});
