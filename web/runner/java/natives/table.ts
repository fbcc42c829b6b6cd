// The methods that JavaScript implements: the JDK's native ones, and those that would need modules,
// reflection, files, threads or locale data. They depend on the internals of JDK 17.

import type { Lender } from "../../lending.ts";
import type { Machine } from "../link/machine.ts";
import { type Implementation, type JavaObject, Unsupported } from "../link/types.ts";
import type { Support } from "../run/support.ts";

/**
 * By class, then by method. A key is one or more names with spaces between; a name with its
 * descriptor picks one overload. An instance method's first argument is its receiver.
 */
export type Natives = Record<string, Record<string, Implementation>>;

/** What a process would own. It is made anew for each case. */
export type Process = { input: Uint8Array; print(bytes: Uint8Array): void; thread?: JavaObject; lastHash: number };

export type Environment = { machine: Machine; support: Support; lender: Lender; process: Process };

export const nothing = (): void => {};
export const no = (): number => 0;
export const yes = (): number => 1;
export const none = (): null => null;

export const lacking =
  (what: string): Implementation =>
  () => {
    throw new Unsupported(what);
  };

/** By `class.name` or `class.name(descriptor)`. */
export function index(tables: Natives[]): Map<string, Implementation> {
  const natives = new Map<string, Implementation>();
  for (const [owner, methods] of tables.flatMap((table) => Object.entries(table))) {
    for (const [names, implementation] of Object.entries(methods)) {
      for (const name of names.split(" ")) natives.set(`${owner}.${name}`, implementation);
    }
  }
  return natives;
}
