// java.io and java.nio.file. The only file is standard input, unless one is lent, and only standard output is kept.

import { isStandardInput } from "../../lending.ts";
import { bytesOf, textOf } from "../link/heap.ts";
import type { Implementation, JavaObject } from "../link/types.ts";
import { type Environment, type Natives, no, nothing } from "./table.ts";

const STANDARD_OUTPUT = 1;
const READING_METHODS = [
  "read()I",
  "read([B)I",
  "read([BII)I",
  "readAllBytes()[B",
  "readNBytes(I)[B",
  "skip(J)J",
  "available()I",
];
/** What each method of `host/Reading.java` returns. */
const READINGS = {
  newInputStream: "Ljava/io/InputStream;",
  newBufferedReader: "Ljava/io/BufferedReader;",
  readAllBytes: "[B",
  readString: "Ljava/lang/String;",
  lines: "Ljava/util/stream/Stream;",
  readAllLines: "Ljava/util/List;",
};

/** Of a string or a `File`. A `FileDescriptor` has none. */
function pathOf(target: JavaObject): string | undefined {
  if (target.c.name === "java/io/FileDescriptor") return undefined;
  return textOf(target.$path ?? target);
}

export function io(environment: Environment): Natives {
  const { machine, support, lender } = environment;
  const input = (): JavaObject =>
    machine.construct("java/io/ByteArrayInputStream", "([B)V", machine.heap.bytes(environment.process.input));

  function openToRead(stream: JavaObject, target: JavaObject): void {
    const path = pathOf(target);
    if (path !== undefined && !isStandardInput(path) && !lender.lends(path, support.openingLine))
      machine.raise("java/io/FileNotFoundException", `${path} (No such file or directory)`);
    stream.delegate = input();
  }

  function delegated(key: string): Implementation {
    return (stream, ...values) => {
      lender.hasReadInput = true;
      return machine.send(stream.delegate, key, ...values);
    };
  }

  function openToWrite(stream: JavaObject, target: JavaObject): void {
    stream.isStandardOutput = target.$fd === STANDARD_OUTPUT || pathOf(target) === "/dev/stdout";
  }

  function write(stream: JavaObject, bytes: Uint8Array): void {
    if (stream.isStandardOutput) environment.process.print(bytes);
  }

  function scanFile(scanner: JavaObject, file: JavaObject): void {
    const stream = machine.construct("java/io/FileInputStream", "(Ljava/io/File;)V", file);
    machine.call("java/util/Scanner", "<init>(Ljava/io/InputStream;)V", scanner, stream);
  }

  const readings = Object.entries(READINGS).map(([name, result]) => [
    name,
    (file: JavaObject) => machine.call("host/Reading", `${name}(Ljava/io/File;)${result}`, file),
  ]);

  return {
    "java/nio/file/Path": {
      "of(Ljava/lang/String;[Ljava/lang/String;)Ljava/nio/file/Path;": (first, more) =>
        machine.call("host/Reading", "path(Ljava/lang/String;[Ljava/lang/String;)Ljava/io/File;", first, more),
    },
    "java/nio/file/Files": { "<clinit>": nothing, exists: no, ...Object.fromEntries(readings) },
    "java/io/FileInputStream": {
      "<init>": openToRead,
      close: nothing,
      ...Object.fromEntries(READING_METHODS.map((key) => [key, delegated(key)])),
    },
    "java/io/FileOutputStream": {
      "<init>": openToWrite,
      "write(I)V": (stream, byte) => write(stream, Uint8Array.of(byte)),
      "write([B)V write([BII)V": (stream, bytes, from = 0, count = bytes.a.length) =>
        write(stream, bytesOf(bytes).subarray(from, from + count)),
      close: nothing,
    },
    "java/io/FileDescriptor": { getHandle: () => -1n, getAppend: no },
    "java/io/UnixFileSystem": { getBooleanAttributes0: no },
    "java/util/Scanner": { "<init>(Ljava/io/File;)V <init>(Ljava/io/File;Ljava/lang/String;)V": scanFile },
    "java/lang/Class": {
      getResourceAsStream: (_, name) => (lender.lends(textOf(name), support.openingLine) ? input() : null),
    },
  };
}
