import { parser } from "@lezer/javascript";
import { syntaxTree } from "./tree.ts";

export function outline(code: string): string {
  return syntaxTree(parser.parse(code));
}
