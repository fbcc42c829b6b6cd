// Node's event loop, on a clock that jumps to whatever is due next.

type Task = { due: number; run: () => void; period?: number };
type Callback = (...values: unknown[]) => void;

export class EventLoop {
  readonly #tasks = new Set<Task>();
  #now = 0;

  after(milliseconds: number, run: () => void, period?: number): Task {
    const task = { due: this.#now + milliseconds, run, period };
    this.#tasks.add(task);
    return task;
  }

  next(): (() => void) | undefined {
    const [task] = [...this.#tasks].sort((a, b) => a.due - b.due);
    if (!task) return undefined;
    this.#now = task.due;
    if (task.period) task.due += task.period;
    else this.#tasks.delete(task);
    return task.run;
  }

  timers(): Record<string, unknown> {
    const clear = (task: Task): boolean => this.#tasks.delete(task);
    const set =
      (repeats: boolean) =>
      (callback: Callback, delay = 1, ...values: unknown[]): Task =>
        this.after(Math.max(delay, 1), () => callback(...values), repeats ? Math.max(delay, 1) : undefined);
    return {
      setTimeout: set(false),
      setInterval: set(true),
      setImmediate: (callback: Callback, ...values: unknown[]): Task => this.after(0, () => callback(...values)),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
    };
  }
}
