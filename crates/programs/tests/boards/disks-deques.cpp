//~ like web/tests/solutions/styles/disks-deques.cpp
//~ problem disks; try; verdict passed; board-right
