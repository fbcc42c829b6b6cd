import { parser } from "@lezer/java";
import { syntaxTree } from "./tree.ts";

export function outline(code: string): string {
  return syntaxTree(parser.parse(code));
}
