// java.io. Every file that is read holds the test's input, and only standard output is kept.

import { bytesOf } from "../link/heap.ts";
import type { Implementation, JavaObject } from "../link/types.ts";
import { type Environment, type Natives, no, nothing } from "./table.ts";

const STANDARD_OUTPUT = 1;

export function io(environment: Environment): Natives {
  const { machine } = environment;
  const input = (): JavaObject =>
    machine.construct("java/io/ByteArrayInputStream", "([B)V", machine.heap.bytes(environment.process.input));
  const delegated =
    (key: string): Implementation =>
    (stream, ...values) =>
      machine.send(stream.delegate, key, ...values);
  const write = (stream: JavaObject, bytes: Uint8Array): void => {
    if (stream.isStandardOutput) environment.process.print(bytes);
  };
  const delegations = [
    "read()I",
    "read([B)I",
    "read([BII)I",
    "readAllBytes()[B",
    "readNBytes(I)[B",
    "skip(J)J",
    "available()I",
  ];

  return {
    "java/io/FileInputStream": {
      "<init>": (stream) => void Object.assign(stream, { delegate: input() }),
      close: nothing,
      ...Object.fromEntries(delegations.map((key) => [key, delegated(key)])),
    },
    "java/io/FileOutputStream": {
      "<init>": (stream, target) => void Object.assign(stream, { isStandardOutput: target.$fd === STANDARD_OUTPUT }),
      "write(I)V": (stream, byte) => write(stream, Uint8Array.of(byte)),
      "write([B)V write([BII)V": (stream, bytes, from = 0, count = bytes.a.length) =>
        write(stream, bytesOf(bytes).subarray(from, from + count)),
      close: nothing,
    },
    "java/io/FileDescriptor": { getHandle: () => -1n, getAppend: no },
    "java/io/UnixFileSystem": { getBooleanAttributes0: no },
    "java/util/Scanner": {
      "<init>(Ljava/io/File;)V": (scanner) =>
        machine.call("java/util/Scanner", "<init>(Ljava/io/InputStream;)V", scanner, input()),
    },
  };
}
