// How C is recorded. The program says where its variables are, and they are read from its memory.

import type { Dialect, Follower } from "../cpp/dialect.ts";
import { instrument, type Probes } from "../cpp/follow/instrument.ts";
import { hasSpecifier, type Variable } from "../cpp/syntax/declarations.ts";
import type { Source } from "../cpp/syntax/source.ts";
import header from "./follow.h";
import { type Type, UNKNOWN_TYPE, variableTypes } from "./types.ts";
import { ValueReader } from "./values.ts";

type Placed = { name: string; type: Type; address: number };

function declare(source: Source, { name, nameNode, declarator, dimensions }: Variable): string | undefined {
  const hasAddress = !declarator.parent || !hasSpecifier(source, declarator.parent, "register", "extern");
  if (!hasAddress) return undefined;
  const rowSize = dimensions > 0 ? `sizeof ${name}[0]` : "0";
  return `DOLLIGI_DECLARE("${name}", ${nameNode.from}, ${name}, sizeof ${name}, ${rowSize})`;
}

function probes(source: Source): Probes {
  return {
    declare: (variable) => declare(source, variable),
    keep: (count) => `dolligi_keep(${count})`,
    step: (line) => `dolligi_step(${line})`,
    enter: (name) => `__attribute__((cleanup(dolligi_leave))) signed dolligi_frame = dolligi_enter("${name}");`,
    leave: "",
    atStart: (name, expression) => `__attribute__((constructor)) static void ${name}(void) { ${expression}; }`,
  };
}

/** The lengths of an array of variable length are known only as the program runs. */
function withSizes(type: Type, size: number, rowSize: number): Type {
  const sized = (row: Type): Type => (row.kind === "array" ? { ...row, size: rowSize } : row);
  if (type.kind === "array") return { ...type, size, element: sized(type.element) };
  if (type.kind === "pointer" && rowSize > 0) return { ...type, target: () => sized(type.target()) };
  return type;
}

function follower(types: Map<number, Type>): Follower {
  return (recorder, memory, checkTime) => {
    /** The globals, and then the variables of each running function. */
    const frames: Placed[][] = [[]];
    const blocks = new Map<number, number>();

    function report(): void {
      if (recorder.breadth === 0) return;
      const reader = new ValueReader(memory.buffer, blocks, recorder.breadth);
      for (const [depth, variables] of frames.entries()) {
        if (!recorder.watches(depth)) continue;
        // Backwards, since of two with one name the first to be reported counts.
        for (const { name, type, address } of variables.toReversed()) {
          const json = recorder.wants(name) ? reader.json(type, address) : undefined;
          if (json !== undefined) recorder.variable(depth, name, json);
        }
      }
    }

    return {
      allocated: (address: number, size: number): void => {
        blocks.set(address, size);
      },
      declare: (name: number, id: number, address: number, size: number, rowSize: number): void => {
        const type = withSizes(types.get(id) ?? UNKNOWN_TYPE, size, rowSize);
        frames.at(-1)?.push({ name: memory.literal(name), type, address });
        const isGlobalGrid = frames.length === 1 && type.kind === "array" && type.element.kind === "array";
        if (isGlobalGrid) blocks.set(address, size);
      },
      keep: (count: number): void => {
        frames.at(-1)?.splice(count);
      },
      enter: (name: number): void => {
        frames.push([]);
        recorder.enter(memory.literal(name));
      },
      leave: (): void => {
        report();
        recorder.leave();
        frames.pop();
      },
      step: (line: number): void => {
        checkTime();
        report();
        recorder.step(line);
      },
    };
  };
}

export const following: Dialect["following"] = {
  instrument(draft, spared) {
    draft.preface.unshift(header);
    instrument(draft, probes(draft.source), spared);
  },
  follower: async (assembly) => follower(variableTypes(await assembly())),
};
