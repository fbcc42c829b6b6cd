// Node's `fs`, on a judge that has no files but the standard streams.

import { Buffer } from "buffer/index.js";
import { inspect } from "node-inspect-extracted";
import { isStandardInput } from "../lending.ts";
import { InputStream } from "./input.ts";
import { nodeError } from "./lacking.ts";
import { isWritable, type Process, type World } from "./process.ts";

type Encoding = string | { encoding?: string } | undefined;
type Callback = (error: unknown, data?: unknown) => void;

const STANDARD_INPUT = 0;
const STANDARD_OUTPUT = 1;
/** The descriptor of any other file that is written. What goes there is dropped. */
const OTHER_OUTPUT = 3;

function decoded(bytes: Buffer, encoding: Encoding): Buffer | string {
  const name = typeof encoding === "object" ? encoding?.encoding : encoding;
  return name ? bytes.toString(name) : bytes;
}

export function fileSystem(process: Process, world: World): { promises: object } & Record<string, unknown> {
  const { stdin, stdout, stderr, loop } = process;

  /** Throws unless the file holds the input. */
  function open(path: unknown): void {
    if (path === STANDARD_INPUT || isStandardInput(String(path))) {
      world.lender.hasReadInput = true;
    } else if (!world.lender.lends(String(path), world.currentLine())) {
      throw nodeError(Error, "ENOENT", `ENOENT: no such file or directory, open '${path}'`);
    }
  }

  function readFileSync(path: unknown, encoding?: Encoding): Buffer | string {
    open(path);
    // A descriptor keeps its place, but a path is opened anew.
    return decoded(path === STANDARD_INPUT ? stdin.take() : Buffer.from(world.input), encoding);
  }

  function readFile(path: unknown, ...rest: unknown[]): void {
    const callback = rest.pop() as Callback;
    try {
      const data = readFileSync(path, rest[0] as Encoding);
      loop.after(0, () => callback(null, data));
    } catch (error) {
      loop.after(0, () => callback(error));
    }
  }

  function readSync(_descriptor: number, target: Buffer, offset?: unknown, length?: number): number {
    const start = typeof offset === "number" ? offset : 0;
    const bytes = stdin.take(length ?? target.length - start);
    target.set(bytes, start);
    return bytes.length;
  }

  function createReadStream(path: unknown, encoding?: Encoding): InputStream {
    open(path ?? STANDARD_INPUT);
    const stream = new InputStream(world.input, loop);
    return typeof decoded(Buffer.alloc(0), encoding) === "string" ? stream.setEncoding() : stream;
  }

  const isStandardOutput = (target: unknown): boolean => target === STANDARD_OUTPUT || target === "/dev/stdout";

  function openSync(path: unknown, flags = "r"): number {
    if (isStandardOutput(path)) return STANDARD_OUTPUT;
    if (!flags.startsWith("r")) return OTHER_OUTPUT;
    open(path);
    return STANDARD_INPUT;
  }

  function writeSync(target: unknown, data: unknown): number {
    if (!isWritable(data)) {
      const wanted = "must be of type string or an instance of Buffer, TypedArray, or DataView";
      const message = `The "data" argument ${wanted}. Received type ${typeof data} (${inspect(data)})`;
      throw nodeError(TypeError, "ERR_INVALID_ARG_TYPE", message);
    }
    if (isStandardOutput(target)) stdout.write(data);
    return Buffer.byteLength(data as string);
  }

  return {
    readFileSync,
    readFile,
    readSync,
    createReadStream,
    openSync,
    closeSync: () => {},
    existsSync: (path: unknown) => path === "/dev/stdin",
    fstatSync: () => ({ size: Buffer.byteLength(world.input) }),
    writeSync,
    writeFileSync: writeSync,
    appendFileSync: writeSync,
    createWriteStream: (path: unknown) => (isStandardOutput(path) ? stdout : stderr),
    promises: {
      readFile: async (path: unknown, encoding?: Encoding) => readFileSync(path, encoding),
      writeFile: async (path: unknown, data: unknown) => void writeSync(path, data),
    },
  };
}
