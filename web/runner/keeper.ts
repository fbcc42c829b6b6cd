// Lives in the sandboxed frame. It unpacks a runtime, starts its worker, and then only answers
// pings, so that the page can tell a busy worker from a process that has died.

import type { Files, Start } from "./protocol.ts";

async function unpack(packed: Record<string, Blob>): Promise<Files> {
  const entries = Object.entries(packed).map(async ([name, blob]) => {
    const stream = blob.stream().pipeThrough(new DecompressionStream("gzip"));
    return [name, await new Response(stream).arrayBuffer()] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}

async function start(packed: Record<string, Blob>, port: MessagePort): Promise<unknown> {
  const { "worker.js": source, ...files } = await unpack(packed);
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
