// The JVM's instructions (JVM specification, chapter 6). `jsr` and `ret` are left out, since javac never emits them.

export type NumberType = "int" | "long" | "float" | "double";
export type SmallType = "byte" | "char" | "short";
export type StackType = NumberType | "reference";
export type ElementType = StackType | SmallType;
export type Dispatch = "static" | "special" | "virtual";

/** How the bytes after an opcode are laid out. An index is into the constant pool, and an offset is a jump's. */
export type Operands =
  | "byte"
  | "short"
  | "slot"
  | "slotAndAmount"
  | "smallIndex"
  | "index"
  | "paddedIndex"
  | "indexAndDimensions"
  | "offset"
  | "longOffset"
  | "table"
  | "pairs";

/** What an instruction does. Operators are written as in JavaScript. */
type Meaning =
  | { kind: "nothing" | "widen" | "immediate" | "increment" | "swap" | "goto" | "switch" | "throw" | "monitor" }
  | { kind: "invokeDynamic" | "cast" | "instanceOf" | "length" }
  | { kind: "newObject" | "newArray" | "newPrimitiveArray" | "newArrays" }
  | { kind: "constant"; type: StackType; value: number | bigint | null }
  | { kind: "pooled"; isWide: boolean }
  // A short form has its slot in its name.
  | { kind: "load" | "store"; type: StackType; slot?: number }
  | { kind: "loadElement" | "storeElement"; type: ElementType }
  | { kind: "discard"; slots: number }
  // The copy goes `under` this many further slots.
  | { kind: "duplicate"; slots: number; under: number }
  | { kind: "arithmetic" | "shift" | "bitwise"; type: NumberType; operator: string }
  | { kind: "negate"; type: NumberType }
  | { kind: "convert"; from: NumberType; to: NumberType | SmallType }
  // `unordered` is the result if either value is NaN.
  | { kind: "compare"; unordered: number }
  // Without `against`, it compares two values of the stack.
  | { kind: "branch"; operator: string; against?: "0" | "null" }
  | { kind: "return"; hasValue: boolean }
  | { kind: "getField" | "putField"; isStatic: boolean }
  | { kind: "invoke"; dispatch: Dispatch };

export type Operation = Meaning & { code: number; operands?: Operands };

export const OPERATIONS: Record<string, Operation> = {
  nop: { code: 0x00, kind: "nothing" },
  aconst_null: { code: 0x01, kind: "constant", type: "reference", value: null },
  iconst_m1: { code: 0x02, kind: "constant", type: "int", value: -1 },
  iconst_0: { code: 0x03, kind: "constant", type: "int", value: 0 },
  iconst_1: { code: 0x04, kind: "constant", type: "int", value: 1 },
  iconst_2: { code: 0x05, kind: "constant", type: "int", value: 2 },
  iconst_3: { code: 0x06, kind: "constant", type: "int", value: 3 },
  iconst_4: { code: 0x07, kind: "constant", type: "int", value: 4 },
  iconst_5: { code: 0x08, kind: "constant", type: "int", value: 5 },
  lconst_0: { code: 0x09, kind: "constant", type: "long", value: 0n },
  lconst_1: { code: 0x0a, kind: "constant", type: "long", value: 1n },
  fconst_0: { code: 0x0b, kind: "constant", type: "float", value: 0 },
  fconst_1: { code: 0x0c, kind: "constant", type: "float", value: 1 },
  fconst_2: { code: 0x0d, kind: "constant", type: "float", value: 2 },
  dconst_0: { code: 0x0e, kind: "constant", type: "double", value: 0 },
  dconst_1: { code: 0x0f, kind: "constant", type: "double", value: 1 },
  bipush: { code: 0x10, kind: "immediate", operands: "byte" },
  sipush: { code: 0x11, kind: "immediate", operands: "short" },
  ldc: { code: 0x12, kind: "pooled", isWide: false, operands: "smallIndex" },
  ldc_w: { code: 0x13, kind: "pooled", isWide: false, operands: "index" },
  ldc2_w: { code: 0x14, kind: "pooled", isWide: true, operands: "index" },
  iload: { code: 0x15, kind: "load", type: "int", operands: "slot" },
  lload: { code: 0x16, kind: "load", type: "long", operands: "slot" },
  fload: { code: 0x17, kind: "load", type: "float", operands: "slot" },
  dload: { code: 0x18, kind: "load", type: "double", operands: "slot" },
  aload: { code: 0x19, kind: "load", type: "reference", operands: "slot" },
  iload_0: { code: 0x1a, kind: "load", type: "int", slot: 0 },
  iload_1: { code: 0x1b, kind: "load", type: "int", slot: 1 },
  iload_2: { code: 0x1c, kind: "load", type: "int", slot: 2 },
  iload_3: { code: 0x1d, kind: "load", type: "int", slot: 3 },
  lload_0: { code: 0x1e, kind: "load", type: "long", slot: 0 },
  lload_1: { code: 0x1f, kind: "load", type: "long", slot: 1 },
  lload_2: { code: 0x20, kind: "load", type: "long", slot: 2 },
  lload_3: { code: 0x21, kind: "load", type: "long", slot: 3 },
  fload_0: { code: 0x22, kind: "load", type: "float", slot: 0 },
  fload_1: { code: 0x23, kind: "load", type: "float", slot: 1 },
  fload_2: { code: 0x24, kind: "load", type: "float", slot: 2 },
  fload_3: { code: 0x25, kind: "load", type: "float", slot: 3 },
  dload_0: { code: 0x26, kind: "load", type: "double", slot: 0 },
  dload_1: { code: 0x27, kind: "load", type: "double", slot: 1 },
  dload_2: { code: 0x28, kind: "load", type: "double", slot: 2 },
  dload_3: { code: 0x29, kind: "load", type: "double", slot: 3 },
  aload_0: { code: 0x2a, kind: "load", type: "reference", slot: 0 },
  aload_1: { code: 0x2b, kind: "load", type: "reference", slot: 1 },
  aload_2: { code: 0x2c, kind: "load", type: "reference", slot: 2 },
  aload_3: { code: 0x2d, kind: "load", type: "reference", slot: 3 },
  iaload: { code: 0x2e, kind: "loadElement", type: "int" },
  laload: { code: 0x2f, kind: "loadElement", type: "long" },
  faload: { code: 0x30, kind: "loadElement", type: "float" },
  daload: { code: 0x31, kind: "loadElement", type: "double" },
  aaload: { code: 0x32, kind: "loadElement", type: "reference" },
  baload: { code: 0x33, kind: "loadElement", type: "byte" },
  caload: { code: 0x34, kind: "loadElement", type: "char" },
  saload: { code: 0x35, kind: "loadElement", type: "short" },
  istore: { code: 0x36, kind: "store", type: "int", operands: "slot" },
  lstore: { code: 0x37, kind: "store", type: "long", operands: "slot" },
  fstore: { code: 0x38, kind: "store", type: "float", operands: "slot" },
  dstore: { code: 0x39, kind: "store", type: "double", operands: "slot" },
  astore: { code: 0x3a, kind: "store", type: "reference", operands: "slot" },
  istore_0: { code: 0x3b, kind: "store", type: "int", slot: 0 },
  istore_1: { code: 0x3c, kind: "store", type: "int", slot: 1 },
  istore_2: { code: 0x3d, kind: "store", type: "int", slot: 2 },
  istore_3: { code: 0x3e, kind: "store", type: "int", slot: 3 },
  lstore_0: { code: 0x3f, kind: "store", type: "long", slot: 0 },
  lstore_1: { code: 0x40, kind: "store", type: "long", slot: 1 },
  lstore_2: { code: 0x41, kind: "store", type: "long", slot: 2 },
  lstore_3: { code: 0x42, kind: "store", type: "long", slot: 3 },
  fstore_0: { code: 0x43, kind: "store", type: "float", slot: 0 },
  fstore_1: { code: 0x44, kind: "store", type: "float", slot: 1 },
  fstore_2: { code: 0x45, kind: "store", type: "float", slot: 2 },
  fstore_3: { code: 0x46, kind: "store", type: "float", slot: 3 },
  dstore_0: { code: 0x47, kind: "store", type: "double", slot: 0 },
  dstore_1: { code: 0x48, kind: "store", type: "double", slot: 1 },
  dstore_2: { code: 0x49, kind: "store", type: "double", slot: 2 },
  dstore_3: { code: 0x4a, kind: "store", type: "double", slot: 3 },
  astore_0: { code: 0x4b, kind: "store", type: "reference", slot: 0 },
  astore_1: { code: 0x4c, kind: "store", type: "reference", slot: 1 },
  astore_2: { code: 0x4d, kind: "store", type: "reference", slot: 2 },
  astore_3: { code: 0x4e, kind: "store", type: "reference", slot: 3 },
  iastore: { code: 0x4f, kind: "storeElement", type: "int" },
  lastore: { code: 0x50, kind: "storeElement", type: "long" },
  fastore: { code: 0x51, kind: "storeElement", type: "float" },
  dastore: { code: 0x52, kind: "storeElement", type: "double" },
  aastore: { code: 0x53, kind: "storeElement", type: "reference" },
  bastore: { code: 0x54, kind: "storeElement", type: "byte" },
  castore: { code: 0x55, kind: "storeElement", type: "char" },
  sastore: { code: 0x56, kind: "storeElement", type: "short" },
  pop: { code: 0x57, kind: "discard", slots: 1 },
  pop2: { code: 0x58, kind: "discard", slots: 2 },
  dup: { code: 0x59, kind: "duplicate", slots: 1, under: 0 },
  dup_x1: { code: 0x5a, kind: "duplicate", slots: 1, under: 1 },
  dup_x2: { code: 0x5b, kind: "duplicate", slots: 1, under: 2 },
  dup2: { code: 0x5c, kind: "duplicate", slots: 2, under: 0 },
  dup2_x1: { code: 0x5d, kind: "duplicate", slots: 2, under: 1 },
  dup2_x2: { code: 0x5e, kind: "duplicate", slots: 2, under: 2 },
  swap: { code: 0x5f, kind: "swap" },
  iadd: { code: 0x60, kind: "arithmetic", type: "int", operator: "+" },
  ladd: { code: 0x61, kind: "arithmetic", type: "long", operator: "+" },
  fadd: { code: 0x62, kind: "arithmetic", type: "float", operator: "+" },
  dadd: { code: 0x63, kind: "arithmetic", type: "double", operator: "+" },
  isub: { code: 0x64, kind: "arithmetic", type: "int", operator: "-" },
  lsub: { code: 0x65, kind: "arithmetic", type: "long", operator: "-" },
  fsub: { code: 0x66, kind: "arithmetic", type: "float", operator: "-" },
  dsub: { code: 0x67, kind: "arithmetic", type: "double", operator: "-" },
  imul: { code: 0x68, kind: "arithmetic", type: "int", operator: "*" },
  lmul: { code: 0x69, kind: "arithmetic", type: "long", operator: "*" },
  fmul: { code: 0x6a, kind: "arithmetic", type: "float", operator: "*" },
  dmul: { code: 0x6b, kind: "arithmetic", type: "double", operator: "*" },
  idiv: { code: 0x6c, kind: "arithmetic", type: "int", operator: "/" },
  ldiv: { code: 0x6d, kind: "arithmetic", type: "long", operator: "/" },
  fdiv: { code: 0x6e, kind: "arithmetic", type: "float", operator: "/" },
  ddiv: { code: 0x6f, kind: "arithmetic", type: "double", operator: "/" },
  irem: { code: 0x70, kind: "arithmetic", type: "int", operator: "%" },
  lrem: { code: 0x71, kind: "arithmetic", type: "long", operator: "%" },
  frem: { code: 0x72, kind: "arithmetic", type: "float", operator: "%" },
  drem: { code: 0x73, kind: "arithmetic", type: "double", operator: "%" },
  ineg: { code: 0x74, kind: "negate", type: "int" },
  lneg: { code: 0x75, kind: "negate", type: "long" },
  fneg: { code: 0x76, kind: "negate", type: "float" },
  dneg: { code: 0x77, kind: "negate", type: "double" },
  ishl: { code: 0x78, kind: "shift", type: "int", operator: "<<" },
  lshl: { code: 0x79, kind: "shift", type: "long", operator: "<<" },
  ishr: { code: 0x7a, kind: "shift", type: "int", operator: ">>" },
  lshr: { code: 0x7b, kind: "shift", type: "long", operator: ">>" },
  iushr: { code: 0x7c, kind: "shift", type: "int", operator: ">>>" },
  lushr: { code: 0x7d, kind: "shift", type: "long", operator: ">>>" },
  iand: { code: 0x7e, kind: "bitwise", type: "int", operator: "&" },
  land: { code: 0x7f, kind: "bitwise", type: "long", operator: "&" },
  ior: { code: 0x80, kind: "bitwise", type: "int", operator: "|" },
  lor: { code: 0x81, kind: "bitwise", type: "long", operator: "|" },
  ixor: { code: 0x82, kind: "bitwise", type: "int", operator: "^" },
  lxor: { code: 0x83, kind: "bitwise", type: "long", operator: "^" },
  iinc: { code: 0x84, kind: "increment", operands: "slotAndAmount" },
  i2l: { code: 0x85, kind: "convert", from: "int", to: "long" },
  i2f: { code: 0x86, kind: "convert", from: "int", to: "float" },
  i2d: { code: 0x87, kind: "convert", from: "int", to: "double" },
  l2i: { code: 0x88, kind: "convert", from: "long", to: "int" },
  l2f: { code: 0x89, kind: "convert", from: "long", to: "float" },
  l2d: { code: 0x8a, kind: "convert", from: "long", to: "double" },
  f2i: { code: 0x8b, kind: "convert", from: "float", to: "int" },
  f2l: { code: 0x8c, kind: "convert", from: "float", to: "long" },
  f2d: { code: 0x8d, kind: "convert", from: "float", to: "double" },
  d2i: { code: 0x8e, kind: "convert", from: "double", to: "int" },
  d2l: { code: 0x8f, kind: "convert", from: "double", to: "long" },
  d2f: { code: 0x90, kind: "convert", from: "double", to: "float" },
  i2b: { code: 0x91, kind: "convert", from: "int", to: "byte" },
  i2c: { code: 0x92, kind: "convert", from: "int", to: "char" },
  i2s: { code: 0x93, kind: "convert", from: "int", to: "short" },
  lcmp: { code: 0x94, kind: "compare", unordered: 0 },
  fcmpl: { code: 0x95, kind: "compare", unordered: -1 },
  fcmpg: { code: 0x96, kind: "compare", unordered: 1 },
  dcmpl: { code: 0x97, kind: "compare", unordered: -1 },
  dcmpg: { code: 0x98, kind: "compare", unordered: 1 },
  ifeq: { code: 0x99, kind: "branch", operator: "===", against: "0", operands: "offset" },
  ifne: { code: 0x9a, kind: "branch", operator: "!==", against: "0", operands: "offset" },
  iflt: { code: 0x9b, kind: "branch", operator: "<", against: "0", operands: "offset" },
  ifge: { code: 0x9c, kind: "branch", operator: ">=", against: "0", operands: "offset" },
  ifgt: { code: 0x9d, kind: "branch", operator: ">", against: "0", operands: "offset" },
  ifle: { code: 0x9e, kind: "branch", operator: "<=", against: "0", operands: "offset" },
  if_icmpeq: { code: 0x9f, kind: "branch", operator: "===", operands: "offset" },
  if_icmpne: { code: 0xa0, kind: "branch", operator: "!==", operands: "offset" },
  if_icmplt: { code: 0xa1, kind: "branch", operator: "<", operands: "offset" },
  if_icmpge: { code: 0xa2, kind: "branch", operator: ">=", operands: "offset" },
  if_icmpgt: { code: 0xa3, kind: "branch", operator: ">", operands: "offset" },
  if_icmple: { code: 0xa4, kind: "branch", operator: "<=", operands: "offset" },
  if_acmpeq: { code: 0xa5, kind: "branch", operator: "===", operands: "offset" },
  if_acmpne: { code: 0xa6, kind: "branch", operator: "!==", operands: "offset" },
  goto: { code: 0xa7, kind: "goto", operands: "offset" },
  tableswitch: { code: 0xaa, kind: "switch", operands: "table" },
  lookupswitch: { code: 0xab, kind: "switch", operands: "pairs" },
  ireturn: { code: 0xac, kind: "return", hasValue: true },
  lreturn: { code: 0xad, kind: "return", hasValue: true },
  freturn: { code: 0xae, kind: "return", hasValue: true },
  dreturn: { code: 0xaf, kind: "return", hasValue: true },
  areturn: { code: 0xb0, kind: "return", hasValue: true },
  return: { code: 0xb1, kind: "return", hasValue: false },
  getstatic: { code: 0xb2, kind: "getField", isStatic: true, operands: "index" },
  putstatic: { code: 0xb3, kind: "putField", isStatic: true, operands: "index" },
  getfield: { code: 0xb4, kind: "getField", isStatic: false, operands: "index" },
  putfield: { code: 0xb5, kind: "putField", isStatic: false, operands: "index" },
  invokevirtual: { code: 0xb6, kind: "invoke", dispatch: "virtual", operands: "index" },
  invokespecial: { code: 0xb7, kind: "invoke", dispatch: "special", operands: "index" },
  invokestatic: { code: 0xb8, kind: "invoke", dispatch: "static", operands: "index" },
  invokeinterface: { code: 0xb9, kind: "invoke", dispatch: "virtual", operands: "paddedIndex" },
  invokedynamic: { code: 0xba, kind: "invokeDynamic", operands: "paddedIndex" },
  new: { code: 0xbb, kind: "newObject", operands: "index" },
  newarray: { code: 0xbc, kind: "newPrimitiveArray", operands: "smallIndex" },
  anewarray: { code: 0xbd, kind: "newArray", operands: "index" },
  arraylength: { code: 0xbe, kind: "length" },
  athrow: { code: 0xbf, kind: "throw" },
  checkcast: { code: 0xc0, kind: "cast", operands: "index" },
  instanceof: { code: 0xc1, kind: "instanceOf", operands: "index" },
  monitorenter: { code: 0xc2, kind: "monitor" },
  monitorexit: { code: 0xc3, kind: "monitor" },
  wide: { code: 0xc4, kind: "widen" },
  multianewarray: { code: 0xc5, kind: "newArrays", operands: "indexAndDimensions" },
  ifnull: { code: 0xc6, kind: "branch", operator: "===", against: "null", operands: "offset" },
  ifnonnull: { code: 0xc7, kind: "branch", operator: "!==", against: "null", operands: "offset" },
  goto_w: { code: 0xc8, kind: "goto", operands: "longOffset" },
};

/** Whether a value takes two slots of the JVM's stack. */
export const isWideType = (type: ElementType): boolean => type === "long" || type === "double";
