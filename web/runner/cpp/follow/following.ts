// How C++ is recorded. The templates of `follow.h` write each variable, and this is both ends of it.

import type { SyntaxNode } from "@lezer/common";
import { forwardLink } from "../../links.ts";
import type { Dialect, Follower } from "../dialect.ts";
import { globalName, type Variable } from "../syntax/declarations.ts";
import type { Source } from "../syntax/source.ts";
import header from "./follow.h";
import { watchHeap } from "./heap.ts";
import { instrument, type Probes } from "./instrument.ts";

/** A local array may be of variable length, and then has no type that a template could take. */
function describeLocal({ name, dimensions, isPointerToRows }: Variable): string | undefined {
  const count = (array: string): string => `sizeof ${array} / sizeof ${array}[0]`;
  if (dimensions === 0) return `dolligi_plain("${name}", ${name})`;
  if (isPointerToRows) {
    return dimensions === 1
      ? `dolligi_rows("${name}", &${name}, (__typeof__(${name}[0][0]) *)0, ${count(`${name}[0]`)})`
      : undefined;
  }
  if (dimensions === 1) return `dolligi_array("${name}", &${name}[0], 0, ${count(name)})`;
  if (dimensions === 2) return `dolligi_array("${name}", &${name}[0][0], ${count(name)}, ${count(`${name}[0]`)})`;
  return undefined;
}

/** Whether the field points to the class whose body it is in. */
function isLink(source: Source, { declarator, dimensions }: Variable, body: SyntaxNode): boolean {
  const className = body.parent?.getChild("TypeIdentifier");
  const [first, second] = declarator.parent ? source.tokensIn(declarator.parent) : [];
  const type = first?.text === "struct" ? second : first;
  const isPointer = declarator.name === "PointerDeclarator" && declarator.firstChild?.name === "FieldIdentifier";
  return className != null && type?.text === source.text(className) && isPointer && dimensions === 0;
}

function members(source: Source, fields: Variable[], body: SyntaxNode): string {
  const links = fields.filter((field) => isLink(source, field, body));
  const values = fields.filter((field) => !links.includes(field));
  const writes = values.map(({ name }) => `dolligi_field("${name}", this->${name});`);
  const link = forwardLink(links.map(({ name }) => name));
  const next = link ? `auto dolligi_next() const { return this->${link}; }` : "";
  return ` public: void dolligi_fields() const { ${writes.join(" ")} } ${next} `;
}

function probes(source: Source): Probes {
  return {
    declare(variable, isLocal) {
      if (isLocal) {
        const described = describeLocal(variable);
        return described && `dolligi_frame.dolligi_add(${described})`;
      }
      const global = globalName(source, variable);
      const isGrid = variable.dimensions > 1 && !variable.isPointerToRows;
      const noted = isGrid ? `dolligi_allocated((const void *)${global}, sizeof ${global}), ` : "";
      return `${noted}dolligi_globals.dolligi_add(dolligi_plain("${variable.name}", ${global}))`;
    },
    keep: (count) => `dolligi_frame.dolligi_keep(${count})`,
    step: (line) => `dolligi_report_step(${line})`,
    enter: (name) => `dolligi_Frame dolligi_frame(${JSON.stringify(name)});`,
    leave: "dolligi_frame.dolligi_close();",
    atStart: (name, expression) => `static bool ${name} = (${expression}, true);`,
    fields: (fields, body) => members(source, fields, body),
  };
}

const follower: Follower = (recorder, memory, checkTime) => {
  /** By address, the size of each block that the solution has taken, and of each global grid. */
  const blocks = new Map<number, number>();
  return {
    allocated: (address: number, size: number): void => {
      blocks.set(address, size);
    },
    size: (address: number): number => blocks.get(address) ?? 0,
    breadth: (): number => recorder.breadth,
    watches: (depth: number): boolean => recorder.watches(depth),
    wants: (name: number): boolean => recorder.wants(memory.literal(name)),
    variable: (depth: number, name: number, json: number, length: number): void =>
      recorder.variable(depth, memory.literal(name), memory.text(json, length)),
    enter: (name: number): void => recorder.enter(memory.literal(name)),
    leave: (): void => recorder.leave(),
    step: (line: number): void => {
      checkTime();
      recorder.step(line);
    },
  };
};

export const following: Dialect["following"] = {
  instrument(draft, spared) {
    // First, since it must be read before any name is hidden.
    draft.preface.unshift(header);
    watchHeap(draft);
    instrument(draft, probes(draft.source), spared);
  },
  follower: async () => follower,
};
