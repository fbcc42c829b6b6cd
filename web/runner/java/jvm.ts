// Puts the parts together: a JVM that compiles a solution and runs it afresh for each case.

import { outline } from "../outline/java.ts";
import { type Ending, type Output, type Runtime, TimeUp } from "../protocol.ts";
import { type Recorder, RecordingFull } from "../recorder.ts";
import { Access } from "./classfile/parse.ts";
import { Compiler } from "./compiler.ts";
import type { Library } from "./library.ts";
import { textOf } from "./link/heap.ts";
import { Machine } from "./link/machine.ts";
import {
  dotted,
  Exit,
  type Implementation,
  type JavaObject,
  type Method,
  Unsupported,
  type Value,
} from "./link/types.ts";
import { internal } from "./natives/internal.ts";
import { io } from "./natives/io.ts";
import { lang, ThreadDied } from "./natives/lang.ts";
import { reflect } from "./natives/reflect.ts";
import { type Environment, index, lacking, nothing } from "./natives/table.ts";
import { util } from "./natives/util.ts";
import { Support } from "./run/support.ts";
import { Tracer } from "./run/tracer.ts";
import { translateMethod } from "./translate/method.ts";

const MAIN = "main([Ljava/lang/String;)V";

export class Jvm implements Runtime {
  /** What javac made of the last solution. */
  classFiles = new Map<string, Uint8Array>();
  readonly outline = outline;
  readonly #environment: Environment;
  readonly #compiler: Compiler;
  readonly #natives: Map<string, Implementation>;
  #mainClass = "";

  constructor(library: Library) {
    const machine = new Machine(library.read, (method) => this.#implementation(method));
    const support: Support = new Support(machine, (method) => translateMethod(support, method, true));
    this.#environment = { machine, support, process: { input: new Uint8Array(), print: nothing, lastHash: 1 } };
    this.#compiler = new Compiler(machine, library);
    this.#natives = index([
      ...[lang, reflect, internal, util, io].map((table) => table(this.#environment)),
      this.#compiler.natives(),
    ]);

    // The parts of System.initPhase1 that apply.
    machine.initialise(machine.classes.load("java/lang/System")).statics.$lineSeparator = machine.heap.string("\n");
    machine.initialise(machine.classes.load("java/lang/String"));
    machine.call("java/lang/System", "setJavaLangAccess()V");
    this.#startProcess();
    machine.commit();
  }

  compile(code: string): Ending {
    const { machine, support } = this.#environment;
    machine.reset();
    support.tracer = undefined;
    support.watchdog.start(Number.POSITIVE_INFINITY);
    const result = this.#compiler.compile(code);
    machine.commit();
    if ("ending" in result) return result.ending;
    this.classFiles = result.classes;
    machine.classes.setProgram(this.classFiles);
    const programs = [...this.classFiles.keys()].filter(
      (name) => (machine.classes.load(name).methods.get(MAIN)?.flags ?? 0) & Access.static,
    );
    this.#mainClass = programs.find((name) => /(^|\/)(Main|Solution)$/.test(name)) ?? programs[0] ?? "";
    return this.#mainClass ? {} : { fault: "compile", message: "No class has: public static void main(String[] args)" };
  }

  run(input: string, output: Output, milliseconds: number, recorder?: Recorder): Ending {
    const { machine, support } = this.#environment;
    if (!!recorder !== !!support.tracer) {
      // The learner's methods are translated again, with or without their reports.
      support.tracer = recorder && new Tracer(machine);
      machine.classes.setProgram(this.classFiles);
    }
    if (support.tracer) support.tracer.recorder = recorder;
    this.#environment.process = {
      input: new TextEncoder().encode(input),
      print: (bytes) => output.write(bytes),
      lastHash: 1,
    };
    machine.reset();
    this.#startProcess();
    support.depth = 0;
    support.watchdog.start(milliseconds);
    try {
      machine.call(this.#mainClass, MAIN, machine.heap.array("[Ljava/lang/String;", []));
      return {};
    } catch (error) {
      return this.#describe(error instanceof ThreadDied ? error.error : error, output);
    }
  }

  #startProcess(): void {
    const { machine } = this.#environment;
    machine.putStatic(
      machine.classes.load("java/lang/System").statics,
      "$props",
      machine.call("host/Process", "properties()Ljava/util/Properties;"),
    );
    machine.call("host/Process", "openStreams()V");
  }

  #implementation(method: Method): Implementation {
    const name = `${method.owner.name}.${method.name}`;
    const native = method.owner.isLearners
      ? undefined
      : (this.#natives.get(name + method.descriptor) ?? this.#natives.get(name));
    if (native) return native;
    if (method.body) return translateMethod(this.#environment.support, method, false);
    return /^(registerNatives|initIDs|initNative)$/.test(method.name)
      ? nothing
      : lacking(`${dotted(method.owner)}.${method.name}`);
  }

  #describe(error: Value, output: Output): Ending {
    const { machine } = this.#environment;
    const line = error.javaLine;
    if (error instanceof Exit)
      return error.code === 0 ? {} : { fault: "runtime", message: `Exit code ${error.code}`, line };
    if (error instanceof TimeUp || error instanceof RecordingFull) return { fault: "time", line };
    if (output.flooded) return { fault: "flood", line };
    // It may have stopped the library half way through something.
    if (error instanceof Unsupported) return { fault: "unsupported", message: error.message, line, fatal: true };
    const thrown = machine.asThrowable(error);
    if (thrown.isBrowserLimit) return { fault: "stack", line: thrown.line, fatal: true };
    const causes: JavaObject[] = [];
    for (let cause = thrown; cause && !causes.includes(cause); cause = cause.$cause) causes.push(cause);
    const message = causes
      .map((cause) => textOf(machine.send(cause, "toString()Ljava/lang/String;")))
      .join("\nCaused by: ");
    return { fault: thrown.c.name === "java/lang/OutOfMemoryError" ? "memory" : "runtime", message, line: thrown.line };
  }
}
