// How C++ is compiled. Every solution gets the same precompiled library, and `gcc/names.ts` hides
// from it what its own includes would not declare under g++.

import assertion from "./toolchain/assertion.h";
import type { Standard } from "./toolchain/clang.ts";
import extensions from "./toolchain/extensions.h";
import library from "./toolchain/library.h";
import support from "./toolchain/support.h";

export const PRECOMPILED_HEADERS = `algorithm array bitset cassert cctype cerrno cfloat cinttypes climits cmath cstdarg
  cstddef cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory
  numeric optional queue set sstream stack stdexcept string string_view tuple unordered_map unordered_set utility vector
  alloca.h strings.h sys/types.h unistd.h`.split(/\s+/);
const HEADERS_OF_20 = ["bit", "compare", "concepts", "numbers", "ranges", "span"];

const REMOVED_IN_17 = ["RANDOM_SHUFFLE", "BINDERS", "AUTO_PTR", "UNARY_BINARY_FUNCTION"];
const FLAGS = [
  ...["-internal-isystem", "/usr/include/c++/v1", "-fno-strict-return"],
  // `try` and `throw` compile, but nothing is caught. The library aborts where it would throw.
  ...["-fcxx-exceptions", "-fexceptions", "-fignore-exceptions", "-U__cpp_exceptions"],
  // Clang refuses these, and g++ at most warns.
  ...["-Wno-register", "-Wno-reserved-user-defined-literal", "-Wno-non-pod-varargs"],
  ...["-Wno-error=c++11-narrowing", "-Wno-error=parentheses", "-Wno-missing-template-arg-list-after-template-kw"],
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  ...REMOVED_IN_17.map((name) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${name}`),
];

/** As in GCC's library. */
const POINTERS_AS_ITERATORS = `#include <__config>
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW`;

const EXTENSIONS = "#include <dolligi_extensions>";
const OWN_HEADERS: Standard["headers"] = {
  __assertion_handler: assertion,
  dolligi_extensions: extensions,
  bits: { "stdc++.h": "", "extc++.h": EXTENSIONS },
  ext: { rope: EXTENSIONS, pb_ds: { "assoc_container.hpp": EXTENSIONS, "tree_policy.hpp": EXTENSIONS } },
};

function standard(name: string, headers: string[]): Standard {
  return {
    name,
    fileName: "solution.cpp",
    flags: FLAGS,
    headers: OWN_HEADERS,
    prelude: [POINTERS_AS_ITERATORS, ...headers.map((header) => `#include <${header}>`), support, library].join("\n"),
    isPrecompiled: true,
  };
}

export const CPP17 = standard("gnu++17", PRECOMPILED_HEADERS);
export const CPP20 = standard("gnu++20", [...PRECOMPILED_HEADERS, ...HEADERS_OF_20]);
