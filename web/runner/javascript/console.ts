// Node's console, and how it writes values.

export function show(value: unknown, nested = false): string {
  if (typeof value === "string") return nested ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `[ ${Array.from(value as unknown[], (item) => show(item, true)).join(", ")} ]`;
  }
  return typeof value === "object" && value !== null && !(value instanceof Error)
    ? JSON.stringify(value)
    : String(value);
}

export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map((value) => show(value)).join(" ");
  const head = first.replace(/%[dis]/g, (mark) => (rest.length > 0 ? String(rest.shift()) : mark));
  return [head, ...rest.map((value) => show(value))].join(" ");
}

export function makeConsole(write: (text: string) => void): Record<string, unknown> {
  const log = (...values: unknown[]): void => write(`${format(...values)}\n`);
  const silent = ["error", "warn", "trace", "assert", "clear", "time", "timeEnd", "timeLog", "group", "groupEnd"];
  return {
    ...Object.fromEntries(silent.map((name) => [name, () => {}])),
    log,
    info: log,
    debug: log,
    table: log,
    dir: log,
  };
}
