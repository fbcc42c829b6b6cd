import { type Language, parse } from "../cpp/syntax/parse.ts";
import { syntaxTree } from "./tree.ts";

export function outline(code: string, language: Language): string {
  return syntaxTree(parse(code, language));
}
