// Runs the programs of the Clang package.

import type { Tree } from "@yowasp/clang";
import { Buffer } from "buffer/index.js";

/** `files` is absent if the tool failed. */
type Result = { files?: Tree; output: Buffer; log: string };

function collector(parts: Uint8Array[]): (bytes: Uint8Array | null) => void {
  return (bytes) => {
    if (bytes) parts.push(bytes.slice());
  };
}

/** No Blob is used: WebKit cannot read one in a worker without an origin. */
export async function tool(command: string[], given: Tree): Promise<Result> {
  const { runLLVM } = await import("@yowasp/clang");
  const output: Uint8Array[] = [];
  const errors: Uint8Array[] = [];
  const options = { stdout: collector(output), stderr: collector(errors), decodeASCII: false, fetchProgress: () => {} };
  let files: Tree | undefined;
  try {
    files = await runLLVM(command, given, options);
  } catch (error) {
    // A tool that fails without a word has not failed because of the learner's code.
    if (errors.length === 0) throw error;
  }
  return { files, output: Buffer.concat(output), log: Buffer.concat(errors).toString() };
}
