//~ problem gears; try; verdict browser-limit; halt browser-limit stack-depth
const f = (n) => n && 1 + f(n - 1);
console.log(f(3e5));
