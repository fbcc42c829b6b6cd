// C, as gcc has it. The compiler and most of the code are those of C++.

import type { Dialect } from "../cpp/dialect.ts";
import { ClangRuntime } from "../cpp/runtime.ts";
import { serve } from "../protocol.ts";
import { following } from "./following.ts";
import { GNU99, hideOwnNames, isRefusedInC, mendC } from "./gcc.ts";

const C: Dialect = {
  language: "c",
  standard: GNU99,
  prepare: hideOwnNames,
  mending: mendC,
  isRefusedByGcc: isRefusedInC,
  following,
};

serve((files) => new ClangRuntime(C, files));
