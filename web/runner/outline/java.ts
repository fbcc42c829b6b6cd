import { parser } from "@lezer/java";
import { syntaxTree } from "./tree.ts";

/** Keywords only in a module's description, which the grammar refuses as names everywhere. */
const MODULE_WORDS = /(?<![\\\w$])(exports|module|open|opens|provides|requires|to|transitive|uses|with)\b/g;

/** The grammar is shown a stand-in of the same length for each, so the tree's offsets are those of the code. */
export function outline(code: string): string {
  return syntaxTree(parser.parse(code.replace(MODULE_WORDS, (word) => "_".repeat(word.length))));
}
