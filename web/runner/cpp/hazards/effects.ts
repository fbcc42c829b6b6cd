// What an expression may read and change, by name. It may overstate: it only picks the calls worth a trial.

import type { SyntaxNode } from "@lezer/common";
import { functionName, hasSpecifier, parametersOf, variablesOf } from "../syntax/declarations.ts";
import { descendants, type Source } from "../syntax/source.ts";
import { C_INPUT } from "./streams.ts";

/** What is changed counts as read too. */
export type Effects = { reads: Set<string>; changes: Set<string> };

const NAMES = ["Identifier", "TypeIdentifier", "FieldIdentifier"];
/** Calls of these change a state of the library's, which goes by the name of the first. */
const LIBRARY_STATES = [["cin", ...C_INPUT], ["strtok"]];
const CHANGING_METHOD = /^(pop|push|emplace|erase|insert|clear)/;

export class EffectsOfCode {
  readonly #source: Source;
  readonly #definitions = new Map<string, SyntaxNode[]>();
  readonly #ofFunctions = new Map<string, Effects[]>();

  constructor(source: Source) {
    this.#source = source;
    for (const definition of source.nodes("FunctionDefinition", "LambdaExpression")) {
      const holder = definition.parent?.name === "InitDeclarator" ? definition.parent.firstChild : undefined;
      const name = holder ? source.text(holder) : functionName(source, definition);
      this.#definitions.set(name, [...(this.#definitions.get(name) ?? []), definition]);
    }
  }

  of(node: SyntaxNode): Effects {
    const reads = new Set(this.#names(node));
    const changes = new Set(this.#targets(node));
    for (const name of [...reads]) {
      const state = LIBRARY_STATES.find((names) => names.includes(name))?.[0];
      if (state) changes.add(state);
      for (const called of this.#ofFunction(name)) {
        for (const read of called.reads) reads.add(read);
        for (const changed of called.changes) changes.add(changed);
      }
    }
    for (const changed of changes) reads.add(changed);
    return { reads, changes };
  }

  #names(node: SyntaxNode): string[] {
    return descendants(node, ...NAMES).map((name) => this.#source.text(name));
  }

  #targets(node: SyntaxNode): string[] {
    const methods = descendants(node, "FieldExpression").filter((access) =>
      CHANGING_METHOD.test(this.#names(access).at(-1) ?? ""),
    );
    const writes = [...descendants(node, "UpdateExpression", "AssignmentExpression"), ...methods];
    return writes.flatMap((write) => this.#names(write).slice(0, 1));
  }

  #ofFunction(name: string): Effects[] {
    const known = this.#ofFunctions.get(name);
    if (known) return known;
    // A function that calls itself adds nothing by that.
    this.#ofFunctions.set(name, []);
    const effects = (this.#definitions.get(name) ?? []).map((definition) => this.#seenFromOutside(definition));
    this.#ofFunctions.set(name, effects);
    return effects;
  }

  #seenFromOutside(definition: SyntaxNode): Effects {
    const source = this.#source;
    const effects = this.of(definition.getChild("CompoundStatement") ?? definition);
    const declarations = descendants(definition, "Declaration").filter((node) => !hasSpecifier(source, node, "static"));
    const locals = declarations.flatMap((declaration) => variablesOf(source, declaration));
    const copies = parametersOf(source, definition).filter(
      ({ isIndirect, dimensions }) => !isIndirect && dimensions === 0,
    );
    for (const { name } of [...locals, ...copies]) {
      effects.reads.delete(name);
      effects.changes.delete(name);
    }
    return effects;
  }
}
