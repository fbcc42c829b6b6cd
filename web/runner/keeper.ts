// Lives in the sandboxed frame. It starts a runtime's worker, and then only answers
// pings, so that the page can tell a busy worker from a process that has died.

import type { Files, Start } from "./protocol.ts";

async function start({ "worker.js": source, ...files }: Files, port: MessagePort): Promise<unknown> {
  const worker = new Worker(
    `data:text/javascript;charset=utf-8,${encodeURIComponent(new TextDecoder().decode(source))}`,
    { type: "module" },
  );
  worker.postMessage({ files, port } satisfies Start, [port, ...Object.values(files)]);
  return new Promise((resolve, reject) => {
    worker.onmessage = (event) => resolve(event.data);
    worker.onerror = reject;
  });
}

addEventListener(
  "message",
  async ({ data, ports: [workerPort, ownPort] }) => {
    if (!workerPort || !ownPort) return;
    ownPort.onmessage = () => ownPort.postMessage("alive");
    const outcome = await start(data, workerPort).catch(() => "failed");
    ownPort.postMessage(outcome === "ready" ? "ready" : "failed");
  },
  { once: true },
);
