// Asks the g++ on this machine which names each header declares, and writes `names.json`.
// Run it with `tsx` when the reference compiler changes.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const EVERYTHING = "bits/stdc++.h";
const HEADERS = `cassert cctype cerrno cfloat cinttypes climits cmath csignal cstdarg cstddef cstdint cstdio cstdlib
  cstring ctime cwchar assert.h ctype.h errno.h float.h inttypes.h limits.h malloc.h math.h memory.h signal.h stdarg.h
  stddef.h stdint.h stdio.h stdlib.h string.h strings.h time.h unistd.h sys/time.h sys/types.h algorithm any array
  atomic bitset charconv chrono complex condition_variable deque exception filesystem forward_list fstream functional
  future initializer_list iomanip ios iosfwd iostream istream iterator limits list locale map memory mutex new numeric
  optional ostream queue random ratio regex set sstream stack stdexcept streambuf string string_view thread tuple
  type_traits typeinfo unordered_map unordered_set utility valarray variant vector ${EVERYTHING}`.split(/\s+/);

/** Some headers only mention these names. Each counts as declared where its statement compiles. */
const USES: Record<string, string> = {
  array: "std::array<int, 1> a;",
  find: "int *p; std::find(p, p, 0);",
  fstream: "std::fstream f;",
  ifstream: "std::ifstream f;",
  istringstream: "std::istringstream s;",
  ofstream: "std::ofstream f;",
  ostringstream: "std::ostringstream s;",
  remove: "int *p; std::remove(p, p, 0);",
  stringstream: "std::stringstream s;",
  tuple: "std::tuple<int> t;",
};

function gcc(standard: string, flags: string[], code: string): { stdout: string; stderr: string } {
  const args = [`-std=${standard}`, "-O2", "-w", "-fno-diagnostics-show-caret", ...flags, "-xc++", "-"];
  return spawnSync("g++", args, {
    input: code,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: { ...process.env, LC_ALL: "C" },
  });
}

function declaredBy(header: string, standard: string): Set<string> {
  const include = `#include <${header}>`;
  const macros = new Set(gcc(standard, ["-E", "-dM"], include).stdout.match(/(?<=^#define )[a-z]\w*/gim));
  const words = new Set(gcc(standard, ["-E", "-P"], include).stdout.match(/\b[a-z]\w*/gi));
  const candidates = [...words].filter((word) => !macros.has(word));
  const probes = candidates.flatMap((name) =>
    Object.hasOwn(USES, name)
      ? { name, text: `void use_${name}() { ${USES[name]} }` }
      : ["::", "std::"].map((scope, index) => ({
          name,
          text: `namespace in${index}_${name} { using ${scope}${name}; }`,
        })),
  );
  const code = [include, "namespace std {}", "#line 1", ...probes.map(({ text }) => text)].join("\n");
  const errors = gcc(standard, ["-fsyntax-only"], code).stderr.matchAll(/^<stdin>:(\d+):\d+: error: (.*)/gm);
  const refusals = [...errors].filter(([, , message]) => !message?.includes("may not name namespace"));
  const refused = new Set(refusals.map(([, line]) => Number(line) - 1));
  const declared = probes.filter((_, index) => !refused.has(index)).map(({ name }) => name);
  return new Set([...macros, ...declared].filter((name) => name !== "std"));
}

const declared = new Map(HEADERS.map((header) => [header, declaredBy(header, "gnu++17")]));
const all = [...(declared.get(EVERYTHING) ?? [])].sort();
const size = (header: string): number => declared.get(header)?.size ?? 0;
// The smallest header that declares a name is the one to suggest for it.
const smallestFirst = HEADERS.toSorted((a, b) => size(a) - size(b));

const groups: Record<string, string[]> = {};
for (const name of all) {
  const headers = smallestFirst.filter((header) => declared.get(header)?.has(name)).join(" ");
  groups[headers] = [...(groups[headers] ?? []), name];
}

const in14 = declaredBy(EVERYTHING, "gnu++14");
const table = {
  groups: Object.entries(groups).map(([headers, names]) => `${headers}: ${names.join(" ")}`),
  since17: all.filter((name) => !in14.has(name)).join(" "),
  since20: [...declaredBy(EVERYTHING, "gnu++20")]
    .filter((name) => !all.includes(name))
    .sort()
    .join(" "),
};
writeFileSync(new URL("names.json", import.meta.url), `${JSON.stringify(table, undefined, 2)}\n`);
