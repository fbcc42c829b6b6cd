//~ like web/tests/solutions/styles/disks-local.cpp
//~ problem disks; try; verdict passed; board-right
