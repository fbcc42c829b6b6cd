// Turns a solution's values into the data of a recording.

import { forwardLink, nodesFrom } from "../links.ts";

const DEEPEST = 5;
const LONGEST_TEXT = 80;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** `undefined` for what holds no data of the learner's, such as a function or a stream. */
export function dataOf(value: unknown, breadth: number, depth = DEEPEST, isEntry = false): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "string") return value.slice(0, LONGEST_TEXT);
  if (typeof value === "bigint") return Number(value);
  if (!isObject(value)) return typeof value === "function" ? undefined : value;
  if (depth === 0 || "removeListener" in value || "readFileSync" in value) return undefined;

  const entry = (item: unknown): unknown => dataOf(item, breadth, depth - 1, true);
  if (Array.isArray(value)) return value.slice(0, breadth).map(entry);
  if (value instanceof Set || ArrayBuffer.isView(value))
    return Array.from(value as Iterable<unknown>)
      .slice(0, breadth)
      .map(entry);
  // A map with pairs for keys holds a whole board.
  if (value instanceof Map)
    return Object.fromEntries([...value].slice(0, breadth ** 2).map(([key, item]) => [String(key), entry(item)]));
  return objectData(value, breadth, depth, isEntry);
}

/** Plain objects have no class, so they are of a kind when they have the same fields. */
function isSameKind(node: object, other: unknown): other is object {
  if (!isObject(other) || other.constructor !== node.constructor) return false;
  const [first = ""] = Object.keys(node);
  return node.constructor !== Object || (first in other && Number.isNaN(Number(first)));
}

function linksOf(node: object): string[] {
  return Object.keys(node).filter((name) => isSameKind(node, Reflect.get(node, name)));
}

function objectData(value: object, breadth: number, depth: number, isEntry: boolean): unknown {
  function without(links: string[], node: object): object {
    const fields = Object.entries(node).filter(([name]) => !links.includes(name));
    const data = fields.slice(0, breadth ** 2).map(([name, item]) => [name, dataOf(item, breadth, depth - 1)]);
    return Object.fromEntries(data);
  }

  const links = linksOf(value);
  const link = forwardLink(links);
  // Gears in a list that know their neighbours are still one gear each.
  const isRow = isEntry && Object.values(value).some((item) => isObject(item) && !isSameKind(value, item));
  if (link === undefined || isRow) return without(links, value);
  const next = (node: object): object | undefined => {
    const other: unknown = Reflect.get(node, link);
    return isSameKind(value, other) ? other : undefined;
  };
  const nodes = nodesFrom(value, next, breadth);
  const allLinks = nodes.flatMap(linksOf);
  return nodes.map((node) => without(allLinks, node));
}
