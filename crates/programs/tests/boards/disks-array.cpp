//~ like web/tests/solutions/styles/disks-array.cpp
//~ problem disks; try; verdict passed; board-right
