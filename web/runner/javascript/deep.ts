// Deep recursion. A browser's stack is far shallower than a judge's, so a run that overflows it is made again
// with the solution's functions as generators. They yield their calls to a loop that keeps the frames on the heap.
// `deepen.ts` makes the edits.

type Frame = Generator<unknown, unknown, unknown>;
// biome-ignore lint/suspicious/noExplicitAny: a solution's function may take anything
type Callable = (this: any, ...values: any[]) => unknown;

/** The source of a function that has been made a generator ends with this and a bracket. */
export const MARK = "/*deep*/";

/** A recursion that a judge's stack would not hold either. */
export class TooDeep extends RangeError {
  constructor() {
    super("Maximum call stack size exceeded");
  }
}

/** A call that has yet to run. */
class Call {
  readonly frame: Frame;

  constructor(frame: Frame) {
    this.frame = frame;
  }
}

/** The indices that an array's methods visit. */
function* indicesOf(array: unknown[]): Generator<number> {
  const { length } = array;
  for (let index = 0; index < length; index++) if (index in array) yield index;
}

function* forEach(
  list: unknown[] | Set<unknown> | Map<unknown, unknown>,
  callback: Callable,
): Generator<unknown, void> {
  if (Array.isArray(list)) for (const index of indicesOf(list)) yield callback(list[index], index, list);
  else for (const [key, item] of list.entries()) yield callback(item, key, list);
}

function* map(array: unknown[], callback: Callable): Frame {
  const results = new Array(array.length);
  for (const index of indicesOf(array)) results[index] = yield callback(array[index], index, array);
  return results;
}

function* filter(array: unknown[], callback: Callable): Frame {
  const kept = [];
  for (const index of indicesOf(array)) {
    const item = array[index];
    if (yield callback(item, index, array)) kept.push(item);
  }
  return kept;
}

function* some(array: unknown[], callback: Callable): Frame {
  for (const index of indicesOf(array)) if (yield callback(array[index], index, array)) return true;
  return false;
}

function* every(array: unknown[], callback: Callable): Frame {
  for (const index of indicesOf(array)) if (!(yield callback(array[index], index, array))) return false;
  return true;
}

function* reduce(array: unknown[], callback: Callable, start: unknown): Frame {
  let result = start;
  for (const index of indicesOf(array)) result = yield callback(result, array[index], index, array);
  return result;
}

/** The built-in methods that a recursion may pass through, as generators. */
const METHODS = new Map<unknown, (list: never, callback: Callable, start: unknown) => Frame>([
  [Array.prototype.forEach, forEach],
  [Set.prototype.forEach, forEach],
  [Map.prototype.forEach, forEach],
  [Array.prototype.map, map],
  [Array.prototype.filter, filter],
  [Array.prototype.some, some],
  [Array.prototype.every, every],
  [Array.prototype.reduce, reduce],
]);

export class HeapStack {
  /** Holds a method's receiver for the moment between two arguments of `callee`. */
  receiver: unknown;
  readonly #mostFrames: number;
  readonly #isGenerator = new WeakMap<Callable, boolean>();
  #frames = 0;
  /** Whether the next function to start was called by a generator, which will yield it. */
  #isYielded = false;

  constructor(mostFrames: number) {
    this.#mostFrames = mostFrames;
  }

  /** Starts a function of the solution's. */
  start(receiver: unknown, values: unknown[], body: Callable): unknown {
    const frame = body.apply(receiver, values) as Frame;
    if (!this.#isYielded) return this.#drive(frame);
    this.#isYielded = false;
    return new Call(frame);
  }

  /** What a generator calls in place of `target`. It yields the result. */
  callee(receiver: unknown, target: Callable): Callable {
    if (this.#frames > this.#mostFrames) throw new TooDeep();
    if (typeof target !== "function") return target;
    const isCallable = typeof receiver === "function";
    if (isCallable && target === Function.prototype.call)
      return (self, ...values) => this.callee(self, receiver as Callable)(...values);
    if (isCallable && target === Function.prototype.apply)
      return (self, values) => this.callee(self, receiver as Callable)(...Array.from(values ?? []));
    return (...values) => this.#call(receiver, target, values);
  }

  /** Lets a `yield` stand wherever a call could. */
  result(value: unknown): unknown {
    return value;
  }

  #call(receiver: unknown, target: Callable, values: unknown[]): unknown {
    const method = METHODS.get(target);
    if (method && values.length === (method === reduce ? 2 : 1))
      return new Call(method(receiver as never, this.callee(undefined, values[0] as Callable), values[1]));
    if (!this.#isGenerator.has(target)) this.#isGenerator.set(target, String(target).slice(0, -1).endsWith(MARK));
    this.#isYielded = this.#isGenerator.get(target) === true;
    try {
      return Reflect.apply(target, receiver, values);
    } finally {
      this.#isYielded = false;
    }
  }

  #drive(first: Frame): unknown {
    const callers: Frame[] = [];
    let running: Frame | undefined = first;
    let value: unknown;
    let isThrown = false;
    const outerFrames = this.#frames;
    while (running) {
      this.#frames = outerFrames + callers.length;
      try {
        const step: IteratorResult<unknown> = isThrown ? running.throw(value) : running.next(value);
        isThrown = false;
        value = step.value;
        if (step.done) {
          running = callers.pop();
        } else if (value instanceof Call) {
          callers[callers.length] = running;
          running = value.frame;
        }
      } catch (error) {
        value = error;
        isThrown = true;
        // Unwinding every frame would take seconds.
        running = error instanceof TooDeep ? undefined : callers.pop();
      }
    }
    this.#frames = outerFrames;
    if (isThrown) throw value;
    return value;
  }
}
