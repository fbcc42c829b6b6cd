// Runs the programs of the Clang package.

import type { Tree } from "@yowasp/clang";
import { Buffer } from "buffer/index.js";

/** `files` is absent if the tool failed. */
type Result = { files?: Tree; output: Buffer; log: string };

/** No Blob is used: WebKit cannot read one in a worker without an origin. */
export async function tool(name: "clang++" | "addr2line", args: string[], files: Tree): Promise<Result> {
  const { commands } = await import("@yowasp/clang");
  const [output, errors]: [Uint8Array[], Uint8Array[]] = [[], []];
  const into = (parts: Uint8Array[]) => (bytes: Uint8Array | null) => void (bytes && parts.push(bytes.slice()));
  const options = { stdout: into(output), stderr: into(errors), decodeASCII: false, fetchProgress: () => {} };
  const written = await (async () => commands[name](args, files, options))().catch((error) => {
    // A tool that fails without a word has not failed because of the learner's code.
    if (errors.length === 0) throw error;
    return undefined;
  });
  return { files: written, output: Buffer.concat(output), log: Buffer.concat(errors).toString() };
}
