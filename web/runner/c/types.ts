// C has no templates to find a variable's type with, so it is read from the debug information in LLVM's text.

import { HIDDEN_PREFIX } from "../cpp/gcc/names.ts";

export type Field = { name: string; offset: number; type: Type };

/** An array of variable length has no size. The types behind pointers are read late, since they may be circular. */
export type Type =
  | { kind: "signed" | "unsigned" | "float" | "bool" | "char"; size: number }
  | { kind: "pointer"; size: number; target: () => Type }
  | { kind: "array"; size: number | undefined; element: Type }
  | { kind: "struct"; size: number; fields: Field[] }
  | { kind: "unknown"; size: undefined };

/** A node of metadata has attributes, as in `!DISubrange(count: 8)`, or is a list of others, as in `!{!3, !4}`. */
type Node = { attributes: Map<string, string>; items: string[] };

export const UNKNOWN_TYPE: Type = { kind: "unknown", size: undefined };
const POINTER_BYTES = 4;
const WIDEST_NUMBER_BYTES = 8;

/** By its name, such as `!12`. */
function readNodes(assembly: string): Map<string, Node> {
  const nodes = new Map<string, Node>();
  for (const [, name = "", body = ""] of assembly.matchAll(/^(!\d+) = (.*)/gm)) {
    const attributes = new Map<string, string>();
    for (const [, key = "", value = ""] of body.matchAll(/(\w+): "?([^",)]*)/g)) attributes.set(key, value);
    nodes.set(name, { attributes, items: body.match(/!\d+/g) ?? [] });
  }
  return nodes;
}

/** Sizes and offsets are given in bits, and left out when zero. */
function bytes({ attributes }: Node, key: "size" | "offset"): number {
  return Number(attributes.get(key) ?? 0) / 8;
}

function basicType(node: Node, encoding: string): Type {
  const size = bytes(node, "size");
  if (size > WIDEST_NUMBER_BYTES) return UNKNOWN_TYPE;
  if (node.attributes.get("name") === "char") return { kind: "char", size };
  if (encoding.endsWith("boolean")) return { kind: "bool", size };
  if (encoding.endsWith("float")) return { kind: "float", size };
  return { kind: encoding.includes("unsigned") ? "unsigned" : "signed", size };
}

class TypeReader {
  readonly #nodes: Map<string, Node>;
  readonly #types = new Map<Node, Type>();

  constructor(nodes: Map<string, Node>) {
    this.#nodes = nodes;
  }

  /** The same node always gives the same object. */
  typeOf(holder: Node, key: "type" | "baseType"): Type {
    const node = this.#nodes.get(holder.attributes.get(key) ?? "");
    if (!node) return UNKNOWN_TYPE;
    const type = this.#types.get(node) ?? this.#read(node);
    this.#types.set(node, type);
    return type;
  }

  #read(node: Node): Type {
    const encoding = node.attributes.get("encoding");
    if (encoding) return basicType(node, encoding);
    switch (node.attributes.get("tag")) {
      case "DW_TAG_pointer_type":
        return { kind: "pointer", size: POINTER_BYTES, target: () => this.typeOf(node, "baseType") };
      case "DW_TAG_array_type":
        return this.#array(node);
      case "DW_TAG_structure_type":
        return this.#struct(node);
      default:
        // A typedef, a qualifier or an enum stands for the type beneath it.
        return this.typeOf(node, "baseType");
    }
  }

  #elements({ attributes }: Node): Node[] {
    const list = this.#nodes.get(attributes.get("elements") ?? "");
    return (list?.items ?? []).flatMap((name) => this.#nodes.get(name) ?? []);
  }

  #array(node: Node): Type {
    let element = this.typeOf(node, "baseType");
    for (const { attributes } of this.#elements(node).toReversed()) {
      // A variable length is the name of another node.
      const count = Number(attributes.get("count"));
      const size = count >= 0 && element.size !== undefined ? count * element.size : undefined;
      element = { kind: "array", element, size };
    }
    return element;
  }

  #struct(node: Node): Type {
    if (!node.attributes.has("size")) return UNKNOWN_TYPE;
    const members = this.#elements(node).filter(({ attributes }) => !attributes.get("flags")?.includes("BitField"));
    const fields = members.map((member) => ({
      name: member.attributes.get("name")?.replace(HIDDEN_PREFIX, "") ?? "",
      offset: bytes(member, "offset"),
      type: this.typeOf(member, "baseType"),
    }));
    return { kind: "struct", size: bytes(node, "size"), fields };
  }
}

/** By the id that `follow.h` was given for it, the type of each variable. */
export function variableTypes(assembly: string): Map<number, Type> {
  const nodes = readNodes(assembly);
  const reader = new TypeReader(nodes);
  const types = new Map<number, Type>();
  for (const node of nodes.values()) {
    const id = /^dolligi_variable_(\d+)$/.exec(node.attributes.get("name") ?? "")?.[1];
    if (id === undefined) continue;
    const pointer = reader.typeOf(node, "type");
    if (pointer.kind === "pointer") types.set(Number(id), pointer.target());
  }
  return types;
}
