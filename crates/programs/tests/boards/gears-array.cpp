//~ like web/tests/solutions/styles/gears-array.cpp
//~ problem gears; try; verdict passed; board-right
