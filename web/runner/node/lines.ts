// Serves one runtime's protocol as lines on standard input and output. `crates/programs` is the other end:
// it waits for "ready", keeps the time, and ends this process when a run does not end.

import { createInterface } from "node:readline";
import { LANGUAGES } from "../../tools/parts.ts";
import { Thread } from "./thread.ts";

const language = LANGUAGES.find((name) => name === process.argv[2]);
if (!language) throw new Error(`Name one of ${LANGUAGES.join(", ")}`);

const thread = await Thread.start(language);
console.log("ready");

const requests = createInterface({ input: process.stdin });
// The other end has gone, and a program in an endless loop must not outlive it.
requests.on("close", () => process.exit());
for await (const request of requests) {
  console.log(await thread.ask(request).catch(() => process.exit(1)));
}
