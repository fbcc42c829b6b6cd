// Translates a method into a JavaScript function, a block at a time.

import { decode, type Instruction } from "../classfile/bytecode.ts";
import { isWide, signature } from "../classfile/descriptors.ts";
import { Access, type Code, parseCode } from "../classfile/parse.ts";
import type { Pool } from "../classfile/pool.ts";
import { tagOf } from "../link/classes.ts";
import { type Implementation, type Method, Unsupported } from "../link/types.ts";
import type { Support } from "../run/support.ts";
import { type Block, type Catch, join } from "./flow.ts";
import { translateInstruction } from "./instructions.ts";
import { loadIfShipped } from "./objects.ts";
import { Scope } from "./scope.ts";
import { type Carried, Stack } from "./stack.ts";
import { Supervision } from "./supervision.ts";

export function translateMethod(support: Support, method: Method, isDeep: boolean): Implementation {
  const pool = method.owner.file?.pool;
  if (!pool) throw new Unsupported(`${method.owner.name}.${method.name}`);
  return new Translation(new Scope(support, isDeep), method, pool).build(isDeep);
}

class Translation {
  readonly #scope: Scope;
  readonly #method: Method;
  readonly #pool: Pool;
  readonly #code: Code;
  /** Present for the learner's methods. */
  readonly #supervision: Supervision | undefined;
  readonly #variables = new Set(["t", "b0"]);
  /** The instructions of each block, by its first `pc`, in order. */
  readonly #starts = new Map<number, Instruction[]>();
  /** For each block that can be reached, the values on its stack at entry. */
  readonly #entries = new Map<number, Carried[]>([[0, []]]);

  constructor(scope: Scope, method: Method, pool: Pool) {
    this.#scope = scope;
    this.#method = method;
    this.#pool = pool;
    this.#code = parseCode(pool, method.body);
    const instructions = decode(pool, this.#code);
    this.#split(instructions);
    if (method.owner.isLearners) this.#supervision = new Supervision(scope, method, pool, this.#code, instructions);
  }

  build(isDeep: boolean): Implementation {
    const { handlers, slots } = this.#code;
    for (const { target } of handlers) this.#entries.set(target, [{ isWide: false }]);
    const order = [...this.#starts.keys()];
    const following = new Map(order.map((pc, index) => [pc, order[index + 1] ?? 0]));
    const blocks: Block[] = [];
    // Translating a block adds those that it leads to, which this loop then meets.
    for (const [pc, entry] of this.#entries) blocks.push(this.#block(pc, entry, following.get(pc) ?? 0));
    blocks.sort((one, other) => one.pc - other.pc);

    const catches = handlers.map(({ type, ...range }): Catch => {
      const caught = type === undefined ? undefined : loadIfShipped(this.#scope, type);
      return { ...range, test: caught ? `b0.${tagOf(caught)}` : String(type === undefined) };
    });
    const parameters = this.#parameters();
    for (let slot = 0; slot < slots; slot++) if (!parameters.includes(`l${slot}`)) this.#variables.add(`l${slot}`);
    const body = join(blocks, catches, `R.machine.asThrowable(${this.#supervision ? "R.at(e,ln)" : "e"})`);
    const supervised = this.#supervision?.around(body, parameters, isDeep) ?? body;
    // The name is for whoever reads a profile or a stack trace.
    const name = `${this.#method.owner.name}_${this.#method.name}`.replace(/\W/g, "_");
    return this.#scope.build(
      `function${isDeep ? "*" : ""} _${name}(${parameters}){var ${[...this.#variables]};${supervised}}`,
    );
  }

  #parameters(): string[] {
    const { flags, descriptor } = this.#method;
    const names = flags & Access.static ? [] : ["l0"];
    let slot = names.length;
    for (const parameter of signature(descriptor).parameters) {
      names.push(`l${slot}`);
      slot += isWide(parameter) ? 2 : 1;
    }
    return names;
  }

  #split(instructions: Instruction[]): void {
    const leaders = new Set(this.#code.handlers.flatMap(({ from, to, target }) => [from, to, target]));
    for (const { targets } of instructions) for (const target of targets) leaders.add(target);
    let block: Instruction[] | undefined;
    for (const instruction of instructions) {
      if (!block || leaders.has(instruction.pc)) {
        block = [];
        this.#starts.set(instruction.pc, block);
      }
      block.push(instruction);
      if (instruction.targets.length > 0) block = undefined;
    }
  }

  #block(pc: number, entry: Carried[], following: number): Block {
    const stack = new Stack(entry, this.#variables);
    const context = { method: this.#method, pool: this.#pool, scope: this.#scope, stack };
    const ending = (jumps: readonly number[] = []): Block => ({ pc, source: stack.source, jumps });
    try {
      for (const instruction of this.#starts.get(pc) ?? []) {
        const { operation, targets } = instruction;
        this.#supervision?.before(instruction, instruction.pc === pc, stack);
        if (targets.length > 0) {
          this.#jump(instruction, stack, following);
          return ending(targets);
        }
        if (operation.kind === "throw") {
          const thrown = stack.pop();
          stack.emit(`${thrown}.c;throw ${thrown}`);
          return ending();
        }
        if (operation.kind === "return") {
          stack.emit(operation.hasValue ? `return ${stack.pop()}` : "return");
          return ending();
        }
        const origin = this.#supervision?.originOf(instruction, stack);
        translateInstruction(instruction, context);
        if (origin) stack.peek().origin = origin;
      }
      this.#reach([following], stack.leave(true));
    } catch (error) {
      // What is missing matters only if this is ever run.
      if (!(error instanceof Unsupported)) throw error;
      stack.emit(`R.unsupported(${this.#scope.name(error.message)})`);
    }
    return ending();
  }

  #jump({ operation, targets, cases }: Instruction, stack: Stack, following: number): void {
    if (operation.kind === "branch") {
      const right = operation.against ?? stack.pop();
      const left = stack.pop();
      this.#reach([...targets, following], stack.leave(false));
      stack.source += `if(${left}${operation.operator}${right})@${targets[0]}@`;
    } else if (operation.kind === "switch") {
      const key = stack.pop();
      this.#reach(targets, stack.leave(false));
      const arms = cases.map((value, index) => `case ${value}:@${targets[index]}@`);
      stack.source += `switch(${key}){${arms.join("")}default:@${targets.at(-1)}@}`;
    } else {
      this.#reach(targets, stack.leave(true));
      stack.source += `@${targets[0]}@`;
    }
  }

  #reach(targets: readonly number[], entry: Carried[]): void {
    for (const target of targets) if (!this.#entries.has(target)) this.#entries.set(target, entry);
  }
}
