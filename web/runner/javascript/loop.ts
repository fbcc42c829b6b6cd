// Node's event loop, on a clock that jumps to whatever is due next.

type Callback = (...values: unknown[]) => void;

class Task {
  due: number;
  readonly run: () => void;
  readonly period: number | undefined;
  /** Whether it keeps the process alive. */
  isHeld = true;

  constructor(due: number, run: () => void, period: number | undefined) {
    this.due = due;
    this.run = run;
    this.period = period;
  }

  ref(): this {
    this.isHeld = true;
    return this;
  }

  unref(): this {
    this.isHeld = false;
    return this;
  }
}

export class EventLoop {
  /** What callbacks and promises have thrown. */
  readonly failures: unknown[] = [];
  readonly #tasks = new Set<Task>();
  readonly #ticks: (() => void)[] = [];
  #now = 0;

  after(milliseconds: number, run: () => void, period?: number): Task {
    const task = new Task(this.#now + milliseconds, run, period);
    this.#tasks.add(task);
    return task;
  }

  next(): (() => void) | undefined {
    const tasks = [...this.#tasks].sort((one, other) => one.due - other.due);
    const [task] = tasks;
    if (!task || !tasks.some(({ isHeld }) => isHeld)) return undefined;
    this.#now = task.due;
    if (task.period) task.due += task.period;
    else this.#tasks.delete(task);
    return task.run;
  }

  /** Runs a callback, and then those of `nextTick`, which come before any promise's. */
  perform(callback?: () => void): void {
    try {
      callback?.();
      while (this.#ticks.length > 0) this.#ticks.shift()?.();
    } catch (error) {
      this.#ticks.length = 0;
      this.failures.push(error);
    }
  }

  nextTick(callback: () => void): void {
    this.#ticks.push(callback);
    // For a call from a promise's callback, which `perform` does not follow.
    queueMicrotask(() => this.perform());
  }

  timers(): Record<string, unknown> {
    const clear = (task: Task): void => void this.#tasks.delete(task);
    const atLeastOne = (delay: unknown): number => Math.max(Number(delay) || 1, 1);
    return {
      setTimeout: (callback: Callback, delay: unknown, ...values: unknown[]) =>
        this.after(atLeastOne(delay), () => callback(...values)),
      setInterval: (callback: Callback, delay: unknown, ...values: unknown[]) =>
        this.after(atLeastOne(delay), () => callback(...values), atLeastOne(delay)),
      setImmediate: (callback: Callback, ...values: unknown[]) => this.after(0, () => callback(...values)),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
    };
  }

  promisedTimers(): Record<string, unknown> {
    const after = (delay: number, value: unknown): Promise<unknown> =>
      new Promise((resolve) => this.after(delay, () => resolve(value)));
    return {
      setTimeout: (delay = 1, value?: unknown) => after(Math.max(delay, 1), value),
      setImmediate: (value?: unknown) => after(0, value),
    };
  }
}
