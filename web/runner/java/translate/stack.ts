// The operand stack while a block is translated. It holds JavaScript operands, not values: a local
// (`l3`), a constant, a temporary (`s0`), or what the block was entered with (`b0`).

/** Where a value came from, for a message about null. */
export type Origin =
  | { kind: "plain" | "call"; name: string }
  | { kind: "field"; holder: Origin | undefined; name: string }
  | { kind: "element"; array: Origin | undefined; index: Origin | undefined };

/** What a block knows of a value that it starts with. */
export type Carried = { isWide: boolean; origin?: Origin | undefined };
export type Operand = Carried & { text: string };

export class Stack {
  /** The block's statements so far. */
  source = "";
  readonly #operands: Operand[];
  /** Every variable that the method needs declared. */
  readonly #variables: Set<string>;

  constructor(entry: Carried[], variables: Set<string>) {
    this.#operands = entry.map(({ isWide, origin }, index) => ({ text: `b${index}`, isWide, origin }));
    this.#variables = variables;
  }

  emit(statement: string): void {
    this.source += `${statement};`;
  }

  /** For what can be read later just as well: a constant or a local. */
  push(text: string, isWide = false): void {
    this.#operands.push({ text, isWide, origin: undefined });
  }

  /** Evaluates an expression now, and pushes its result. */
  compute(expression: string, isWide = false): void {
    this.push(this.#temporary(expression), isWide);
  }

  pop(): string {
    return this.#operands.pop()?.text ?? "";
  }

  /** The top `count` operands, deepest first. */
  popSeveral(count: number): string[] {
    return this.#operands.splice(this.#operands.length - count).map(({ text }) => text);
  }

  popPair(): [deeper: string, top: string] {
    const top = this.pop();
    return [this.pop(), top];
  }

  /** The operand that has `depth` others above it. */
  peek(depth = 0): Operand {
    const operand = this.#operands.at(-1 - depth);
    if (!operand) throw new Error("The operand stack is too short");
    return operand;
  }

  /** Saves what still stands for a local, which is about to change. */
  release(local: string): void {
    for (const operand of this.#operands) if (operand.text === local) operand.text = this.#temporary(local);
  }

  /** Replaces the top `upper` slots, and the `lower` ones under them, by an arrangement of the two. */
  shuffle(upper: number, lower: number, arrange: (upper: Operand[], lower: Operand[]) => Operand[]): void {
    // An entry variable must stay at its own index, or `leave` could overwrite it before reading it.
    for (const [index] of this.#operands.entries())
      if (index >= this.#operands.length - upper - lower) this.release(`b${index}`);
    for (const operand of arrange(this.#takeSlots(upper), this.#takeSlots(lower))) this.#operands.push({ ...operand });
  }

  /**
   * Puts the operands where the next block expects them, and gives that block's `entry`.
   * If other blocks may lead there too, what this one has computed is only one of the possible values.
   */
  leave(isMerging: boolean): Carried[] {
    return this.#operands.map((operand, index) => {
      const variable = `b${index}`;
      const isComputedHere = operand.text !== variable;
      this.#variables.add(variable);
      if (isComputedHere) this.emit(`${variable}=${operand.text}`);
      operand.text = variable;
      return { isWide: operand.isWide, origin: isComputedHere && isMerging ? undefined : operand.origin };
    });
  }

  #takeSlots(slots: number): Operand[] {
    let start = this.#operands.length;
    let left = slots;
    while (left > 0) {
      start--;
      left -= this.#operands[start]?.isWide ? 2 : 1;
    }
    return this.#operands.splice(start);
  }

  #temporary(expression: string): string {
    let index = 0;
    while (this.#operands.some(({ text }) => text === `s${index}`)) index++;
    this.#variables.add(`s${index}`);
    this.emit(`s${index}=${expression}`);
    return `s${index}`;
  }
}
