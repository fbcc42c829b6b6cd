// Compiles and links. Each start of a tool costs as much as compiling a small program, so the
// compiler proper and the linker are called directly, without Clang's driver.

import type { Tree } from "@yowasp/clang";
import { MEMORY_LIMIT } from "../../protocol.ts";
import formats from "./formats.h";
import heap from "./heap.h";
import hooks from "./hooks.h";
import { PrecompiledHeaders } from "./precompiled.ts";
import { tool } from "./tools.ts";

export type Standard = {
  /** As in `-std=`. */
  name: string;
  fileName: string;
  flags: string[];
  /** Files to be found before the library's own. */
  headers: Tree;
  /** What precedes every solution. */
  prelude: string;
  /** Whether the prelude is large enough to be worth precompiling. */
  isPrecompiled: boolean;
};

/** The learner's code, and what is compiled between the prelude and it. */
export type Unit = { preface: string; code: string; hasPointers: boolean };

export type Optimisation = "none" | "hasty" | "frames" | "all";

/** `output` is absent if the tool failed. */
export type Product = { output?: Uint8Array<ArrayBuffer>; log: string };

const words = (text: string): string[] => text.trim().split(/\s+/);

const CLANG = words(`clang -cc1 -triple wasm32-unknown-wasip1 -mrelocation-model static -mconstructor-aliases
  -fvisibility=hidden -fgnuc-version=4.2.1 -disable-free -disable-llvm-verifier -discard-value-names
  -resource-dir /usr -isystem include -fno-caret-diagnostics
  -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN`);
const C_LIBRARY = words("-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1");

// Unoptimised: it compiles soonest, and a division by zero or an endless loop stays what it is.
// `hooks.h` handles the checks. A variable starts at zero, which is what code that forgets to set it expects.
const SOLUTION = words(`-O0 -debug-info-kind=line-tables-only -dwarf-version=4 -DONLINE_JUDGE -DBOJ
  -ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=65536
  -fsanitize=array-bounds -fsanitize-recover=array-bounds
  -fsanitize-ignorelist=unchecked.txt
  -fsanitize-coverage-type=2 -fsanitize-coverage-trace-pc -fsanitize-coverage-no-prune
  -fsanitize-coverage-ignorelist=untimed.txt`);
/** They make a run up to twice as slow. */
const POINTER_CHECKS = words("-fsanitize=null,pointer-overflow -fsanitize-recover=null,pointer-overflow");
const LISTS: Tree = {
  "unchecked.txt": "src:/usr/*\nsrc:*.h\n",
  "untimed.txt": "fun:_ZNSt*\nfun:_ZNKSt*\nfun:*dolligi_*\nfun:_ZN7dolligi*\n",
};
/** An object file with some optimisation, or LLVM's text. The one precompiled header serves for each. */
const GOALS: Record<Optimisation | "assembly", string[]> = {
  none: ["-emit-obj"],
  // Leaves out a pass that takes time with the square of a function's size. Only a jump into a loop needs it.
  hasty: ["-emit-obj", "-mllvm", "-wasm-disable-fix-irreducible-control-flow-pass"],
  // The linker generates the code, and lets a function's values share their places.
  frames: ["-emit-llvm-bc", "-flto=full"],
  all: ["-emit-obj", "-O1", "-fno-validate-pch", "-relaxed-aliasing"],
  assembly: ["-emit-llvm", "-debug-info-kind=limited"],
};
/** Much faster than to a file: the compiler's file system copies a whole file for each block written. */
const TO_STDOUT = ["-o", "-"];

export const STACK_BYTES = 32 * 1024 * 1024;
/** Enough for most runs, so that `instance.ts` can use their memory again. */
const FIRST_HEAP_BYTES = 512 * 1024;
const LINKER =
  words(`wasm-ld -m wasm32 --fatal-warnings -L/usr/lib/wasm32-wasip1 --stack-first -z stack-size=${STACK_BYTES}
  --lto-O0 --lto-CGO1 --disable-verify --initial-heap=${FIRST_HEAP_BYTES} --export=__stack_pointer --export=dolligi_deepest_frame
  /usr/lib/wasm32-wasip1/crt1-command.o solution.o hooks.o -lc++ -lc++abi -lc-printscan-long-double -lc
  -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a -o solution.wasm`);
const HOOKS: Tree = { "hooks.h": hooks, "formats.h": formats, "heap.h": heap };
const HOOKED = ["fopen", "freopen", "system", "vfprintf", "vfscanf", "malloc", "calloc", "realloc", "free"];

async function clang(args: string[], files: Tree): Promise<Product> {
  const result = await tool([...CLANG, ...args, ...C_LIBRARY, ...TO_STDOUT], files);
  return { output: result.files && new Uint8Array(result.output), log: result.log };
}

async function compileOwn(args: string[], files: Tree): Promise<Uint8Array> {
  const { output, log } = await clang(args, files);
  if (!output) throw new Error(`The runtime's own code did not compile: ${log}`);
  return output;
}

export class Toolchain {
  readonly precompiled: PrecompiledHeaders;
  #hooks: Uint8Array | undefined;

  constructor(keepsake: ArrayBuffer | undefined) {
    this.precompiled = new PrecompiledHeaders(keepsake);
  }

  async compile(standard: Standard, unit: Unit, goal: keyof typeof GOALS): Promise<Product> {
    const flags = [`-std=${standard.name}`, ...SOLUTION, ...standard.flags];
    const files: Tree = { ...LISTS, include: standard.headers, "prelude.h": standard.prelude };
    let prelude = ["-include", "prelude.h"];
    if (standard.isPrecompiled) {
      const args = [
        ...flags,
        ...words("-emit-pch -fpch-instantiate-templates -fno-pch-timestamp -x c++-header prelude.h"),
      ];
      const recipe = JSON.stringify([CLANG, args, files]);
      files["prelude.pch"] = await this.precompiled.get(recipe, () => compileOwn(args, files));
      prelude = ["-include-pch", "prelude.pch"];
    }
    const checks = unit.hasPointers ? POINTER_CHECKS : [];
    const args = [...flags, ...checks, ...prelude, "-include", "preface.h", ...GOALS[goal], standard.fileName];
    const compiling = clang(args, { ...files, "preface.h": unit.preface, [standard.fileName]: unit.code });
    // A damaged header may also bring the compiler down.
    const product = await compiling.catch((error): Product => {
      if (!this.precompiled.isUsingKept) throw error;
      return { log: "precompiled" };
    });
    const isDamaged = !product.output && /PCH|precompiled|AST file/.test(product.log);
    if (!isDamaged || !this.precompiled.isUsingKept) return product;
    this.precompiled.forgetKept();
    return this.compile(standard, unit, goal);
  }

  /** `extraBytes` do not count towards the limit on memory. */
  async link(object: Uint8Array, extraBytes: number): Promise<Product> {
    this.#hooks ??= await compileOwn(["-O1", "-fno-builtin", "-emit-obj", "-x", "c", "hooks.h"], HOOKS);
    const wraps = HOOKED.map((name) => `--wrap=${name}`);
    const command = [...LINKER, ...wraps, `--max-memory=${MEMORY_LIMIT + extraBytes}`];
    const { files, log } = await tool(command, { "solution.o": object, "hooks.o": this.#hooks });
    const binary = files?.["solution.wasm"];
    return { output: binary instanceof Uint8Array ? binary.slice() : undefined, log };
  }
}
