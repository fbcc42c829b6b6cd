//~ like web/tests/solutions/styles/gears-class.cjs
//~ problem gears; try; verdict passed; board-right
