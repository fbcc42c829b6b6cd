//~ problem gears; try; verdict runtime-error
const f = (n) => 1 + f(n + 1); //~ line
console.log(f(0));
