//~ problem gears; verdict compile-error; halt compile-error; no counterexample
const a = 1;
const b = ; //~ line
