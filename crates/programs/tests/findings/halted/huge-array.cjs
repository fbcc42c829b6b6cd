//~ problem gears; try; verdict runtime-error
new Array(1e8).fill(0.5); //~ line
