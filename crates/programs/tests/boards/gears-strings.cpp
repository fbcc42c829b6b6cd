//~ like web/tests/solutions/styles/gears-strings.cpp
//~ problem gears; try; verdict passed; board-right
