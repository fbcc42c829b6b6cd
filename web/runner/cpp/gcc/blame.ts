// Says why the code did not compile, and whether a judge's compiler would have refused it too.

import type { Ending, Fault } from "../../protocol.ts";
import type { Source } from "../syntax/source.ts";
import { type Diagnostic, subjectOf } from "../toolchain/diagnostics.ts";

const MOST_ERRORS = 20;
const MOST_NOTES = 4;
const OWN_FILES = ["prelude.h", "preface.h"];

/** What GCC on Linux has and this runtime lacks, each known by the error that it causes. */
const LACKING: [error: RegExp, fault: Fault, feature: string][] = [
  [/pthread_|'(std::)?j?thread'|<thread>/, "threads", "threads"],
  [/__cxa_|exception_ptr/, "exceptions", "catching exceptions"],
  [/sizeof ?\((unsigned )?long\)|sizeof ?\((size_t|void \*)\)/, "long", "64-bit addresses"],
  [
    /'(ext\/|tr[12]\/|bits\/stl_).*not found|__gnu_|_Find_(first|next)/,
    "unsupported",
    "the extensions of GCC's library",
  ],
  [/intrin\.h|only meant to be used on x86|__builtin_ia32|in asm|__float128/, "unsupported", "x86 instructions"],
  [/[sS]etjmp|longjmp/, "unsupported", "setjmp and longjmp"],
  [/'(sys|linux)\/.*not found|\b(fork|setrlimit|getrlimit|rlimit|RLIMIT_\w+)\b/, "unsupported", "Linux system calls"],
  [/variable length array in structure/, "unsupported", "arrays of variable length inside a struct"],
  [/parameter of 'main'|parameters \(\d+\) for 'main'/, "unsupported", "unusual parameters of main"],
  [/function signature mismatch/, "unsupported", "calling a library function that is declared wrongly or not at all"],
  [/(initial|maximum) memory too|array is too large/, "unsupported", "global arrays of more than 1.5 GB"],
];

/** In C, GCC lets one function be defined inside another. With a brace missing, the error is the same. */
function isNestedFunction(source: Source, { message }: Diagnostic): boolean {
  const count = (brace: string): number => source.tokens.filter(({ text }) => text === brace).length;
  return (
    source.language === "c" && message.startsWith("function definition is not allowed") && count("{") === count("}")
  );
}

function offsetOf(source: Source, error: Diagnostic): number | undefined {
  const inCode = [error, ...error.notes].find(({ offset }) => offset !== undefined);
  // The linker gives only a name.
  return inCode?.offset ?? source.tokens.find(({ text }) => text === subjectOf(error))?.from;
}

/** As the compiler would print it for the learner's own text. */
function format(source: Source, { severity, message, file, offset }: Diagnostic["notes"][number]): string {
  if (offset === undefined) return `${file ? `${file.split("/").at(-1)}: ` : ""}${severity}: ${message}`;
  const line = source.lineAt(offset);
  const span = source.lineSpan(line);
  const indent = source.text({ from: span.from, to: offset }).replace(/[^\t]/g, " ");
  const heading = `${file}:${line}:${indent.length + 1}: ${severity}: ${message}`;
  return `${heading}\n${source.text(span).trimEnd()}\n${indent}^`;
}

/** Takes out what rewriting and linking have added to the names. */
function tidy(message: string): string {
  return message.replace(/dolligi_(own_)?|(?<=error: )(solution\.o|lto\.tmp): /g, "");
}

export function blame(source: Source, errors: Diagnostic[], hint: string | undefined): Ending {
  const [first] = errors;
  if (!first) return { fault: "runner", message: "The compiler failed without an error" };
  const offset = offsetOf(source, first);
  const line = offset === undefined ? undefined : source.lineAt(offset);
  const texts = errors.slice(0, MOST_ERRORS).map((error) => {
    const notes = error.notes.filter(({ file }) => !OWN_FILES.includes(file?.split("/").at(-1) ?? ""));
    const remarks = [error, ...notes.slice(0, MOST_NOTES)].map((remark) => format(source, remark));
    if (error === first && hint) remarks.splice(1, 0, `note: ${hint}`);
    return remarks.join("\n");
  });
  const message = tidy(texts.join("\n"));
  if (isNestedFunction(source, first))
    return { fault: "unsupported", message: `Not available: nested functions\n${message}`, line };
  const lacking = LACKING.find(([pattern]) => pattern.test(first.message));
  if (!lacking) return { fault: "compile", message, line };
  const [, fault, feature] = lacking;
  return { fault, message: `Not available: ${feature}\n${message}`, line };
}
