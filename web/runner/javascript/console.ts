// Node's console. Values are written by Node's own code.

import { format, inspect } from "node-inspect-extracted";

/** These write to standard error, which a judge ignores, or do nothing without a terminal. */
const SILENT = ["error", "warn", "trace", "assert", "clear", "profile", "profileEnd", "timeStamp"];
const GROUP_INDENT = "  ";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

function cell(value: unknown): string {
  const isCrowded = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: isCrowded ? -1 : 0, maxArrayLength: 3, breakLength: Number.POSITIVE_INFINITY });
}

function table(data: object): string {
  const entries = Object.entries(data);
  const keys = [...new Set(entries.flatMap(([, row]) => (isObject(row) ? Object.keys(row) : [])))];
  const hasValues = entries.some(([, row]) => !isObject(row));
  const head = ["(index)", ...keys, ...(hasValues ? ["Values"] : [])];
  const rows = entries.map(([index, row]) => {
    const cells = keys.map((key) => (isObject(row) && key in row ? cell(Reflect.get(row, key)) : ""));
    return [index, ...cells, isObject(row) ? "" : cell(row)];
  });
  const widths = head.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const rule = (joint: string): string => widths.map((width) => "─".repeat(width + 2)).join(joint);
  const line = (cells: string[]): string =>
    `│ ${widths.map((width, column) => (cells[column] ?? "").padEnd(width)).join(" │ ")} │`;
  return [`┌${rule("┬")}┐`, line(head), `├${rule("┼")}┤`, ...rows.map(line), `└${rule("┴")}┘`].join("\n");
}

export function makeConsole(write: (text: string) => void): Record<string, unknown> {
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();
  let indent = "";

  function log(...values: unknown[]): void {
    const text = format(...values);
    write(`${indent}${indent ? text.replaceAll("\n", `\n${indent}`) : text}\n`);
  }

  function group(...values: unknown[]): void {
    if (values.length > 0) log(...values);
    indent += GROUP_INDENT;
  }

  function groupEnd(): void {
    indent = indent.slice(GROUP_INDENT.length);
  }

  function count(label = "default"): void {
    counts.set(label, (counts.get(label) ?? 0) + 1);
    log(`${label}: ${counts.get(label)}`);
  }

  function timeLog(label = "default"): void {
    const start = timers.get(label);
    if (start !== undefined) log(`${label}: ${(performance.now() - start).toFixed(3)}ms`);
  }

  return {
    ...Object.fromEntries(SILENT.map((name) => [name, () => {}])),
    log,
    info: log,
    debug: log,
    dir: (value: unknown, options?: object) => log(inspect(value, options)),
    table: (data: unknown) => log(isObject(data) ? table(data) : data),
    group,
    groupCollapsed: group,
    groupEnd,
    count,
    countReset: (label = "default") => void counts.delete(label),
    time: (label = "default") => void timers.set(label, performance.now()),
    timeLog,
    timeEnd: timeLog,
  };
}
