// Puts the parts together: a JVM that compiles a solution and runs it afresh for each case.

import { Lender } from "../lending.ts";
import type { Ending, Output, Runtime } from "../protocol.ts";
import type { Recorder } from "../recorder.ts";
import { Access } from "./classfile/parse.ts";
import { Compiler } from "./compiler.ts";
import { endingOf } from "./endings.ts";
import type { Library } from "./library.ts";
import { findMethod } from "./link/classes.ts";
import { Machine } from "./link/machine.ts";
import { dotted, type Implementation, type Method } from "./link/types.ts";
import { arrays } from "./natives/arrays.ts";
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
/** The classes that judges start. */
const JUDGES_CLASSES = ["Main", "Solution"];
/** Natives that only set up a real JVM. */
const SETTING_UP = ["registerNatives", "initIDs", "initNative"];

export class Jvm implements Runtime {
  /** What javac made of the last solution. */
  classFiles = new Map<string, Uint8Array>();
  readonly lender = new Lender();
  readonly #environment: Environment;
  readonly #compiler: Compiler;
  readonly #natives: Map<string, Implementation>;
  #mainClass: string | undefined;

  constructor(library: Library) {
    const machine = new Machine(library.read, (method) => this.#implementation(method));
    const support = new Support(machine, (method) => this.#generator(method));
    const process = { input: new Uint8Array(), print: nothing, lastHash: 1 };
    this.#environment = { machine, support, lender: this.lender, process };
    this.#compiler = new Compiler(machine, library);
    const tables = [lang, arrays, reflect, internal, util, io].map((table) => table(this.#environment));
    this.#natives = index([...tables, this.#compiler.natives()]);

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
    support.bareLoops = result.bareLoops;
    machine.classes.setProgram(this.classFiles);
    this.#mainClass = this.#findMainClass();
    return {};
  }

  run(input: string, output: Output, milliseconds: number, recorder?: Recorder): Ending {
    const { machine, support } = this.#environment;
    if (this.#mainClass === undefined) {
      const wanted = "public static void main(String[] args)";
      return { fault: "runtime", message: `Error: Main method not found, please define it as:\n   ${wanted}` };
    }
    // The learner's methods are translated again, with or without their reports.
    if (Boolean(recorder) !== Boolean(support.tracer)) machine.classes.setProgram(this.classFiles);
    support.tracer = recorder && new Tracer(machine, recorder);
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
      if (error instanceof ThreadDied) return endingOf(machine, error.error, error.thread, output);
      return endingOf(machine, error, "main", output);
    }
  }

  /** A class of another name, or in a package, still runs. The core reports that as a blocker. */
  #findMainClass(): string | undefined {
    const { classes } = this.#environment.machine;
    const startable = [...this.classFiles.keys()].filter((name) => {
      const flags = findMethod(classes.load(name), MAIN)?.flags ?? 0;
      return flags & Access.static && flags & Access.public;
    });
    const usual = startable.find((name) => JUDGES_CLASSES.includes(name.slice(name.lastIndexOf("/") + 1)));
    // A judge would start that one, and find nothing to run.
    const hasIdleMain = usual === undefined && this.classFiles.has("Main");
    return hasIdleMain ? undefined : (usual ?? startable[0]);
  }

  #startProcess(): void {
    const { machine } = this.#environment;
    const properties = machine.call("host/Process", "properties()Ljava/util/Properties;");
    machine.putStatic(machine.classes.load("java/lang/System").statics, "$props", properties);
    machine.call("host/Process", "openStreams()V");
  }

  #native({ owner, name, descriptor }: Method): Implementation | undefined {
    if (owner.isLearners) return undefined;
    return this.#natives.get(`${owner.name}.${name}${descriptor}`) ?? this.#natives.get(`${owner.name}.${name}`);
  }

  #implementation(method: Method): Implementation {
    const native = this.#native(method);
    if (native) return native;
    if (method.body) return translateMethod(this.#environment.support, method, false);
    return SETTING_UP.includes(method.name) ? nothing : lacking(`${dotted(method.owner)}.${method.name}`);
  }

  #generator(method: Method): Implementation {
    if (method.body && !this.#native(method)) return translateMethod(this.#environment.support, method, true);
    // biome-ignore lint/correctness/useYield: it makes no call on the heap
    return function* (...values) {
      return method.f(...values);
    };
  }
}
