// What the learner's methods do besides their own work: keep their line, heed the watchdog, move to
// the heap when deep, and report to the tracer if there is one.

import type { Instruction } from "../classfile/bytecode.ts";
import type { Code } from "../classfile/parse.ts";
import type { Method } from "../link/types.ts";
import { MOST_NATIVE_FRAMES } from "../run/deep.ts";
import type { Scope } from "./scope.ts";

export class Supervision {
  readonly #scope: Scope;
  readonly #method: Method;
  readonly #code: Code;
  readonly #isTraced: boolean;
  readonly #heedWatchdog: string;

  constructor(scope: Scope, method: Method, code: Code) {
    this.#scope = scope;
    this.#method = method;
    this.#code = code;
    this.#isTraced = scope.support.tracer !== undefined;
    const watchdog = scope.name(scope.support.watchdog);
    this.#heedWatchdog = `if(--${watchdog}.fuel<0)${watchdog}.check([${Array.from({ length: code.slots }, (_, slot) => `l${slot}`)}]);`;
  }

  /** Statements that go before an instruction. */
  before({ pc, operation, targets }: Instruction, startsBlock: boolean): string {
    const line = this.#code.lines.get(pc);
    let source = line || startsBlock ? `ln=${this.#lineAt(pc)};` : "";
    if (this.#isTraced && line) source += `R.tracer.step(${line},${this.#locals(pc)});`;
    if (this.#isTraced && operation.kind === "return") source += `R.tracer.leave(${this.#locals(pc)});`;
    // An endless loop is best known by its first line.
    const back = targets.find((target) => target <= pc);
    return back === undefined ? source : `${source}ln=${this.#lineAt(back)};${this.#heedWatchdog}`;
  }

  around(body: string, parameters: string[], isDeep: boolean): string {
    const [enter, unwind] = this.#isTraced
      ? [`R.tracer.enter(${this.#scope.name(this.#method.name)});`, "R.tracer.unwind();"]
      : ["", ""];
    const guarded = `var ln=0;${enter}try{${this.#heedWatchdog}${body}}catch(e){${unwind}throw R.at(e,ln)}`;
    if (isDeep) return guarded;
    const toHeap = `if(R.depth>${MOST_NATIVE_FRAMES})return R.drive(R.generator(${this.#scope.name(this.#method)})(${parameters}));`;
    return `${toHeap}R.depth++;${guarded}finally{R.depth--}`;
  }

  #lineAt(pc: number): number {
    return this.#code.lines.get(Math.max(...[...this.#code.lines.keys()].filter((start) => start <= pc))) ?? 0;
  }

  /** The tracer's two arguments: the locals in scope, and their values. */
  #locals(pc: number): string {
    const locals = this.#code.locals.filter(({ from, to }) => from <= pc && pc < to);
    return `${this.#scope.name(locals)},[${locals.map(({ slot }) => `l${slot}`)}]`;
  }
}
