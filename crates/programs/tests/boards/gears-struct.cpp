//~ like web/tests/solutions/styles/gears-struct.cpp
//~ problem gears; try; verdict passed; board-right
