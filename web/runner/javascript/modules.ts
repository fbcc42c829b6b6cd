// The modules and the global names that a script sees, made anew for each run.

import { Buffer } from "buffer/index.js";
import { EventEmitter } from "events/events.js";
import { format, formatWithOptions, inspect } from "node-inspect-extracted";
import * as path from "pathe";
import { isDeepStrictEqual, makeAssert } from "./assert.ts";
import { makeConsole } from "./console.ts";
import { fileSystem } from "./files.ts";
import { InputStream, Readline, type ReadlineOptions } from "./input.ts";
import { NODE_MEMBERS, NODE_MODULES } from "./inventory.ts";
import { completed, lacking, nodeError } from "./lacking.ts";
import { FILE } from "./places.ts";
import type { Process, World } from "./process.ts";
import { IMPORT } from "./syntax.ts";

type Callback = (...values: unknown[]) => void;

const PREFIX = "node:";
/** A worker has these and Node does not. Some solutions test for them, and some assign to them. */
const WORKER_NAMES = ["self", "name", "location", "origin", "navigator", "close", "postMessage"];

function createInterface(first: InputStream | ReadlineOptions, output?: ReadlineOptions["output"]): Readline {
  return new Readline(first instanceof InputStream ? { input: first, output } : first);
}

function promisify(call: Callback): (...values: unknown[]) => Promise<unknown> {
  return (...values) =>
    new Promise((resolve, reject) => {
      call(...values, (error: unknown, result: unknown) => (error ? reject(error) : resolve(result)));
    });
}

function makeRequire(process: Process, world: World): (specifier: string) => unknown {
  const makers: Record<string, () => object> = {
    assert: makeAssert,
    "assert/strict": makeAssert,
    buffer: () => ({ Buffer }),
    console: () => makeConsole(process.stdout.write),
    events: () => EventEmitter,
    fs: () => fileSystem(process, world),
    "fs/promises": () => fileSystem(process, world).promises,
    module: () => ({ createRequire: () => require }),
    os: () => ({ EOL: "\n", platform: () => "linux", type: () => "Linux", arch: () => "x64" }),
    path: () => ({ ...path }),
    "path/posix": () => ({ ...path }),
    perf_hooks: () => ({ performance }),
    process: () => process,
    readline: () => ({ createInterface, promises: { createInterface } }),
    "readline/promises": () => ({ createInterface }),
    timers: () => process.loop.timers(),
    "timers/promises": () => process.loop.promisedTimers(),
    url: () => ({ URL, fileURLToPath: (url: string) => new URL(url).pathname }),
    util: () => ({ format, formatWithOptions, inspect, isDeepStrictEqual, promisify, TextDecoder, TextEncoder }),
  };
  const loaded = new Map<string, unknown>();

  function load(name: string): unknown {
    const module = makers[name]?.();
    const members = NODE_MEMBERS[name];
    if (!module) return lacking(name);
    return members ? completed(name, module, members) : module;
  }

  function require(specifier: string): unknown {
    const name = specifier.startsWith(PREFIX) ? specifier.slice(PREFIX.length) : specifier;
    if (!NODE_MODULES.has(name)) throw nodeError(Error, "MODULE_NOT_FOUND", `Cannot find module '${specifier}'`);
    if (!loaded.has(name)) loaded.set(name, load(name));
    return loaded.get(name);
  }

  return require;
}

export function scopeOf(process: Process, world: World): Record<string, unknown> {
  const require = makeRequire(process, world);
  const module = { exports: {} };
  return {
    ...process.loop.timers(),
    ...Object.fromEntries(WORKER_NAMES.map((name) => [name, undefined])),
    queueMicrotask: (callback: Callback) => void Promise.resolve().then(callback),
    require: Object.assign(require, { main: module }),
    [IMPORT]: require,
    module,
    exports: module.exports,
    process: require("node:process"),
    console: require("node:console"),
    Buffer,
    global: globalThis,
    __dirname: ".",
    __filename: `/${FILE}`,
  };
}
