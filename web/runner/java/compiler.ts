// Runs OpenJDK's javac. `host/Javac.java` is its file manager, and these natives are that one's files.

import type { Ending } from "../protocol.ts";
import type { Library } from "./library.ts";
import { bytesOf, textOf } from "./link/heap.ts";
import type { Machine } from "./link/machine.ts";
import { type Natives, nothing } from "./natives/table.ts";

const MOST_ERRORS_SHOWN = 5;

export class Compiler {
  readonly #machine: Machine;
  readonly #library: Library;
  #classes = new Map<string, Uint8Array>();
  #errors: { line: number; message: string }[] = [];
  /** Classes of a real JDK that javac asked for, and that are not here. */
  #absent: string[] = [];

  constructor(machine: Machine, library: Library) {
    this.#machine = machine;
    this.#library = library;
  }

  natives(): Natives {
    const { heap } = this.#machine;
    return {
      "host/Javac": {
        isBase: (packageName) => Number(this.#library.isBase(textOf(packageName))),
        classesIn: (packageName) =>
          heap.array(
            "[Ljava/lang/String;",
            this.#library.list(textOf(packageName)).map((name) => heap.string(name)),
          ),
        read: (name) => {
          const bytes = this.#library.read(textOf(name));
          if (!bytes) this.#absent.push(textOf(name));
          return bytes ? heap.bytes(bytes) : null;
        },
        write: (name, bytes) => void this.#classes.set(textOf(name), bytesOf(bytes)),
        report: (line, message) => void this.#errors.push({ line, message: textOf(message) }),
      },
      // It would start a file system, which files in memory do not need.
      "com/sun/tools/javac/file/PathFileObject": { "<clinit>": nothing },
      "com/sun/tools/javac/api/BasicJavacTask": { initPlugins: nothing },
    };
  }

  compile(code: string): { classes: Map<string, Uint8Array> } | { ending: Ending } {
    this.#classes = new Map();
    this.#errors = [];
    this.#absent = [];
    this.#machine.call("host/Javac", "compile(Ljava/lang/String;)V", this.#machine.heap.string(code));
    const [first] = this.#errors;
    if (!first) return { classes: this.#classes };

    const sourceOf = (line: number): string => code.split("\n")[line - 1] ?? "";
    const mentioned = new Set(`${first.message} ${sourceOf(first.line)}`.split(/\W+/));
    const absent = this.#absent.find((name) => mentioned.has(name.replace(/.*[/$]/, "")));
    const line = Math.max(first.line, 0);
    if (absent && !/is ambiguous/.test(first.message))
      return { ending: { fault: "unsupported", message: absent.replaceAll("/", "."), line } };
    const shown = this.#errors
      .slice(0, MOST_ERRORS_SHOWN)
      .map((error) => `Main.java:${error.line}: error: ${error.message}\n${sourceOf(error.line)}`);
    return { ending: { fault: "compile", message: shown.join("\n"), line } };
  }
}
