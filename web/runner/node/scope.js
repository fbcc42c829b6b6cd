// Makes a Node thread look like a browser's worker, and runs a runtime's script in it.
// It is JavaScript so that a thread can start without a loader.

import nodeProcess from "node:process";
import { runInThisContext } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";

class WorkerGlobalScope extends EventTarget {
  /** @param {unknown} value */
  static [Symbol.hasInstance](value) {
    return value === globalThis;
  }
}

const events = new WorkerGlobalScope();

nodeProcess.on("unhandledRejection", (reason) => {
  events.dispatchEvent(Object.assign(new Event("unhandledrejection"), { reason }));
});
// A browser's worker outlives an error that nothing catches.
nodeProcess.on("uncaughtException", (error) => {
  events.dispatchEvent(Object.assign(new Event("error"), { error }));
});
parentPort?.on("message", (data) => events.dispatchEvent(new MessageEvent("message", { data })));

Object.assign(globalThis, {
  WorkerGlobalScope,
  self: globalThis,
  location: new URL("https://runtime.invalid/"),
  addEventListener: events.addEventListener.bind(events),
  removeEventListener: events.removeEventListener.bind(events),
  postMessage: parentPort?.postMessage.bind(parentPort),
});
Object.defineProperty(globalThis, "navigator", { value: { userAgent: "", language: "en-US" } });

// Node loads its own `Response` on first use, and needs its own globals to do so.
await new Response("").arrayBuffer();
for (const name of workerData.hiddenGlobals) Reflect.deleteProperty(globalThis, name);

// Run as a script, it cannot import Node's modules either.
await runInThisContext(`(async () => { "use strict"; ${workerData.script}\n})()`, { filename: "worker.js" });
