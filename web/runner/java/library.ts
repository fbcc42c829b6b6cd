// The JDK's class files as one download: the length of an index, the index as JSON, and the files.

export interface Library {
  read(name: string): Uint8Array | undefined;
  /** Every class that a JDK has in a package, whether or not it is here. */
  list(packageName: string): string[];
  /** Whether a package is part of the module `java.base`. */
  isBase(packageName: string): boolean;
}

/** For each package, whether it is in `java.base` and each class's size. One that is not here has size 0. */
export type Index = Record<string, { isBase: boolean; sizes: Record<string, number> }>;

const HEADER_BYTES = 4;

/** `files` are in the order of the index. */
export function packLibrary(index: Index, files: Uint8Array[]): Uint8Array[] {
  const json = new TextEncoder().encode(JSON.stringify(index));
  const header = new DataView(new ArrayBuffer(HEADER_BYTES));
  header.setUint32(0, json.length);
  return [new Uint8Array(header.buffer), json, ...files];
}

export function unpackLibrary(buffer: ArrayBuffer): Library {
  const length = new DataView(buffer).getUint32(0);
  const index: Index = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, HEADER_BYTES, length)));
  const files = new Map<string, Uint8Array>();
  let at = HEADER_BYTES + length;
  for (const [packageName, { sizes }] of Object.entries(index)) {
    for (const [name, size] of Object.entries(sizes)) {
      if (size > 0) files.set(packageName ? `${packageName}/${name}` : name, new Uint8Array(buffer, at, size));
      at += size;
    }
  }
  return {
    read: (name) => files.get(name),
    list: (packageName) =>
      packageName ? Object.keys(index[packageName]?.sizes ?? {}).map((name) => `${packageName}/${name}`) : [],
    isBase: (packageName) => index[packageName]?.isBase === true,
  };
}
