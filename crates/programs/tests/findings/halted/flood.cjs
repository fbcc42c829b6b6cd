//~ problem gears; try; verdict runtime-error; halt output-flood
while (true) console.log('flood'); //~ line
