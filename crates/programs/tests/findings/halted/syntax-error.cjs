//~ problem gears; try; verdict compile-error
const x = 1;
console.log(x +); //~ line
