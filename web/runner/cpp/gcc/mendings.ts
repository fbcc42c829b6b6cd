// What g++ and libstdc++ accept, and Clang and libc++ refuse. Each is mended only once Clang has
// complained of it, and every line keeps its number.

import { Buffer } from "buffer/index.js";
import type { Ending } from "../../protocol.ts";

/** The learner's code, and what is compiled between the library's headers and it. */
export type Unit = { code: string; preface: string };

/** An error and its notes. `line` and `column` (in bytes) are 0 unless it is in the learner's code. */
type Complaint = { text: string; line: number; column: number };
/** Text for the place of the complaint, a change to its line, or text for the preface. */
type Mending = { insert?: string; rewrite?: (line: string) => string; preface?: string };

/** Names that libstdc++ declares only from C++17 on. Judges offer earlier standards too. */
const NEWER_NAMES = new Set([
  "visit",
  "data",
  "size",
  "empty",
  "byte",
  "gcd",
  "lcm",
  "sample",
  "reduce",
  "apply",
  "any",
  "clamp",
]);

const NON_CONST_LESS = `template <class T> auto operator<(const T &a, const T &b)
  -> decltype(const_cast<T &>(a).operator<(const_cast<T &>(b))) { return const_cast<T &>(a).operator<(const_cast<T &>(b)); }`;
const LONG_IS_INT64 = `namespace std {
  template <class A, class B, class = char[sizeof(A) != sizeof(B) ? 1 : -1]> long long max(A a, B b) { return a < b ? b : a; }
  template <class A, class B, class = char[sizeof(A) != sizeof(B) ? 1 : -1]> long long min(A a, B b) { return b < a ? b : a; }
}`;

function complaints(log: string): Complaint[] {
  const texts = log.split(/^(?=.*\berror: )/m).filter((text) => /^.*\berror: /.test(text));
  return texts.map((text) => {
    const [, line = 0, column = 0] = /^solution\.cpp:(\d+):(\d+)/.exec(text) ?? [];
    return { text, line: Number(line), column: Number(column) };
  });
}

/** Whether g++ too would know the library's name that the learner's clashes with. */
function isDeclaredByGcc(code: string, name: string, { text }: Complaint): boolean {
  const [, folder, file] =
    /include\/(?:[\w-]+\/)?(?:c\+\+\/v1\/)?(?:__(\w+)\/)?(\w+)(?:\.h)?:\d+:\d+: note/.exec(text) ?? [];
  const header = folder === undefined || folder === "fwd" ? file : folder;
  const includes = new RegExp(`^\\s*#\\s*include\\s*<(bits/stdc\\+\\+|c?${header})(\\.h)?>`, "m");
  return includes.test(code) && !NEWER_NAMES.has(name);
}

/** GCC lets a list initialise an array of variable length. This assigns instead. */
function assignVariableArrays(line: string): string {
  let assignments = "";
  const bare = line.replace(
    /(\w+)((?: *\[[^\]]+\])+) *=?((?: *\{)+[^{}]*(?:[ ,]*\})+)/g,
    (_, name, sizes, list: string) => {
      const first = name + "[0]".repeat(sizes.split("[").length - 2);
      const values = list.split(/[{},]/).filter((value) => value.trim());
      assignments += ` __builtin_memset(${name}, 0, sizeof ${name});`;
      assignments += values.map((value, index) => ` ${first}[${index}] = ${value};`).join("");
      return `${name}${sizes}\0`;
    },
  );
  return bare.replace(/\0([^\0;]*;)(?!.*\0)/, (_, rest) => rest + assignments).replaceAll("\0", "");
}

/** Present if g++ would not have complained. */
function mending(code: string, complaint: Complaint): Mending | undefined {
  const { text } = complaint;
  const ambiguous = /error: reference to '(\w+)' is ambiguous[\s\S]*'std::/.exec(text)?.[1];
  if (ambiguous) return isDeclaredByGcc(code, ambiguous, complaint) ? undefined : { insert: "::" };
  const taken = /error: redefinition of '(\w+)' as different kind[\s\S]*include\//.exec(text)?.[1];
  if (taken) return isDeclaredByGcc(code, taken, complaint) ? undefined : { preface: `#define ${taken} ${taken}_` };
  if (/type specifier is required.*\n.*\bmain *\(/.test(text)) return { insert: "int " };
  if (/variable-sized object may not/.test(text)) return { rewrite: assignVariableArrays };
  if (/^.*__algorithm\/comp\.h.*invalid operands[\s\S]*(not marked const|would lose const)/.test(text))
    return { preface: NON_CONST_LESS };
  if (/call to 'm(ax|in)'[\s\S]*conflicting types.*(int64_t.*'long'|'long'.*int64_t)/.test(text))
    return { preface: LONG_IS_INT64 };
  return undefined;
}

/** `undefined` if nothing can be mended. */
export function mend(unit: Unit, log: string): Unit | undefined {
  const lines = unit.code.split("\n");
  let { preface } = unit;
  const byPlace = new Map(complaints(log).map((complaint) => [complaint.text.split("\n")[0], complaint]));
  // From the right, so that columns hold.
  for (const complaint of [...byPlace.values()].sort((a, b) => b.column - a.column)) {
    const { insert, rewrite, preface: addition } = mending(unit.code, complaint) ?? {};
    if (addition && !preface.includes(addition)) preface += `${addition}\n`;
    const line = lines[complaint.line - 1];
    if (line === undefined || complaint.text.includes("expanded from macro")) continue;
    const at = Buffer.from(line).toString("utf8", 0, complaint.column - 1).length;
    lines[complaint.line - 1] = rewrite?.(line) ?? line.slice(0, at) + (insert ?? "") + line.slice(at);
  }
  const code = lines.join("\n");
  return code === unit.code && preface === unit.preface ? undefined : { code, preface };
}

/** Whose fault it is that the code did not compile. */
export function describe(code: string, log: string): Ending {
  const [first = { text: log, line: 0, column: 0 }] = complaints(log);
  const [heading = ""] = first.text.split("\n");
  const ending = { message: log, line: first.line || Number(/solution\.cpp:(\d+)/.exec(log)?.[1] ?? 0) };
  if (/exceptions disabled|__cxa_/.test(heading)) return { fault: "exceptions", ...ending };
  if (/'(std::)?j?thread'|<thread>|pthread_/.test(heading)) return { fault: "threads", ...ending };
  if (/sizeof ?\((unsigned )?long\)/.test(heading)) return { fault: "long", ...ending };
  const isGccs = /'(ext|bits|tr1|sys)\/.*not found|intrin\.h|__gnu_|__float128|_Find_(first|next)/.test(heading);
  return { fault: isGccs || mending(code, first) ? "unsupported" : "compile", ...ending };
}
