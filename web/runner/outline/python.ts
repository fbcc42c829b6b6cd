import { parser } from "@lezer/python";
import { syntaxTree } from "./tree.ts";

export function outline(code: string): string {
  return syntaxTree(parser.parse(code));
}
