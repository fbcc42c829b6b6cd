//~ like web/tests/solutions/styles/gears-variables.cjs
//~ problem gears; try; verdict passed; board-right
