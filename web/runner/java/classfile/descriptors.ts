// Type descriptors, such as `I`, `[J` and `(ILjava/lang/String;)V`.

export type Signature = { parameters: string[]; result: string };

export const PRIMITIVES: Record<string, { name: string; box: string }> = {
  I: { name: "int", box: "Integer" },
  J: { name: "long", box: "Long" },
  Z: { name: "boolean", box: "Boolean" },
  B: { name: "byte", box: "Byte" },
  C: { name: "char", box: "Character" },
  S: { name: "short", box: "Short" },
  F: { name: "float", box: "Float" },
  D: { name: "double", box: "Double" },
  V: { name: "void", box: "Void" },
};

export const isReference = (descriptor: string): boolean => descriptor.length > 1;

/** Whether a value takes two slots of the JVM's stack. */
export const isWide = (descriptor: string): boolean => descriptor === "J" || descriptor === "D";

/** A `long` is a bigint; every other primitive, `boolean` too, is a number. */
export function zero(descriptor: string): null | bigint | number {
  if (isReference(descriptor)) return null;
  return descriptor === "J" ? 0n : 0;
}

/** As a program writes the type: `int[]`, `java.lang.String`. */
export function sourceName(descriptor: string): string {
  if (descriptor.startsWith("[")) return `${sourceName(descriptor.slice(1))}[]`;
  return PRIMITIVES[descriptor]?.name ?? descriptor.slice(1, -1).replaceAll("/", ".");
}

const signatures = new Map<string, Signature>();

export function signature(descriptor: string): Signature {
  let known = signatures.get(descriptor);
  if (!known) {
    const parameters: string[] = descriptor.match(/\[*(?:L[^;]+;|[A-Z])/g) ?? [];
    known = { result: parameters.pop() ?? "V", parameters };
    signatures.set(descriptor, known);
  }
  return known;
}
