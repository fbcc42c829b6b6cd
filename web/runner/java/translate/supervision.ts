// What the learner's methods do besides their own work: keep their line, explain a null, heed the watchdog,
// move to the heap when deep, and report to the tracer if there is one.

import type { Instruction } from "../classfile/bytecode.ts";
import type { Code } from "../classfile/parse.ts";
import type { MemberReference, Pool } from "../classfile/pool.ts";
import type { Method } from "../link/types.ts";
import { MOST_NATIVE_FRAMES } from "../run/deep.ts";
import { nullCheck, originOf } from "./nulls.ts";
import type { Scope } from "./scope.ts";
import type { Origin, Stack } from "./stack.ts";

function mayOpenFile({ owner, name }: MemberReference): boolean {
  if (name === "<init>") return owner.startsWith("java/io/File") || owner === "java/util/Scanner";
  return name === "getResourceAsStream" || owner === "java/nio/file/Files";
}

export class Supervision {
  readonly #scope: Scope;
  readonly #method: Method;
  readonly #pool: Pool;
  readonly #code: Code;
  readonly #isTraced: boolean;
  readonly #heedWatchdog: string;
  /** The head's line of each bare loop, by the first instruction of its body. */
  readonly #bareHeads = new Map<number, number>();

  constructor(scope: Scope, method: Method, pool: Pool, code: Code, instructions: Instruction[]) {
    this.#scope = scope;
    this.#method = method;
    this.#pool = pool;
    this.#code = code;
    this.#isTraced = scope.support.tracer !== undefined;
    const watchdog = scope.name(scope.support.watchdog);
    const locals = Array.from({ length: code.slots }, (_, slot) => `l${slot}`);
    this.#heedWatchdog = `if(--${watchdog}.fuel<0)${watchdog}.check([${locals}]);`;

    const loopStarts = new Set(instructions.flatMap(({ pc, targets }) => targets.filter((target) => target <= pc)));
    for (const { firstLine, lastLine } of scope.support.bareLoops) {
      const inBody = [...code.lines].filter(([, line]) => firstLine < line && line <= lastLine);
      const start = Math.min(...inBody.map(([pc]) => pc));
      if (loopStarts.has(start)) this.#bareHeads.set(start, firstLine);
    }
  }

  /** Adds the statements that go before an instruction. */
  before(instruction: Instruction, startsBlock: boolean, stack: Stack): void {
    const { pc, operation, operand, targets } = instruction;
    if (startsBlock || this.#code.lines.has(pc)) stack.emit(`ln=${this.#lineAt(pc)}`);
    if (this.#isTraced) this.#trace(instruction, stack);

    const check = nullCheck(instruction, this.#pool, stack);
    if (check) stack.emit(`if(${check.operand}===null)R.nullUsed(${this.#scope.name(check.message)})`);
    if (operation.kind === "invoke" && mayOpenFile(this.#pool.member(operand))) stack.emit("R.openingLine=ln");

    // An endless loop is best known by its first line.
    const back = targets.find((target) => target <= pc);
    if (back !== undefined) stack.emit(`ln=${this.#bareHeads.get(back) ?? this.#lineAt(back)};${this.#heedWatchdog}`);
  }

  originOf(instruction: Instruction, stack: Stack): Origin | undefined {
    return originOf(instruction, this.#pool, this.#code, stack);
  }

  around(body: string, parameters: string[], isDeep: boolean): string {
    const method = this.#scope.name(this.#method);
    const enter = this.#isTraced ? `R.tracer.enter(${method}.name);` : "";
    const unwind = this.#isTraced ? "R.tracer.unwind();" : "";
    const guarded = `var ln=0;${enter}try{${this.#heedWatchdog}${body}}catch(e){${unwind}throw R.leaving(e,${method},ln)}`;
    if (isDeep) return guarded;
    const toHeap = `if(R.depth>${MOST_NATIVE_FRAMES})return R.drive(R.generator(${method})(${parameters}));`;
    return `${toHeap}R.depth++;${guarded}finally{R.depth--}`;
  }

  #trace({ pc, operation }: Instruction, stack: Stack): void {
    for (const line of [this.#bareHeads.get(pc), this.#code.lines.get(pc)]) {
      if (line) stack.emit(`R.tracer.step(${line},${this.#locals(pc)})`);
    }
    if (operation.kind === "return") stack.emit(`R.tracer.leave(${this.#locals(pc)})`);
  }

  #lineAt(pc: number): number {
    const starts = [...this.#code.lines.keys()].filter((start) => start <= pc);
    return this.#code.lines.get(Math.max(...starts)) ?? 0;
  }

  /** The tracer's two arguments: the locals in scope, and their values. */
  #locals(pc: number): string {
    const locals = this.#code.locals.filter(({ from, to }) => from <= pc && pc < to);
    return `${this.#scope.name(locals)},[${locals.map(({ slot }) => `l${slot}`)}]`;
  }
}
