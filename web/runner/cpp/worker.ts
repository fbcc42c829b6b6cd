// C++, as g++ has it.

import { serve } from "../protocol.ts";
import type { Dialect } from "./dialect.ts";
import { following } from "./follow/following.ts";
import { isRefusedInCpp, looksLikeCpp20, mendCpp, missingHeader } from "./gcc/mendings.ts";
import { declareAsGcc } from "./gcc/names.ts";
import { ClangRuntime } from "./runtime.ts";
import { CPP17, CPP20 } from "./standards.ts";

const CPP: Dialect = {
  language: "cpp",
  standard: CPP17,
  laterStandard: (source, error) => (looksLikeCpp20(source, error) ? CPP20 : undefined),
  prepare: declareAsGcc,
  mending: mendCpp,
  isRefusedByGcc: isRefusedInCpp,
  hint: missingHeader,
  following,
};

serve((files) => new ClangRuntime(CPP, files));
