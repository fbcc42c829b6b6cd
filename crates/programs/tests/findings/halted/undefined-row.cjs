//~ problem gears; verdict runtime-error; halt crash
const a = [];

console.log(a[1][2]); //~ line
