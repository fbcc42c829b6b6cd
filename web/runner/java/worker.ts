// Java, by OpenJDK's compiler and class library on a small JVM. `docs/java.md` explains it.

import { withLending } from "../lending.ts";
import { outline } from "../outline/java.ts";
import { serve } from "../protocol.ts";
import { Jvm } from "./jvm.ts";
import { unpackLibrary } from "./library.ts";

serve((files) => {
  // The engine's errors stand in for Java's, and a stack trace for each would be wasted.
  Error.stackTraceLimit = 0;
  const jvm = new Jvm(unpackLibrary(files.classes ?? new ArrayBuffer(0)));
  return withLending({ compile: jvm.compile.bind(jvm), run: jvm.run.bind(jvm), outline }, jvm.lender);
});
