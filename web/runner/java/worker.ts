// Java, by OpenJDK's compiler and class library on a small JVM. `docs/java.md` explains it.

import { serve } from "../protocol.ts";
import { Jvm } from "./jvm.ts";
import { unpackLibrary } from "./library.ts";

serve((files) => {
  // The engine's errors stand in for Java's, and a stack trace for each would be wasted.
  Error.stackTraceLimit = 0;
  return new Jvm(unpackLibrary(files.classes ?? new ArrayBuffer(0)));
});
