// Serves one runtime's protocol as lines on standard input and output. `crates/programs` is the other end:
// it waits for "ready", keeps the time, and ends this process when a run does not end.

import { LANGUAGES } from "../../tools/parts.ts";
import { Thread } from "./thread.ts";

const language = LANGUAGES.find((name) => name === process.argv[2]);
if (!language) throw new Error(`Name one of ${LANGUAGES.join(", ")}`);

const thread = await Thread.start(language);
console.log("ready");

// A line ends at a newline alone: `readline` would also end one at the U+2028 in a learner's code.
let unfinished = "";
process.stdin.setEncoding("utf8").on("data", (chunk: string) => {
  unfinished += chunk;
  // The other end waits for each reply, so nothing follows a request.
  if (!unfinished.endsWith("\n")) return;
  thread.ask(unfinished).then(console.log, () => process.exit(1));
  unfinished = "";
});
// The other end has gone, and a program in an endless loop must not outlive it.
process.stdin.on("end", () => process.exit());
