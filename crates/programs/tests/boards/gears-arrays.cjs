//~ like web/tests/solutions/styles/gears-arrays.cjs
//~ problem gears; try; verdict passed; board-right
