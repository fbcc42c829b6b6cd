// Runs OpenJDK's javac. `host/Javac.java` is its file manager, and these natives are that one's files.

import type { Ending } from "../protocol.ts";
import type { Library } from "./library.ts";
import { bytesOf, textOf } from "./link/heap.ts";
import type { Machine } from "./link/machine.ts";
import type { BareLoop, JavaObject } from "./link/types.ts";
import { type Natives, nothing } from "./natives/table.ts";

export type Compiled = { classes: Map<string, Uint8Array>; bareLoops: BareLoop[] };

const MOST_ERRORS_SHOWN = 20;
/** Java 8 lets a program import from these, and IDEs do so unasked. Which classes it has there is not known here. */
const JAVA_8_PACKAGES = [
  "com/sun/",
  "sun/",
  "jdk/",
  "org/omg/",
  "javax/xml/",
  "javax/annotation/",
  "javax/activation/",
];

const packageOf = (name: string): string => name.slice(0, name.lastIndexOf("/"));
const lastPart = (name: string): string => name.slice(Math.max(name.lastIndexOf("/"), name.lastIndexOf("$")) + 1);

/** What one run of javac has made and found. */
class Compilation implements Compiled {
  readonly classes = new Map<string, Uint8Array>();
  readonly bareLoops: BareLoop[] = [];
  readonly errors: { line: number; message: string }[] = [];
  /** Classes of a real JDK that javac asked for, and that are not here. */
  readonly absent: string[] = [];
  /** What the code imports from `JAVA_8_PACKAGES`. */
  readonly strayImports: string[] = [];
  readonly names: { line: number; name: string }[] = [];

  /** How it ended, if it failed. */
  failure(code: string): Ending | undefined {
    const [first] = this.errors;
    if (!first) return undefined;
    const line = Math.max(first.line, 0);
    const onLine = this.names.filter((entry) => entry.line === line).map(({ name }) => name);
    const mentioned = new Set([...first.message.split(/\W+/), ...onLine]);
    const absent = this.absent.find((name) => mentioned.has(lastPart(name)));
    if (absent && !first.message.includes("is ambiguous"))
      return { fault: "unsupported", message: absent.replaceAll("/", "."), line };
    const lines = code.split("\n");
    const shown = this.errors
      .slice(0, MOST_ERRORS_SHOWN)
      .map((error) => `Main.java:${error.line}: error: ${error.message}\n${lines[error.line - 1] ?? ""}`);
    return { fault: "compile", message: shown.join("\n"), line };
  }
}

export class Compiler {
  readonly #machine: Machine;
  readonly #library: Library;
  #compilation = new Compilation();

  constructor(machine: Machine, library: Library) {
    this.#machine = machine;
    this.#library = library;
  }

  natives(): Natives {
    return {
      "host/Javac": {
        classesIn: (packageName, isBase) => this.#classesIn(textOf(packageName), isBase === 1),
        read: (name) => this.#read(textOf(name)),
        write: (name, bytes) => void this.#compilation.classes.set(textOf(name), bytesOf(bytes)),
        report: (line, message) => void this.#compilation.errors.push({ line, message: textOf(message) }),
      },
      "host/Survey": {
        noteImport: (dottedName) => this.#noteImport(textOf(dottedName).replaceAll(".", "/")),
        noteName: (line, name) => void this.#compilation.names.push({ line, name: textOf(name) }),
        noteBareLoop: (firstLine, lastLine) => void this.#compilation.bareLoops.push({ firstLine, lastLine }),
      },
      // It would start a file system, which files in memory do not need.
      "com/sun/tools/javac/file/PathFileObject": { "<clinit>": nothing },
      "com/sun/tools/javac/api/BasicJavacTask": { initPlugins: nothing },
    };
  }

  compile(code: string): Compiled | { ending: Ending } {
    const machine = this.#machine;
    this.#compilation = new Compilation();
    // `_` is a name in Java 8, which many learners choose.
    const features = machine.initialise(machine.classes.load("com/sun/tools/javac/code/Source$Feature"));
    features.statics.$UNDERSCORE_IDENTIFIER.$maxLevel = features.statics.$LAMBDA.$maxLevel;
    machine.call("host/Javac", "compile(Ljava/lang/String;)V", machine.heap.string(code));
    const ending = this.#compilation.failure(code);
    return ending ? { ending } : this.#compilation;
  }

  /** `isBase` says whether javac is looking in the module `java.base`, or on the class path. */
  #classesIn(packageName: string, isBase: boolean): JavaObject {
    const { heap } = this.#machine;
    const known = this.#library.isBase(packageName) === isBase ? this.#library.list(packageName) : [];
    const stray = isBase ? [] : this.#compilation.strayImports.filter((name) => packageOf(name) === packageName);
    const names = [...new Set([...known, ...stray])].map((name) => heap.string(name));
    return heap.array("[Ljava/lang/String;", names);
  }

  #read(name: string): JavaObject | null {
    const bytes = this.#library.read(name);
    if (bytes) return this.#machine.heap.bytes(bytes);
    this.#compilation.absent.push(name);
    return null;
  }

  #noteImport(name: string): void {
    if (!JAVA_8_PACKAGES.some((prefix) => name.startsWith(prefix))) return;
    // To javac a package exists once it has a class.
    this.#compilation.strayImports.push(name.endsWith("/*") ? `${packageOf(name)}/AnyClass` : name);
  }
}
